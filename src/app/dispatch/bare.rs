//! Which commands a bare figure allows. Every other command is dropped, and no button for it is shown.

use bevy::prelude::World;

use crate::app::{
    command::{Command, PlayCommand, ViewCommand},
    mode::ModeStatus,
    view::View,
};

pub(super) fn is_bare(world: &World) -> bool {
    world.resource::<View>().is_bare
}

/// Whether `command` would be carried out now. Outside a bare figure, every command would.
pub(crate) fn is_command_allowed(world: &World, command: &Command) -> bool {
    !is_bare(world) || is_allowed_when_bare(command, world.resource::<ModeStatus>())
}

fn is_allowed_when_bare(command: &Command, status: &ModeStatus) -> bool {
    match command {
        // Only the platform sends these, for a new link.
        Command::OpenLink(_) | Command::OpenOptions(_) => true,
        // Cancelling the jump to an exercise's step would change its questions.
        Command::Play(PlayCommand::CancelJump) => status.shows_search(),
        Command::Play(command) => !command.changes_setting(),
        Command::View(command) => matches!(
            command,
            ViewCommand::MapZoom(_)
                | ViewCommand::ToggleSubtree(_)
                | ViewCommand::Zoom(_)
                | ViewCommand::DismissNotices
        ),
        Command::OfMode(command) => command.is_allowed_when_bare(),
        Command::ChooseSquare { .. } | Command::SlideClicker(_) | Command::Copy { .. } => true,
        _ => false,
    }
}
