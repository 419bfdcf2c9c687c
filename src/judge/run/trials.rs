//! Runs the trials that a search for a repair asks for, confined like the program itself.

use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use super::{
    build::{compile, process_of},
    context::{ProcessSpec, RunContext},
    dialect::Dialect,
};
use crate::{
    judge::{
        hand_in::{self, HandInFile, SourceFile},
        repair::{RepairCase, RepairOutcome, RepairSearch, Trial},
        sandbox::{Limits, Rights, ScratchFolder, Toolchain},
    },
    options::Language,
};

/// A trial's edits run from the likeliest, and those that it has no time for are dropped.
const TRIAL_LIMITS: Limits = Limits { cpu_time: Duration::from_secs(2), output_bytes: 32 << 20 };
const JAVA_TRIAL_LIMITS: Limits = Limits { cpu_time: Duration::from_secs(5), ..TRIAL_LIMITS };

/// All that is needed to try edits of a program, once it has its verdict.
pub(crate) struct PendingRepair {
    pub(super) case: RepairCase,
    pub(super) toolchain: &'static Toolchain,
    /// The dialect in which the program compiles, if it is compiled.
    pub(super) dialect: Option<Dialect>,
    pub(super) rights: Rights,
    /// The hand-in's path, and whether the sources beside it belong to it. Its files are read again, so that those of a
    /// whole class are never in memory together.
    pub(super) origin: Option<(Box<Path>, bool)>,
}

impl PendingRepair {
    /// Tries the edits. It returns `None` if `cancel_flag` is set, or if the hand-in can no longer be read.
    pub(crate) fn run(self, cancel_flag: &AtomicBool) -> Option<RepairOutcome> {
        let files = match &self.origin {
            Some((path, includes_sibling_sources)) => hand_in::load(path, *includes_sibling_sources).ok()?.1,
            None => Vec::new(),
        };
        self.run_with_files(&files, cancel_flag)
    }

    pub(super) fn run_with_files(
        self,
        files: &[HandInFile],
        cancel_flag: &AtomicBool,
    ) -> Option<RepairOutcome> {
        let Self { case, toolchain, dialect, rights, .. } = self;
        let mut runner = TrialRunner {
            language: case.language,
            context: RunContext { toolchain, files, rights, cancel_flag },
            dialect: dialect
                .map(|dialect| dialect.with_every_error(case.language, &toolchain.name_and_version)),
            last_build: None,
        };
        let mut search = RepairSearch::new(case);
        while let Some(trial) = search.next_trial() {
            match runner.run(&trial) {
                _ if cancel_flag.load(Ordering::Relaxed) => return None,
                Ok(output) => search.submit_output(&output),
                Err(compiler_output) => search.submit_compile_errors(&trial, &compiler_output),
            }
            while search.advance() {}
        }
        search.outcome().cloned()
    }
}

struct TrialRunner<'a> {
    language: Language,
    context: RunContext<'a>,
    dialect: Option<Dialect>,
    /// The sources that were last compiled, and the result.
    last_build: Option<(Vec<SourceFile>, ScratchFolder)>,
}

impl TrialRunner<'_> {
    /// Returns the harness's output, or else the compiler's.
    fn run(&mut self, Trial { program, data_files }: &Trial) -> Result<String, String> {
        self.last_build.take_if(|(sources, _)| *sources != program.files);
        if let Some(dialect) = self.dialect.as_ref().filter(|_| self.last_build.is_none()) {
            let folder = compile(program, self.language, dialect, &self.context)
                .map_err(|failure| failure.compiler_output)?;
            self.last_build = Some((program.files.clone(), folder));
        }
        let build_folder = self.last_build.as_ref().map(|(_, folder)| folder);
        let limits = if self.language == Language::Java { JAVA_TRIAL_LIMITS } else { TRIAL_LIMITS };
        let process = ProcessSpec {
            // The harness of C and C++ starts a process for each edit.
            is_compiler: matches!(self.language, Language::C | Language::Cpp),
            ..process_of(program, self.language, build_folder, limits, &self.context)
        };
        let scratch_folder = self.context.create_scratch_folder(&[&program.files[..], data_files].concat());
        let output = scratch_folder.and_then(|folder| self.context.execute(&folder, process));
        Ok(output.map(|output| String::from_utf8_lossy(&output.stdout).into_owned()).unwrap_or_default())
    }
}
