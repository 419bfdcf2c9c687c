//! Parses a recorder's output incrementally. The output is untrusted, since the recorded program can add to it.

use super::{
    event::{RecordedEnding, RecorderEvent},
    recorded_run::{RecordedRun, RunDescription},
};

/// Twice the maximum number of events that a recorder writes.
const MAX_EVENTS: usize = 1_000_000;
/// The number of lines of text that one call of `advance` parses.
const LINES_PER_SLICE: usize = 128;

pub(crate) struct RecorderOutput {
    description: RunDescription,
    text: String,
    parsed_bytes: usize,
    events: Vec<RecorderEvent>,
    ending: Option<RecordedEnding>,
    /// The source line number of the loop that the program was last seen in, or 0 if there is none.
    loop_source_line: u32,
    recorded_run: Option<RecordedRun>,
}

impl RecorderOutput {
    pub(crate) fn new(description: RunDescription, text: String) -> Self {
        Self {
            description,
            text,
            parsed_bytes: 0,
            events: Vec::new(),
            ending: None,
            loop_source_line: 0,
            recorded_run: None,
        }
    }

    /// Parses some more lines, or builds some more of the run from their events, and returns the run once it is
    /// complete. `board_name` is the variable that holds the board, if the user has named it.
    pub(crate) fn advance(&mut self, board_name: Option<&str>) -> Option<&RecordedRun> {
        if self.parsed_bytes < self.text.len() && self.ending.is_none() && self.events.len() < MAX_EVENTS {
            self.read_lines();
            return None;
        }
        self.text = String::new();
        let recorded_run = self.recorded_run.get_or_insert_with(|| {
            let events = std::mem::take(&mut self.events);
            RecordedRun::new(self.description.clone(), events, self.ending, self.loop_source_line)
        });
        recorded_run.advance(board_name).then_some(recorded_run)
    }

    fn read_lines(&mut self) {
        for line in self.text[self.parsed_bytes..].split_inclusive('\n').take(LINES_PER_SLICE) {
            self.parsed_bytes += line.len();
            match serde_json::from_str(line) {
                Ok(RecorderEvent::End(ending)) => {
                    self.ending = Some(ending);
                    return;
                }
                Ok(RecorderEvent::Loop { line: line_number }) => self.loop_source_line = line_number,
                Ok(event) => self.events.push(event),
                Err(_) => {}
            }
        }
    }
}
