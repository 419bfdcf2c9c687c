//! Setting up a puzzle, or solving one by hand.

mod cards;
mod command;
mod drag;
mod editor;
mod handling;
pub(crate) mod presets;
mod readings_card;
mod solver_query;

use bevy::{prelude::*, window::RequestRedraw};
#[cfg(test)]
pub(crate) use command::{EditCommand, Tool};
pub(crate) use editor::Editor;
use editor::board_of_setup;

use crate::{
    app::{
        command::{Command, Import},
        frame::{FrameTime, Phase},
        mode::{
            AddMode, Arrival, ArrivalCause, CollectWork, DescribeMode, Handled, ModeContext, ModeInfo,
            ModeStatus, OfferCommand, SquareAction, WorkEvent,
        },
        mode_id::Mode,
        overlay::{AddModeUi, ModeUi},
        playback::Playback,
    },
    draw::{Scene, SquareSymbol},
    options::Options,
    puzzle::Board,
    text::message,
};

pub(crate) const MODE: Mode = Mode("edit");

pub(super) fn plugin(app: &mut App) {
    let info = ModeInfo {
        mode: MODE,
        accepts_link: |link| link.draft_board.is_some(),
        link_priority: 40,
        needs_search: false,
    };
    app.add_mode(info)
        .add_mode_ui(
            MODE,
            ModeUi { cards: Some(cards::show), board_drag: Some(drag::drag_queen), ..default() },
        )
        .init_resource::<Editor>()
        .add_systems(OnEnter(MODE), enter)
        .add_systems(OnExit(MODE), leave)
        .add_systems(Update, advance_solver_query.in_set(Phase::Jobs).run_if(in_state(MODE)))
        .add_systems(DescribeMode, describe.run_if(in_state(MODE)))
        .add_observer(handling::handle_command.run_if(in_state(MODE)))
        .add_observer(claim_command.run_if(not(in_state(MODE))))
        .add_observer(collect_work)
        .add_observer(restore_work);
}

fn enter(
    mut editor: ResMut<Editor>,
    arrival: Res<Arrival>,
    previous_status: Res<ModeStatus>,
    mut context: ModeContext,
) {
    if let Some(Options { draft_board: Some(draft), solver_question, .. }) = arrival.link() {
        editor.load_board(draft.clone());
        editor.solver_query = None;
        if let Some(question) = *solver_question {
            editor.ask_solver(question);
        }
        return;
    }
    // Keep the draft, unless the search's board has changed since the editor was last left.
    let search_board = board_of_setup(context.playback.setup());
    if editor.search_board_on_exit.as_ref() != Some(&search_board) {
        editor.load_board(search_board);
    }
    if let Some(board) =
        previous_status.board_to_hand_over.clone().filter(|_| arrival.cause == ArrivalCause::ChosenByUser)
    {
        let old_draft = editor.draft.clone();
        editor.replace_draft(board);
        handling::publish_change(&editor, &old_draft, &mut context);
    }
}

fn leave(mut editor: ResMut<Editor>, playback: Res<Playback>) {
    editor.search_board_on_exit = Some(board_of_setup(playback.setup()));
}

fn advance_solver_query(
    mut editor: ResMut<Editor>,
    frame: Res<FrameTime>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if editor.solver_query.as_mut().is_some_and(|query| query.advance(frame.deadline)) {
        redraw.write(RequestRedraw);
    }
}

fn describe(editor: Res<Editor>, mut status: ResMut<ModeStatus>) {
    let solver_query = editor.solver_query.as_ref();
    let mut scene = Scene::of_user_board(&editor.draft);
    scene.marks.extend(
        solver_query
            .and_then(|query| query.hint_square())
            .map(|square| (square, SquareSymbol::CorrectSquare)),
    );
    status.show_instead_of_search(
        scene,
        solver_query.map_or_else(|| editor.draft.sentence(), |query| query.sentence()),
    );
    if solver_query.is_some_and(|query| query.is_working()) {
        status.announcement = Some(message!("edit-announcement-looking"));
    }
    status.can_export_hidden_search = editor.is_draft_legal();
    status.shows_users_position = true;
    status.square_action = SquareAction::PlaceQueen;
    status.link.draft_board = Some(editor.draft.clone());
    status.link.solver_question = solver_query.and_then(|query| query.question());
    status.link.step = 0;
    status.link.loop_start_step = None;
    status.link.end_step = None;
}

/// Claims the commands that switch to Edit from another mode.
fn claim_command(
    mut offer: On<OfferCommand>,
    editor: Res<Editor>,
    playback: Res<Playback>,
    status: Res<ModeStatus>,
) {
    let was_board_replaced = || {
        editor.search_board_on_exit.as_ref().is_some_and(|board| *board != board_of_setup(playback.setup()))
    };
    let is_claimed = match offer.command {
        Command::Import(Import::Position(_)) => true,
        Command::Undo => editor.can_undo() || was_board_replaced(),
        Command::ChooseSquare { .. } => status.square_action == SquareAction::PlaceQueen,
        _ => false,
    };
    if is_claimed {
        offer.handled = Handled::ClaimedBy(MODE);
    }
}

fn collect_work(mut work: On<CollectWork>, editor: Res<Editor>) {
    if editor.draft != Board::empty(editor.draft.size) {
        work.links.push(Options { draft_board: Some(editor.draft.clone()), ..Options::default() });
    }
}

fn restore_work(event: On<WorkEvent>, mut editor: ResMut<Editor>) {
    if let WorkEvent::RestoreAfterReload(link) = &*event
        && let Some(draft) = &link.draft_board
    {
        editor.restore(draft.clone());
        editor.search_board_on_exit = Some(board_of_setup(&link.setup));
    }
}
