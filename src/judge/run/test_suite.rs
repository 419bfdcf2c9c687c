//! Takes one hand-in through an assignment's tests. Each test gets a verdict, and one run is recorded.

use std::{path::Path, sync::atomic::AtomicBool};

use super::{command, context::RunContext, java_tools::JavaTools, runner::Runner, trials::PendingRepair};
use crate::{
    judge::{
        answer::{Checker, Report, RequiredParts, Task, Verdict},
        ending::Ending,
        examination::{JudgedProgram, ProgramExamination, Requirements},
        exit::Limit,
        hand_in::{HandIn, HandInFile, LoadError, SourceFile, choose_program, decode_source},
        note::Note,
        record::{ExaminedRun, recording_of_answer},
        sandbox::{Rights, Toolchain},
        start::{CannotStart, LaunchPlan},
        verdict::Decision,
    },
    options::{Language, OtherLanguage, RunHints},
    puzzle::{Puzzle, Size},
    text::{ToMessage, message},
};

/// A right program's run is not recorded on a larger board, since it would be too long to watch.
const MAX_RECORDED_RIGHT_SIDE: u8 = 8;
/// The most files that are taken for the source of a program that a command runs.
const MAX_COMMAND_SOURCES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Test {
    pub size: Size,
    /// Without it, the program is given the size in whatever way it takes one.
    pub input: Option<PuzzleInput>,
    pub task: Option<Task>,
    pub required_parts: RequiredParts,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleInput {
    /// The program's standard input.
    pub text: String,
    pub puzzle: Puzzle,
}

#[derive(Clone, Debug)]
pub(crate) struct TestSettings<'a> {
    /// A shell command that runs every hand-in.
    pub command: Option<String>,
    /// The expression that starts every program's search.
    pub call: Option<String>,
    pub rights: Rights,
    /// They are shared by all the hand-ins.
    pub java_tools: &'a JavaTools,
}

pub(crate) struct TestedHandIn {
    /// One for each test.
    pub reports: Vec<Report>,
    /// The index of the test that tells the most, and its run: the first that is wrong, if any is.
    pub shown_run: Option<(usize, ExaminedRun)>,
    /// The main source comes first.
    pub sources: Vec<SourceFile>,
    /// Whether a verdict may change with what is installed, or with the machine's load.
    pub depends_on_machine: bool,
}

impl TestedHandIn {
    /// The result for a hand-in that is not run.
    pub(crate) fn refused(cause: Note, test_count: usize) -> Self {
        Self {
            reports: vec![Report::unknown(cause); test_count],
            shown_run: None,
            sources: Vec::new(),
            depends_on_machine: false,
        }
    }
}

/// Tests that differ only in their size. One examination judges them, since each run helps to read the others.
struct TestGroup {
    test_indices: Vec<usize>,
    examination: ProgramExamination,
}

pub(crate) fn run_tests(files: &[HandInFile], tests: &[Test], settings: &TestSettings) -> TestedHandIn {
    let mut tested = match &settings.command {
        Some(command) => run_tests_by_command(command, files, tests, settings),
        None => match choose_program(files) {
            Ok(hand_in) => run_tests_of_program(hand_in, files, tests, settings),
            // A folder of several programs may be that of several students, so none of it is shown.
            Err(error @ LoadError::SeveralPrograms(_)) => TestedHandIn::refused(error.to_note(), tests.len()),
            Err(error) => TestedHandIn {
                sources: sources_in(files),
                ..TestedHandIn::refused(error.to_note(), tests.len())
            },
        },
    };
    if let Some((test_index, run)) = &mut tested.shown_run {
        play_printed_boards_if_no_steps(run, &tests[*test_index]);
    }
    tested
}

fn run_tests_of_program(
    hand_in: HandIn,
    files: &[HandInFile],
    tests: &[Test],
    settings: &TestSettings,
) -> TestedHandIn {
    let toolchain = match Toolchain::find(hand_in.language) {
        Ok(toolchain) => toolchain,
        Err(missing) => {
            let refusal = TestedHandIn::refused(missing.to_message().into(), tests.len());
            return TestedHandIn { sources: hand_in.sources, depends_on_machine: true, ..refusal };
        }
    };
    let mut groups = group_tests(tests, settings, |test, requirements| {
        let call = settings.call.as_deref();
        let plan = match &test.input {
            Some(input) => LaunchPlan::with_input(&hand_in, &input.text, test.size),
            // A program of one fixed size can still earn the marks for that size.
            None => match LaunchPlan::new(&hand_in, &requirements.sizes, call) {
                Err(CannotStart::UnsupportedSize(_)) => LaunchPlan::new(&hand_in, &[], call),
                plan => plan,
            },
        };
        ProgramExamination::of_attempted_plan(hand_in.sources[0].file_name(), &hand_in, plan, requirements)
    });
    let launches: Vec<_> = groups.iter().flat_map(|group| group.examination.launches()).cloned().collect();
    let cancel_flag = AtomicBool::new(false);
    let context = RunContext { toolchain, files, rights: settings.rights, cancel_flag: &cancel_flag };
    let mut runner = Runner::new(hand_in.language, context, &launches);
    if hand_in.language == Language::Java {
        runner.use_java_tools(settings.java_tools);
    }
    for group in &mut groups {
        runner.run_until_verdict(&mut group.examination);
    }
    let explain = |mut examination: ProgramExamination| {
        runner.run_all(&mut examination);
        let JudgedProgram { mut run, repair_case } = examination.finish();
        let dialect = runner.dialect().cloned();
        let repair = repair_case.map(|case| PendingRepair {
            case,
            toolchain,
            dialect,
            rights: settings.rights,
            origin: None,
        });
        if let Some(outcome) = repair.and_then(|repair| repair.run_with_files(files, &cancel_flag)) {
            run.report.suspect_lines = outcome.suspect_lines;
        }
        run
    };
    TestedHandIn { sources: hand_in.sources.clone(), ..collect_results(groups, tests, explain) }
}

fn run_tests_by_command(
    command: &str,
    files: &[HandInFile],
    tests: &[Test],
    settings: &TestSettings,
) -> TestedHandIn {
    let sources = sources_in(files);
    let title = sources.first().map_or("", SourceFile::file_name);
    let groups = group_tests(tests, settings, |test, requirements| {
        let plan = match &test.input {
            Some(input) => LaunchPlan::of_command_with_input(&input.text, test.size),
            None => LaunchPlan::of_command(&requirements.sizes),
        };
        command::examine(title, command, files, plan, requirements, settings.rights, &AtomicBool::new(false))
    });
    let is_command_missing = groups.iter().any(|group| group.examination.launches().is_empty());
    let tested = collect_results(groups, tests, |examination| examination.finish().run);
    TestedHandIn { depends_on_machine: tested.depends_on_machine || is_command_missing, sources, ..tested }
}

fn sources_in(files: &[HandInFile]) -> Vec<SourceFile> {
    let is_source = |file: &&HandInFile| {
        let path = Path::new(&file.name);
        Language::of_file(path).is_some() || OtherLanguage::of_file(path).is_some()
    };
    files
        .iter()
        .filter(is_source)
        .filter_map(|file| decode_source(file).ok())
        .take(MAX_COMMAND_SOURCES)
        .collect()
}

fn group_tests(
    tests: &[Test],
    settings: &TestSettings,
    examine: impl Fn(&Test, Requirements) -> ProgramExamination,
) -> Vec<TestGroup> {
    let mut index_groups: Vec<Vec<usize>> = Vec::new();
    for (index, test) in tests.iter().enumerate() {
        let differs_only_in_size =
            |indices: &&mut Vec<usize>| Test { size: test.size, ..tests[indices[0]].clone() } == *test;
        match index_groups.iter_mut().find(differs_only_in_size) {
            Some(indices) => indices.push(index),
            None => index_groups.push(vec![index]),
        }
    }
    let group_of = |test_indices: Vec<usize>| {
        let test = &tests[test_indices[0]];
        let sizes: Vec<Size> = test_indices.iter().map(|&index| tests[index].size).collect();
        let requirements = Requirements {
            hints: RunHints { call: settings.call.clone(), ..RunHints::default() },
            needs_steps: sizes.iter().any(|size| size.get() <= MAX_RECORDED_RIGHT_SIDE),
            sizes,
            puzzle: test.input.as_ref().map(|input| input.puzzle.clone()),
            task: test.task,
            required_parts: test.required_parts,
            judges_each_size: true,
        };
        TestGroup { examination: examine(test, requirements), test_indices }
    };
    index_groups.into_iter().map(group_of).collect()
}

/// Gives each test its verdict. `explain` finishes the examination whose run is shown.
fn collect_results(
    mut groups: Vec<TestGroup>,
    tests: &[Test],
    explain: impl FnOnce(ProgramExamination) -> ExaminedRun,
) -> TestedHandIn {
    let mut reports = vec![Report::default(); tests.len()];
    let mut depends_on_machine = false;
    for TestGroup { test_indices, examination } in &groups {
        let decisions = examination.decisions_by_size();
        depends_on_machine |= decisions.iter().any(may_depend_on_machine);
        for &index in test_indices {
            reports[index] = match examination.result().filter(|_| decisions.is_empty()) {
                Some(refusal) => refusal.run.report.clone(),
                None => report_at_size(tests[index].size, &decisions),
            };
        }
    }
    let rank_of_group = |group: &TestGroup| {
        let has_verdict = |verdict| group.test_indices.iter().any(|&index| reports[index].verdict == verdict);
        (
            group.examination.launches().is_empty(),
            !has_verdict(Verdict::Wrong),
            !has_verdict(Verdict::Unknown),
        )
    };
    groups.sort_by_key(rank_of_group);
    let shown_run = groups.into_iter().next().map(|TestGroup { test_indices, examination }| {
        let run = explain(examination);
        let shown_size = run.recording.board.size();
        let index =
            test_indices.iter().find(|&&index| tests[index].size == shown_size).unwrap_or(&test_indices[0]);
        (*index, run)
    });
    TestedHandIn { reports, shown_run, sources: Vec::new(), depends_on_machine }
}

fn report_at_size(size: Size, decisions: &[Decision]) -> Report {
    if let Some(decision) = decisions.iter().find(|decision| decision.report.size == Some(size)) {
        return decision.report_on_program();
    }
    let ending_of = |decision: &Decision| decision.shown_run.plain_run.ending.clone();
    // A program that fails before it has a size fails at every size.
    let fails_at_any_size = |decision: &&Decision| {
        !ending_of(decision).has_started()
            || decision.report.size.is_none() && decision.report.verdict != Verdict::Right
    };
    if let Some(decision) = decisions.iter().rfind(fails_at_any_size) {
        return decision.report_on_program();
    }
    let stopped_size = decisions
        .iter()
        .find(|decision| matches!(ending_of(decision), Ending::StoppedAtLimit(_)))
        .and_then(|decision| decision.report.size)
        .filter(|&stopped_size| stopped_size < size);
    match stopped_size {
        Some(stopped_size) => Report::unknown(message!("test-not-run-after-limit", size = stopped_size)),
        None => Report::unknown(CannotStart::UnsupportedSize(size).to_note()),
    }
}

fn may_depend_on_machine(decision: &Decision) -> bool {
    matches!(
        decision.shown_run.plain_run.ending,
        Ending::UnmetNeed { .. }
            | Ending::NotStarted(_)
            | Ending::Cancelled
            | Ending::StoppedAtLimit(Limit::WallClock)
    )
}

/// Gives a run whose steps could not be followed the boards that it printed, one after another.
fn play_printed_boards_if_no_steps(run: &mut ExaminedRun, test: &Test) {
    if run.recording.step_count() > 0 || run.recording.mistake.is_some() {
        return;
    }
    let puzzle = test.input.as_ref().map_or(Puzzle::empty(test.size), |input| input.puzzle.clone());
    let checker = Checker::new(Some(puzzle), None);
    let Some(recording) =
        recording_of_answer(run.recording.title.clone(), &run.output, &checker, Some(test.size))
    else {
        return;
    };
    run.report.notes.insert(0, message!("note-boards-played").into());
    run.recording = recording.into();
}
