//! The instructions for the helper process that starts a program, and their encoding as arguments.

use std::{ffi::OsString, io, path::PathBuf, process::Command, time::Duration};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::error::SetupError;

/// What the helper process starts, and under which restrictions. `Confinement` is the type of this operating system's
/// confinement settings.
#[derive(Serialize, Deserialize)]
pub(super) struct SandboxPlan<Confinement> {
    /// `None` for a trusted program.
    pub confinement: Option<Confinement>,
    pub scratch_folder: PathBuf,
    /// The paths that the program may read, in addition to the operating system's own files.
    pub readable_paths: Vec<PathBuf>,
    /// The limit on processor time.
    pub cpu_time_limit: Duration,
    pub is_compiler: bool,
    /// A random prefix that marks a `SetupError` on standard error. The program cannot guess it.
    pub setup_error_prefix: String,
    /// The whole environment of a confined program. A trusted one gets these variables on top of the user's.
    pub environment: Vec<(String, String)>,
    #[serde(skip)]
    pub program: PathBuf,
    #[serde(skip)]
    pub arguments: Vec<OsString>,
}

impl<Confinement: Serialize + DeserializeOwned> SandboxPlan<Confinement> {
    pub(super) fn to_arguments(&self) -> io::Result<Vec<OsString>> {
        let mut arguments = vec![serde_json::to_string(self)?.into(), self.program.clone().into()];
        arguments.extend_from_slice(&self.arguments);
        Ok(arguments)
    }

    pub(super) fn from_arguments(arguments: &[OsString]) -> Option<Self> {
        let [plan_json, program, arguments @ ..] = arguments else { return None };
        let plan = serde_json::from_str(plan_json.to_str()?).ok()?;
        Some(Self { program: program.into(), arguments: arguments.to_vec(), ..plan })
    }

    /// A command that starts the program, with its arguments, environment variables and working folder.
    #[cfg(unix)]
    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        self.set_environment_and_folder(command.args(&self.arguments));
        command
    }

    /// Gives a command the program's environment variables and working folder.
    pub(super) fn set_environment_and_folder<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        if self.confinement.is_some() {
            command.env_clear();
        }
        command.envs(self.environment.clone()).current_dir(&self.scratch_folder)
    }

    pub(super) fn program_start_error(&self, error: impl std::fmt::Display) -> SetupError {
        let name = self.program.strip_prefix(&self.scratch_folder).unwrap_or(&self.program);
        SetupError::ProgramDidNotStart { program: name.display().to_string(), cause: error.to_string() }
    }
}
