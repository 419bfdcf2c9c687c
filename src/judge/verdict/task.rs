//! Judges a program's runs at every size on the same task, if the user has not set a task. The task says which
//! solutions are expected: one, all, or one of each symmetry class (`Unique`).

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

pub(super) fn rejudge_runs_on_common_task(
    runs: &[JudgedRun],
    source_facts: &SourceFacts,
    criteria: &Criteria,
) -> Vec<JudgedRun> {
    let judged_for_task = |task, run: &JudgedRun| {
        JudgedRun::new(
            run.launch.clone(),
            run.plain_run.clone(),
            source_facts,
            &Criteria { task: Some(task), ..criteria.clone() },
        )
    };
    let reports_with_wrong_board_count: Vec<&Report> = runs
        .iter()
        .map(|run| &run.report)
        .filter(|report| has_only_missing_or_repeated_solutions(report))
        .collect();
    if !reports_with_wrong_board_count.is_empty() {
        let unique_task_runs: Vec<JudgedRun> =
            runs.iter().map(|run| judged_for_task(Task::UniqueSolutions, run)).collect();
        if !unique_task_runs.iter().any(|run| run.has_verdict(Verdict::Wrong))
            && unique_task_runs
                .iter()
                .any(|run| run.has_verdict(Verdict::Right) && true_solution_count(&run.report) > Some(4))
        {
            return unique_task_runs;
        }
        if reports_with_wrong_board_count.len() > 1
            && prints_fixed_board_count(runs, reports_with_wrong_board_count[0].board_count)
        {
            return runs.iter().map(|run| judged_for_task(Task::OneSolution, run)).collect();
        }
    }
    // If a program lists several solutions at one size, a single board at another size is judged as a list too.
    let lists_all_solutions = !source_facts.uses_random_numbers
        && runs
            .iter()
            .any(|run| run.report.valid_board_count > Some(1) && run.report.task == Some(Task::AllSolutions));
    let rejudge = |run: &JudgedRun| match &run.report {
        report if lists_all_solutions && report.board_count == Some(1) && report.stated_count.is_none() => {
            judged_for_task(Task::AllSolutions, run)
        }
        report if may_board_count_be_intended(report, source_facts, runs.len()) => {
            let caveat = message!("program-output-may-be-meant");
            let cause = Note::with_advice(
                Message::sentences([report.message.clone(), caveat]),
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

/// Whether the program prints `board_count` solutions at every size that has that many, as when it prints the first
/// three.
fn prints_fixed_board_count(runs: &[JudgedRun], board_count: Option<usize>) -> bool {
    let mut reports = runs.iter().filter(|run| !run.has_verdict(Verdict::Unknown)).map(|run| &run.report);
    let prints_that_many_or_all = |report: &Report| {
        report.board_count == board_count
            || report.verdict == Verdict::Right
                && report.board_count < board_count
                && true_solution_count(report) == report.board_count
    };
    board_count > Some(1)
        && reports.all(|report| {
            prints_that_many_or_all(report)
                && report.valid_board_count == report.board_count
                && (report.stated_count.is_none() || report.verdict == Verdict::Right)
        })
}

/// Whether repeated or missing solutions may be intended. For that, any stated count must be true, and either a
/// solution is repeated, or only one size was run and the number of boards printed occurs in the source.
fn may_board_count_be_intended(report: &Report, source_facts: &SourceFacts, size_count: usize) -> bool {
    let may_have_board_limit = size_count == 1
        && report.board_count.is_some_and(|count| source_facts.numbers_in_source.contains(&(count as u64)));
    report.board_count > Some(1)
        && has_only_missing_or_repeated_solutions(report)
        && report.stated_count.is_none_or(|count| Some(count as usize) == true_solution_count(report))
        && (report.fault == Some(Fault::Duplicate) || may_have_board_limit)
}

fn true_solution_count(report: &Report) -> Option<usize> {
    let counts_symmetry_classes = false;
    answer::solution_count(&Puzzle::empty(report.size?), counts_symmetry_classes).map(|total| total as usize)
}
