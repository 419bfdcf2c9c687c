//! Finds a toolchain's programs, and runs them to ask for details such as their version. They run with the user's
//! rights, outside the sandbox, so they must load nothing from the working folder.

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use crate::judge::sandbox::role::detach_from_terminal;

/// Every program on the `PATH` with one of these names, in the order of the names.
pub(super) fn programs_on_path(names: &[&str]) -> impl Iterator<Item = PathBuf> {
    // A relative entry of the `PATH` could match an executable in a student's hand-in.
    let matches = names.iter().flat_map(|&name| which::which_all_global(name).into_iter().flatten());
    matches.filter(|path| path.is_absolute())
}

/// Runs the program, and returns its standard output and error if it succeeds.
pub(super) fn run_for_output(program: &Path, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(program);
    // If Ctrl-C reached the probed program, the toolchain would be reported as missing.
    detach_from_terminal(&mut command);
    let output = command.args(arguments).stdin(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
}

/// Runs the program, and parses the first line of its output that is a `T` in JSON. A version manager, such as pyenv,
/// may print other lines.
pub(super) fn run_for_json<T: serde::de::DeserializeOwned>(program: &Path, arguments: &[&str]) -> Option<T> {
    run_for_output(program, arguments)?.lines().find_map(|line| serde_json::from_str(line).ok())
}

/// The numbers of a version such as `1.8.0_412`.
pub(super) fn version_numbers(version: &str) -> Vec<u32> {
    version.split(|c: char| !c.is_ascii_digit()).map_while(|part| part.parse().ok()).collect()
}
