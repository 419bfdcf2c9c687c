//! The sandbox on Linux. Landlock restricts access to files, seccomp restricts other system calls, and namespaces are
//! used too where the host allows them.

mod confinement;
mod files;
mod namespaces;
mod processes;
mod start;
mod syscalls;

pub(super) use confinement::Confinement;
pub(super) use namespaces::reap_orphans;
pub(super) use processes::{Processes, RunId};
pub(super) use start::{confine_and_run, start};

pub(super) use super::unix::can_signal;
