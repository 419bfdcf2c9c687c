//! The program of one trial: a harness from `assets/trials` that runs many edits at one size, one after another.
//!
//! Not translated: this file's string literals are file names and source code.

use serde::Serialize;

use super::{case::Check, line_change::LineChange, ticks::tick_limit};
use crate::{
    judge::{
        embedded::{EmbeddedFiles, embedded_files, files_in_folder},
        hand_in::SourceFile,
        start::{Launch, PreparedProgram},
    },
    options::Language,
};

const TRIAL_FOLDER: &str = "queens_trial";
const PYTHON_HARNESS: [EmbeddedFiles; 2] =
    [embedded_files!("trials": "queens_trial.py"), embedded_files!("drivers": "queens_driver.py")];
const JAVASCRIPT_HARNESS: [EmbeddedFiles; 2] =
    [embedded_files!("trials": "queens_trial.cjs"), embedded_files!("drivers": "node_stand_in.cjs")];
/// A harness prints this after each edit's output, with the edit's number and how its run ended.
const RESULT_PREFIX: &str = "\n\u{1d}";

pub(in crate::judge) struct Trial {
    pub program: PreparedProgram,
    /// The files that the harness reads as it runs. They need no compiling.
    pub data_files: Vec<SourceFile>,
}

/// What the harness of an interpreted language reads.
#[derive(Serialize)]
struct ScriptTrial<'a> {
    program: &'a str,
    arguments: &'a [String],
    input: &'a str,
    /// The call that Python's driver makes, and the size that it is made with.
    call: Option<&'a str>,
    size: u8,
    ticks: u64,
    changes: Vec<(usize, LineChange)>,
}

impl Trial {
    /// A trial of a Python or JavaScript program. `changes` are the edits, by number, as changes of `source`.
    pub(super) fn of_script(
        language: Language,
        check: &Check,
        source: String,
        changes: Vec<(usize, LineChange)>,
    ) -> Self {
        let launch = &check.launch;
        let PreparedProgram { mut files, arguments, .. } = prepared_with_source(launch, language, source);
        let description = ScriptTrial {
            program: &files[0].name,
            arguments: if language == Language::Python { &launch.arguments } else { &arguments },
            input: &launch.input,
            call: launch.driver_call.as_deref(),
            size: check.size.get(),
            ticks: tick_limit(check.size),
            changes,
        };
        let json = serde_json::to_string(&description).expect("a trial is plain data");
        let data_files =
            [launch.io_files_to_create(), vec![SourceFile::new("queens_trial.json", &json)]].concat();
        let harness = if language == Language::Python { PYTHON_HARNESS } else { JAVASCRIPT_HARNESS };
        let harness_index = files.len();
        files.extend(harness.into_iter().flat_map(|sources| files_in_folder(sources, TRIAL_FOLDER)));
        let entry_point = files[harness_index].name.clone();
        Self { program: PreparedProgram { files, entry_point, arguments: Vec::new() }, data_files }
    }

    /// A trial of a program in Java, C or C++. `source` has the edits with these numbers.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn of_compiled(language: Language, check: &Check, source: &str, numbers: &[usize]) -> Self {
        let launch = &check.launch;
        let mut program;
        if language == Language::Java {
            program = prepared_with_source(
                launch,
                language,
                source.replace("System.exit", "queens_trial.QueensTrial.exit"),
            );
            program
                .files
                .extend(files_in_folder(embedded_files!("trials": "QueensTrial.java"), TRIAL_FOLDER));
            let main_class =
                std::mem::replace(&mut program.entry_point, "queens_trial.QueensTrial".to_owned());
            program.arguments.insert(0, main_class);
        } else {
            let declarations = "extern int queens_edit; void queens_tick(void); ";
            program = prepared_with_source(launch, language, format!("{declarations}\n#line 1\n{source}"));
            program.files.extend(files_in_folder(embedded_files!("trials": "queens_trial.c"), TRIAL_FOLDER));
        }
        let numbers: String = numbers.iter().map(|number| format!(" {number}")).collect();
        let mut data_files = launch.io_files_to_create();
        data_files
            .push(SourceFile::new("queens_trial.txt", &format!("{}{numbers}\n", tick_limit(check.size))));
        data_files.push(SourceFile::new("queens_input.txt", &launch.input));
        Self { program, data_files }
    }
}

fn prepared_with_source(launch: &Launch, language: Language, source: String) -> PreparedProgram {
    let mut launch = launch.clone();
    launch.sources[0].text = source;
    launch.prepare_program(language)
}

/// How the run of one edit ended.
pub(super) enum EditEnding {
    /// It finished, with this output.
    Finished(String),
    Failed,
    /// It used up its ticks.
    Stopped,
}

/// Each edit's number and ending, as far as the harness got.
pub(super) fn read_endings(harness_output: &str) -> Vec<(usize, EditEnding)> {
    let mut parts = harness_output.split(RESULT_PREFIX);
    let mut output = parts.next().unwrap_or_default();
    let read_result = |part| {
        let (result, next_output) = str::split_once(part, '\n')?;
        let (number, how) = result.trim().split_once(' ')?;
        let output = std::mem::replace(&mut output, next_output);
        let ending = match how {
            "finished" => EditEnding::Finished(output.to_owned()),
            "stopped" => EditEnding::Stopped,
            _ => EditEnding::Failed,
        };
        Some((number.parse().ok()?, ending))
    };
    parts.map_while(read_result).collect()
}
