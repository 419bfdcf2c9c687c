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
    judge::{
        record::{EXAMPLES, ExaminedRun, Example},
        repair::WorkingChange,
    },
    options::{Panels, RunHints, UserProgramOrLog, WorkKind},
    text::{Message, Named, Wording, shortened_to_one_line},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ProgramCommand {
    /// The text in the editor has changed.
    Edit(Arc<str>),
    Run,
    /// Runs the program unconfined, with the user's own rights. It stays trusted until it is replaced or edited.
    RunTrusted,
    Stop,
    /// Runs the program again, with these hints in place of what the judge assumed.
    RerunWithHints(RunHints),
    /// Gives this much help with the run's fault.
    ShowHint(HintLevel),
    /// Starts or ends a race between the user's run and the built-in backtracking search.
    ToggleRace,
    /// Removes the run, and keeps the text.
    CloseRun,
}

impl ModeCommand for ProgramCommand {
    fn is_allowed_when_bare(&self) -> bool {
        matches!(self, Self::Run | Self::Stop | Self::ShowHint(_))
    }
}

/// How much help the user has asked for with a fault. Each level includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HintLevel {
    /// What went wrong on the board.
    #[default]
    Board,
    /// The decision behind that, and the suspect lines.
    Lines,
    /// A change that was seen to work.
    Change,
}

#[derive(Resource, Default)]
pub(crate) struct OpenProgram {
    /// The name of the program's file or example.
    pub name: Option<String>,
    /// The program or log, with its hints. The text is empty for a log that is streamed in chunks.
    pub draft: UserProgramOrLog,
    pub(super) file: Option<PathBuf>,
    /// Whether the user has asked for this text to run unconfined, with their own rights.
    pub(super) is_trusted: bool,
    /// The run that the board shows. It is always a run of `draft`, since any change to the text removes the run.
    pub run: Option<ExaminedRun>,
    pub(super) hint_level: HintLevel,
    pub(super) working_change: Option<WorkingChange>,
    /// Whether the next `Run` to arrive is a later state of the shown run, and not a new run.
    pub(super) next_run_continues_shown_run: bool,
    /// The step to jump to when the board next shows the run. If it is `None`, the run plays from the start.
    pub(super) resume_bookmark: Option<Bookmark>,
    /// The panels to open when the board next shows a run.
    pub(super) panels_to_open: Option<Panels>,
    /// The search and the panels to go back to when the run is closed or the mode is left.
    pub(super) previous_search: Option<(Bookmark, Panels)>,
}

impl OpenProgram {
    pub(crate) fn title(&self) -> Message {
        match &self.name {
            Some(name) => Message::verbatim(shortened_to_one_line(name, 60)),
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
        let is_in_browser = host.page_address.is_some();
        match self.draft.kind {
            WorkKind::OtherLanguageProgram(language) => Some(language.name().to_owned()),
            WorkKind::Program(language) if is_in_browser && !language.is_interpreted() => {
                Some(language.to_string())
            }
            WorkKind::Program(_) | WorkKind::Log => None,
        }
    }

    /// The find-the-bug example that the draft was made from, and the later find-the-bug examples.
    pub(super) fn remaining_bug_exercises(&self, wording: Wording) -> impl Iterator<Item = &'static Example> {
        let has_different_title =
            move |example: &&Example| self.name != Some(wording.text(&(example.title)()));
        EXAMPLES.iter().filter(|example| example.is_bug_exercise).skip_while(has_different_title)
    }

    /// Whether a link can hold the draft. Otherwise a link holds only the board that is shown.
    pub(super) fn fits_in_link(&self) -> bool {
        self.draft.text.len() <= MAX_LINKED_TEXT_BYTES && !(self.is_log() && self.draft.text.is_empty())
    }

    /// The draft as an entry for the history. A built-in example has no entry until the user edits it.
    pub(super) fn history_entry(&self) -> Option<HistoryEntry> {
        let is_users_own_work = !self.is_blank() && example_of(&self.draft).is_none();
        is_users_own_work.then(|| HistoryEntry {
            start_call: self.draft.hints.call.clone(),
            file: self.file.clone(),
            ..HistoryEntry::new(
                HistoryKind::Program,
                self.name.as_deref().unwrap_or_default(),
                self.draft.text.clone(),
            )
        })
    }
}

/// The built-in example that has the same text as `work`, if there is one.
pub(super) fn example_of(work: &UserProgramOrLog) -> Option<&'static Example> {
    EXAMPLES.iter().find(|example| *example.text == *work.text)
}
