//! The settings for running a hand-in.

use crate::{
    judge::{answer::Task, examination::Requirements, sandbox::Rights},
    options::RunHints,
    puzzle::Size,
};

/// How to run a hand-in, and what to check it against.
#[derive(Clone, Debug, Default)]
pub(crate) struct HandInRequest {
    pub hints: RunHints,
    /// The sizes to run at. If there are any, they replace the size in `hints`. With neither, the program is run at
    /// the size in its source, and at sizes 4 to 8.
    pub sizes: Vec<Size>,
    pub task: Option<Task>,
    /// A shell command that runs the hand-in, whatever its language.
    pub command: Option<String>,
    pub rights: Rights,
    /// Whether this is the only hand-in being judged, and so may use the other sources in its folder and every core.
    pub is_only_hand_in: bool,
    /// Whether to record the steps even if the program is not wrong.
    pub needs_steps: bool,
}

impl HandInRequest {
    /// A request to record one program's run for display.
    pub(crate) fn for_display(hints: RunHints, rights: Rights) -> Self {
        Self { hints, rights, is_only_hand_in: true, needs_steps: true, ..Self::default() }
    }

    pub(super) fn requirements(&self) -> Requirements {
        Requirements {
            hints: self.hints.clone(),
            sizes: self.sizes.clone(),
            task: self.task,
            needs_steps: self.needs_steps,
            ..Requirements::default()
        }
    }
}
