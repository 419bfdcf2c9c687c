//! The recorders' sources, which the user's own Python or Java runs.
//!
//! Not translated: this file's string literals are file names and source code.

use crate::{
    judge::{
        hand_in::SourceFile,
        start::{Launch, PreparedProgram},
    },
    options::Language,
    puzzle::Size,
};

macro_rules! embedded_files {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../../assets/", $folder, "/", $name)))),+]
    };
}

/// The name and the text of each file.
type EmbeddedFiles = &'static [(&'static str, &'static str)];

const RECORDER_FOLDER: &str = "queens_recorder";
const PYTHON_SOURCES: [EmbeddedFiles; 2] = [
    embedded_files!("recorders/python": "recorder.py", "log.py", "loops.py", "probes.py", "rewriting.py", "streams.py", "values.py"),
    embedded_files!("drivers": "queens_driver.py"),
];
/// The sources that instrument and start a Java program.
const JAVA_RECORDER_SOURCES: EmbeddedFiles =
    embedded_files!("recorders/java": "Recorder.java", "Rewriter.java", "Source.java");
/// The probes: the classes that the instrumented program calls to report its steps. They are compiled together with it.
const JAVA_PROBE_SOURCES: EmbeddedFiles = embedded_files!("recorders/java": "QueensProbe.java", "QueensLog.java", "QueensLoop.java", "QueensRun.java", "QueensValues.java");

pub(in crate::judge) fn has_recorder(language: Language) -> bool {
    matches!(language, Language::Python | Language::Java)
}

/// The launch's program, started by its language's recorder, which writes its events to standard output.
pub(in crate::judge) fn program_with_recorder(
    launch: &Launch,
    language: Language,
    size: Size,
) -> PreparedProgram {
    let PreparedProgram { mut files, entry_point, arguments: program_arguments } =
        launch.prepare_program(language);
    let in_recorder_folder = |name: &str| format!("{RECORDER_FOLDER}/{name}");
    let mut arguments = vec![size.get().to_string()];
    if language == Language::Java {
        // The recorder compiles the sources without their `package` declarations, so the main class has no package.
        let main_class = entry_point.rsplit('.').next().unwrap_or_default().to_owned();
        arguments.extend([in_recorder_folder("probes.txt"), main_class, files.len().to_string()]);
        arguments.extend(files.iter().map(|file| file.name.clone()).chain(program_arguments));
        files
            .push(SourceFile::new(&in_recorder_folder("probes.txt"), &join_java_sources(JAVA_PROBE_SOURCES)));
        files.push(SourceFile::new(
            &in_recorder_folder("Recorder.java"),
            &join_java_sources(JAVA_RECORDER_SOURCES),
        ));
        return PreparedProgram { files, entry_point: in_recorder_folder("Recorder.java"), arguments };
    }
    arguments.extend([files[0].name.clone(), launch.driver_call.clone().unwrap_or_default()]);
    arguments.extend(launch.arguments.iter().cloned());
    files.extend(
        PYTHON_SOURCES
            .concat()
            .into_iter()
            .map(|(name, text)| SourceFile::new(&in_recorder_folder(name), text)),
    );
    PreparedProgram { files, entry_point: in_recorder_folder("recorder.py"), arguments }
}

/// Concatenates Java sources with their imports first, since `java` can only launch a single source file.
fn join_java_sources(parts: EmbeddedFiles) -> String {
    let lines = parts.iter().flat_map(|(_, text)| text.split_inclusive('\n'));
    let (imports, rest): (Vec<&str>, Vec<&str>) = lines.partition(|line| line.starts_with("import "));
    imports.concat() + &rest.concat()
}
