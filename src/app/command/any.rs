//! The one type that holds every kind of command, and the queue in which commands wait.

use std::{any::Any, collections::VecDeque, fmt::Debug, sync::Arc};

use bevy::prelude::Resource;

use super::{import::Import, job::JobCommand, play::PlayCommand, setup::SetupCommand, view::ViewCommand};
use crate::{
    app::{
        history::{HistoryCommand, HistoryKind},
        mode_id::Mode,
    },
    options::Options,
    puzzle::Square,
    text::Message,
    timeline::Direction,
};

/// The commands that wait for the next frame.
#[derive(Resource, Default)]
pub(crate) struct Inbox(pub VecDeque<Command>);

#[derive(Clone, Debug)]
pub(crate) enum Command {
    /// Shows what the command-line flags ask for.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no flags"))]
    OpenOptions(Box<Options>),
    OpenLink(String),
    /// Like `OpenLink`, but ignores `bare`, since the user could not get back from a bare figure to their own work.
    OpenPastedLink(String),
    /// Restores what the user had open in a mode, such as a program or a draft board, before the page was reloaded.
    /// The string is a link that holds it.
    #[cfg_attr(not(any(target_arch = "wasm32", test)), expect(dead_code, reason = "only a page reloads"))]
    RestoreWork(String),
    /// The text that a field had when the page was reloaded. The last key press may not have reached the app.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only a page reloads"))]
    RestoreFieldText(HistoryKind, Arc<str>),
    /// A pasted or dropped text that has yet to be recognised as a link, a program, a position and so on.
    Paste(String),
    Import(Import),
    /// The watched file has been saved, with this text.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no files to watch"))]
    FileSaved(Arc<str>),
    SwitchTo(Mode),
    Setup(SetupCommand),
    Play(PlayCommand),
    View(ViewCommand),
    Job(JobCommand),
    History(HistoryCommand),
    /// A command that only the mode which defines it understands.
    OfMode(Arc<dyn ModeCommand>),
    /// A click, a tap or Enter on the board. `is_secondary` means a right click.
    ChooseSquare {
        square: Square,
        is_secondary: bool,
    },
    /// Puts text on the clipboard, and shows the notice once that is done.
    Copy {
        text: String,
        notice: Message,
    },
    /// A press of the forward or back button of a presenter's remote control.
    SlideClicker(Direction),
    Undo,
    Redo,
    /// Closes or cancels whatever is on top: a dialog, a job, a jump and so on.
    Escape,
}

/// A mode's own type of command.
pub(crate) trait ModeCommand: Any + Debug + Send + Sync {
    /// Whether the command replaces the user's open program, tour or score, which the history must then keep.
    fn replaces_work(&self) -> bool {
        false
    }

    /// Whether a bare figure takes the command. It must then change neither the puzzle, the search nor the panels.
    fn is_allowed_when_bare(&self) -> bool {
        false
    }
}

impl Command {
    /// This command, for a text that the user has pasted or dropped.
    pub(crate) fn for_pasted_text(self) -> Self {
        match self {
            Self::OpenLink(link) => Self::OpenPastedLink(link),
            command => command,
        }
    }

    /// Downcasts an `OfMode` command to the mode's own type `T`.
    pub(crate) fn as_mode_command<T: ModeCommand>(&self) -> Option<&T> {
        let Self::OfMode(command) = self else { return None };
        (&**command as &dyn Any).downcast_ref()
    }
}

impl<T: ModeCommand> From<T> for Command {
    fn from(command: T) -> Self {
        Self::OfMode(Arc::new(command))
    }
}

macro_rules! into_command {
    ($($variant:ident($kind:ty)),+) => {$(
        impl From<$kind> for Command {
            fn from(command: $kind) -> Self {
                Self::$variant(command)
            }
        }
    )+};
}
into_command!(
    Import(Import),
    SwitchTo(Mode),
    Setup(SetupCommand),
    Play(PlayCommand),
    View(ViewCommand),
    Job(JobCommand),
    History(HistoryCommand)
);
