//! Classifies and judges a text that the user's program printed: a log of its steps, or only its answer.

use super::{is_log, log_analysis::LogAnalysis, printed_answer::has_several_boards};
use crate::{
    judge::answer::{Checker, Report},
    options::{Language, WorkKind},
    puzzle::MAX_INPUT_BYTES,
};

/// Judges an answer or a log. If a log prints an answer, the answer decides the verdict. Otherwise the verdict is on
/// the solutions that its steps reach.
pub(crate) fn check_text(checker: &Checker, text: String) -> Report {
    if is_log(&text) { LogAnalysis::check(checker, text) } else { checker.check(text) }
}

/// Whether the text is a program or a log, or `None` if it is neither. A series of printed boards counts as a log.
pub(crate) fn classify_program_or_log(text: &str) -> Option<WorkKind> {
    WorkKind::of_source(text).or_else(|| (is_log(text) || is_printed_boards(text)).then_some(WorkKind::Log))
}

fn is_printed_boards(text: &str) -> bool {
    let prefix = &text[..text.floor_char_boundary(MAX_INPUT_BYTES)];
    !Language::may_be_python(prefix) && !is_only_assignments(prefix) && has_several_boards(prefix)
}

/// Whether the text is only assignments to different names, like test boards at the start of a program:
/// `first = [1, 3, 0, 2]`. A program's output would use the same name each time.
fn is_only_assignments(text: &str) -> bool {
    let is_name = |name: &&str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let statements = text
        .lines()
        .filter(|text_line| !text_line.is_empty() && !text_line.starts_with([' ', '\t', '#', ']', ')']));
    let names: Option<Vec<&str>> = statements
        .map(|text_line| text_line.split_once('=').map(|(name, _)| name.trim()).filter(is_name))
        .collect();
    names.is_some_and(|names| !names.is_empty() && names.windows(2).all(|pair| pair[0] != pair[1]))
}
