//! The cause of a wrong step, in words and as lines of the source.

use crate::text::Message;

#[derive(Default)]
pub(in crate::judge::blame) struct Cause {
    pub explanation: Option<Message>,
    /// The lines that may be at fault, the likeliest first.
    pub lines: Vec<u32>,
}

impl Cause {
    pub(super) fn of_lines(lines: impl IntoIterator<Item = u32>) -> Self {
        let mut cause = Self::default();
        cause.add_lines(lines);
        cause
    }

    pub(super) fn new(
        sentences: impl IntoIterator<Item = Message>,
        lines: impl IntoIterator<Item = u32>,
    ) -> Self {
        Self { explanation: Some(Message::sentences(sentences)), ..Self::of_lines(lines) }
    }

    /// Adds the lines that are new, after the others. Line 0 means that a line is not known.
    pub(super) fn add_lines(&mut self, lines: impl IntoIterator<Item = u32>) {
        for line in lines {
            if line > 0 && !self.lines.contains(&line) {
                self.lines.push(line);
            }
        }
    }
}
