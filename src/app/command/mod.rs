//! The commands: everything that the user can ask for, with labels and keys.

mod actions;
mod any;
mod import;
mod job;
mod play;
mod setup;
mod view;

pub(crate) use actions::{Action, HelpSection, MENU_MODES, ShortcutPlatform};
pub(crate) use any::{Command, Inbox, ModeCommand};
pub(crate) use import::{Import, StartPolicy};
pub(crate) use job::{ExportJob, JobCommand};
pub(crate) use play::PlayCommand;
pub(crate) use setup::SetupCommand;
pub(crate) use view::{AnimationPreference, Dialog, SlideClickerAction, ViewCommand, ZoomChange};
