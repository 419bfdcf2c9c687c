//! The Check mode, which shows the verdict on a pasted answer, and lets the user browse its boards.

mod answer_check;
mod checked_list;
mod checked_text;
mod gallery;
mod verdict_card;

pub(crate) use answer_check::{AnswerCheck, CheckCommand};
use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    app::{
        command::{Command, Import, PlayCommand},
        frame::{FrameTime, Phase},
        mode::{
            AddMode, Arrival, DescribeMode, HandleCommand, Handled, MAX_LINKED_TEXT_BYTES, ModeInfo,
            ModeStatus, OfferCommand, ReturnButton,
        },
        mode_id::Mode,
        overlay::{AddModeUi, ModeUi},
        playback::Playback,
    },
    draw::Scene,
    options::{CheckInput, CheckQuestion, Options},
    text::message,
    timeline::Direction,
};

pub(crate) const MODE: Mode = Mode("check");

pub(super) fn plugin(app: &mut App) {
    let info = ModeInfo {
        mode: MODE,
        accepts_link: |link| link.checked_boards.is_some(),
        link_priority: 60,
        needs_search: false,
    };
    app.add_mode(info)
        .add_mode_ui(MODE, ModeUi { cards: Some(gallery::show), ..default() })
        .init_resource::<AnswerCheck>()
        .add_systems(OnEnter(MODE), enter)
        .add_systems(OnExit(MODE), offer_return_button)
        .add_systems(Update, find_missing_solutions.in_set(Phase::Jobs).run_if(in_state(MODE)))
        .add_systems(DescribeMode, fill_mode_status.run_if(in_state(MODE)))
        .add_observer(handle_command.run_if(in_state(MODE)))
        .add_observer(claim_command.run_if(not(in_state(MODE))));
}

fn enter(mut check: ResMut<AnswerCheck>, arrival: Res<Arrival>, previous_status: Res<ModeStatus>) {
    if let Some(Options { checked_boards: Some(input), setup, .. }) = arrival.link() {
        check.previous_mode = Mode::HOME;
        check.setup = setup.clone();
        check.start(input.clone(), setup);
    } else {
        check.previous_mode =
            if previous_status.is_welcome_screen { Mode::HOME } else { arrival.previous_mode };
    }
}

/// Lets the next mode show a button that returns to this one.
fn offer_return_button(mut return_button: ResMut<ReturnButton>) {
    return_button.0 = Some((MODE, message!("check-return")));
}

/// Does a frame's share of the search for the solutions that the answer lacks.
fn find_missing_solutions(
    mut check: ResMut<AnswerCheck>,
    frame: Res<FrameTime>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if check.advance_missing_solution_search(frame.deadline) {
        redraw.write(RequestRedraw);
    }
}

fn fill_mode_status(check: Res<AnswerCheck>, mut status: ResMut<ModeStatus>) {
    let board = check.board();
    status.show_instead_of_search(Scene::of_answer(&board, check.puzzle().givens()), check.sentence());
    status.shows_users_position = true;
    status.link.setup = check.setup.clone();
    status.link.step = 0;
    status.link.loop_start_step = None;
    status.link.end_step = None;
    status.link.checked_boards =
        check.input().filter(|input| input.text.len() <= MAX_LINKED_TEXT_BYTES).cloned();
    if status.link.checked_boards.is_none() {
        status.link.draft_board = Some(board.clone());
        status.share_note = Some(message!("check-share-too-long"));
    }
    status.board_to_hand_over = Some(board);
}

fn claim_command(mut offer: On<OfferCommand>) {
    if let Command::Import(Import::AnswersToCheck(_)) = offer.command {
        offer.handled = Handled::ClaimedBy(MODE);
    }
}

fn handle_command(mut request: On<HandleCommand>, mut check: ResMut<AnswerCheck>, playback: Res<Playback>) {
    request.handled = match request.command.as_mode_command() {
        Some(&command) => handle_check_command(&mut check, command),
        None => handle_general_command(&mut check, &request.command, &playback),
    };
}

fn handle_check_command(check: &mut AnswerCheck, command: CheckCommand) -> Handled {
    match command {
        CheckCommand::Select(index) => check.select(index),
        CheckCommand::SetQuestion(question) => check.set_question(question),
        CheckCommand::UseEmptyBoard => check.use_empty_board(),
        CheckCommand::Close => return Handled::LeaveFor(check.previous_mode),
    }
    Handled::Done
}

/// Handles a command that is not a `CheckCommand`.
fn handle_general_command(check: &mut AnswerCheck, command: &Command, playback: &Playback) -> Handled {
    match *command {
        Command::Import(Import::AnswersToCheck(ref text)) => {
            let input =
                CheckInput { text: text.clone(), selected_board: None, question: CheckQuestion::default() };
            check.start(input, playback.setup());
        }
        // An answer that is only a count of solutions may be for any board size, so the size control chooses the
        // size at which it is judged.
        Command::Setup(change)
            if change.is_resize() && check.checked_text().is_some() && check.board_list().is_none() =>
        {
            let size = Some(change.size_after(check.board().size));
            check.set_question(CheckQuestion { size, ..check.question() });
        }
        Command::Setup(_) => return Handled::RetryIn(check.previous_mode),
        Command::Play(PlayCommand::Step(direction)) | Command::SlideClicker(direction) => {
            check.select(match direction {
                Direction::Forward => check.selected_index() + 1,
                Direction::Back => check.selected_index().saturating_sub(1),
            })
        }
        // Undo closes the check, so that it takes back a paste of several boards just as it does a paste of one board.
        Command::Escape | Command::Undo => return Handled::run_instead(CheckCommand::Close),
        _ => return Handled::PassOn,
    }
    Handled::Done
}
