//! The sandbox on macOS. It uses Seatbelt, the system's own sandbox, through the `sandbox-exec` command.

mod processes;
mod seatbelt;

pub(super) use processes::{Processes, RunId};
pub(super) use seatbelt::{Confinement, start};

pub(super) use super::unix::can_signal;
