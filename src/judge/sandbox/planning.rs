//! Builds the [`SandboxPlan`] for a [`Job`]: the paths that the program may read, and its environment variables.

use std::{
    env,
    ffi::OsString,
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
};

use super::{job::Job, plan::SandboxPlan};

/// The plan for running `job`. `confinement` is `None` if the program is to run unconfined.
pub(super) fn plan_of<C>(job: &Job, confinement: Option<C>) -> SandboxPlan<C> {
    let mut readable_paths = job.toolchain.readable_paths.clone();
    readable_paths.extend_from_slice(&job.readable_paths);
    SandboxPlan {
        environment: environment_variables(job, confinement.is_some()),
        confinement,
        scratch_folder: job.scratch_folder.path().to_owned(),
        readable_paths,
        cpu_time_limit: job.limits.cpu_time,
        is_compiler: job.is_compiler,
        setup_error_prefix: format!("{:x}:", RandomState::new().hash_one(())),
        program: program_path(job),
        arguments: job.arguments.clone(),
    }
}

fn program_path(job: &Job) -> PathBuf {
    let is_bare_name = job.program.parent() == Some(Path::new(""));
    let found_on_path = is_bare_name.then(|| which::which_global(job.program).ok()).flatten();
    found_on_path.unwrap_or_else(|| job.scratch_folder.path().join(job.program))
}

fn environment_variables(job: &Job, is_confined: bool) -> Vec<(String, String)> {
    let scratch_folder = OsString::from(job.scratch_folder.path());
    let mut variables = vec![
        ("TMPDIR", scratch_folder.clone()),
        ("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }.into()),
        // NumPy's idle threads spin, which would count as the program's processor time.
        ("OPENBLAS_NUM_THREADS", "1".into()),
    ];
    if cfg!(windows) {
        variables.extend(["TEMP", "TMP"].map(|name| (name, scratch_folder.clone())));
    }
    if is_confined {
        variables.push(("HOME", scratch_folder.clone()));
        variables.push(("PATH", search_path(job)));
        // Node exits if OpenSSL's configuration exists but cannot be read.
        variables.push(("OPENSSL_CONF", if cfg!(windows) { "NUL" } else { "/dev/null" }.into()));
    }
    if is_confined && cfg!(windows) {
        variables.push(("USERPROFILE", scratch_folder));
        // No process starts in an AppContainer without these variables.
        let required_names = ["SystemRoot", "LOCALAPPDATA", "ComSpec", "PATHEXT"];
        variables.extend(required_names.into_iter().filter_map(|name| Some((name, env::var_os(name)?))));
    }
    variables.extend_from_slice(&job.toolchain.environment);
    variables.retain(|(name, _)| job.environment.iter().all(|(overridden_name, _)| overridden_name != name));
    variables.extend_from_slice(&job.environment);
    variables.into_iter().map(|(name, value)| (name.into(), value.to_string_lossy().into())).collect()
}

/// The `PATH` of a confined program.
fn search_path(job: &Job) -> OsString {
    let mut folders = job.toolchain.search_path.clone();
    if cfg!(windows) {
        folders.extend(env::var_os("SystemRoot").map(|root| PathBuf::from(root).join("System32")));
    } else {
        folders.extend(["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from));
    }
    env::join_paths(folders).unwrap_or_default()
}
