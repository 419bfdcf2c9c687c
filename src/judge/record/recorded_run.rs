//! Processes a recorder's events incrementally, in two passes: one to find the board's variable, and one to build the
//! recording.

use std::sync::Arc;

use super::{
    audit::Audit,
    builder::{RecordingBuilder, RunFormat},
    event::{RecordedEnding, RecorderEvent},
    finder::{BoardFinder, Decoder, EVENTS_TO_SCORE, RecursionTracker},
    recording::Recording,
    suspect_step::{FaultKind, SuspectStep},
};
use crate::{judge::exit::Limit, puzzle::Size};

const EVENTS_PER_SLICE: usize = 64;

/// When and where the program appended a value, possibly a solution, to a list.
pub(crate) struct ListAppend {
    pub step: u64,
    pub source_line: u32,
    was_board_full: bool,
}

/// What a run printed and stored, apart from its steps.
#[derive(Default)]
pub(crate) struct RunResults {
    pub printed_text: String,
    /// For each line of output, the step that it followed and the source line that printed it.
    pub printed_line_origins: Vec<(u64, u32)>,
    pub list_appends: Vec<ListAppend>,
    /// The first step that shows a list to be shared by mistake: between rows, or with a stored solution.
    pub(in crate::judge) aliased_list_step: Option<SuspectStep>,
    /// Whether the recorder stopped following the board before the end.
    is_board_tracking_cut_short: bool,
}

/// The source line that a program was on when it reached a limit.
#[derive(Clone, Copy)]
pub(in crate::judge) enum StopLocation {
    /// The line of the loop that was running.
    Loop(u32),
    /// The line of the statement that ran out of memory.
    Statement(u32),
}

/// A program's run, built from its recorder's events.
pub(crate) struct RecordedRun {
    /// The names of the variables that could be the board.
    pub board_variable_names: Vec<String>,
    pub results: RunResults,
    /// How the run ended, or `None` if it was cut off.
    ending: Option<RecordedEnding>,
    /// The source line of the loop that the program was last seen in, or 0 if there is none.
    loop_source_line: u32,
    builder: RecordingBuilder,
    decoder: Option<Decoder>,
    recursion_tracker: RecursionTracker,
    events: Vec<RecorderEvent>,
    next_event_index: usize,
    last_append_source_line: Option<u32>,
    /// Looks for the board's variable. It is `Some` only during the first pass.
    finder: Option<BoardFinder>,
}

impl RecordedRun {
    pub(super) fn new(
        title: Arc<str>,
        size: Size,
        events: Vec<RecorderEvent>,
        ending: Option<RecordedEnding>,
        loop_source_line: u32,
    ) -> Self {
        let recursion_tracker = RecursionTracker::of(&events[..events.len().min(EVENTS_TO_SCORE)]);
        Self {
            ending,
            loop_source_line,
            builder: RecordingBuilder::new(title, RunFormat { size, ..RunFormat::default() }),
            decoder: None,
            board_variable_names: Vec::new(),
            finder: Some(BoardFinder::new(size, recursion_tracker.clone())),
            recursion_tracker,
            results: RunResults::default(),
            events,
            next_event_index: 0,
            last_append_source_line: None,
        }
    }

    pub(crate) fn recording(&self) -> &Recording {
        &self.builder.recording
    }

    pub(in crate::judge) fn audit(&self) -> &Audit {
        &self.builder.audit
    }

    /// The variable that was taken for the board.
    pub(in crate::judge) fn board_variable_name(&self) -> Option<&str> {
        self.decoder.as_ref().map(Decoder::variable_name)
    }

    pub(in crate::judge) fn has_finished(&self) -> bool {
        self.ending == Some(RecordedEnding::Finished)
    }

    pub(in crate::judge) fn has_started(&self) -> bool {
        self.ending.is_some() || self.loop_source_line > 0 || self.recording().step_count() > 0
    }

    /// The source line of a loop that returned to an earlier state, and so never ends.
    pub(in crate::judge) fn endless_loop_source_line(&self) -> Option<u32> {
        if let Some(RecordedEnding::Repeats { line }) = self.ending { Some(line) } else { None }
    }

    /// Where the recorded run was when it reached a limit. `limit` is the one that the plain run reached.
    pub(in crate::judge) fn stopped_at(&self, limit: Limit) -> Option<StopLocation> {
        match self.ending {
            Some(RecordedEnding::OutOfMemory { line: line @ 1.. }) if limit == Limit::Memory => {
                Some(StopLocation::Statement(line))
            }
            None | Some(RecordedEnding::OutOfMemory { .. } | RecordedEnding::TooMuchOutput) => {
                (self.loop_source_line > 0).then_some(StopLocation::Loop(self.loop_source_line))
            }
            Some(RecordedEnding::Finished | RecordedEnding::Failed | RecordedEnding::Repeats { .. }) => None,
        }
    }

    /// Processes the next few events, and returns whether both passes are done. `board_name` is the name of the
    /// board's variable, if the user gave one.
    pub(super) fn advance(&mut self, board_name: Option<&str>) -> bool {
        let event_range =
            self.next_event_index..self.events.len().min(self.next_event_index + EVENTS_PER_SLICE);
        self.next_event_index = event_range.end;
        let Some(finder) = &mut self.finder else {
            let events = std::mem::take(&mut self.events);
            for event in &events[event_range] {
                self.record(event);
            }
            self.events = events;
            let is_done = self.next_event_index == self.events.len();
            if is_done {
                self.finish();
            }
            return is_done;
        };
        for event in &self.events[event_range] {
            finder.observe_event(event);
        }
        if self.next_event_index >= self.events.len().min(EVENTS_TO_SCORE) {
            let found_board = finder.best_board(board_name);
            let scan = found_board.decoder_and_scan.as_ref().map(|&(_, scan)| scan).unwrap_or_default();
            self.builder = RecordingBuilder::new(
                self.builder.recording.title.clone(),
                RunFormat { scan, ..self.builder.format },
            );
            self.decoder = found_board.decoder_and_scan.map(|(decoder, _)| decoder);
            self.board_variable_names = found_board.candidate_names;
            self.finder = None;
            self.next_event_index = 0;
        }
        false
    }

    fn finish(&mut self) {
        self.builder.add_pending_solution();
        self.results.is_board_tracking_cut_short |= self.builder.is_cut_short;
        if self.has_finished() && !self.results.is_board_tracking_cut_short {
            self.builder.audit.record_end_of_run(self.builder.recording.step_count());
        }
        self.events = Vec::new();
    }

    fn record(&mut self, event: &RecorderEvent) {
        self.record_steps(event);
        self.record_results(event);
    }

    /// Follows the event's effect on the board and on the call stack.
    fn record_steps(&mut self, event: &RecorderEvent) {
        let builder = &mut self.builder;
        let depth = self.recursion_tracker.track_event(event);
        match *event {
            // If the board has just become a solution, the solution's step is added later, to fall inside this call.
            RecorderEvent::Call { line, .. } => builder.source_line = line,
            RecorderEvent::Set(ref update) => builder.source_line = update.line,
            // `Keep` is the appending of a possible solution to a list.
            RecorderEvent::Return { line }
            | RecorderEvent::Keep { line }
            | RecorderEvent::Print { line, .. } => {
                builder.source_line = if line > 0 { line } else { builder.source_line };
                builder.add_pending_solution();
            }
            _ => {}
        }
        if let RecorderEvent::Return { .. } = event {
            builder.leave_call();
        }
        if let Some(decoded_board) =
            self.decoder.as_mut().and_then(|decoder| decoder.decode(event, depth, builder.queens()))
        {
            builder.change_board_to(&decoded_board);
        }
        if let RecorderEvent::Call { name, arguments, numbers: caller_integers, .. } = event {
            let caller_variables: Vec<String> =
                caller_integers.iter().take(3).map(|(name, value)| format!("{name} = {value}")).collect();
            let needs_removal =
                self.decoder.as_ref().is_some_and(|decoder| decoder.decoding.needs_explicit_queen_removal());
            builder.enter_call(
                format!("{name}({arguments})").into(),
                caller_variables.join(", ").into(),
                depth.is_some() && needs_removal,
            );
        }
    }

    /// Notes what the event printed or stored, and any list that is shared by mistake.
    fn record_results(&mut self, event: &RecorderEvent) {
        let builder = &self.builder;
        let results = &mut self.results;
        let suspect_at_current_step = |kind| SuspectStep {
            step: builder.recording.step_count(),
            source_line: builder.source_line,
            kind,
        };
        match event {
            // Ignore the line that stores solutions: a list that holds one solution twice also seems to have shared
            // rows, and the `Altered` arm reports that fault.
            RecorderEvent::Set(update)
                if update.has_shared_rows
                    && update.is_change
                    && self.last_append_source_line != Some(update.line) =>
            {
                results.aliased_list_step.get_or_insert(suspect_at_current_step(FaultKind::SharedRows));
            }
            // The program appended a possible solution to a list.
            RecorderEvent::Keep { line } => {
                self.last_append_source_line = Some(*line);
                let was_board_full = builder.queens().len() == usize::from(builder.format.size);
                results.list_appends.push(ListAppend {
                    step: builder.recording.step_count(),
                    source_line: *line,
                    was_board_full,
                });
            }
            RecorderEvent::Print { text, line } => {
                results.printed_text += text;
                results
                    .printed_line_origins
                    .extend(text.matches('\n').map(|_| (builder.recording.step_count(), *line)));
            }
            // Values were modified after they had been appended.
            RecorderEvent::Altered { keeps: append_indices } => {
                let altered_solution = append_indices
                    .iter()
                    .filter_map(|&index| results.list_appends.get(index))
                    .find(|append| append.was_board_full);
                let aliasing_step = altered_solution.map(|&ListAppend { step, source_line, .. }| {
                    SuspectStep { step, source_line, kind: FaultKind::SolutionStoredWithoutCopy }
                });
                results.aliased_list_step = results.aliased_list_step.or(aliasing_step);
            }
            // The recorder reached its limit on events.
            RecorderEvent::Full {} => results.is_board_tracking_cut_short = true,
            _ => {}
        }
    }
}
