//! Version 1 of a saved run: the version's digit, and then these types in postcard's encoding, deflated, in base64url.
//!
//! Links that have been handed out depend on the order of every field and variant here.

use serde::{Deserialize, Serialize};

use crate::judge::{
    answer::Verdict,
    record::{StepCause, variables::SavedVariable},
};

pub(super) const VERSION: char = '1';
/// A run is rebuilt within one frame.
pub(super) const MAX_STEPS: usize = 50_000;
pub(super) const MAX_INFLATED_BYTES: u64 = 8 << 20;
/// The values that a step's cause and a run's verdict are indices of.
pub(super) const CAUSES: [StepCause; 4] =
    [StepCause::OwnChange, StepCause::LargerChange, StepCause::Return, StepCause::Restart];
pub(super) const VERDICTS: [Verdict; 3] = [Verdict::Right, Verdict::Wrong, Verdict::Unknown];

/// `[x, y]`.
pub(super) type SavedSquare = [u8; 2];

#[derive(Serialize, Deserialize)]
pub(super) struct SavedRun {
    pub title: String,
    pub side: u8,
    pub is_by_columns: bool,
    pub blocked: Vec<SavedSquare>,
    pub verdict: u8,
    pub message: String,
    pub notes: String,
    /// The decision behind the wrong step. It is empty if there is none.
    pub decision: String,
    /// The line of the program that the message is about, or 0.
    pub line: u32,
    pub suspect_lines: Vec<u32>,
    pub mistake: Option<SavedMistake>,
    /// The start of what the program printed.
    pub output: String,
    pub ends_before_run: bool,
    pub steps: Vec<SavedStep>,
    /// The calls from number 1 on.
    pub calls: Vec<SavedCall>,
    /// For a local search, h after each step.
    pub conflicts: Vec<Option<u16>>,
    pub variables: Vec<SavedVariable>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedMistake {
    pub step: u64,
    pub line: u32,
    pub explanation: String,
    pub unremoved_queen: Option<SavedSquare>,
    pub skipped_square: Option<SavedSquare>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedStep {
    pub action: SavedAction,
    pub cause: u8,
    pub line: u32,
    /// How far the step's call comes before the newest call of any step so far. It is negative for a new call.
    pub call_age: i32,
    pub call_variables: String,
}

#[derive(Serialize, Deserialize)]
pub(super) enum SavedAction {
    Place(SavedSquare),
    Remove(SavedSquare),
    RemoveFromEmptySquare(SavedSquare),
    Reject(SavedSquare),
    Move(SavedSquare, SavedSquare),
    Solution,
    DeadEnd(u8),
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedCall {
    /// How far the caller's number is below this call's.
    pub caller_age: u32,
    pub text: String,
    pub caller_variables: String,
}
