//! Gradescope's `results.json`.
//!
//! Not translated: this file's string literals are that format's own words, and HTML.

use html_escape::{encode_double_quoted_attribute, encode_text};
use serde_json::{Value, json};

use super::text::{link_address, link_label};
use crate::{
    judge::answer::Verdict,
    marking::{
        HandInResult, MarkingSettings, assignment::GradedTest, points::round_points, result::TestResult,
    },
    text::{Named, message},
};

pub(crate) fn gradescope_results(result: &HandInResult, settings: &MarkingSettings) -> String {
    let MarkingSettings { assignment, wording, .. } = settings;
    let test_entry = |(graded_test, test): (&GradedTest, &TestResult)| -> Value {
        let is_right = test.verdict == Verdict::Right;
        let remark =
            (test.verdict == Verdict::Unknown).then(|| wording.text(&message!("feedback-ask-marker")));
        json!({
            "name": wording.text(&graded_test.name),
            "score": if is_right { graded_test.points } else { 0.0 },
            "max_score": graded_test.points,
            "status": if is_right { "passed" } else { "failed" },
            "output": ([test.message.clone()].into_iter().chain(remark).collect::<Vec<_>>().join("\n")),
            "extra_data": { "verdict": test.verdict.name() },
        })
    };
    let results = json!({
        "score": round_points(result.score(assignment)),
        "output": overall_html(result, settings),
        "output_format": "html",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": assignment.tests.iter().zip(&result.tests).map(test_entry).collect::<Vec<_>>(),
        "extra_data": { "verdict": result.verdict().name(), "review": result.has_verdict(Verdict::Unknown) },
    });
    format!("{results:#}\n")
}

fn overall_html(result: &HandInResult, settings: &MarkingSettings) -> String {
    let finding = settings.wording.text(&result.finding(settings));
    let paragraphs = [&finding].into_iter().chain(result.shown_run.as_ref().map(|run| &run.advice));
    let mut html: String = paragraphs
        .filter(|text| !text.is_empty())
        .map(|text| format!("<p>{}</p>", encode_text(text)))
        .collect();
    if let Some(run) = &result.shown_run
        && let Some(address) = link_address(run, settings)
    {
        let label = settings.wording.text(&link_label(run));
        html += &format!(
            "<p><a href=\"{}\">{}</a></p>",
            encode_double_quoted_attribute(&address),
            encode_text(&label)
        );
    }
    html
}
