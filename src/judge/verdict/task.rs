//! Judges all the sizes of a program on the same task, where the user has set none.

use super::{claim::Criteria, judged_run::JudgedRun};
use crate::{
    judge::{
        answer::{self, Fault, Report, Task, Verdict},
        note::Note,
        start::SourceFacts,
    },
    puzzle::Puzzle,
    text::{Message, message},
};

pub(super) fn judge_all_for_one_task(
    runs: &[JudgedRun],
    facts: &SourceFacts,
    criteria: Criteria,
) -> Vec<JudgedRun> {
    let judged_for_task = |task, run: &JudgedRun| {
        JudgedRun::new(
            run.launch.clone(),
            run.plain_run.clone(),
            facts,
            Criteria { task: Some(task), ..criteria },
        )
    };
    let wrong_length_reports: Vec<&Report> = runs
        .iter()
        .map(|run| &run.report)
        .filter(|report| has_only_missing_or_repeated_solutions(report))
        .collect();
    if !wrong_length_reports.is_empty() {
        let unique_task_runs: Vec<JudgedRun> =
            runs.iter().map(|run| judged_for_task(Task::Unique, run)).collect();
        if !unique_task_runs.iter().any(|run| run.has_verdict(Verdict::Wrong))
            && unique_task_runs
                .iter()
                .any(|run| run.has_verdict(Verdict::Right) && true_solution_count(&run.report) > Some(4))
        {
            return unique_task_runs;
        }
        if wrong_length_reports.len() > 1 && shows_same_board_count(runs, wrong_length_reports[0].board_count)
        {
            return runs.iter().map(|run| judged_for_task(Task::One, run)).collect();
        }
    }
    // If a program lists several solutions at one size, a single board at another size is judged as a list too.
    let lists_solutions = !facts.is_random
        && runs.iter().any(|run| run.report.board_count > Some(1) && run.report.task == Some(Task::All));
    let rejudge = |run: &JudgedRun| match &run.report {
        report if lists_solutions && report.board_count == Some(1) && report.stated_count.is_none() => {
            judged_for_task(Task::All, run)
        }
        report if may_be_intended(report, facts, runs.len()) => {
            let doubt = message!("program-output-may-be-meant");
            let cause = Note::with_advice(
                Message::sentences([report.message.clone(), doubt]),
                message!("program-output-may-be-meant-advice"),
            );
            JudgedRun { report: Report { size: report.size, ..Report::unknown(cause) }, ..run.clone() }
        }
        _ => run.clone(),
    };
    runs.iter().map(rejudge).collect()
}

/// Whether all the report's boards are solutions, and the only fault is in how many there are.
fn has_only_missing_or_repeated_solutions(report: &Report) -> bool {
    let lacks_solutions = report.verdict != Verdict::Right && report.missing_solution_count > Some(0);
    (lacks_solutions || matches!(report.fault, Some(Fault::Missing | Fault::Duplicate)))
        && report.valid_board_count == report.board_count
}

/// Whether the program shows `board_count` solutions at every size that has enough, as in "the first three".
fn shows_same_board_count(runs: &[JudgedRun], board_count: Option<usize>) -> bool {
    let mut reports = runs.iter().filter(|run| !run.has_verdict(Verdict::Unknown)).map(|run| &run.report);
    let shows_that_many = |report: &Report| {
        report.board_count == board_count
            || report.verdict == Verdict::Right
                && report.board_count < board_count
                && true_solution_count(report) == report.board_count
    };
    board_count > Some(1)
        && reports.all(|report| {
            shows_that_many(report)
                && report.valid_board_count == report.board_count
                && (report.stated_count.is_none() || report.verdict == Verdict::Right)
        })
}

/// Whether repeated or missing solutions may be intended. Any stated count must be true. Also, either a solution is
/// repeated, or only one size was run and its number of boards occurs in the source.
fn may_be_intended(report: &Report, facts: &SourceFacts, size_count: usize) -> bool {
    let may_have_board_limit = size_count == 1
        && report.board_count.is_some_and(|boards| facts.numbers_in_source.contains(&(boards as u64)));
    report.board_count > Some(1)
        && has_only_missing_or_repeated_solutions(report)
        && report.stated_count.is_none_or(|count| Some(count as usize) == true_solution_count(report))
        && (report.fault == Some(Fault::Duplicate) || may_have_board_limit)
}

fn true_solution_count(report: &Report) -> Option<usize> {
    answer::solution_count(&Puzzle::empty(report.size?), false).map(|total| total as usize)
}
