//! The sandbox's helper process on Linux, which limits and confines itself and then executes the program.

use std::{
    fmt::Display,
    fs,
    os::unix::process::{CommandExt, ExitStatusExt},
    process::{ExitCode, Stdio},
};

use rustix::{
    process::{Resource, Signal, getpid, kill_process, set_parent_process_death_signal},
    thread::{CapabilitySet, CapabilitySets, set_capabilities},
};

use super::{confinement::Confinement, files, namespaces, syscalls};
use crate::judge::sandbox::{caps, error::SetupError, plan::SandboxPlan, role::HelperRole, unix};

/// The kernel's limit on the data segment. It is well above the cap on memory, because it also counts what is reserved
/// and never used, such as threads' stacks.
const MAX_DATA_BYTES: u64 = 8 * caps::MAX_MEMORY_BYTES;

pub(crate) fn start(plan: &SandboxPlan<Confinement>) -> Result<ExitCode, SetupError> {
    // If the machine runs out of memory, the kernel should kill this process before any of the user's.
    _ = fs::write("/proc/self/oom_score_adj", "1000");
    unix::set_resource_limits(plan.cpu_time_limit)?;
    unix::lower_limit(Resource::Data, MAX_DATA_BYTES)?;
    if let Some(confinement) = plan.confinement.filter(|confinement| confinement.has_namespaces) {
        namespaces::enter(confinement, &plan.scratch_folder).map_err(kernel_feature_error("namespaces"))?;
        if confinement.has_own_process_count() {
            unix::lower_limit(Resource::Nproc, caps::max_threads() as u64)?;
        }
    }
    set_parent_process_death_signal(Some(Signal::KILL))?;
    if plan.confinement.is_some_and(Confinement::has_pid_namespace) {
        run_in_pid_namespace(plan)
    } else {
        confine_and_run(plan)
    }
}

/// Applies the plan's confinement, if any, and replaces this process with the program.
///
/// Not translated: this function's string literals are names of kernel features.
pub(crate) fn confine_and_run(plan: &SandboxPlan<Confinement>) -> Result<ExitCode, SetupError> {
    if let Some(confinement) = plan.confinement {
        unix::close_inherited_files_on_exec()?;
        files::restrict_file_access(confinement, &plan.scratch_folder, &plan.readable_paths)
            .map_err(kernel_feature_error("Landlock"))?;
        // Drop all capabilities. Landlock has set `no_new_privs`, so not even root regains them on `exec`.
        let no_capabilities = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets {
                effective: no_capabilities,
                permitted: no_capabilities,
                inheritable: no_capabilities,
            },
        )?;
        syscalls::restrict(confinement).map_err(kernel_feature_error("seccomp"))?;
    }
    Err(plan.program_start_error(plan.command().exec()))
}

/// Runs the program in a child process, and copies its exit status. Only child processes enter a PID namespace. The
/// first child becomes the namespace's init process, which ignores signals, so the program must be the second.
fn run_in_pid_namespace(plan: &SandboxPlan<Confinement>) -> Result<ExitCode, SetupError> {
    let mut init = HelperRole::Init
        .command()?
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let status = HelperRole::Confine.command()?.args(plan.to_arguments()?).status();
    init.kill()?;
    init.wait()?;
    let status = status?;
    if let Some(signal) = status.signal().and_then(Signal::from_named_raw) {
        // Die of the same signal as the program. Send it twice, since Rust's stack overflow handler swallows the
        // first SIGSEGV.
        kill_process(getpid(), signal)?;
        kill_process(getpid(), signal)?;
    }
    Ok(status.code().map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
}

fn kernel_feature_error<E: Display>(feature: &str) -> impl Fn(E) -> SetupError {
    move |error| SetupError::KernelFeature { feature: feature.to_owned(), cause: error.to_string() }
}
