//! A state machine that takes one hand-in through its runs to a verdict. It only decides what to run next: the native
//! runner or the page does the running.

use std::sync::Arc;

use super::{
    advice::WrongLanguage,
    answer::{Fault, MAX_SUSPECT_LINES, Report, RequiredParts, Task, Verdict, task_of},
    blame,
    ending::Ending,
    hand_in::HandIn,
    record::{ExaminedRun, RecorderOutput, RecorderSettings, RunDescription},
    repair::RepairCase,
    start::{CannotStart, Launch, LaunchPlan, SizeMethod},
    verdict::{Criteria, Decision, JudgedRun, NoVerdictCause, PlainRun, decide, is_verdict_settled},
};
use crate::{
    judge::note::Note,
    options::{Language, RunHints},
    puzzle::{Puzzle, Size},
    text::ToMessage,
};

/// The maximum number of runs at one size for a random search that reports failure.
const MAX_TRIES_AFTER_GIVING_UP: u32 = 20;
/// The maximum number of runs at one size for a random search that shows no solution and reports no failure.
const MAX_TRIES_WITH_NO_SOLUTION: u32 = 3;
/// The number of runs of a random search on its last size, even if the first run is right.
const RANDOM_SEARCH_RUN_COUNT: u32 = 3;

/// The user's settings for judging a program.
#[derive(Clone, Debug, Default)]
pub(crate) struct Requirements {
    pub hints: RunHints,
    /// The sizes to run at. If not empty, they replace the size in `hints`.
    pub sizes: Vec<Size>,
    /// The givens and blocked squares that the program is told of.
    pub puzzle: Option<Puzzle>,
    pub task: Option<Task>,
    pub required_parts: RequiredParts,
    /// Whether each size earns its own marks, so that a wrong answer at one does not end the examination.
    pub judges_each_size: bool,
    /// Whether to record the steps even if the program is right.
    pub needs_steps: bool,
}

impl Requirements {
    pub(super) fn sizes(&self) -> Vec<Size> {
        if self.sizes.is_empty() { self.hints.size.into_iter().collect() } else { self.sizes.clone() }
    }

    fn criteria(&self) -> Criteria {
        Criteria {
            size: None,
            puzzle: self.puzzle.clone(),
            required_parts: self.required_parts,
            task: self.task.or(self.hints.wanted_solutions.map(task_of)),
            uses_random_numbers: false,
        }
    }
}

/// The run that the caller has to do next.
pub(super) enum NextRun<'a> {
    /// A run without the recorder.
    Plain(&'a Launch),
    Recorded(&'a Launch, RecorderSettings),
}

/// The result of an examination.
#[derive(Clone)]
pub(crate) struct JudgedProgram {
    pub run: ExaminedRun,
    /// What is needed to try edits of a faulty program, which ranks its suspect lines better than its steps do.
    pub repair_case: Option<RepairCase>,
}

impl From<ExaminedRun> for JudgedProgram {
    fn from(run: ExaminedRun) -> Self {
        Self { run, repair_case: None }
    }
}

enum Stage {
    /// Running the launch with this index in the plan.
    Running(usize),
    /// Waiting for the run under the recorder.
    Recording(Box<Decision>, RecorderSettings),
    /// Turning the recorder's output into steps.
    ReadingSteps(Box<Decision>, Box<RecorderOutput>),
    Done(Box<JudgedProgram>),
}

impl Stage {
    fn done(run: ExaminedRun) -> Self {
        Self::Done(Box::new(run.into()))
    }
}

pub(crate) struct ProgramExamination {
    title: Arc<str>,
    /// The program, or `None` if the user starts it with `--command`.
    hand_in: Option<HandIn>,
    requirements: Requirements,
    plan: LaunchPlan,
    /// Why the program cannot be started. If this is set, the program is run only to check for a syntax error.
    error_if_syntax_is_valid: Option<CannotStart>,
    judged_runs: Vec<JudgedRun>,
    /// The number of times that the current launch has been run.
    try_count: u32,
    /// The result to keep from the earlier tries of the current launch.
    earlier_try: Option<JudgedRun>,
    stage: Stage,
}

impl ProgramExamination {
    pub(super) fn new(title: &str, hand_in: &HandIn, requirements: Requirements) -> Self {
        let plan = LaunchPlan::new(hand_in, &requirements.sizes(), requirements.hints.call.as_deref());
        Self::of_attempted_plan(title, hand_in, plan, requirements)
    }

    pub(super) fn of_attempted_plan(
        title: &str,
        hand_in: &HandIn,
        plan: Result<LaunchPlan, CannotStart>,
        requirements: Requirements,
    ) -> Self {
        let is_python = hand_in.language == Language::Python;
        // A compiler also rejects a source for having no `main`.
        let can_check_syntax =
            hand_in.language.is_interpreted() || hand_in.outlines()[0].has_unmatched_bracket();
        match plan {
            Ok(plan) => Self::of_plan(title, Some(hand_in.clone()), plan, requirements),
            // An unclosed bracket or quote can hide the call after it, so let the toolchain check the syntax first.
            Err(cause @ CannotStart::NoEntryPoint) if can_check_syntax => Self {
                error_if_syntax_is_valid: Some(cause),
                ..Self::of_plan(title, Some(hand_in.clone()), LaunchPlan::as_written(hand_in), requirements)
            },
            Err(cause) => {
                // A text that was taken for Python may really be in another language.
                let wrong_language = is_python
                    .then(|| WrongLanguage::of_failed_python(&hand_in.sources[0].text, None))
                    .flatten();
                Self::refused(title, wrong_language.map_or_else(|| cause.to_note(), WrongLanguage::to_note))
            }
        }
    }

    /// A finished examination, for a program that is not run at all.
    pub(super) fn refused(title: &str, cause: Note) -> Self {
        let stage = Stage::done(ExaminedRun::without_steps(title, Report::unknown(cause)));
        Self { stage, ..Self::of_plan(title, None, LaunchPlan::default(), Requirements::default()) }
    }

    pub(super) fn of_plan(
        title: &str,
        hand_in: Option<HandIn>,
        plan: LaunchPlan,
        requirements: Requirements,
    ) -> Self {
        Self {
            title: title.into(),
            hand_in,
            requirements,
            plan,
            error_if_syntax_is_valid: None,
            judged_runs: Vec::new(),
            try_count: 0,
            earlier_try: None,
            stage: Stage::Running(0),
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn launches(&self) -> &[Launch] {
        &self.plan.launches
    }

    pub(super) fn next_run(&self) -> Option<NextRun<'_>> {
        match &self.stage {
            Stage::Running(index) => Some(NextRun::Plain(&self.plan.launches[*index])),
            Stage::Recording(decision, settings) => {
                Some(NextRun::Recorded(&decision.shown_run.launch, *settings))
            }
            Stage::ReadingSteps(..) | Stage::Done(_) => None,
        }
    }

    /// The verdict at each size that has been run.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn decisions_by_size(&self) -> Vec<Decision> {
        super::verdict::decide_each_size(
            &self.judged_runs,
            &self.plan.source_facts,
            &self.requirements.criteria(),
        )
    }

    /// Takes the result of the plain run that `next_run` named.
    pub(super) fn submit_plain_run(&mut self, run: PlainRun) {
        let Stage::Running(index) = self.stage else { return };
        let has_valid_syntax = !matches!(run.ending, Ending::CompileError(_) | Ending::NotStarted(_));
        if let Some(cannot_start) = self.error_if_syntax_is_valid.take().filter(|_| has_valid_syntax) {
            *self = Self::refused(&self.title, cannot_start.to_note());
            return;
        }
        let judged_run = JudgedRun::new(
            self.plan.launches[index].clone(),
            run,
            &self.plan.source_facts,
            &self.requirements.criteria(),
        );
        // Keep an earlier right run, unless the new run is wrong.
        let earlier_right_run = self
            .earlier_try
            .take()
            .filter(|earlier| earlier.has_verdict(Verdict::Right) && !judged_run.has_verdict(Verdict::Wrong));
        let judged_run = earlier_right_run.unwrap_or(judged_run);
        self.try_count += 1;
        if self.try_count < self.max_tries(&judged_run, index) {
            self.earlier_try = Some(judged_run);
            return;
        }
        self.try_count = 0;
        self.judged_runs.push(judged_run);
        let has_run_hit_limit =
            self.judged_runs.iter().any(|run| run.no_verdict_cause == Some(NoVerdictCause::StoppedByLimit));
        let is_worth_running = |&next_index: &usize| {
            !has_run_hit_limit || self.plan.launches[next_index].size_method == SizeMethod::AsWritten
        };
        let next_index = (index + 1..self.plan.launches.len()).find(is_worth_running);
        let has_run_requested_size =
            self.judged_runs.iter().any(|judged_run| !judged_run.launch.is_control_run);
        let may_differ_by_size = self.requirements.judges_each_size
            && self.judged_runs.iter().any(|run| run.plain_run.ending.has_started());
        let is_decided = has_run_requested_size
            && !may_differ_by_size
            && is_verdict_settled(&self.judged_runs, &self.plan.source_facts);
        self.stage = match next_index {
            Some(next_index) if !is_decided => Stage::Running(next_index),
            _ => self.conclude(),
        };
    }

    /// The maximum number of runs of a launch, given its best result so far.
    fn max_tries(&self, judged_run: &JudgedRun, launch_index: usize) -> u32 {
        let launch_count = self.plan.launches.len();
        match judged_run.no_verdict_cause {
            Some(NoVerdictCause::GaveUp) => MAX_TRIES_AFTER_GIVING_UP,
            // Retry only if there are several sizes. With only one, retries could let a faulty program pass by luck.
            Some(NoVerdictCause::NoSolutionShown) if launch_count > 1 => MAX_TRIES_WITH_NO_SOLUTION,
            // A fault in a random search may show only now and then.
            None if self.plan.source_facts.uses_random_numbers
                && launch_index + 1 == launch_count
                && judged_run.has_verdict(Verdict::Right) =>
            {
                RANDOM_SEARCH_RUN_COUNT
            }
            _ => 1,
        }
    }

    /// Decides the verdict, and returns the next stage: recording if steps are wanted and possible, or else done.
    fn conclude(&self) -> Stage {
        let mut decision = decide(&self.judged_runs, &self.plan.source_facts, &self.requirements.criteria());
        // The plan's notes on how the program is started are irrelevant if the user's own source does not compile.
        let has_compile_error_in_user_source = decision.report.verdict == Verdict::Wrong
            && matches!(decision.shown_run.plain_run.ending, Ending::CompileError(_));
        if !has_compile_error_in_user_source {
            decision.report.notes.splice(..0, self.plan.notes.iter().map(|note| note.to_message().into()));
        }
        let has_program_started = decision.shown_run.plain_run.ending.has_started();
        let is_wrong = decision.report.verdict == Verdict::Wrong;
        let wants_steps = has_program_started && (self.requirements.needs_steps || decision.may_show_fault());
        // An index outside an array may do no harm in the plain run, by chance.
        let wants_bounds_checked =
            |hand_in: &HandIn| has_program_started && matches!(hand_in.language, Language::C | Language::Cpp);
        match &self.hand_in {
            Some(hand_in) if wants_steps || wants_bounds_checked(hand_in) => {
                let settings = RecorderSettings { size: board_size(&decision), watches_tests: is_wrong };
                Stage::Recording(decision.into(), settings)
            }
            None if wants_steps => {
                Stage::done(blame::run_with_logged_steps(&self.title, decision, &self.requirements.hints))
            }
            _ => {
                let error_line = decision.shown_run.plain_run.ending.error_line_number();
                decision.report.suspect_lines.extend(error_line.filter(|_| is_wrong));
                Stage::done(blame::run_without_steps(&self.title, decision))
            }
        }
    }

    /// Takes the recorder's output, however its run ended.
    pub(super) fn submit_recorded_run(&mut self, events_text: String) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Running(0)) {
            // The probes in its tests may not compile, and the steps matter more.
            Stage::Recording(decision, settings) if events_text.is_empty() && settings.watches_tests => {
                Stage::Recording(decision, RecorderSettings { watches_tests: false, ..settings })
            }
            Stage::Recording(decision, RecorderSettings { size, .. }) => {
                let may_be_local_search = self.plan.source_facts.may_be_local_search;
                let puzzle = self.requirements.puzzle.clone().filter(|puzzle| puzzle.size() == size);
                let description = RunDescription {
                    title: self.title.clone(),
                    puzzle: puzzle.unwrap_or(Puzzle::empty(size)),
                    may_be_local_search,
                };
                Stage::ReadingSteps(decision, RecorderOutput::new(description, events_text).into())
            }
            other => other,
        };
    }

    /// Processes a little more of the recorder's output. Returns whether there was any work to do.
    pub(crate) fn advance(&mut self) -> bool {
        let (Stage::ReadingSteps(decision, recorder_output), Some(hand_in)) =
            (&mut self.stage, &self.hand_in)
        else {
            return false;
        };
        let hints = &self.requirements.hints;
        let Some(recorded_run) = recorder_output.advance(hints.board_variable.as_deref()) else {
            return true;
        };
        let criteria = self.requirements.criteria();
        let shown_criteria = Criteria {
            size: Some(board_size(decision)),
            uses_random_numbers: self.plan.source_facts.uses_random_numbers,
            ..criteria.clone()
        };
        let (mut run, cause_lines) =
            blame::run_with_recorded_steps(decision, recorded_run, hand_in.language, &shown_criteria, hints);
        run.report.suspect_lines = cause_lines.iter().copied().take(MAX_SUSPECT_LINES).collect();
        let mut repair_case = decision
            .may_show_fault()
            .then(|| RepairCase::new(hand_in, &self.plan, &self.judged_runs, decision, criteria, cause_lines))
            .flatten();
        let is_index_negative =
            recorded_run.results.out_of_bounds.as_ref().is_some_and(|(_, access)| access.index < 0);
        if let Some(case) = &mut repair_case {
            case.has_negative_index = is_index_negative && run.report.fault == Some(Fault::Bounds);
        }
        self.stage = Stage::Done(JudgedProgram { run, repair_case }.into());
        true
    }

    /// The result, once nothing is left to run.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn finish(mut self) -> JudgedProgram {
        while self.advance() {}
        self.result().expect("nothing is left to run").clone()
    }

    /// The result, once there is one.
    pub(crate) fn result(&self) -> Option<&JudgedProgram> {
        if let Stage::Done(result) = &self.stage { Some(result) } else { None }
    }
}

fn board_size(decision: &Decision) -> Size {
    decision.shown_run.report.size.unwrap_or_default()
}
