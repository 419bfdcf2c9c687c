//! Finds the toolchain for a language, or for a command that the user gives.

use std::{path::Path, sync::OnceLock};

use super::{compiler, description::Toolchain, installation, java, missing::MissingToolchain, node, python};
use crate::options::Language;

const LANGUAGES: [Language; 5] =
    [Language::Python, Language::Java, Language::C, Language::Cpp, Language::JavaScript];

impl Toolchain {
    /// Finds the toolchain for a language. The result is cached for the life of the process.
    pub(crate) fn find(language: Language) -> Result<&'static Self, MissingToolchain> {
        static CACHE: [OnceLock<Result<Toolchain, MissingToolchain>>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        let cached_result = CACHE[language as usize].get_or_init(|| match language {
            Language::Python => python::find(),
            Language::Java => java::find(),
            Language::C | Language::Cpp => compiler::find(language),
            Language::JavaScript => node::find(),
        });
        cached_result.as_ref().map_err(Clone::clone)
    }

    /// The toolchain for `command_name`, the first word of a shell command. It is combined with every installed
    /// toolchain, since a script may call any of them.
    pub(crate) fn for_command(command_name: &str) -> Result<Self, MissingToolchain> {
        let mut toolchain = find_by_command_name(command_name)?;
        for installed_toolchain in LANGUAGES.into_iter().flat_map(Self::find) {
            toolchain.readable_paths.extend_from_slice(&installed_toolchain.readable_paths);
            toolchain.search_path.extend_from_slice(&installed_toolchain.search_path);
            toolchain.environment.extend_from_slice(&installed_toolchain.environment);
        }
        toolchain.readable_paths.sort();
        toolchain.readable_paths.dedup();
        // The system's folders are at the end of `PATH` anyway. Any earlier, they could hide another toolchain's program.
        toolchain.search_path.retain(|folder| folder != Path::new("/usr/bin"));
        Ok(toolchain)
    }
}

/// The toolchain that `command_name` starts. A relative path such as `./run.sh` is one of the hand-in's own files.
fn find_by_command_name(command_name: &str) -> Result<Toolchain, MissingToolchain> {
    if Path::new(command_name).is_relative() && command_name.contains(std::path::is_separator) {
        let hand_in_program = Toolchain::of_executable(command_name.into());
        return Ok(Toolchain { readable_paths: Vec::new(), search_path: Vec::new(), ..hand_in_program });
    }
    let language = match command_name {
        "python3" => Some(Language::Python),
        "java" => Some(Language::Java),
        "node" => Some(Language::JavaScript),
        _ => None,
    };
    if let Some(Ok(installed_toolchain)) = language.map(Toolchain::find) {
        return Ok(installed_toolchain.clone());
    }
    let program =
        which::which(command_name).map_err(|_| MissingToolchain::CommandNotFound(command_name.into()))?;
    let file_name = program.file_name().unwrap_or_default().to_string_lossy();
    if file_name.starts_with("python")
        && let Some(python) = python::probe_python(&program)
    {
        return Ok(python);
    }
    Ok(Toolchain {
        readable_paths: installation::files_installed_with(&program),
        ..Toolchain::of_executable(program)
    })
}
