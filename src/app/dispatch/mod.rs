//! Carries out the commands in order.

mod bare;
mod default_action;
mod history;
mod routing;

pub(crate) use bare::is_command_allowed;
use bevy::prelude::*;

use super::{
    command::{Command, Inbox, JobCommand, ViewCommand},
    frame::Phase,
    history::{History, HistoryCommand},
    view::Notices,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inbox>()
        .init_resource::<History>()
        .add_systems(Update, run_commands.in_set(Phase::Commands));
}

fn run_commands(world: &mut World) {
    while let Some(command) = world.resource_mut::<Inbox>().0.pop_front() {
        if !keeps_problem_notices(&command) {
            world.resource_mut::<Notices>().clear_problems();
        }
        history::run_and_record_in_history(world, command);
    }
}

/// Whether notices about problems stay on screen after `command`. Escape keeps them because it closes only one thing
/// at a time. The other commands listed keep them because the app sends those, and not the user.
fn keeps_problem_notices(command: &Command) -> bool {
    matches!(
        command,
        Command::Escape
            | Command::Job(JobCommand::PreviewExport(_))
            | Command::History(HistoryCommand::Load(_))
            | Command::View(ViewCommand::MapZoom(_) | ViewCommand::TimelineZoom(_))
    )
}
