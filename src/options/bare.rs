//! What `bare` does to a link's other options. A bare figure is the app in someone else's page, with only what its link
//! names.

use super::Options;

/// The steps within which a bare figure stays. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stretch {
    pub first: u64,
    pub last: u64,
}

impl Stretch {
    /// The step of the stretch that is nearest to `step`.
    pub(crate) fn nearest_step(self, step: u64) -> u64 {
        step.max(self.first).min(self.last)
    }
}

impl Options {
    /// Whether there is something to play or to answer. The editor, a check and an empty program have neither.
    pub(crate) fn can_be_bare(&self) -> bool {
        let has_empty_program = self.own_work.as_ref().is_some_and(|work| work.text.trim().is_empty());
        self.draft_board.is_none() && self.checked_boards.is_none() && !has_empty_program
    }

    /// These options for a bare figure, or for the whole app. A bare figure keeps to its frame, so it never presents.
    pub(crate) fn with_bare(self, is_bare: bool) -> Self {
        Self { is_bare, presentation_mode: self.presentation_mode && !is_bare, ..self }
    }

    /// The stretch of a bare figure whose link names a last step.
    pub(crate) fn stretch(&self) -> Option<Stretch> {
        let last = self.end_step.filter(|_| self.is_bare)?;
        let first = self.loop_start_step.unwrap_or(self.step).min(self.step);
        Some(Stretch { first, last })
    }
}
