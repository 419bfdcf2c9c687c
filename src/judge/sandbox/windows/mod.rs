//! The sandbox on Windows. An AppContainer confines the program, and a job object limits its resources and kills its
//! processes afterwards.

mod container;
mod job_object;
mod processes;
mod start;

pub(super) use container::Confinement;
pub(super) use processes::{Processes, RunId, can_signal};
pub(super) use start::start;
