//! Compiles a program in Java, C or C++, and says how a program is then started.

use std::{collections::BTreeSet, ffi::OsString, path::Path, time::Duration};

use super::{
    context::{ProcessSpec, RunContext, make_executable},
    dialect::Dialect,
};
use crate::{
    judge::{
        ending::{Diagnostics, Ending, HostFailure},
        exit::Exit,
        sandbox::{Limits, ScratchFolder},
        start::PreparedProgram,
    },
    options::Language,
};

/// The name of the compiled binary, or of the folder of Java classes.
pub(super) const BUILD_OUTPUT: &str = if cfg!(windows) { "queens_built.exe" } else { "queens_built" };
/// JVM flags for a fast start, English messages and a memory cap.
const JAVA_FLAGS: [&str; 8] = [
    "-Xmx512m",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Djava.awt.headless=true",
    "-Duser.language=en",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
];
pub(super) const JAVAC_SOURCE_FLAGS: [&str; 5] =
    ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-implicit:none"];
pub(super) const COMPILER_LIMITS: Limits =
    Limits { cpu_time: Duration::from_secs(30), output_bytes: 1 << 20 };

/// Why a build failed.
pub(super) struct BuildFailure {
    pub ending: Ending,
    /// All that the compiler printed on standard error.
    pub compiler_output: String,
}

impl<Cause: Into<Ending>> From<Cause> for BuildFailure {
    fn from(cause: Cause) -> Self {
        Self { ending: cause.into(), compiler_output: String::new() }
    }
}

/// Compiles the program in the first dialect that accepts it. Returns the scratch folder that holds the result, and
/// that dialect.
pub(super) fn build(
    program: &PreparedProgram,
    language: Language,
    context: &RunContext,
) -> Result<(ScratchFolder, Dialect), Ending> {
    let compile_with = |dialect: Dialect| match compile(program, language, &dialect, context) {
        Ok(folder) => Ok((folder, dialect)),
        Err(failure) => Err(failure.ending),
    };
    let first_result = match language {
        Language::Java => return compile_with(java_dialect()),
        Language::C => compile_with(Dialect::c()),
        _ => compile_with(Dialect::cpp17_with_own_headers()).or_else(|_| compile_with(Dialect::latest_cpp())),
    };
    match first_result {
        // The program needs something that this compiler lacks, so try again with lenient settings. If that fails too,
        // keep the first error: the second may be just another difference between compilers.
        Err(first_error @ Ending::UnmetNeed { .. }) => {
            compile_with(Dialect::lenient(program, language)).or(Err(first_error))
        }
        result => result,
    }
}

pub(super) fn java_dialect() -> Dialect {
    Dialect {
        flags: [&JAVAC_SOURCE_FLAGS[..], &["-cp", BUILD_OUTPUT, "-d", BUILD_OUTPUT]].concat(),
        headers: Vec::new(),
    }
}

pub(super) fn compile(
    program: &PreparedProgram,
    language: Language,
    dialect: &Dialect,
    context: &RunContext,
) -> Result<ScratchFolder, BuildFailure> {
    let toolchain = context.toolchain;
    let scratch = context.create_scratch_folder(&[&program.files[..], &dialect.headers].concat())?;
    let arguments = if language == Language::Java {
        std::fs::create_dir_all(scratch.path().join(BUILD_OUTPUT))
            .map_err(|error| HostFailure::CannotCreateClassFolder(error.to_string()))?;
        java_arguments(program)
    } else {
        c_arguments(program)
    };
    let process = ProcessSpec {
        program: toolchain.compiler.as_ref().unwrap_or(&toolchain.program).clone(),
        arguments: dialect
            .flags
            .iter()
            .map(OsString::from)
            .chain(arguments.into_iter().map(OsString::from))
            .collect(),
        input: "",
        build_folder: None,
        limits: COMPILER_LIMITS,
        is_compiler: true,
    };
    let outcome = context.execute(&scratch, process)?;
    if outcome.exit != Exit::Code(0) {
        let stderr = String::from_utf8_lossy(&outcome.stderr).replace(['‘', '’'], "'");
        let diagnostics = Diagnostics {
            language,
            stderr: &stderr,
            sources: &program.files,
            version: toolchain.major_version,
        };
        return Err(BuildFailure {
            ending: Ending::of_build(outcome.exit, &diagnostics),
            compiler_output: stderr,
        });
    }
    if language != Language::Java {
        make_executable(&scratch.path().join(BUILD_OUTPUT))
            .map_err(|error| HostFailure::NoBinary(error.to_string()))?;
    }
    Ok(scratch)
}

/// The process that runs a program, with no input. A compiled program is in `build_folder`.
pub(super) fn process_of<'a>(
    program: &PreparedProgram,
    language: Language,
    build_folder: Option<&ScratchFolder>,
    limits: Limits,
    context: &RunContext,
) -> ProcessSpec<'a> {
    let interpreter = context.toolchain.program.clone();
    let java_flags = || JAVA_FLAGS.map(OsString::from).to_vec();
    let script = relative_path(&program.entry_point).into();
    let (executable, mut arguments) =
        match (language, build_folder.map(|folder| folder.path().join(BUILD_OUTPUT))) {
            (Language::Java, Some(classes)) => (
                interpreter,
                [java_flags(), vec!["-cp".into(), classes.into(), (&program.entry_point).into()]].concat(),
            ),
            (Language::Java, None) => (interpreter, [java_flags(), vec![script]].concat()),
            (_, Some(binary)) => (binary, Vec::new()),
            (_, None) => (interpreter, vec![script]),
        };
    arguments.extend(program.arguments.iter().map(OsString::from));
    let build_folder = build_folder.map(|folder| folder.path().to_owned());
    ProcessSpec { program: executable, arguments, input: "", build_folder, limits, is_compiler: false }
}

/// Prefixes `./`, so that a file name is never parsed as a flag.
fn relative_path(name: &str) -> String {
    format!("./{name}")
}

fn java_arguments(program: &PreparedProgram) -> Vec<String> {
    let sources = program.files.iter().map(|file| relative_path(&file.name));
    JAVA_FLAGS.iter().map(|flag| format!("-J{flag}")).chain(sources).collect()
}

fn c_arguments(program: &PreparedProgram) -> Vec<String> {
    let folders: BTreeSet<&Path> =
        program.files.iter().filter_map(|file| Path::new(&file.name).parent()).collect();
    let include_flags = folders.into_iter().map(|folder| format!("-I./{}", folder.display()));
    let is_included_by_a_source = |name: &str| {
        program.files.iter().any(|file| {
            file.text.lines().any(|line| line.contains("include") && line.contains(&format!("{name}\"")))
        })
    };
    let translation_units = program.files.iter().filter(|file| {
        file.name == program.entry_point || !file.is_header() && !is_included_by_a_source(file.file_name())
    });
    let other_flags = ["-w", "-pipe", "-pthread", "-lm", "-o", BUILD_OUTPUT].map(str::to_owned);
    include_flags.chain(translation_units.map(|file| relative_path(&file.name))).chain(other_flags).collect()
}
