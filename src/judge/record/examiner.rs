//! Judges a log incrementally as its bytes arrive, in slices of work that fit in a frame.

use super::{ExaminedRun, log::LogEnd, log_analysis::LogAnalysis};
use crate::options::RunHints;

const BYTES_PER_SLICE: usize = 16 << 10;
/// The limit on the length of a line of text. The rest of a longer line is ignored.
const MAX_LINE_BYTES: usize = 4 << 20;

pub(crate) struct LogExaminer {
    analysis: LogAnalysis,
    /// The user's settings for the log, such as the board size.
    hints: RunHints,
    input: Vec<u8>,
    /// The offsets in `input` up to which it has been parsed, and up to which it has been searched for a line end.
    parsed_offset: usize,
    searched_offset: usize,
    /// Whether the last line ended in `\r`, which may be the first half of a Windows line end.
    follows_carriage_return: bool,
    /// How the input ended, until that is passed to the analysis.
    pending_end: Option<LogEnd>,
    has_input_ended: bool,
    /// Whether the analysis has changed since a `Run` was last built from it.
    is_run_outdated: bool,
    is_verdict_final: bool,
    /// The log's steps and verdict so far, until `take_run` takes them.
    run: Option<ExaminedRun>,
}

impl LogExaminer {
    pub(crate) fn new(title: &str, hints: RunHints) -> Self {
        Self {
            analysis: LogAnalysis::new(title.into()),
            hints,
            input: Vec::new(),
            parsed_offset: 0,
            searched_offset: 0,
            follows_carriage_return: false,
            pending_end: None,
            has_input_ended: false,
            is_run_outdated: false,
            is_verdict_final: false,
            run: None,
        }
    }

    /// Examines a complete text in one call.
    pub(crate) fn examine(mut self, text: &[u8]) -> Option<ExaminedRun> {
        self.feed(text);
        self.close(LogEnd::Complete);
        while self.advance() {}
        self.take_run()
    }

    pub(crate) fn feed(&mut self, bytes: &[u8]) {
        self.input.drain(..self.parsed_offset);
        self.searched_offset -= self.parsed_offset;
        self.parsed_offset = 0;
        if !self.is_verdict_final && self.pending_end.is_none() && !self.has_input_ended {
            self.input.extend_from_slice(bytes);
        }
    }

    /// Marks the end of the input.
    pub(crate) fn close(&mut self, end: LogEnd) {
        self.feed(b"\n");
        if !self.has_input_ended {
            self.pending_end.get_or_insert(end);
        }
    }

    /// Restarts the analysis with other hints.
    pub(crate) fn restart_with_hints(&mut self, hints: RunHints) {
        self.analysis.restart_recording();
        self.hints = hints;
        self.is_verdict_final = false;
        self.is_run_outdated = true;
    }

    /// Whether the buffered input is running low.
    pub(crate) fn needs_input(&self) -> bool {
        self.input.len() - self.searched_offset < 64 * BYTES_PER_SLICE
    }

    /// Whether no more input can change the verdict.
    pub(crate) fn is_verdict_final(&self) -> bool {
        self.is_verdict_final
    }

    /// The log's steps and verdict so far, if they have changed since the last call. The log need not have ended.
    pub(crate) fn take_run(&mut self) -> Option<ExaminedRun> {
        self.run.take()
    }

    /// Does a small part of the work. Returns whether there was any to do.
    pub(crate) fn advance(&mut self) -> bool {
        if self.is_verdict_final {
            return false;
        }
        // Parse all available input before analysing, since a later line can change the board size.
        if self.searched_offset == self.input.len() && self.analysis.advance(&self.hints) {
            self.is_run_outdated = true;
        } else if self.searched_offset < self.input.len() {
            self.read_lines();
        } else if let Some(end) = self.pending_end.take() {
            self.analysis.end_input(end);
            self.has_input_ended = true;
            self.is_run_outdated = true;
        } else if std::mem::take(&mut self.is_run_outdated) {
            self.update_run();
        } else {
            return false;
        }
        true
    }

    fn read_lines(&mut self) {
        let slice_end = self.input.len().min(self.searched_offset + BYTES_PER_SLICE);
        while let Some(length) = self.input[self.searched_offset..slice_end]
            .iter()
            .position(|&byte| byte == b'\n' || byte == b'\r')
        {
            let end = self.searched_offset + length;
            let is_carriage_return = self.input[end] == b'\r';
            let follows_carriage_return =
                std::mem::replace(&mut self.follows_carriage_return, is_carriage_return);
            // Skip the empty line between the `\r` and the `\n` of a Windows line end.
            if end > self.parsed_offset || is_carriage_return || !follows_carriage_return {
                let text = String::from_utf8_lossy(&self.input[self.parsed_offset..end]);
                self.analysis.read_line(&text);
            }
            self.parsed_offset = end + 1;
            self.searched_offset = end + 1;
        }
        self.searched_offset = slice_end;
        if self.searched_offset - self.parsed_offset > MAX_LINE_BYTES {
            self.parsed_offset = self.searched_offset;
        }
    }

    fn update_run(&mut self) {
        self.is_verdict_final = self.has_input_ended || self.analysis.has_reached_limit();
        self.run = Some(self.analysis.current_run(&self.hints, self.is_verdict_final));
    }
}
