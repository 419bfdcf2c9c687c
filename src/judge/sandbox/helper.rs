//! The entry point of the helper processes, which are this binary started with a hidden argument.

use std::{env, ffi::OsString, process::ExitCode};

use super::{cleanup, error::SetupError, plan::SandboxPlan, role::HelperRole, self_test, system};

/// Runs as a helper if the first argument names a [`HelperRole`]. Call this before any thread starts.
pub(crate) fn run_helper_if_asked() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    let role = HelperRole::from_argument(&arguments.next()?)?;
    let arguments: Vec<OsString> = arguments.collect();
    let exit_code = match role {
        HelperRole::Start => run_plan(&arguments, system::start),
        HelperRole::Cleanup => Some(cleanup::run_helper()),
        HelperRole::SelfTest => self_test::run_helper(&arguments),
        #[cfg(target_os = "linux")]
        HelperRole::Init => system::reap_orphans(),
        #[cfg(target_os = "linux")]
        HelperRole::Confine => run_plan(&arguments, system::confine_and_run),
    };
    Some(exit_code.unwrap_or(ExitCode::FAILURE))
}

/// Decodes a plan from `arguments` and passes it to `start`. A failure is printed for the parent process to read.
fn run_plan(
    arguments: &[OsString],
    start: fn(&SandboxPlan<system::Confinement>) -> Result<ExitCode, SetupError>,
) -> Option<ExitCode> {
    let plan = SandboxPlan::from_arguments(arguments)?;
    match start(&plan) {
        Ok(status) => Some(status),
        Err(error) => {
            eprint!("{}{}", plan.setup_error_prefix, serde_json::to_string(&error).ok()?);
            None
        }
    }
}
