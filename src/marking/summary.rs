//! What the marker is told of the whole class.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::{MarkingSettings, mark::Mark, points::points_text};
use crate::{
    judge::answer::Fault,
    text::{Message, Named, message, shortened_to_one_line},
};

/// With more different scores than this, the spread is shown by tenths of full marks.
const MAX_SPREAD_ROWS: usize = 12;
const MAX_BAR_LENGTH: usize = 40;
const MAX_FAULTS: usize = 5;
const MAX_NAME_LENGTH: usize = 40;
const MAX_REASON_LENGTH: usize = 160;

/// `remarks` go under the headline, and `written_files` at the end.
pub(super) fn summary_lines(
    marks: &[Mark],
    remarks: Vec<Message>,
    written_files: Vec<Message>,
    settings: &MarkingSettings,
) -> Vec<String> {
    let text = |message: &Message| settings.wording.text(message);
    let (open_marks, settled_marks): (Vec<&Mark>, Vec<&Mark>) =
        marks.iter().partition(|mark| mark.review_reason.is_some());
    let mut lines = vec![text(&message!(
        "summary-headline",
        count = marks.len(),
        settled = settled_marks.len(),
        open = open_marks.len()
    ))];
    let count_where = |is_counted: fn(&Mark) -> bool| {
        Some(marks.iter().filter(|mark| is_counted(mark)).count()).filter(|&count| count > 0)
    };
    let late_remark = count_where(|mark| mark.student.is_late).map(|count| message!("summary-late", count));
    let edits_remark =
        count_where(|mark| mark.is_score_edited).map(|count| message!("summary-edited", count));
    lines.extend(remarks.into_iter().chain(late_remark).chain(edits_remark).map(|remark| text(&remark)));
    let mut add_section = |heading: Message, rows: Vec<[String; 2]>| {
        let width = rows.iter().map(|[label, _]| label.width()).max().unwrap_or(0);
        lines.extend([String::new(), text(&heading)].into_iter().filter(|_| !rows.is_empty()));
        lines.extend(
            rows.iter()
                .map(|[label, value]| format!("  {label}{}  {value}", " ".repeat(width - label.width()))),
        );
    };

    let max_score = settings.assignment.max_score();
    let mut scores: Vec<f64> = settled_marks.iter().map(|mark| mark.score).collect();
    scores.sort_by(f64::total_cmp);
    add_section(spread_heading(&scores, max_score), spread_rows(&scores, max_score));
    let fault_row = |(fault, count): (Fault, usize)| {
        [count.to_string(), text(&message!("summary-fault", fault = fault.name()))]
    };
    add_section(message!("summary-faults"), commonest_faults(marks).into_iter().map(fault_row).collect());
    let review_row = |mark: &&Mark| {
        let reason = mark.review_reason.as_ref().map(text).unwrap_or_default();
        [
            shortened_to_one_line(&mark.student.name, MAX_NAME_LENGTH),
            shortened_to_one_line(&reason, MAX_REASON_LENGTH),
        ]
    };
    add_section(message!("summary-needs-person"), open_marks.iter().map(review_row).collect());

    lines.push(String::new());
    let review_advice = (!open_marks.is_empty()).then(|| message!("summary-review-advice"));
    let site_advice = settings.site_address.is_empty().then(|| message!("summary-site-advice"));
    lines.extend(
        written_files.into_iter().chain(review_advice).chain(site_advice).map(|message| text(&message)),
    );
    lines
}

fn spread_heading(sorted_scores: &[f64], max_score: f64) -> Message {
    let count = sorted_scores.len().max(1);
    let score_at = |index: usize| sorted_scores.get(index).copied().unwrap_or(0.0);
    message!(
        "summary-spread",
        max = points_text(max_score),
        mean = points_text(sorted_scores.iter().sum::<f64>() / count as f64),
        median = points_text((score_at((count - 1) / 2) + score_at(count / 2)) / 2.0)
    )
}

/// A bar for each score, the highest first.
fn spread_rows(sorted_scores: &[f64], max_score: f64) -> Vec<[String; 2]> {
    let counts_by = |label_of: &dyn Fn(f64) -> String| -> Vec<(String, usize)> {
        let groups = sorted_scores.chunk_by(|&one, &other| label_of(one) == label_of(other));
        groups.rev().map(|group| (label_of(group[0]), group.len())).collect()
    };
    let mut counts = counts_by(&points_text);
    if counts.len() > MAX_SPREAD_ROWS {
        counts = counts_by(&|score| {
            format!("≥ {}", points_text((10.0 * score / max_score + 1e-9).floor() * max_score / 10.0))
        });
    }
    let highest_count = counts.iter().map(|&(_, count)| count).max().unwrap_or(0).max(MAX_BAR_LENGTH);
    let row_of = |(label, count): (String, usize)| {
        [label, format!("{} {count}", "█".repeat((count * MAX_BAR_LENGTH).div_ceil(highest_count)))]
    };
    counts.into_iter().map(row_of).collect()
}

fn commonest_faults(marks: &[Mark]) -> Vec<(Fault, usize)> {
    let mut counts = BTreeMap::new();
    for fault in marks.iter().filter_map(|mark| mark.student.result.fault()) {
        *counts.entry(fault).or_insert(0) += 1;
    }
    let mut faults: Vec<(Fault, usize)> = counts.into_iter().collect();
    faults.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    faults.truncate(MAX_FAULTS);
    faults
}
