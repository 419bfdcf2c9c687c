//! What a recorded run printed, stored and tested, apart from its steps.

use serde_json::Value as Json;

use super::{
    builder::RecordingBuilder,
    event::{OutOfBounds, RecorderEvent},
    fault_kind::FaultKind,
    suspect_step::SuspectStep,
};

/// When and where the program appended a value, possibly a solution, to a list.
pub(crate) struct ListAppend {
    pub step: u64,
    pub source_line: u32,
    was_board_full: bool,
}

/// The value of a test or of a part of one, or one turn of a loop.
pub(in crate::judge) struct WatchedValue {
    /// The id of the node in the program's syntax tree.
    pub node: usize,
    /// The number of calls in progress.
    pub depth: usize,
    pub value: Json,
    /// The number of steps before it.
    pub step: u64,
}

#[derive(Default)]
pub(crate) struct RunResults {
    pub printed_text: String,
    /// For each line of output, the step that it followed and the source line that printed it.
    pub printed_line_origins: Vec<(u64, u32)>,
    pub list_appends: Vec<ListAppend>,
    /// The first step that shows a list to be shared by mistake: between rows, or with a stored solution.
    pub(in crate::judge) aliased_list_step: Option<SuspectStep>,
    /// The first index outside its array, and the step that it followed.
    pub(in crate::judge) out_of_bounds: Option<(u64, OutOfBounds)>,
    pub(in crate::judge) watched_values: Vec<WatchedValue>,
    /// Whether the recorder stopped following the board before the end.
    pub is_board_tracking_cut_short: bool,
    last_append_source_line: Option<u32>,
}

impl RunResults {
    pub(in crate::judge) fn stores_or_prints_at(&self, step: u64) -> bool {
        self.list_appends.iter().any(|append| append.step == step)
            || self.printed_line_origins.iter().any(|&(print_step, _)| print_step == step)
    }

    /// Takes an event, after `builder` has followed it.
    pub(super) fn record(&mut self, event: &RecorderEvent, builder: &RecordingBuilder) {
        let step = builder.recording.step_count();
        match event {
            // Ignore the line that stores solutions: a list that holds one solution twice also seems to have shared
            // rows, and the `Altered` arm reports that fault.
            RecorderEvent::Set(update)
                if update.has_shared_rows
                    && update.is_change
                    && self.last_append_source_line != Some(update.line) =>
            {
                let kind = FaultKind::SharedRows;
                self.aliased_list_step.get_or_insert(SuspectStep {
                    step,
                    source_line: builder.source_line,
                    kind,
                });
            }
            RecorderEvent::Keep { line } => {
                self.last_append_source_line = Some(*line);
                self.list_appends.push(ListAppend {
                    step,
                    source_line: *line,
                    was_board_full: builder.is_board_full(),
                });
            }
            RecorderEvent::Print { text, line } => {
                self.printed_text += text;
                self.printed_line_origins.extend(text.matches('\n').map(|_| (step, *line)));
            }
            RecorderEvent::Altered { keeps: append_indices } => {
                let mut altered_appends =
                    append_indices.iter().filter_map(|&index| self.list_appends.get(index));
                let altered_solution = altered_appends.find(|append| append.was_board_full);
                let aliasing_step = altered_solution.map(|&ListAppend { step, source_line, .. }| {
                    SuspectStep { step, source_line, kind: FaultKind::SolutionStoredWithoutCopy }
                });
                self.aliased_list_step = self.aliased_list_step.or(aliasing_step);
            }
            RecorderEvent::Watch { node, depth, value } => {
                self.watched_values.push(WatchedValue {
                    node: *node,
                    depth: *depth,
                    value: value.clone(),
                    step,
                });
            }
            RecorderEvent::OutOfBounds(access) => {
                _ = self.out_of_bounds.get_or_insert((step, access.clone()))
            }
            RecorderEvent::Full {} => self.is_board_tracking_cut_short = true,
            _ => {}
        }
    }
}
