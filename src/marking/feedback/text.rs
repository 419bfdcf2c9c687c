//! The sentences that the forms of feedback share.

use crate::{
    judge::answer::Verdict,
    marking::{MarkingSettings, mark::Mark, points::points_text, result::ShownRun},
    text::{Message, Wording, message},
};

pub(super) fn verdict_label(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Right => message!("verdict-label-right"),
        Verdict::Wrong => message!("verdict-label-wrong"),
        Verdict::Unknown => message!("verdict-label-unknown"),
    }
}

pub(super) fn score_text(score: f64, max_score: f64) -> Message {
    message!("feedback-score", score = points_text(score), max = points_text(max_score))
}

/// What the score means, if it is not simply that of the tests.
pub(super) fn score_remark(mark: &Mark) -> Option<Message> {
    if mark.review_reason.is_some() {
        Some(message!("feedback-not-final"))
    } else {
        mark.is_score_edited.then(|| message!("feedback-set-by-marker"))
    }
}

pub(super) fn link_label(run: &ShownRun) -> Message {
    if run.has_steps { message!("feedback-replay") } else { message!("feedback-open-program") }
}

/// The address of the replay, if the marker has named a site.
pub(super) fn link_address(run: &ShownRun, settings: &MarkingSettings) -> Option<String> {
    let link = run.link.as_ref().filter(|_| !settings.site_address.is_empty())?;
    Some(format!("{}{link}", settings.site_address))
}

/// The comment in Moodle's worksheet, which Moodle shows as HTML.
pub(in crate::marking) fn moodle_comment(mark: &Mark, wording: Wording) -> String {
    let remark = score_remark(mark).filter(|_| !mark.is_message_edited);
    html_escape::encode_text(&wording.text(&remark.unwrap_or(Message::verbatim(&mark.message)))).into_owned()
}

/// The feedback as lines of plain text.
pub(super) fn plain_lines(mark: &Mark, settings: &MarkingSettings) -> Vec<String> {
    let MarkingSettings { assignment, wording, .. } = settings;
    let result = &mark.student.result;
    let mut lines = vec![wording.text(&score_text(mark.score, assignment.max_score()))];
    lines.extend(score_remark(mark).map(|remark| wording.text(&remark)));
    lines.push(mark.message.clone());
    lines.extend(result.shown_run.as_ref().map(|run| run.advice.clone()));
    for (graded_test, test) in assignment.tests.iter().zip(&result.tests) {
        let line = message!(
            "feedback-test-line",
            test = &graded_test.name,
            verdict = verdict_label(test.verdict),
            finding = &test.message
        );
        lines.push(wording.text(&line));
    }
    if let Some(run) = &result.shown_run
        && let Some(address) = link_address(run, settings)
    {
        lines.extend([wording.text(&link_label(run)), address]);
    }
    lines.retain(|line| !line.is_empty());
    lines
}
