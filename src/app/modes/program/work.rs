//! The user's program or log, and its run.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::Resource;

use crate::{
    app::{
        command::ModeCommand,
        history::{HistoryEntry, HistoryKind},
        mode::MAX_LINKED_TEXT_BYTES,
        playback::Bookmark,
        view::Host,
    },
    judge::record::{EXAMPLES, Example, Run},
    options::{Language, OwnWork, Panels, WorkHints, WorkKind},
    text::{Message, Named, Wording, shortened},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ProgramCommand {
    /// The text in the editor has changed.
    Edit(Arc<str>),
    Run,
    /// Runs the program with the user's own rights, until it is replaced or edited.
    RunTrusted,
    Stop,
    /// Runs the program again, with these hints in place of what was assumed.
    RerunWithHints(WorkHints),
    ToggleRace,
    /// Removes the run, and keeps the text.
    CloseRun,
}

impl ModeCommand for ProgramCommand {}

#[derive(Resource, Default)]
pub(crate) struct OpenProgram {
    /// The name of the program's file or example.
    pub name: Option<String>,
    /// The program or log, with its hints. The text is empty for a log that is read in pieces.
    pub draft: OwnWork,
    pub(super) file: Option<PathBuf>,
    /// Whether the user has asked for this text to run with their own rights.
    pub(super) is_trusted: bool,
    /// The run on the board. It is always that of the draft, since any change to the text removes the run.
    pub run: Option<Run>,
    /// Whether the next `Run` to arrive is a later state of the one that is shown.
    pub(super) continues_shown_run: bool,
    /// The step at which the run is shown when it next comes to the board. Without one, it plays from the start.
    pub(super) resume_at: Option<Bookmark>,
    /// The panels to open when a run next comes to the board.
    pub(super) panels: Option<Panels>,
    /// The search and the panels to go back to when the run is closed or the mode is left.
    pub(super) previous_search: Option<(Bookmark, Panels)>,
}

impl OpenProgram {
    pub(crate) fn title(&self) -> Message {
        match &self.name {
            Some(name) => Message::verbatim(shortened(name, 60)),
            None => self.draft.kind.title(),
        }
    }

    pub(super) fn is_log(&self) -> bool {
        self.draft.kind == WorkKind::Log
    }

    pub(super) fn is_blank(&self) -> bool {
        self.draft.text.trim().is_empty()
    }

    pub(super) fn watches_file(&self) -> bool {
        self.file.is_some() && !self.is_log()
    }

    /// The draft's language, if this platform cannot run it and can only play its log.
    pub(super) fn unrunnable_language(&self, host: &Host) -> Option<String> {
        match self.draft.kind {
            WorkKind::OtherLanguageProgram(language) => Some(language.name().to_owned()),
            WorkKind::Program(language) if host.page_address.is_some() && language != Language::Python => {
                Some(language.to_string())
            }
            WorkKind::Program(_) | WorkKind::Log => None,
        }
    }

    /// The find-the-bug example that the draft was made from, and those after it.
    pub(super) fn remaining_bug_exercises(&self, wording: Wording) -> impl Iterator<Item = &'static Example> {
        let is_another_exercise =
            move |example: &&Example| self.name != Some(wording.text(&(example.title)()));
        EXAMPLES.iter().filter(|example| example.is_exercise).skip_while(is_another_exercise)
    }

    /// Whether a link can hold the draft. Otherwise a link holds only the board that is shown.
    pub(super) fn fits_in_link(&self) -> bool {
        self.draft.text.len() <= MAX_LINKED_TEXT_BYTES && !(self.is_log() && self.draft.text.is_empty())
    }

    /// The draft as an entry for the history. An example gets none until it is changed.
    pub(super) fn history_entry(&self) -> Option<HistoryEntry> {
        let is_users_own_work = !self.is_blank() && example_of(&self.draft).is_none();
        is_users_own_work.then(|| HistoryEntry {
            call: self.draft.hints.call.clone(),
            file: self.file.clone(),
            ..HistoryEntry::new(
                HistoryKind::Program,
                self.name.as_deref().unwrap_or_default(),
                self.draft.text.clone(),
            )
        })
    }
}

pub(super) fn example_of(work: &OwnWork) -> Option<&'static Example> {
    EXAMPLES.iter().find(|example| *example.text == *work.text)
}
