//! The first screen: the puzzle's rule, shown by a few queens. Any command that needs a search switches to Watch.

mod card;

use bevy::prelude::*;

use crate::{
    app::{
        board_id::BoardId,
        command::{Command, ViewCommand},
        mode::{AddMode, DescribeMode, HandleCommand, Handled, ModeInfo, ModeStatus, SquareAction},
        mode_id::Mode,
        overlay::{AddModeUi, ModeUi},
        playback::{Playback, SolverQueue, SolverQueueEntry},
    },
    draw::Scene,
    search::Event,
    timeline::{Direction, welcome},
};

pub(crate) const MODE: Mode = Mode("welcome");

pub(super) fn plugin(app: &mut App) {
    let info = ModeInfo {
        mode: MODE,
        accepts_link: |link_options| !link_options.bypasses_welcome(),
        link_priority: 10,
        needs_search: false,
    };
    app.add_mode(info)
        .add_mode_ui(MODE, ModeUi { cards: Some(card::show), ..default() })
        .add_systems(OnEnter(MODE), place_example_queens)
        .add_systems(DescribeMode, describe_mode.run_if(in_state(MODE)))
        .add_observer(handle_command.run_if(in_state(MODE)));
}

fn place_example_queens(playback: Res<Playback>, mut queue: ResMut<SolverQueue>) {
    for queen in welcome::example_queens(playback.main_timeline().board()) {
        queue.push(BoardId::Main, SolverQueueEntry::Event(Event::Place(queen), Direction::Forward));
    }
}

fn describe_mode(mut status: ResMut<ModeStatus>, playback: Res<Playback>) {
    let board = playback.main_timeline().board();
    status.show_instead_of_search(
        Scene::of_placement(board, &welcome::example_queens(board)),
        welcome::sentence(board),
    );
    status.can_export_hidden_search = true;
    status.is_welcome_screen = true;
    status.square_action = SquareAction::PlaceQueen;
}

fn handle_command(mut request: On<HandleCommand>) {
    let needs_search = matches!(
        request.command,
        Command::Play(_)
            | Command::SlideClicker(_)
            | Command::View(
                ViewCommand::TogglePanel(_) | ViewCommand::ShowOnlyPanel(_) | ViewCommand::TogglePresentation
            )
    );
    if needs_search {
        request.handled = Handled::RetryIn(Mode::HOME);
    }
}
