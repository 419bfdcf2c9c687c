//! Processes a recorder's events incrementally, in two passes: one to find the board's variable, and one to build the
//! recording.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    audit::Audit,
    builder::{RecordingBuilder, RunFormat},
    event::{ContainerUpdate, RecordedEnding, RecorderEvent},
    finder::{
        BoardFinder, Decoder, Decoding, LocalSearchFinder, MoveFilter, RecursionTracker, events_to_score,
    },
    recording::Recording,
    run_results::RunResults,
};
use crate::{
    judge::exit::Limit,
    puzzle::{Puzzle, Square},
};

const EVENTS_PER_SLICE: usize = 64;
const MAX_SHOWN_NUMBERS: usize = 3;

/// What is known of a run before its events are read.
#[derive(Clone)]
pub(crate) struct RunDescription {
    pub title: Arc<str>,
    pub puzzle: Puzzle,
    /// Whether the source looks like that of a local search.
    pub may_be_local_search: bool,
}

/// The first pass, which looks for the board's variable.
struct BoardSearch {
    finder: BoardFinder,
    local_search_finder: Option<LocalSearchFinder>,
    /// The number of events that this pass reads.
    event_count: usize,
}

/// Where a local search made a board: the assignment, and the index of the call that it is in.
type MoveOrigin = (ContainerUpdate, u32);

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
    puzzle: Puzzle,
    decoder: Option<Decoder>,
    recursion_tracker: RecursionTracker,
    events: Vec<RecorderEvent>,
    next_event_index: usize,
    /// It is `Some` only during the first pass.
    board_search: Option<BoardSearch>,
    /// It is `Some` only for a local search.
    move_filter: Option<MoveFilter<MoveOrigin>>,
}

impl RecordedRun {
    pub(super) fn new(
        RunDescription { title, puzzle, may_be_local_search }: RunDescription,
        events: Vec<RecorderEvent>,
        ending: Option<RecordedEnding>,
        loop_source_line: u32,
    ) -> Self {
        let size = puzzle.size();
        let scored_events = events_to_score(&events);
        let recursion_tracker = RecursionTracker::of(scored_events);
        let board_search = BoardSearch {
            finder: BoardFinder::new(size, recursion_tracker.clone()),
            local_search_finder: may_be_local_search.then(|| LocalSearchFinder::new(size)),
            event_count: scored_events.len(),
        };
        Self {
            ending,
            loop_source_line,
            builder: RecordingBuilder::new(title, RunFormat { size, ..RunFormat::default() }),
            puzzle,
            decoder: None,
            board_variable_names: Vec::new(),
            board_search: Some(board_search),
            move_filter: None,
            recursion_tracker,
            results: RunResults::default(),
            events,
            next_event_index: 0,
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

    /// How that variable holds the board.
    pub(in crate::judge) fn board_decoding(&self) -> Option<Decoding> {
        self.decoder.as_ref().map(|decoder| decoder.decoding)
    }

    /// The source line on which the run crashed, if its recorder says so.
    pub(in crate::judge) fn crash_source_line(&self) -> Option<u32> {
        if let Some(RecordedEnding::Failed { line: line @ 1.. }) = self.ending { Some(line) } else { None }
    }

    /// The source line of a call that recursed until the stack was full, if the recorder says so.
    pub(in crate::judge) fn overflow_source_line(&self) -> Option<u32> {
        if let Some(RecordedEnding::TooDeep { line }) = self.ending { Some(line) } else { None }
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
            Some(_) => None,
        }
    }

    /// Processes the next few events, and returns whether both passes are done. `board_name` is the name of the
    /// board's variable, if the user gave one.
    pub(super) fn advance(&mut self, board_name: Option<&str>) -> bool {
        let event_range =
            self.next_event_index..self.events.len().min(self.next_event_index + EVENTS_PER_SLICE);
        self.next_event_index = event_range.end;
        let Some(search) = &mut self.board_search else {
            let events = std::mem::take(&mut self.events);
            for index in event_range {
                self.record(&events[index], &events[index + 1..]);
            }
            self.events = events;
            let is_done = self.next_event_index == self.events.len();
            if is_done {
                self.finish();
            }
            return is_done;
        };
        for event in &self.events[event_range] {
            search.finder.observe_event(event);
            if let (Some(finder), RecorderEvent::Set(update) | RecorderEvent::Rebind(update)) =
                (&mut search.local_search_finder, event)
            {
                finder.observe(update);
            }
        }
        if let Some(search) = self.board_search.take_if(|search| self.next_event_index >= search.event_count)
        {
            self.choose_board(search, board_name);
        }
        false
    }

    /// Ends the first pass, and starts the second.
    fn choose_board(&mut self, search: BoardSearch, board_name: Option<&str>) {
        let mut format = self.builder.format;
        if let Some(filter) = search.local_search_finder.and_then(|finder| finder.best_board(board_name)) {
            format.is_local_search = true;
            self.board_variable_names = vec![filter.decoder.variable_name().to_owned()];
            self.decoder = Some(filter.decoder.clone());
            self.move_filter = Some(filter);
        } else {
            let found_board = search.finder.best_board(board_name);
            format.scan = found_board.decoder_and_scan.as_ref().map(|&(_, scan)| scan).unwrap_or_default();
            self.decoder = found_board.decoder_and_scan.map(|(decoder, _)| decoder);
            self.board_variable_names = found_board.candidate_names;
        }
        self.builder = RecordingBuilder::new(self.builder.recording.title.clone(), format);
        self.builder.set_puzzle(&self.puzzle);
        self.next_event_index = 0;
    }

    fn finish(&mut self) {
        if let Some((board, origin)) = self.move_filter.as_mut().and_then(MoveFilter::finish) {
            self.add_moves(&board, origin);
        }
        self.builder.add_pending_solution();
        self.results.is_board_tracking_cut_short |= self.builder.is_cut_short;
        self.builder.recording.ends_before_run = self.results.is_board_tracking_cut_short;
        let step_count = self.builder.recording.step_count();
        if self.has_finished() && !self.results.is_board_tracking_cut_short {
            self.builder.audit.record_end_of_run(step_count);
        }
        let board_name = self.decoder.as_ref().map(Decoder::variable_name);
        self.builder.recording.variables.keep_search_state(board_name, step_count);
        self.events = Vec::new();
    }

    fn record(&mut self, event: &RecorderEvent, later_events: &[RecorderEvent]) {
        let earlier_step_count = self.builder.recording.step_count();
        self.record_steps(event, later_events);
        self.results.record(event, &self.builder);
        match (event, &mut self.move_filter) {
            (RecorderEvent::Set(update) | RecorderEvent::Rebind(update), Some(filter)) => {
                if let Some((board, origin)) =
                    filter.observe(update, (update.clone(), self.builder.call_index))
                {
                    self.add_moves(&board, origin);
                }
            }
            (RecorderEvent::Set(update), None) => {
                // A change that makes no step shows at the next one.
                let step = self.builder.recording.step_count().max(earlier_step_count + 1);
                let is_board_full = self.builder.is_board_full();
                self.builder.recording.variables.record(update, step, is_board_full);
            }
            _ => {}
        }
    }

    fn add_moves(&mut self, board: &[Square], (update, call_index): MoveOrigin) {
        let builder = &mut self.builder;
        let current_call_index = std::mem::replace(&mut builder.call_index, call_index);
        let first_step = builder.recording.step_count() + 1;
        builder.source_line = update.line;
        builder.call_variables = variables_text(&update.numbers);
        builder.go_to_full_board(board);
        builder.add_pending_solution();
        builder.call_index = current_call_index;
        builder.recording.variables.record(&update, first_step, true);
    }

    /// Follows the event's effect on the board and on the call stack.
    fn record_steps(&mut self, event: &RecorderEvent, later_events: &[RecorderEvent]) {
        let builder = &mut self.builder;
        let depth = self.recursion_tracker.track_event(event);
        builder.call_variables = match event {
            RecorderEvent::Call { numbers, .. } | RecorderEvent::Set(ContainerUpdate { numbers, .. }) => {
                variables_text(numbers)
            }
            _ => Box::default(),
        };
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
            let decoder = self.decoder.as_mut().filter(|_| depth.is_some());
            let abandoned_queen =
                |decoder: &mut Decoder| decoder.abandoned_queen(builder.queens(), later_events);
            if let Some(queen) = decoder.and_then(abandoned_queen) {
                builder.remove_queen_on_return(queen);
            }
            builder.leave_call();
        }
        let decoder = self.decoder.as_mut().filter(|_| self.move_filter.is_none());
        if let Some(decoded_board) =
            decoder.and_then(|decoder| decoder.decode(event, depth, builder.queens()))
        {
            builder.change_board_to(&decoded_board);
        }
        if let RecorderEvent::Call { name, arguments, .. } = event {
            let caller_variables = std::mem::take(&mut builder.call_variables);
            let needs_removal =
                self.decoder.as_ref().is_some_and(|decoder| decoder.decoding.needs_explicit_queen_removal());
            builder.enter_call(
                format!("{name}({arguments})").into(),
                caller_variables,
                depth.is_some() && needs_removal,
            );
        }
    }
}

fn variables_text(numbers: &BTreeMap<Box<str>, i64>) -> Box<str> {
    let texts: Vec<String> =
        numbers.iter().take(MAX_SHOWN_NUMBERS).map(|(name, value)| format!("{name} = {value}")).collect();
    texts.join(", ").into()
}
