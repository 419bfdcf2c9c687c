//! Finds the Node.js executable. Node.js is asked for its own path, since the command on the `PATH` may be a version
//! manager's wrapper.
//!
//! Not translated: this file's string literals are the names of Node.js and its commands, and a script for it.

use std::path::PathBuf;

use serde::Deserialize;

use super::{description::Toolchain, installation, missing::MissingToolchain, probe};
use crate::options::Language;

const PROBE_SCRIPT: &str = "JSON.stringify({ executable: process.execPath, version: process.versions.node })";

#[derive(Deserialize)]
struct ProbeReply {
    executable: PathBuf,
    version: String,
}

pub(super) fn find() -> Result<Toolchain, MissingToolchain> {
    let reply: ProbeReply = probe::programs_on_path(&["node", "nodejs"])
        .find_map(|program| probe::run_for_json(&program, &["-p", PROBE_SCRIPT]))
        .ok_or(MissingToolchain::NotFound(Language::JavaScript))?;
    Ok(Toolchain {
        name_and_version: format!("Node {}", reply.version),
        major_version: probe::version_numbers(&reply.version).first().copied().unwrap_or_default(),
        readable_paths: installation::files_installed_with(&reply.executable),
        ..Toolchain::of_executable(reply.executable)
    })
}
