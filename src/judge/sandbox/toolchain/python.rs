//! Finds Python, even if a version manager wraps it, and the folders of its library and its packages.
//!
//! Not translated: this file's string literals are Python's names and arguments, and a script for it.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{description::Toolchain, installation, missing::MissingToolchain, probe};
use crate::options::Language;

const MIN_VERSION: [u32; 2] = [3, 9];
/// The commands to try, in order. The versioned names are for systems whose default Python is too old.
const COMMAND_NAMES: &[&str] = if cfg!(windows) {
    &["python", "py", "python3"]
} else {
    &["python3", "python", "python3.14", "python3.13", "python3.12", "python3.11", "python3.10", "python3.9"]
};

/// A Python script that prints the installation's paths. It avoids `sys.path`, to which an editable install adds a project's folder.
const PROBE_SCRIPT: &str = "import json, os, site, sys; print(json.dumps(dict(\
    executable=sys.executable, version=sys.version.split()[0], prefix=sys.prefix, base_prefix=sys.base_prefix, \
    library=os.path.dirname(os.__file__), packages=site.getsitepackages(), \
    user_base=site.getuserbase(), user_packages=site.getusersitepackages())))";

/// What `PROBE_SCRIPT` prints. Most fields are named after what they hold in Python's `sys` and `site` modules.
#[derive(Deserialize)]
struct ProbeReply {
    executable: PathBuf,
    version: String,
    prefix: PathBuf,
    base_prefix: PathBuf,
    /// The standard library's folder.
    library: PathBuf,
    /// The `site-packages` folders.
    packages: Vec<PathBuf>,
    user_base: PathBuf,
    user_packages: PathBuf,
}

pub(super) fn find() -> Result<Toolchain, MissingToolchain> {
    let mut too_old_error = None;
    // On Windows, `python` may be a stub that opens the Microsoft Store. It fails when given arguments, so it is skipped.
    for toolchain in probe::programs_on_path(COMMAND_NAMES).filter_map(|program| probe_python(&program)) {
        if probe::version_numbers(toolchain.name_and_version.trim_start_matches("Python ")).as_slice()
            >= MIN_VERSION.as_slice()
        {
            return Ok(toolchain);
        }
        too_old_error.get_or_insert(MissingToolchain::TooOld {
            language: Language::Python,
            found: toolchain.name_and_version,
        });
    }
    Err(too_old_error.unwrap_or(MissingToolchain::NotFound(Language::Python)))
}

/// Runs `program` to find its version and its files. Returns `None` if it is not a working Python.
pub(super) fn probe_python(program: &Path) -> Option<Toolchain> {
    let is_py_launcher = program.file_stem().is_some_and(|name| name == "py");
    // `-I` keeps the working folder, where a hand-in may be called json.py, off the module path. `-3` is only for
    // Windows' `py` launcher.
    let arguments = ["-3", "-I", "-c", PROBE_SCRIPT];
    let reply: ProbeReply = probe::run_for_json(program, &arguments[usize::from(!is_py_launcher)..])?;

    let mut readable_paths = installation::files_installed_with(&reply.executable);
    readable_paths.extend(installation::loadable_paths_in(&reply.base_prefix));
    readable_paths.extend([reply.library, reply.user_packages, reply.prefix.join("pyvenv.cfg")]);
    // On Windows `packages` also has the prefix, which for a virtual environment may be a project's folder.
    readable_paths.extend(reply.packages.into_iter().filter(|folder| *folder != reply.prefix));
    readable_paths.push(reply.executable.clone());
    Some(Toolchain {
        name_and_version: format!("Python {}", reply.version),
        major_version: *probe::version_numbers(&reply.version).first()?,
        readable_paths,
        // Without this, Python would look for `pip install --user` packages under the run's temporary `HOME`.
        environment: vec![("PYTHONUSERBASE", reply.user_base.into())],
        ..Toolchain::of_executable(reply.executable)
    })
}
