//! Carries out commands in the Edit mode. They change the draft (the board being edited), and a legal draft becomes the
//! search's puzzle.

use bevy::prelude::*;

use super::{
    command::{EditCommand, Tool},
    editor::Editor,
};
use crate::{
    app::{
        board_id::BoardId,
        command::{Command, Import, PlayCommand},
        mode::{HandleCommand, Handled, ModeContext, ModeRegistry},
        mode_id::Mode,
        playback::SolverQueueEntry,
    },
    puzzle::{Board, Puzzle},
    search::{Event, Tuning},
    text::message,
    timeline::{Direction, completable_board},
};

pub(super) fn handle_command(
    mut request: On<HandleCommand>,
    mut editor: ResMut<Editor>,
    modes: Res<ModeRegistry>,
    mut context: ModeContext,
) {
    request.handled = match request.command {
        Command::SwitchTo(next_mode) if modes.needs_search(next_mode) && !editor.is_draft_legal() => {
            try_to_leave_with_attacking_queens(&editor, &mut context)
        }
        ref command => handle_in_editor(&mut editor, command, &mut context),
    };
}

fn handle_in_editor(editor: &mut Editor, command: &Command, context: &mut ModeContext) -> Handled {
    if let Some(command) = command.as_mode_command() {
        return handle_edit_command(editor, command, context);
    }
    let old_draft = editor.draft.clone();
    match *command {
        Command::ChooseSquare { square, is_secondary: is_secondary_click } => {
            return Handled::run_instead(EditCommand::ApplyTool(
                if is_secondary_click { Tool::Block } else { editor.tool },
                square,
            ));
        }
        Command::Play(PlayCommand::TogglePlay) => return Handled::run_instead(EditCommand::RunSearch),
        Command::Escape => return Handled::run_instead(EditCommand::StopSolver),
        Command::Import(Import::Position(ref readings)) => editor.paste(readings),
        Command::Undo => editor.undo(),
        Command::Redo => editor.redo(),
        Command::Setup(change) if change.is_resize() => {
            editor.set_draft_undoably(old_draft.resized(change.size_after(context.playback.setup().size())));
        }
        _ => return Handled::PassOn,
    }
    publish_change(editor, &old_draft, context);
    Handled::Done
}

fn handle_edit_command(editor: &mut Editor, command: &EditCommand, context: &mut ModeContext) -> Handled {
    let old_draft = editor.draft.clone();
    match *command {
        EditCommand::ApplyTool(Tool::Queen, square) | EditCommand::MoveQueen { to: square, .. }
            if old_draft.blocked.contains(square) =>
        {
            context.notices.show_info(message!("edit-square-blocked"));
        }
        EditCommand::ApplyTool(tool, square) => editor.apply_tool(tool, square),
        EditCommand::MoveQueen { from, to } => editor.move_queen(from, to),
        EditCommand::ChooseTool(tool) => editor.choose_tool(tool),
        EditCommand::ReplaceDraft(ref board) => editor.replace_draft((**board).clone()),
        EditCommand::AskSolver(question) => editor.ask_solver(question),
        EditCommand::StopSolver => {
            if let Some(query) = &mut editor.solver_query {
                query.stop();
            }
        }
        EditCommand::RunSearchFromCompletableBoard => {
            return run_search_from_completable_board(editor, context);
        }
        EditCommand::RepairByLocalSearch => {
            if start_local_search(editor, context) {
                context.handle_play_command(PlayCommand::Restart);
                return Handled::LeaveFor(Mode::HOME);
            }
        }
        EditCommand::RunSearch if editor.is_draft_legal() => {
            return Handled::RunInstead(vec![
                Mode::HOME.into(),
                PlayCommand::Restart.into(),
                PlayCommand::TogglePlay.into(),
            ]);
        }
        EditCommand::RunSearch => return Handled::run_instead(Mode::HOME),
    }
    publish_change(editor, &old_draft, context);
    Handled::Done
}

/// Takes back the latest queens until the draft can be completed to a solution, and then runs the search.
fn run_search_from_completable_board(editor: &mut Editor, context: &mut ModeContext) -> Handled {
    let old_draft = editor.draft.clone();
    editor.set_draft_undoably(completable_board(&old_draft, &editor.players_queens()));
    publish_change(editor, &old_draft, context);
    let count = old_draft.queens.len() - editor.draft.queens.len();
    if count > 0 {
        context.notices.show_info(message!("edit-queens-taken-back", count));
    }
    Handled::run_instead(EditCommand::RunSearch)
}

/// Handles leaving the editor while queens attack each other. Only a local search can start from such a board.
fn try_to_leave_with_attacking_queens(editor: &Editor, context: &mut ModeContext) -> Handled {
    if context.playback.setup().strategy().accepts_tuning(Tuning::InitialBoard)
        && start_local_search(editor, context)
    {
        return Handled::PassOn;
    }
    context.notices.show_info(message!("edit-clash-blocks-search"));
    Handled::Done
}

/// Gives a local search the draft as its first board, and returns whether that was possible.
fn start_local_search(editor: &Editor, context: &mut ModeContext) -> bool {
    let Ok(setup) = editor.local_search_setup(context.playback.setup()) else { return false };
    context.set_setup(setup);
    true
}

/// Tells the board which queens were placed and removed, and gives the search the draft if that is legal.
pub(super) fn publish_change(editor: &Editor, old_draft: &Board, context: &mut ModeContext) {
    let new_draft = &editor.draft;
    let placed = new_draft.queens.iter().filter(|&queen| !old_draft.queens.contains(queen)).map(Event::Place);
    let removed =
        old_draft.queens.iter().filter(|&queen| !new_draft.queens.contains(queen)).map(Event::Remove);
    for event in placed.chain(removed) {
        context.queue.push(BoardId::Main, SolverQueueEntry::Event(event, Direction::Forward));
    }
    let setup = (**context.playback.setup()).clone();
    match new_draft.puzzle() {
        Ok(puzzle) => context.set_setup(setup.without_start().with_puzzle(puzzle)),
        Err(_) if setup.size() != new_draft.size => {
            context.set_setup(setup.with_puzzle(Puzzle::empty(new_draft.size)))
        }
        Err(_) => {}
    }
}
