//! The verdict on one plain run, which is a run without the recorder.

use super::claim::Criteria;
use crate::{
    judge::{
        answer::{Fault, Report, Verdict},
        ending::{Ending, ErrorCause, ProgramError},
        exit::Limit,
        note::Note,
        start::{Launch, RESULT_PREFIX, SizeMethod, SourceFacts},
    },
    text::{Message, ToMessage, message},
};

/// The smallest side on which a right answer proves anything. Smaller boards have one solution or none.
const MIN_CONCLUSIVE_SIDE: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::judge) struct PlainRun {
    pub output: String,
    pub ending: Ending,
}

impl PlainRun {
    /// Includes standard error in the output if standard output is at most a prompt, since the answer may be there.
    pub(in crate::judge) fn new(stdout: &str, stderr: &str, ending: Ending) -> Self {
        let is_stdout_at_most_a_prompt =
            stdout.trim().lines().count() <= 1 && !stdout.contains(|c: char| c.is_ascii_digit());
        let included_stderr =
            if is_stdout_at_most_a_prompt && ending == Ending::Finished { stderr } else { "" };
        Self { output: format!("{stdout}{included_stderr}"), ending }
    }
}

/// The reasons for no verdict that need special handling when runs are combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::judge) enum NoVerdictCause {
    /// The program was stopped by a limit on its time, memory or output.
    StoppedByLimit,
    /// The program uses random numbers, and says that it failed.
    GaveUp,
    /// The program uses random numbers, and ends on a board that is not a solution, without reporting failure.
    NoSolutionShown,
    /// The program printed nothing.
    NoOutput,
    /// The answer is for a different size than the requested one.
    SolvedOtherSize,
}

#[derive(Clone, Debug)]
pub(in crate::judge) struct JudgedRun {
    pub launch: Launch,
    pub plain_run: PlainRun,
    pub report: Report,
    pub no_verdict_cause: Option<NoVerdictCause>,
}

impl JudgedRun {
    pub(in crate::judge) fn new(
        launch: Launch,
        run: PlainRun,
        facts: &SourceFacts,
        criteria: &Criteria,
    ) -> Self {
        let plain_run = cut_at_second_prompt(run, facts);
        let criteria = Criteria {
            size: launch.size,
            uses_random_numbers: facts.uses_random_numbers,
            ..criteria.clone()
        };
        let mut judged_run = Self { launch, plain_run, report: Report::default(), no_verdict_cause: None };
        judged_run.judge(facts, &criteria);
        judged_run.report.size = judged_run.report.size.or(judged_run.launch.size);
        judged_run
    }

    pub(in crate::judge) fn has_verdict(&self, verdict: Verdict) -> bool {
        self.report.verdict == verdict
    }

    fn judge(&mut self, facts: &SourceFacts, criteria: &Criteria) {
        let mut report = match self.plain_run.ending.clone() {
            Ending::Finished => return self.judge_output(facts, criteria),
            // The program may only be asking whether to run again, so judge what it has printed.
            Ending::WantsInput(ProgramError { line_number: line, .. }) => {
                self.judge_output(facts, criteria);
                if self.has_verdict(Verdict::Right) {
                    return;
                }
                self.no_verdict_cause = None;
                Report::unknown(Note::with_advice(
                    message!("program-wants-input", line),
                    message!("program-wants-input-advice"),
                ))
            }
            Ending::CompileError(ProgramError { cause, line_number: line }) => {
                let rejection = message!("program-rejected", line, cause = &cause);
                let finding = Message::sentences([rejection].into_iter().chain(cause.full_width_hint()));
                Report::default().with_wrong_verdict(Fault::Crash, finding)
            }
            Ending::Crashed(ProgramError { cause, line_number: line }) => Report::default()
                .with_wrong_verdict(Fault::Crash, message!("program-crashed", line, cause = &cause)),
            Ending::StackOverflow(ProgramError { line_number: line, .. }) => {
                Report::default().with_wrong_verdict(Fault::Endless, message!("program-recurses", line))
            }
            Ending::UnmetNeed { need, toolchain } => {
                let mut report = Report::unknown(need.to_message());
                if let Some(toolchain) = toolchain {
                    report.add_to_finding(message!("program-run-with", toolchain));
                }
                report
            }
            Ending::NotStarted(failure) => Report::unknown(failure.to_note()),
            Ending::Cancelled => Report::unknown(message!("program-stopped")),
            Ending::StoppedAtLimit(limit) => {
                let is_time_memory_or_output_limit =
                    matches!(limit, Limit::Cpu | Limit::WallClock | Limit::Memory | Limit::Output);
                self.no_verdict_cause =
                    is_time_memory_or_output_limit.then_some(NoVerdictCause::StoppedByLimit);
                Report::unknown(limit.describe(self.launch.size))
            }
        };
        report.line_number = self.plain_run.ending.error_line_number().map(|line| line as usize);
        self.report = report;
    }

    fn judge_output(&mut self, facts: &SourceFacts, criteria: &Criteria) {
        let output = without_prompt(&self.plain_run.output, facts);
        self.report = criteria.check(&output);
        if self.has_verdict(Verdict::Right) {
            if let Some(size) =
                self.report.size.filter(|size| size.get() < MIN_CONCLUSIVE_SIDE && self.launch.size.is_none())
            {
                self.report = Report::unknown(message!("program-answers-only-tiny-size", size));
            }
            return;
        } else if output.trim().is_empty() || output.trim_matches([RESULT_PREFIX, '\n', '\r']) == "null" {
            return self.give_no_verdict(
                NoVerdictCause::NoOutput,
                Note::with_advice(message!("program-silent"), message!("program-silent-advice")),
            );
        }
        // The assumed size may be wrong, so also check the output without a size.
        let inferred_size_report = Criteria { size: None, ..criteria.clone() }.check(&output);
        let shows_solutions = inferred_size_report.valid_board_count > Some(0)
            && inferred_size_report.size.is_some_and(|size| size.get() >= MIN_CONCLUSIVE_SIDE);
        let is_size_guessed =
            self.launch.size_method == SizeMethod::AsWritten && !facts.is_hard_coded_size_certain;
        let other_solved_size = inferred_size_report
            .size
            .filter(|&solved_size| shows_solutions && Some(solved_size) != criteria.size);
        let is_unedited_program_right = self.launch.size_method == SizeMethod::AsWritten
            && inferred_size_report.verdict == Verdict::Right;
        if is_size_guessed || other_solved_size.is_some() && is_unedited_program_right {
            self.report = inferred_size_report;
        } else if let Some(solved_size) = other_solved_size {
            let message = message!(
                "program-solves-other-size",
                solved = solved_size,
                side = criteria.size.unwrap_or_default().get()
            );
            return self.give_no_verdict(NoVerdictCause::SolvedOtherSize, message.into());
        }
        if facts.uses_random_numbers && self.has_verdict(Verdict::Unknown) {
            let no_verdict_cause = if self.report.says_search_failed {
                NoVerdictCause::GaveUp
            } else {
                NoVerdictCause::NoSolutionShown
            };
            let message = match self.report.size.or(self.launch.size) {
                Some(size) => message!("program-random-unsolved-on-size", size),
                None => message!("program-random-unsolved"),
            };
            let has_shown_false_board = self.report.board.is_some() && !self.report.says_search_failed;
            let finding = has_shown_false_board.then(|| self.report.message.clone());
            self.give_no_verdict(
                no_verdict_cause,
                Message::sentences([message].into_iter().chain(finding)).into(),
            );
        } else if self.has_verdict(Verdict::Unknown)
            && self.report.board_count.is_none()
            && !self.launch.sources.is_empty()
        {
            self.report.add_advice(message!("program-unread-advice"));
        }
    }

    fn give_no_verdict(&mut self, no_verdict_cause: NoVerdictCause, finding: Note) {
        self.report = Report::unknown(finding);
        self.no_verdict_cause = Some(no_verdict_cause);
    }
}

/// Removes the prompt. Typed input is not echoed into a pipe, so the prompt runs into whatever is printed next.
fn without_prompt(output: &str, facts: &SourceFacts) -> String {
    facts.prompt.as_ref().map_or_else(|| output.to_owned(), |prompt| output.replacen(prompt, "", 1))
}

/// Cuts the output at the second prompt, for a program that keeps asking because it never notices the end of its input.
fn cut_at_second_prompt(mut run: PlainRun, facts: &SourceFacts) -> PlainRun {
    let second_prompt_offset =
        facts.prompt.as_ref().and_then(|prompt| Some(run.output.match_indices(prompt).nth(1)?.0));
    if let (Some(second_prompt_offset), Ending::StoppedAtLimit(Limit::Output)) =
        (second_prompt_offset, &run.ending)
    {
        run.output.truncate(second_prompt_offset);
        run.ending = Ending::WantsInput(ProgramError { cause: ErrorCause::NoMessage, line_number: 0 });
    }
    run
}
