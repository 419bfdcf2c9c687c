//! Our own Java classes, compiled once for a whole class of students. Starting `javac` takes most of a hand-in's time.
//!
//! Not translated: this file's string literals are file names and flags.

use std::{fs, sync::OnceLock};

use super::{
    build::{BUILD_OUTPUT, COMPILER_LIMITS, JAVAC_SOURCE_FLAGS, build, process_of},
    context::RunContext,
};
use crate::{
    judge::{
        exit::Exit, hand_in::SourceFile, record::java_recorder_source, sandbox::ScratchFolder,
        start::PreparedProgram,
    },
    options::Language,
};

pub(super) const RECORDER_CLASS: &str = "Recorder";
const COMPILER_CLASS: &str = "QueensCompiler";
const COMPILER_SOURCE: &str = include_str!("../../../assets/drivers/QueensCompiler.java");

/// It holds `None` if the classes do not compile, as on Java 8. Each build then starts `javac`.
#[derive(Debug, Default)]
pub(crate) struct JavaTools(OnceLock<Option<ScratchFolder>>);

impl JavaTools {
    /// The folder of their build. Programs may read it, so no student's file is in it.
    pub(super) fn folder(&self, context: &RunContext) -> Option<&ScratchFolder> {
        let compile = || {
            let files = vec![
                java_recorder_source(),
                SourceFile::new(&format!("{COMPILER_CLASS}.java"), COMPILER_SOURCE),
            ];
            let program = PreparedProgram { files, entry_point: String::new(), arguments: Vec::new() };
            let (folder, _) = build(&program, Language::Java, &RunContext { files: &[], ..*context }).ok()?;
            Some(folder)
        };
        self.0.get_or_init(compile).as_ref()
    }

    /// Compiles the programs in one process, and returns the folder of each build. It is `None` if any fails.
    pub(super) fn build_all(
        &self,
        programs: &[&PreparedProgram],
        context: &RunContext,
    ) -> Option<Vec<ScratchFolder>> {
        let mut files = Vec::new();
        let mut argument_files = Vec::new();
        for (index, program) in programs.iter().enumerate() {
            let sources: Vec<SourceFile> = program
                .files
                .iter()
                .map(|file| SourceFile::new(&format!("sources{index}/{}", file.name), &file.text))
                .collect();
            let classes = format!("classes{index}");
            let flags = JAVAC_SOURCE_FLAGS.into_iter().chain(["-cp", &classes, "-d", &classes]);
            let arguments: Vec<&str> =
                flags.chain(sources.iter().map(|source| source.name.as_str())).collect();
            // A line end in a file's name would add an argument.
            if arguments.iter().any(|argument| argument.contains(char::is_control)) {
                return None;
            }
            argument_files.push(SourceFile::new(&format!("arguments{index}"), &arguments.join("\n")));
            files.extend(sources);
        }
        let compiler = PreparedProgram {
            entry_point: COMPILER_CLASS.to_owned(),
            arguments: argument_files.iter().map(|file| file.name.clone()).collect(),
            files: [files, argument_files].concat(),
        };
        let scratch = RunContext { files: &[], ..*context }.create_scratch_folder(&compiler.files).ok()?;
        let process =
            process_of(&compiler, Language::Java, Some(self.folder(context)?), COMPILER_LIMITS, context);
        context.execute(&scratch, process).ok().filter(|output| output.exit == Exit::Code(0))?;
        let take_classes = |index| {
            let folder = ScratchFolder::new().ok()?;
            fs::rename(scratch.path().join(format!("classes{index}")), folder.path().join(BUILD_OUTPUT))
                .ok()?;
            Some(folder)
        };
        (0..programs.len()).map(take_classes).collect()
    }
}
