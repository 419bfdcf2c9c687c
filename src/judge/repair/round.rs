//! Judges the outputs of one trial, a few at a time.

use std::collections::HashMap;

use super::{
    case::{Check, RepairCase},
    trial::{EditEnding, read_endings},
};

pub(super) struct Round {
    /// The endings that are still to be judged, the last first.
    unjudged: Vec<(usize, EditEnding)>,
    /// Many edits print the same.
    is_accepted_by_output: HashMap<String, bool>,
    /// The numbers of the edits whose answer is right, in the order in which they ran.
    pub passed: Vec<usize>,
    /// Whether any edit ran to an end of its own.
    pub is_conclusive: bool,
}

impl Round {
    pub(super) fn new(harness_output: &str) -> Self {
        let mut unjudged = read_endings(harness_output);
        unjudged.reverse();
        let is_conclusive = unjudged.iter().any(|(_, ending)| !matches!(ending, EditEnding::Stopped));
        Self { unjudged, is_accepted_by_output: HashMap::new(), passed: Vec::new(), is_conclusive }
    }

    /// Judges one more edit. Returns whether there was one.
    pub(super) fn advance(&mut self, case: &RepairCase, check: &Check) -> bool {
        let Some((number, ending)) = self.unjudged.pop() else { return false };
        if let EditEnding::Finished(output) = ending
            && *self
                .is_accepted_by_output
                .entry(output)
                .or_insert_with_key(|output| case.accepts(check, output))
        {
            self.passed.push(number);
        }
        true
    }
}
