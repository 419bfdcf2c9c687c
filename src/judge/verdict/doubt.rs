//! Whether a wrong run may be caused by the way in which the program was started.

use super::judged_run::{JudgedRun, NoVerdictCause};
use crate::{
    judge::{
        answer::{Fault, Verdict},
        ending::Ending,
        start::{LaunchDoubt, SizeMethod, SourceFacts},
    },
    puzzle::Size,
};

/// The reason why a wrong run may not be the program's fault, or `None` if it certainly is the program's fault.
pub(super) fn doubt_about(
    wrong_run: &JudgedRun,
    runs: &[JudgedRun],
    source_facts: &SourceFacts,
) -> Option<LaunchDoubt> {
    let doubt = wrong_run.launch.doubt.unwrap_or(LaunchDoubt::EditedSize);
    (!is_certainly_program_fault(wrong_run, runs, source_facts)).then_some(doubt)
}

fn is_certainly_program_fault(wrong_run: &JudgedRun, runs: &[JudgedRun], source_facts: &SourceFacts) -> bool {
    let launch = &wrong_run.launch;
    let is_size_edited = launch.size_method == SizeMethod::Edited;
    if !is_size_edited && matches!(wrong_run.plain_run.ending, Ending::CompileError(_)) {
        return true;
    }
    let does_program_ignore_size =
        runs.iter().any(|run| run.no_verdict_cause == Some(NoVerdictCause::SolvedOtherSize));
    if does_program_ignore_size && launch.size_method != SizeMethod::AsWritten {
        return false;
    }

    let unedited_run = runs.iter().find(|run| run.launch.size_method == SizeMethod::AsWritten);
    if is_size_edited {
        let has_crashed = wrong_run.plain_run.ending != Ending::Finished;
        if let Some(wrong_unedited_run) =
            unedited_run.filter(|run| run.has_verdict(Verdict::Wrong) && run.launch.doubt.is_none())
        {
            // The edited and the unedited run are both wrong, so the value returned only decides which is shown.
            return wrong_unedited_run.report.fault == wrong_run.report.fault
                || launch.doubt.is_none() && !has_crashed;
        }
        // A right program can fail at another size: it may print `solutions[91]`, or hard-code a queen that leaves
        // no solution.
        if has_crashed || source_facts.has_fixed_queen && !has_invalid_board_of_requested_size(wrong_run) {
            return false;
        }
    }

    let is_right_in_other_run = runs
        .iter()
        .any(|run| run.has_verdict(Verdict::Right) && run.launch.size_method == launch.size_method);
    match launch.doubt {
        None => true,
        Some(LaunchDoubt::EditedSize) => {
            let hard_coded_size = unedited_run.and_then(|run| run.launch.size);
            is_right_in_other_run && launch.size.map(Size::get) < hard_coded_size.map(Size::get)
        }
        Some(LaunchDoubt::GuessedInput) if launch.size_method != SizeMethod::Passed => false,
        Some(LaunchDoubt::GuessedInput | LaunchDoubt::GuessedCall | LaunchDoubt::MissingFiles) => {
            !is_size_edited && (is_right_in_other_run || has_invalid_board_of_requested_size(wrong_run))
        }
    }
}

/// Whether the run printed an invalid board of the requested size, which shows that it did search at that size.
fn has_invalid_board_of_requested_size(run: &JudgedRun) -> bool {
    let Some(board) = &run.report.board else { return false };
    run.report.fault == Some(Fault::Invalid)
        && Some(board.size) == run.launch.size
        && !board.queens.is_empty()
}
