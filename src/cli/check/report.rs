//! The report on a single file.

use std::io::{self, Write};

use super::{
    file_result::FileResult,
    picture::board_picture,
    shell::{printable, shell_quoted},
};
use crate::{
    judge::answer::{Fault, Report, Verdict},
    text::{Argument, Message, Wording, message},
};

pub(super) fn write_report(
    out: &mut impl Write,
    file_result: &FileResult,
    wording: Wording,
) -> io::Result<()> {
    let report = &file_result.report;
    let text = |message: &Message| printable(&wording.text(message));
    writeln!(out, "{}", text(&headline(report)))?;
    for note in &report.notes {
        writeln!(out, "{}", text(&note.full_message()))?;
    }
    if report.verdict != Verdict::Wrong {
        return Ok(());
    }
    if let Some(board) = report.board.as_ref().filter(|_| report.fault != Some(Fault::Missing)) {
        write!(out, "\n{}", board_picture(board, file_result.skipped_square, wording))?;
    }
    if let Some(tally) = tally_of_boards(report) {
        writeln!(out, "\n{}", text(&tally))?;
    }
    write_missing_boards(out, report, wording)?;
    if let Some(viewing_advice) = viewing_advice(file_result) {
        writeln!(out, "\n{}", text(&viewing_advice))?;
    }
    Ok(())
}

/// The verdict, and the finding that explains it.
fn headline(report: &Report) -> Message {
    let verdict = match report.verdict {
        Verdict::Right => message!("report-right"),
        Verdict::Wrong => message!("report-wrong"),
        Verdict::Unknown => message!("report-unknown"),
    };
    Message::sentences([verdict, report.finding().full_message()])
}

/// How many of several boards are solutions, unless all are.
fn tally_of_boards(report: &Report) -> Option<Message> {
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
    let remainder_message = match report
        .missing_solution_count
        .map(|missing_count| missing_count - report.missing_boards.len() as u64)
    {
        Some(0) => return Ok(()),
        Some(count) => message!("report-more-missing", count),
        None => message!("report-perhaps-more-missing"),
    };
    writeln!(out, "  {}", wording.text(&remainder_message))
}

fn viewing_advice(FileResult { file, link, report, .. }: &FileResult) -> Option<Message> {
    if let Some(step @ 1..) = report.first_wrong_step
        && let Some(size) = report.size
    {
        return Some(message!("report-watch-step", step, size, file = shell_quoted(file)));
    }
    let link = link.as_ref()?;
    let has_site = !link.starts_with('?');
    Some(if has_site { message!("report-open-address", link) } else { message!("report-open-link", link) })
}
