//! Parses a recorder's output incrementally. It is untrusted, since the recorded program can write to it.

use std::sync::Arc;

use super::{
    event::{RecordedEnding, RecorderEvent},
    recorded_run::RecordedRun,
};
use crate::puzzle::Size;

/// Twice the maximum number of events that a recorder writes.
const MAX_EVENTS: usize = 1_000_000;
const LINES_PER_SLICE: usize = 128;

pub(crate) struct RecorderOutput {
    title: Arc<str>,
    size: Size,
    text: String,
    parsed_bytes: usize,
    events: Vec<RecorderEvent>,
    end: Option<RecordedEnding>,
    /// The loop that the program was last seen in, or 0.
    loop_source_line: u32,
    recorded_run: Option<RecordedRun>,
}

impl RecorderOutput {
    pub(crate) fn new(title: Arc<str>, size: Size, text: String) -> Self {
        Self {
            title,
            size,
            text,
            parsed_bytes: 0,
            events: Vec::new(),
            end: None,
            loop_source_line: 0,
            recorded_run: None,
        }
    }

    /// Does a small part of the work, and returns the run once all is done. `board_name` is the variable that the user
    /// named.
    pub(crate) fn advance(&mut self, board_name: Option<&str>) -> Option<&RecordedRun> {
        if self.parsed_bytes < self.text.len() && self.end.is_none() && self.events.len() < MAX_EVENTS {
            self.read_lines();
            return None;
        }
        self.text = String::new();
        let recorded_run = self.recorded_run.get_or_insert_with(|| {
            let events = std::mem::take(&mut self.events);
            RecordedRun::new(self.title.clone(), self.size, events, self.end, self.loop_source_line)
        });
        recorded_run.advance(board_name).then_some(recorded_run)
    }

    fn read_lines(&mut self) {
        for line in self.text[self.parsed_bytes..].split_inclusive('\n').take(LINES_PER_SLICE) {
            self.parsed_bytes += line.len();
            match serde_json::from_str(line) {
                Ok(RecorderEvent::End(end)) => {
                    self.end = Some(end);
                    return;
                }
                Ok(RecorderEvent::Loop { line }) => self.loop_source_line = line,
                Ok(event) => self.events.push(event),
                Err(_) => {}
            }
        }
    }
}
