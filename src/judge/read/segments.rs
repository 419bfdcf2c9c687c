//! The boards and solution counts in a program's output, split into segments wherever it states a new board size.

use super::{
    count::{CountCertainty, CountClaim},
    raw_board::RawBoard,
};
use crate::puzzle::read::SizeCertainty;

/// The maximum number of segments, and of counts in a segment. Beyond that, a new one replaces the last.
const MAX_SEGMENTS_OR_COUNTS: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SizeClaim {
    pub side: usize,
    pub certainty: SizeCertainty,
}

/// The boards and counts from one stated size to the next.
#[derive(Default)]
pub(super) struct Segment {
    pub size: Option<SizeClaim>,
    pub boards: Vec<RawBoard>,
    pub counts: Vec<CountClaim>,
}

impl Segment {
    pub(super) fn has_answer(&self) -> bool {
        !self.boards.is_empty() || self.counts.iter().any(|count| !count.follows_prompt)
    }

    /// Removes the last stated count if `value` could be a later value of the same running counter: equal to it, or
    /// greater by at least the number of boards printed between them. Returns whether it did.
    pub(super) fn remove_running_count(&mut self, value: u64, preceding_board_count: usize) -> bool {
        let could_grow_to_value = |count: &CountClaim| {
            count.value == value
                || count.value + (preceding_board_count - count.preceding_board_count) as u64 <= value
        };
        let last_stated_index =
            self.counts.iter().rposition(|count| count.certainty == CountCertainty::Stated);
        let Some(index) = last_stated_index.filter(|&index| could_grow_to_value(&self.counts[index])) else {
            return false;
        };
        self.counts.remove(index);
        true
    }

    pub(super) fn add_count(&mut self, count: CountClaim) {
        self.counts.truncate(MAX_SEGMENTS_OR_COUNTS);
        self.counts.push(count);
    }
}

#[derive(Default)]
pub(super) struct Segments {
    finished: Vec<Segment>,
    pub current: Segment,
}

impl Segments {
    pub(super) fn add_size(&mut self, size: SizeClaim) {
        if self.current.has_answer()
            && self.current.size.is_none_or(|current_size| current_size.side != size.side)
        {
            self.finish_current_segment();
        }
        if self.current.size.is_none_or(|current_size| current_size.certainty <= size.certainty) {
            self.current.size = Some(size);
        }
    }

    pub(super) fn finish_current_segment(&mut self) {
        if self.finished.len() < MAX_SEGMENTS_OR_COUNTS {
            self.finished.push(std::mem::take(&mut self.current));
        } else {
            self.current.size = None;
        }
    }

    pub(super) fn finish(mut self) -> Vec<Segment> {
        self.finished.push(self.current);
        self.finished
    }
}
