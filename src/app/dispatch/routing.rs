//! Finds who carries out a command: the mode in front, a mode that claims it, or else the app.

use bevy::prelude::*;

use super::{
    bare::{is_bare, is_command_allowed},
    default_action::run_default_action,
};
use crate::app::{
    command::{Command, JobCommand, PlayCommand, ViewCommand},
    jobs::Jobs,
    mode,
    mode::{ArrivalCause, HandleCommand, Handled, OfferCommand},
    mode_id::Mode,
    playback::Playback,
    view::{Notices, View},
};

pub(super) fn route_command(world: &mut World, command: Command) {
    let command = match command {
        Command::Escape => meaning_of_escape(world),
        command => command,
    };
    if !is_command_allowed(world, &command) {
        return;
    }
    let (command, handled) = offer_to_modes(world, command);
    let handled = match handled {
        Handled::PassOn => run_default_action(world, command.clone()),
        handled => handled,
    };
    mode::refresh_mode_status(world);
    match handled {
        Handled::Done | Handled::PassOn => {}
        Handled::RunInstead(commands) => {
            for command in commands {
                route_command(world, command);
            }
        }
        // No command takes a bare figure out of its mode.
        Handled::LeaveFor(_) | Handled::RetryIn(_) | Handled::ClaimedBy(_) if is_bare(world) => {}
        Handled::LeaveFor(next_mode) => switch_to_mode_or_home(world, next_mode),
        Handled::RetryIn(next_mode) => {
            switch_to_mode_or_home(world, next_mode);
            route_command(world, command);
        }
        Handled::ClaimedBy(next_mode) => {
            if mode::switch_to(world, next_mode, ArrivalCause::ClaimedCommand) {
                route_command(world, command);
            }
        }
    }
}

/// Offers the command to the mode in front and then, if that passes it on, to the other modes. A bare figure has no
/// other modes.
fn offer_to_modes(world: &mut World, command: Command) -> (Command, Handled) {
    let mut request = HandleCommand { command, handled: Handled::PassOn };
    world.trigger_ref(&mut request);
    let mut offer = OfferCommand { command: request.command, handled: request.handled };
    if matches!(offer.handled, Handled::PassOn) && !is_bare(world) {
        world.trigger_ref(&mut offer);
    }
    (offer.command, offer.handled)
}

/// Switches to `next_mode`, or to the home mode if `next_mode` refuses to be entered.
fn switch_to_mode_or_home(world: &mut World, next_mode: Mode) {
    if !mode::switch_to(world, next_mode, ArrivalCause::PreviousModeEnded) {
        mode::switch_to(world, Mode::HOME, ArrivalCause::PreviousModeEnded);
    }
}

/// The command that Escape stands for. Escape ends a dialog, job, jump, notice or presentation, in that order, and
/// reaches the mode only if there is none.
fn meaning_of_escape(world: &World) -> Command {
    let view: &View = world.resource();
    if view.dialog.is_some() {
        ViewCommand::Dialog(None).into()
    } else if world.resource::<Jobs>().progress().is_some() {
        JobCommand::Cancel.into()
    } else if world.resource::<Playback>().is_jumping() {
        PlayCommand::CancelJump.into()
    } else if !world.resource::<Notices>().all().is_empty() {
        ViewCommand::DismissNotices.into()
    } else if view.is_presenting {
        ViewCommand::TogglePresentation.into()
    } else {
        Command::Escape
    }
}
