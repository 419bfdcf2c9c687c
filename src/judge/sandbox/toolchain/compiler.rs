//! Finds GCC or Clang.
//!
//! Not translated: this file's string literals are the compilers' names, arguments and output.

use std::path::{Path, PathBuf};

use super::{description::Toolchain, installation, missing::MissingToolchain, probe};
use crate::options::Language;

pub(super) fn find(language: Language) -> Result<Toolchain, MissingToolchain> {
    let names = if language == Language::C { ["cc", "gcc", "clang"] } else { ["c++", "g++", "clang++"] };
    let mut programs = probe::programs_on_path(&names).filter(|program| !is_compiler_cache(program));
    programs.find_map(toolchain_of_compiler).ok_or(MissingToolchain::NotFound(language))
}

/// Whether `program` is a compiler cache, which would write to the home folder. The real compiler is further along the
/// `PATH`.
fn is_compiler_cache(program: &Path) -> bool {
    program
        .canonicalize()
        .is_ok_and(|real_path| real_path.ends_with("ccache") || real_path.ends_with("sccache"))
}

fn toolchain_of_compiler(mut program: PathBuf) -> Option<Toolchain> {
    let mut environment = Vec::new();
    if cfg!(target_os = "macos") {
        let xcrun = |arguments: &[&str]| {
            let output = probe::run_for_output(Path::new("/usr/bin/xcrun"), arguments)?;
            output.lines().next().map(PathBuf::from)
        };
        // The compilers in /usr/bin are shims, which keep a cache outside the scratch folder.
        if program.starts_with("/usr/bin") {
            program = xcrun(&["--find", program.file_name()?.to_str()?])?;
        }
        environment.extend(xcrun(&["--show-sdk-path"]).map(|sdk| ("SDKROOT", sdk.into())));
    }
    let version_output = probe::run_for_output(&program, &["--version"])?;
    let first_line = version_output.lines().next()?;
    let family = if first_line.contains("clang") { "Clang" } else { "GCC" };
    let is_version = |word: &&str| word.contains('.') && word.chars().all(|c| c.is_ascii_digit() || c == '.');
    let version_number = first_line.split([' ', '-']).find(is_version).unwrap_or_default();
    Some(Toolchain {
        name_and_version: format!("{family} {version_number}").trim_end().into(),
        major_version: probe::version_numbers(version_number).first().copied().unwrap_or_default(),
        readable_paths: installation::files_installed_with(&program),
        environment,
        ..Toolchain::of_executable(program)
    })
}
