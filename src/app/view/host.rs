//! What the app and the platform tell each other.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use crate::{
    app::command::ShortcutPlatform,
    draw::Theme,
    options::{Language, RunHints},
    text::{Locale, Message},
};

/// What the platform has told the app about its surroundings.
#[derive(Resource, Default)]
pub(crate) struct Host {
    /// In a browser, the page's address without its query.
    pub page_address: Option<String>,
    pub system_theme: Option<Theme>,
    /// The system's or the browser's language.
    pub system_locale: Locale,
    pub prefers_reduced_motion: bool,
    /// Whether the main pointer is a finger.
    pub uses_touch: bool,
    pub has_mac_keyboard: bool,
    pub is_full_screen: bool,
    /// In logical pixels, before any zoom of the app's own.
    pub window_size: Vec2,
    /// The default folder for exports. A page has none.
    pub export_folder: Option<PathBuf>,
    /// Whether the system or the browser has dialogs for choosing a file. Otherwise the user types a path.
    pub has_file_dialogs: bool,
}

impl Host {
    pub(crate) fn keyboard(&self) -> ShortcutPlatform {
        ShortcutPlatform { is_mac: self.has_mac_keyboard, is_in_browser: self.page_address.is_some() }
    }
}

/// Something that only the platform can do.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum PlatformRequest {
    Copy {
        text: String,
        /// Shown once the text is on the clipboard.
        notice: Message,
    },
    Save {
        path: String,
        bytes: Vec<u8>,
        /// A worksheet's answer key, for the file that [`answer_key_path`] names.
        answer_key: Option<Vec<u8>>,
    },
    /// Opens this file as if it had been dropped on the window. With `None`, the user chooses a file.
    OpenFile(Option<PathBuf>),
    /// Merges these text lines, one for each preference, into the stored preferences, if storage is available.
    StorePreferences(String),
    /// Enters or leaves full screen.
    FullScreen(bool),
    /// Stops any running program, runs this one, and delivers the result to `RunInProgress`.
    RunProgram(RunRequest),
    /// Reads this log file, and passes its text to `RunInProgress` as it arrives.
    ReadLog(PathBuf),
    StopRunning,
    /// Watches this file for changes, instead of the file watched so far. `None` stops watching.
    WatchFile(Option<PathBuf>),
}

/// A program for the platform to run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RunRequest {
    pub title: String,
    pub language: Language,
    pub text: Arc<str>,
    /// The file or folder that the text came from. It is `None` once the text has been edited.
    pub file: Option<PathBuf>,
    pub hints: RunHints,
    /// Whether the user has asked for the program to run outside the sandbox's confinement.
    pub is_trusted: bool,
}

/// The path of a worksheet's answer key: `sheet-answers.pdf` for `sheet.pdf`.
pub(crate) fn answer_key_path(worksheet_path: &Path) -> PathBuf {
    let mut name = worksheet_path.file_stem().unwrap_or_default().to_owned();
    name.push("-answers.");
    name.push(worksheet_path.extension().unwrap_or_default());
    worksheet_path.with_file_name(name)
}
