//! The events that a mode can observe. An observer answers by changing the event.

use bevy::prelude::Event;

use crate::{
    app::{
        command::Command,
        history::{HistoryCommand, HistoryEntry},
        mode_id::Mode,
    },
    options::Options,
    text::Message,
};

/// A command for the mode in front, which is asked first.
#[derive(Event)]
pub(crate) struct HandleCommand {
    pub command: Command,
    pub handled: Handled,
}

/// A command that the mode in front has passed on, and that is now offered to the other modes.
#[derive(Event)]
pub(crate) struct OfferCommand {
    pub command: Command,
    pub handled: Handled,
}

/// What a mode has done with a command.
pub(crate) enum Handled {
    Done,
    /// The mode does not handle the command.
    PassOn,
    /// These commands are run in place of the original one.
    RunInstead(Vec<Command>),
    /// The command ends the current mode, and brings the given mode to the front.
    LeaveFor(Mode),
    /// The command ends the current mode, and is run again in the given mode.
    RetryIn(Mode),
    /// The given mode comes to the front, if it can, and carries out the command.
    ClaimedBy(Mode),
}

impl Handled {
    pub(crate) fn run_instead(command: impl Into<Command>) -> Self {
        Self::RunInstead(vec![command.into()])
    }

    /// Opens `entry`, for Undo and Redo. At the end of the history there is no entry, and nothing happens.
    pub(crate) fn reopen(entry: Option<&HistoryEntry>) -> Self {
        entry.map_or(Self::Done, |entry| Self::run_instead(HistoryCommand::Open(entry.clone())))
    }
}

/// Asks whether a mode can come to the front now. The mode refuses by setting `refusal` to its reason.
#[derive(Event)]
pub(crate) struct AllowEntry {
    pub mode: Mode,
    pub refusal: Option<Message>,
}

/// Asks every mode, in front or not, for the user's work that it holds, such as a program, a tour or a score.
#[derive(Event, Default)]
pub(crate) struct CollectWork {
    pub history_entries: Vec<HistoryEntry>,
    /// The work that a web page keeps over a reload, as links. Each link comes back as a [`WorkEvent::RestoreAfterReload`].
    pub links: Vec<Options>,
}

/// Tells every mode that holds the user's work of a change to the saved work.
#[derive(Event)]
pub(crate) enum WorkEvent {
    /// Gives back work from before a reload.
    RestoreAfterReload(Box<Options>),
    /// The history has gained entries, and a mode that has no work may resume the newest entry.
    ResumeFromHistory,
    /// The history has been cleared, so each mode discards its open work too.
    HistoryCleared,
}
