//! Opens, edits and runs the user's program, and puts its run on the board.

use std::{path::PathBuf, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::work::{HintLevel, OpenProgram, example_of};
use crate::{
    app::{
        command::PlayCommand,
        frame::Deadline,
        history::is_revision,
        mode::ModeContext,
        playback::Bookmark,
        run_in_progress::RunInProgress,
        view::{PlatformRequest, RunRequest},
    },
    judge::record::{ExaminedRun, LogEnd, LogExaminer, classify_program_or_log, read_saved_run},
    options::{FoldMode, Panel, Panels, RunHints, UserProgramOrLog, WorkKind},
    search::{Setup, Strategy},
};

/// The resources that are needed to open, edit and run the user's program or log.
#[derive(SystemParam)]
pub(super) struct ProgramSession<'w> {
    pub program: ResMut<'w, OpenProgram>,
    pub run_in_progress: ResMut<'w, RunInProgress>,
    pub context: ModeContext<'w>,
}

impl ProgramSession<'_> {
    /// Replaces the open program or log with `work`. A log or a saved run starts to play, but a program waits to be run.
    pub(super) fn open(&mut self, name: Option<String>, work: UserProgramOrLog, file: Option<PathBuf>) {
        self.close_run();
        let example_name = example_of(&work).map(|example| self.context.wording().text(&(example.title)()));
        self.program.name = name.or(example_name);
        self.program.draft = work;
        self.program.file = file;
        self.program.is_trusted = false;
        let watched_file = self.program.file.clone().filter(|_| !self.program.is_log());
        self.context.requests.write(PlatformRequest::WatchFile(watched_file));
        if self.program.is_log() {
            self.start();
        } else if let Some(saved_run) = &self.program.draft.saved_run {
            let run = read_saved_run(saved_run, &self.title());
            self.program.name = Some(run.recording.title.to_string());
            *self.run_in_progress = RunInProgress::of_program();
            self.run_in_progress.deliver_run(run, false);
            self.program.next_run_continues_shown_run = false;
        }
    }

    pub(super) fn edit(&mut self, text: &Arc<str>) {
        self.remove_run();
        let program = &mut *self.program;
        let kind = classify_program_or_log(text).unwrap_or_default();
        let is_same_program =
            kind == program.draft.kind && is_revision(&program.draft.text, text) && !text.trim().is_empty();
        if !is_same_program {
            program.draft.hints = RunHints::default();
            program.panels_to_open = None;
        }
        program.draft.hints.board_variable.take_if(|name| !text.contains(name.as_str()));
        // The edited text no longer matches the file, so the file is no longer watched.
        if program.file.take().is_some() {
            self.context.requests.write(PlatformRequest::WatchFile(None));
        }
        // An example with a bug to find is meant to be changed, and so keeps its name.
        if !is_same_program || program.remaining_bug_exercises(self.context.wording()).next().is_none() {
            program.name = None;
        }
        program.draft.kind = kind;
        program.draft.text = text.clone();
        program.resume_bookmark = None;
        program.is_trusted = false;
    }

    pub(super) fn start(&mut self) {
        self.remove_run();
        let title = self.title();
        let UserProgramOrLog { kind, text, hints, .. } = self.program.draft.clone();
        let request = match (kind, self.program.file.clone()) {
            (WorkKind::OtherLanguageProgram(_), _) => return,
            (WorkKind::Program(language), file) => {
                *self.run_in_progress = RunInProgress::of_program();
                let is_trusted = self.program.is_trusted;
                PlatformRequest::RunProgram(RunRequest { title, language, text, file, hints, is_trusted })
            }
            (WorkKind::Log, Some(file)) if text.is_empty() => {
                *self.run_in_progress = RunInProgress::of_log(LogExaminer::new(&title, hints));
                PlatformRequest::ReadLog(file)
            }
            (WorkKind::Log, _) => {
                let mut examiner = LogExaminer::new(&title, hints);
                examiner.feed(text.as_bytes());
                examiner.close(LogEnd::Complete);
                *self.run_in_progress = RunInProgress::of_log(examiner);
                PlatformRequest::StopRunning
            }
        };
        self.context.requests.write(request);
        self.program.next_run_continues_shown_run = false;
    }

    pub(super) fn stop(&mut self) {
        self.context.requests.write(PlatformRequest::StopRunning);
        let title = self.title();
        self.run_in_progress.stop(&title);
    }

    /// Runs the program again. A program that the user has not asked to run is never started.
    pub(super) fn restart(&mut self) {
        if self.program.draft.saved_run.is_some() {
            self.close_run();
        } else if self.program.run.is_some() || self.run_in_progress.is_under_way() {
            self.start();
        }
    }

    /// Reads the log again, or runs the program again, with `hints`.
    pub(super) fn rerun_with_hints(&mut self, hints: RunHints) {
        self.program.draft.hints = hints.clone();
        let Some(examiner) = self.run_in_progress.examiner_mut() else { return self.restart() };
        examiner.restart_with_hints(hints);
        self.program.next_run_continues_shown_run = false;
        self.program.panels_to_open = Some(self.context.view.panels);
    }

    /// Shows the finished run from its start, in a race against the built-in strategy `rival` if there is one.
    pub(super) fn set_rival(&mut self, rival: Option<Strategy>) {
        if let Some(run) = self.program.run.as_ref().filter(|run| !run.recording.is_growing) {
            self.context
                .playback
                .load_recording(run.recording.clone(), &Bookmark::at_start(Setup::default(), rival));
        }
    }

    /// Examines the program or log until `deadline`. If this mode is in front, the board shows the run so far.
    pub(super) fn advance(&mut self, is_mode_in_front: bool, deadline: Deadline) {
        if let Some(run) = self.run_in_progress.advance(deadline) {
            self.take_run(run, is_mode_in_front);
        }
        if let Some((run, outcome)) = self.program.run.as_mut().zip(self.run_in_progress.take_repair()) {
            run.report.suspect_lines = outcome.suspect_lines;
            self.program.working_change = outcome.working_change;
        }
    }

    fn take_run(&mut self, run: ExaminedRun, is_mode_in_front: bool) {
        if !self.run_in_progress.is_under_way() && !self.run_in_progress.is_trying_edits() {
            self.context.requests.write(PlatformRequest::StopRunning);
        }
        let recording = run.recording.clone();
        self.program.run = Some(run);
        let continues_run = std::mem::replace(&mut self.program.next_run_continues_shown_run, true);
        if is_mode_in_front && continues_run {
            self.context.playback.follow_recording(recording);
        } else if is_mode_in_front {
            self.show_run();
        }
    }

    /// Gives more help with the run's fault. The suspect lines are marked in the Code panel, so that is opened.
    pub(super) fn show_hint(&mut self, level: HintLevel) {
        if self.program.run.is_some() {
            self.program.hint_level = level;
            if !self.context.view.is_bare {
                self.context.view.panels = self.context.view.panels.with(Panel::Code, true);
            }
        }
    }

    pub(super) fn show_run(&mut self) {
        let Some(recording) = self.program.run.as_ref().map(|run| run.recording.clone()) else { return };
        // The Map panel plots a local search's h.
        let second_panel = if recording.is_local_search() { Panel::Map } else { Panel::Stack };
        let program_panels = Panels::NONE.with(Panel::Code, true).with(second_panel, true);
        let default_panels = if self.program.is_log() { Panels::default() } else { program_panels };
        self.context.view.panels = *self.program.panels_to_open.get_or_insert(default_panels);
        if let Some(bookmark) = self.program.resume_bookmark.take() {
            return self.context.playback.load_recording(recording, &bookmark);
        }
        let has_steps = recording.step_count() > 0 || recording.is_growing;
        self.context.view.set_fold_mode(FoldMode::Auto);
        self.context.playback.load_recording(recording, &Bookmark::at_start(Setup::default(), None));
        if has_steps {
            self.context.handle_play_command(PlayCommand::TogglePlay);
        }
    }

    /// Restores the built-in search, and the panels, that were shown before the run.
    pub(super) fn show_previous_search(&mut self) {
        if let Some((bookmark, panels)) = &self.program.previous_search {
            self.context.playback.load(bookmark);
            self.context.view.panels = *panels;
        }
    }

    /// Removes the run, and forgets its step and its panels.
    pub(super) fn close_run(&mut self) {
        self.remove_run();
        self.program.resume_bookmark = None;
        self.program.panels_to_open = None;
        self.show_previous_search();
    }

    /// Stops any run and takes it off the board. The next run opens with the same panels.
    fn remove_run(&mut self) {
        if self.run_in_progress.is_under_way() || self.run_in_progress.is_trying_edits() {
            self.context.requests.write(PlatformRequest::StopRunning);
        }
        self.program.hint_level = HintLevel::default();
        self.program.working_change = None;
        self.program.draft.saved_run = None;
        *self.run_in_progress = RunInProgress::default();
        if self.program.run.take().is_some() {
            self.program.panels_to_open = Some(self.context.view.panels);
            self.show_previous_search();
        }
    }

    fn title(&self) -> String {
        self.context.wording().text(&self.program.title())
    }
}
