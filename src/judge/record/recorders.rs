//! The recorders' sources, and how each is put together with a program.
//!
//! Not translated: this file's string literals are file names and source code.

use super::instrument::instrumented_source;
#[cfg(not(target_arch = "wasm32"))]
use crate::judge::hand_in::SourceFile;
use crate::{
    judge::{
        embedded::{EmbeddedFiles, embedded_files, files_in_folder},
        start::{Launch, PreparedProgram},
    },
    options::Language,
    puzzle::Size,
};

const RECORDER_FOLDER: &str = "queens_recorder";
const PYTHON_SOURCES: [EmbeddedFiles; 2] = [
    embedded_files!("recorders/python": "recorder.py", "log.py", "loops.py", "probes.py", "rewriting.py", "streams.py", "values.py"),
    embedded_files!("drivers": "queens_driver.py"),
];
const JAVASCRIPT_SOURCES: EmbeddedFiles =
    embedded_files!("recorders/javascript": "queens_recorder.cjs", "queens_log.cjs", "queens_values.cjs");
/// The sources that instrument and start a Java program.
#[cfg(not(target_arch = "wasm32"))]
const JAVA_RECORDER_SOURCES: EmbeddedFiles =
    embedded_files!("recorders/java": "Recorder.java", "Rewriter.java", "Source.java");
/// The probes: the classes that the instrumented program calls to report its steps. They are compiled together with it.
#[cfg(not(target_arch = "wasm32"))]
const JAVA_PROBE_SOURCES: EmbeddedFiles = embedded_files!("recorders/java": "QueensProbe.java", "QueensLog.java", "QueensLoop.java", "QueensRun.java", "QueensValues.java", "QueensWatch.java");
#[cfg(not(target_arch = "wasm32"))]
const C_SOURCES: EmbeddedFiles = embedded_files!("recorders/c": "queens_recorder.c", "queens_probes.h", "queens_macros.h", "queens_templates.hpp", "queens_log.h", "queens_calls.h", "queens_arrays.h", "queens_values.h", "queens_variables.h");

/// What a recorded run is to report.
#[derive(Clone, Copy)]
pub(in crate::judge) struct RecorderSettings {
    /// The size of the board to look for.
    pub size: Size,
    /// Whether to report the values in the program's tests too.
    pub watches_tests: bool,
}

/// The launch's program with its language's recorder, which writes its events to standard output.
pub(in crate::judge) fn program_with_recorder(
    launch: &Launch,
    language: Language,
    RecorderSettings { size, watches_tests }: RecorderSettings,
) -> PreparedProgram {
    let mut launch = launch.clone();
    launch.sources[0].text = instrumented_source(&launch.sources[0].text, language, watches_tests);
    let program = launch.prepare_program(language);
    match language {
        #[cfg(not(target_arch = "wasm32"))]
        Language::Java => with_java_recorder(program, size),
        #[cfg(not(target_arch = "wasm32"))]
        Language::C | Language::Cpp => with_c_recorder(program, size),
        Language::JavaScript => with_javascript_recorder(program, size),
        _ => with_python_recorder(program, &launch, size),
    }
}

fn in_recorder_folder(name: &str) -> String {
    format!("{RECORDER_FOLDER}/{name}")
}

fn with_python_recorder(
    PreparedProgram { mut files, .. }: PreparedProgram,
    launch: &Launch,
    size: Size,
) -> PreparedProgram {
    let call = launch.driver_call.clone().unwrap_or_default();
    let arguments =
        [vec![size.get().to_string(), files[0].name.clone(), call], launch.arguments.clone()].concat();
    files.extend(PYTHON_SOURCES.into_iter().flat_map(|sources| files_in_folder(sources, RECORDER_FOLDER)));
    PreparedProgram { files, entry_point: in_recorder_folder("recorder.py"), arguments }
}

fn with_javascript_recorder(mut program: PreparedProgram, size: Size) -> PreparedProgram {
    let source = &mut program.files[0];
    let path = format!(
        "./{}{}",
        "../".repeat(source.name.matches('/').count()),
        in_recorder_folder("queens_recorder.cjs")
    );
    let import = if source.name.ends_with(".mjs") {
        format!("import __queens_start__ from '{path}'; const __queens__ = __queens_start__")
    } else {
        format!("const __queens__ = require('{path}')")
    };
    // A `#!` line is only allowed at the very start.
    let comment_start = if source.text.starts_with("#!") { "//" } else { "" };
    source.text = format!("{import}({}); {comment_start}{}", size.get(), source.text);
    program.files.extend(files_in_folder(JAVASCRIPT_SOURCES, RECORDER_FOLDER));
    program
}

#[cfg(not(target_arch = "wasm32"))]
fn with_c_recorder(mut program: PreparedProgram, size: Size) -> PreparedProgram {
    program.files[0].text.insert_str(0, "#include \"queens_probes.h\"\n#line 1\n");
    let mut recorder_files: Vec<SourceFile> = files_in_folder(C_SOURCES, RECORDER_FOLDER).collect();
    recorder_files[0].text.insert_str(0, &format!("#define QUEENS_SIZE {}\n", size.get()));
    program.files.extend(recorder_files);
    program
}

#[cfg(not(target_arch = "wasm32"))]
fn with_java_recorder(program: PreparedProgram, size: Size) -> PreparedProgram {
    let PreparedProgram { mut files, entry_point, arguments: program_arguments } = program;
    // The recorder compiles the sources without their `package` declarations, so the main class has no package.
    let main_class = entry_point.rsplit('.').next().unwrap_or_default().to_owned();
    let mut arguments =
        vec![size.get().to_string(), in_recorder_folder("probes.txt"), main_class, files.len().to_string()];
    arguments.extend(files.iter().map(|file| file.name.clone()).chain(program_arguments));
    files.push(SourceFile::new(&in_recorder_folder("probes.txt"), &join_java_sources(JAVA_PROBE_SOURCES)));
    files.push(java_recorder_source());
    PreparedProgram { files, entry_point: in_recorder_folder("Recorder.java"), arguments }
}

#[cfg(not(target_arch = "wasm32"))]
pub(in crate::judge) fn java_recorder_source() -> SourceFile {
    SourceFile::new(&in_recorder_folder("Recorder.java"), &join_java_sources(JAVA_RECORDER_SOURCES))
}

/// Concatenates Java sources with their imports first, since `java` can only launch a single source file.
#[cfg(not(target_arch = "wasm32"))]
fn join_java_sources(parts: EmbeddedFiles) -> String {
    let lines = parts.iter().flat_map(|(_, text)| text.split_inclusive('\n'));
    let (imports, rest): (Vec<&str>, Vec<&str>) = lines.partition(|line| line.starts_with("import "));
    imports.concat() + &rest.concat()
}
