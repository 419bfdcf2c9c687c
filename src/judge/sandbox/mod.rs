//! Runs someone else's program: confined, within resource limits, and leaving no process or folder behind.

mod caps;
mod capture;
mod cleanup;
mod error;
mod folder;
mod helper;
mod job;
mod plan;
mod planning;
mod role;
mod scratch;
mod self_test;
mod supervise;
mod system;
mod toolchain;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub(crate) use cleanup::on_interrupt;
use error::NoConfinement;
pub(crate) use error::StartError;
pub(crate) use helper::run_helper_if_asked;
pub(crate) use job::{Job, JobOutput, Limits, Rights};
pub(crate) use scratch::ScratchFolder;
pub(crate) use toolchain::Toolchain;

/// Returns an error unless programs can be confined on this machine. The self-test for that runs once per process.
pub(crate) fn ensure_confinement() -> Result<(), NoConfinement> {
    self_test::working_confinement().map(drop)
}

/// Runs a program until it ends or reaches a limit. Any number of threads may call this at once.
pub(crate) fn execute(job: Job) -> Result<JobOutput, StartError> {
    let confinement = match job.rights {
        Rights::Confined => Some(self_test::working_confinement().map_err(StartError::NoConfinement)?),
        Rights::Trusted => None,
    };
    supervise::run(&job, confinement).map_err(StartError::Setup)
}

/// On Linux, keeps an unconfined program from tracing this process or writing to its output, though both have one user.
pub(crate) fn hide_from_own_user() {
    #[cfg(target_os = "linux")]
    rustix::process::set_dumpable_behavior(rustix::process::DumpableBehavior::NotDumpable)
        .expect("any process may do so");
}
