//! The sandbox's helper process on macOS. It sets its own resource limits, and then executes the program under a
//! profile for Seatbelt, the system's sandbox.

use std::{
    ffi::OsString,
    fs,
    os::unix::process::CommandExt,
    path::Path,
    process::{Command, ExitCode},
};

use serde::{Deserialize, Serialize};

use crate::judge::sandbox::{
    error::{NoConfinement, SetupError},
    plan::SandboxPlan,
    unix,
};

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";
const PROFILE: &str = include_str!("profile.sb");

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Confinement {
    Seatbelt,
}

impl Confinement {
    pub(crate) fn preferred() -> Result<Self, NoConfinement> {
        Path::new(SANDBOX_EXEC)
            .exists()
            .then_some(Self::Seatbelt)
            .ok_or(NoConfinement::MissingTool(SANDBOX_EXEC))
    }

    pub(crate) fn fallback(self) -> Option<Self> {
        None
    }
}

pub(crate) fn start(plan: &SandboxPlan<Confinement>) -> Result<ExitCode, SetupError> {
    unix::set_resource_limits(plan.cpu_time_limit)?;
    if plan.confinement.is_none() {
        return Err(plan.program_start_error(plan.command().exec()));
    }
    // Check here that the program exists. An error from `sandbox-exec` would look like the program's own failure.
    fs::metadata(&plan.program).map_err(|error| plan.program_start_error(error))?;
    unix::close_inherited_files_on_exec()?;
    Err(plan.program_start_error(plan.set_environment_and_folder(&mut sandbox_exec(plan)).exec()))
}

/// The `sandbox-exec` command for the plan. Paths go in as parameters, so that no file name can change the profile.
///
/// Not translated: this function's string literals are parts of a Seatbelt profile.
fn sandbox_exec(plan: &SandboxPlan<Confinement>) -> Command {
    let mut command = Command::new(SANDBOX_EXEC);
    let mut profile = PROFILE.to_owned();
    command.arg("-D").arg(parameter("SCRATCH", &plan.scratch_folder));
    // Seatbelt compares paths with their symbolic links resolved.
    for (index, path) in plan.readable_paths.iter().flat_map(fs::canonicalize).enumerate() {
        let name = format!("READABLE_{index}");
        profile += &format!("(allow file-read* file-map-executable (subpath (param \"{name}\")))\n");
        command.arg("-D").arg(parameter(&name, &path));
    }
    // Seatbelt cannot keep a child in the process group, so only a compiler may fork.
    if plan.is_compiler {
        profile += "(allow process-fork)\n";
    }
    command.arg("-p").arg(profile).arg(&plan.program).args(&plan.arguments);
    command
}

fn parameter(name: &str, path: &Path) -> OsString {
    let mut parameter = OsString::from(format!("{name}="));
    parameter.push(path);
    parameter
}
