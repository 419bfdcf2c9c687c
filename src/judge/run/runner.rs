//! Does the runs that an examination asks for, with the language's installed toolchain.

use std::{
    fs::{self, Metadata},
    path::Path,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use super::{
    build::{build, compile, java_dialect, process_of},
    context::{PLAIN_RUN_LIMITS, ProcessSpec, RunContext},
    dialect::Dialect,
    java_tools::{JavaTools, RECORDER_CLASS},
};
use crate::{
    judge::{
        ending::{Diagnostics, Ending, HostFailure},
        examination::{NextRun, ProgramExamination},
        exit::{Exit, Limit},
        record::{RecorderSettings, program_with_recorder},
        sandbox::{JobOutput, Limits, ScratchFolder},
        start::{Launch, PreparedProgram},
        verdict::PlainRun,
    },
    options::Language,
};

const RECORDED_RUN_LIMITS: Limits = Limits { cpu_time: Duration::from_secs(8), output_bytes: 100 << 20 };

pub(super) struct Runner<'a> {
    language: Language,
    context: RunContext<'a>,
    /// One build for each distinct set of sources.
    builds: Vec<Build>,
    /// Set to false to stop `build_ahead`.
    keeps_building_ahead: AtomicBool,
    /// The folder with the compiled recorder of Java, if it need not be compiled for this run.
    java_tools_folder: Option<&'a ScratchFolder>,
}

struct Build {
    program: PreparedProgram,
    /// The folder that holds the compiled program, or how the build failed.
    result: OnceLock<Result<(ScratchFolder, Dialect), Ending>>,
}

impl<'a> Runner<'a> {
    pub(super) fn new(language: Language, context: RunContext<'a>, launches: &[Launch]) -> Self {
        let is_compiled = !language.is_interpreted();
        let mut builds: Vec<Build> = Vec::new();
        for program in launches.iter().filter(|_| is_compiled).map(|launch| launch.prepare_program(language))
        {
            if builds.iter().all(|build| build.program.files != program.files) {
                builds.push(Build { program, result: OnceLock::new() });
            }
        }
        Self {
            language,
            context,
            builds,
            keeps_building_ahead: AtomicBool::new(true),
            java_tools_folder: None,
        }
    }

    /// Does every build of a Java program now, in one process. After a failure, each is done alone when it is needed.
    pub(super) fn use_java_tools(&mut self, tools: &'a JavaTools) {
        self.java_tools_folder = tools.folder(&self.context);
        let programs: Vec<&PreparedProgram> = self.builds.iter().map(|build| &build.program).collect();
        let folders = (programs.len() > 1).then(|| tools.build_all(&programs, &self.context)).flatten();
        for (build, folder) in self.builds.iter_mut().zip(folders.unwrap_or_default()) {
            build.result = Ok((folder, java_dialect())).into();
        }
    }

    /// Compiles in the background from the largest board size down, while the main thread works up from the smallest.
    pub(super) fn build_ahead(&self) {
        let pending_builds = self
            .builds
            .iter()
            .skip(1)
            .rev()
            .take_while(|_| self.keeps_building_ahead.load(Ordering::Relaxed));
        for build in pending_builds {
            _ = self.get_or_build(build);
        }
    }

    pub(super) fn stop_building(&self) {
        self.keeps_building_ahead.store(false, Ordering::Relaxed);
    }

    fn get_or_build<'b>(&self, cached_build: &'b Build) -> Result<&'b ScratchFolder, Ending> {
        cached_build
            .result
            .get_or_init(|| build(&cached_build.program, self.language, &self.context))
            .as_ref()
            .map(|(folder, _)| folder)
            .map_err(Ending::clone)
    }

    /// Does the runs that decide the verdict.
    pub(super) fn run_until_verdict(&self, examination: &mut ProgramExamination) {
        while let Some(NextRun::Plain(launch)) = examination.next_run() {
            examination.submit_plain_run(self.run_plain(launch));
        }
    }

    /// Does every run that the examination still wants.
    pub(super) fn run_all(&self, examination: &mut ProgramExamination) {
        self.run_until_verdict(examination);
        while let Some(NextRun::Recorded(launch, settings)) = examination.next_run() {
            examination.submit_recorded_run(self.run_recorded(launch, settings));
        }
    }

    fn run_plain(&self, launch: &Launch) -> PlainRun {
        let program = launch.prepare_program(self.language);
        let build_result = self
            .builds
            .iter()
            .find(|build| build.program.files == program.files)
            .map(|build| self.get_or_build(build));
        let outcome = build_result.transpose().and_then(|build_scratch_folder| {
            self.execute(&program, build_scratch_folder, launch, PLAIN_RUN_LIMITS)
        });
        let mut run = match outcome {
            Ok(JobOutput { stdout, stderr, exit, .. }) => {
                let ending = self.classify_ending(exit, &stderr, &program);
                PlainRun::new(&String::from_utf8_lossy(&stdout), &String::from_utf8_lossy(&stderr), ending)
            }
            Err(ending) => PlainRun { output: String::new(), ending },
        };
        if let Ending::UnmetNeed { toolchain, .. } = &mut run.ending {
            *toolchain = Some(self.context.toolchain.name_and_version.clone());
        }
        run
    }

    /// Runs the program under its recorder, and returns the recorder's output. The output is empty if the run did
    /// not start.
    fn run_recorded(&self, launch: &Launch, settings: RecorderSettings) -> String {
        self.stop_building();
        let mut program = program_with_recorder(launch, self.language, settings);
        if self.java_tools_folder.is_some() {
            program.entry_point = RECORDER_CLASS.to_owned();
        }
        // Java's recorder compiles the program itself.
        let dialect = self.dialect().filter(|_| self.language != Language::Java);
        let build_result = dialect.map(|dialect| compile(&program, self.language, dialect, &self.context));
        let Ok(build_folder) = build_result.transpose() else { return String::new() };
        let outcome = self.execute(
            &program,
            build_folder.as_ref().or(self.java_tools_folder),
            launch,
            RECORDED_RUN_LIMITS,
        );
        outcome.map(|output| String::from_utf8_lossy(&output.stdout).into_owned()).unwrap_or_default()
    }

    /// The dialect in which the program has compiled, if it has.
    pub(super) fn dialect(&self) -> Option<&Dialect> {
        self.builds.iter().find_map(|build| Some(&build.result.get()?.as_ref().ok()?.1))
    }

    fn classify_ending(&self, exit: Exit, stderr: &[u8], program: &PreparedProgram) -> Ending {
        let toolchain = self.context.toolchain;
        let minor_version = || toolchain.name_and_version.split('.').nth(1)?.parse().ok();
        // Python's releases are told apart by their minor version: 11 for 3.11.
        let version = if self.language == Language::Python {
            minor_version().unwrap_or_default()
        } else {
            toolchain.major_version
        };
        let stderr = String::from_utf8_lossy(stderr);
        Ending::of_run(
            exit,
            &Diagnostics { language: self.language, stderr: &stderr, sources: &program.files, version },
        )
    }

    fn execute(
        &self,
        program: &PreparedProgram,
        build_scratch_folder: Option<&ScratchFolder>,
        launch: &Launch,
        limits: Limits,
    ) -> Result<JobOutput, Ending> {
        let scratch_folder = self
            .context
            .create_scratch_folder(&[program.files.clone(), launch.io_files_to_create()].concat())?;
        let process = process_of(program, self.language, build_scratch_folder, limits, &self.context);
        let mut output =
            self.context.execute(&scratch_folder, ProcessSpec { input: &launch.input, ..process })?;
        if let Some(name) = &launch.io_file_names.output
            && output.stdout.trim_ascii().is_empty()
        {
            output.stdout = read_output_file(&scratch_folder.path().join(name), limits)?;
        }
        Ok(output)
    }
}

/// Reads the program's output file. A symbolic link there is not followed.
fn read_output_file(path: &Path, limits: Limits) -> Result<Vec<u8>, Ending> {
    let unreadable = || Ending::from(HostFailure::UnreadableOutputFile);
    let metadata = fs::symlink_metadata(path).ok().filter(Metadata::is_file).ok_or_else(unreadable)?;
    if metadata.len() > limits.output_bytes as u64 {
        return Err(Ending::StoppedAtLimit(Limit::Output));
    }
    fs::read(path).map_err(|_| unreadable())
}
