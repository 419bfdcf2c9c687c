//! The verdict on a program, from its plain runs alone: those without a recorder.
//!
//! The module `claim` extracts the answer from one run's output, and `judged_run` judges that run. `task` applies the
//! same task to all board sizes, `doubt` decides when a wrong run proves nothing, and `sizes` combines the results.

mod claim;
mod doubt;
mod judged_run;
mod sizes;
mod task;

pub(super) use claim::Criteria;
pub(super) use judged_run::{JudgedRun, NoVerdictCause, PlainRun};
#[cfg(not(target_arch = "wasm32"))]
pub(super) use sizes::decide_each_size;
pub(super) use sizes::{Decision, decide, is_verdict_settled};

#[cfg(test)]
mod tests;
