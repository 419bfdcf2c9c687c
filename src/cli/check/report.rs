//! Prints the report of `queens check` on a single file.

use std::io::{self, Write};

use super::{file_result::FileResult, picture::board_picture, shell::shell_quoted};
use crate::{
    cli::terminal::replace_terminal_controls,
    judge::answer::{Fault, Report, Verdict},
    text::{Argument, Message, Wording, message},
};

pub(super) fn write_report(
    out: &mut impl Write,
    file_result: &FileResult,
    wording: Wording,
) -> io::Result<()> {
    let report = &file_result.report;
    let printable_text = |message: &Message| replace_terminal_controls(&wording.text(message));
    writeln!(out, "{}", printable_text(&headline(report)))?;
    for note in &report.notes {
        writeln!(out, "{}", printable_text(&note.full_message()))?;
    }
    if report.verdict != Verdict::Wrong {
        return Ok(());
    }
    if let Some(board) = report.board.as_ref().filter(|_| report.fault != Some(Fault::Missing)) {
        write!(out, "\n{}", board_picture(board, file_result.skipped_square, wording))?;
    }
    if let Some(summary) = valid_board_summary(report) {
        writeln!(out, "\n{}", printable_text(&summary))?;
    }
    write_missing_boards(out, report, wording)?;
    if let Some(viewing_advice) = viewing_advice(file_result) {
        writeln!(out, "\n{}", printable_text(&viewing_advice))?;
    }
    Ok(())
}

/// Says where a wrong program's fault is. It comes last, since it takes the longest to find.
pub(super) fn write_suspects(
    out: &mut impl Write,
    file_result: &FileResult,
    wording: Wording,
) -> io::Result<()> {
    let Some(suspects) = file_result.report.suspects_message() else { return Ok(()) };
    let message = Message::sentences(file_result.report.decision.clone().into_iter().chain([suspects]));
    writeln!(out, "\n{}", replace_terminal_controls(&wording.text(&message)))
}

/// The verdict, and the finding that explains it.
fn headline(report: &Report) -> Message {
    let verdict = match report.verdict {
        Verdict::Right => message!("report-right"),
        Verdict::Wrong => message!("report-wrong"),
        Verdict::Unknown => message!("report-unknown"),
    };
    Message::sentences([verdict, report.message_with_advice().full_message()])
}

/// Says how many of the file's boards are solutions. Returns `None` if there is only one, if all are solutions, or if
/// the program used one list object for them all, or for all rows (`Fault::Aliased`).
fn valid_board_summary(report: &Report) -> Option<Message> {
    let board_count = report.board_count?;
    let valid_count = report.valid_board_count?;
    let is_informative =
        board_count > 1 && valid_count != board_count && report.fault != Some(Fault::Aliased);
    is_informative.then(|| message!("report-valid-boards", boards = board_count, valid = valid_count))
}

fn write_missing_boards(out: &mut impl Write, report: &Report, wording: Wording) -> io::Result<()> {
    if report.missing_boards.is_empty() {
        return Ok(());
    }
    let heading = message!("report-missing", notation = Argument::Notation);
    writeln!(out, "\n{}", wording.text(&heading))?;
    for board in &report.missing_boards {
        let squares: Vec<String> =
            board.queens.iter().map(|queen| wording.notation.square(queen, board.size)).collect();
        writeln!(out, "  {}", squares.join(" "))?;
    }
    let unlisted_boards_message = match report
        .missing_solution_count
        .map(|missing_count| missing_count - report.missing_boards.len() as u64)
    {
        Some(0) => return Ok(()),
        Some(count) => message!("report-more-missing", count),
        None => message!("report-perhaps-more-missing"),
    };
    writeln!(out, "  {}", wording.text(&unlisted_boards_message))
}

/// Says how to see the fault in the app: by a command that opens the first wrong step, or else by a link.
fn viewing_advice(FileResult { file, link, report, .. }: &FileResult) -> Option<Message> {
    if let Some(step @ 1..) = report.first_wrong_step
        && let Some(size) = report.size
    {
        return Some(message!("report-watch-step", step, size, file = shell_quoted(file)));
    }
    let link = link.as_ref()?;
    let is_full_url = !link.starts_with('?');
    Some(if is_full_url { message!("report-open-address", link) } else { message!("report-open-link", link) })
}
