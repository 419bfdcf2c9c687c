//! One student's page. It has no script, and loads nothing.
//!
//! Not translated: this file's string literals are HTML.

use html_escape::{encode_double_quoted_attribute, encode_text};

use super::text::{link_address, link_label, score_remark, score_text, verdict_label};
use crate::{
    judge::answer::Verdict,
    marking::{HandInResult, MarkingSettings, mark::Mark, points::points_text, result::ShownRun},
    text::{Message, Named, Wording, message},
};

const STYLE: &str = include_str!("../../../assets/feedback.css");

pub(in crate::marking) fn feedback_page(mark: &Mark, settings: &MarkingSettings) -> String {
    let wording = settings.wording;
    let result = &mark.student.result;
    let name = encode_text(&mark.student.name);
    let title = html_of(&message!("feedback-title"), wording);
    let mut body = format!("<header>\n<p class=\"muted\">{title}</p>\n<h1 dir=\"auto\">{name}</h1>\n");
    body += &format!(
        "<p class=\"score\">{}</p>\n",
        html_of(&score_text(mark.score, settings.assignment.max_score()), wording)
    );
    body.extend(score_remark(mark).map(|remark| paragraph(&wording.text(&remark))));
    if mark.is_message_edited {
        body += &format!("<blockquote dir=\"auto\">{}</blockquote>\n", encode_text(&mark.message));
    }
    body += "</header>\n";
    body += &tests_table(result, settings);
    body.extend(result.shown_run.as_ref().map(|run| run_section(run, result, settings)));
    for (index, (file_name, text)) in result.sources.iter().enumerate() {
        let suspect_lines =
            result.shown_run.as_ref().filter(|_| index == 0).map_or(&[][..], |run| &run.suspect_lines);
        body += &source_section(file_name, text, suspect_lines);
    }
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}: {name}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n<main>\n{body}</main>\n</body>\n</html>\n",
        wording.locale.name()
    )
}

fn html_of(message: &Message, wording: Wording) -> String {
    encode_text(&wording.text(message)).into_owned()
}

fn paragraph(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<p>{}</p>\n", encode_text(text)) }
}

fn tests_table(
    result: &HandInResult,
    MarkingSettings { assignment, wording, .. }: &MarkingSettings,
) -> String {
    let html = |message: &Message| html_of(message, *wording);
    let mut section = format!("<section>\n<h2>{}</h2>\n", html(&message!("feedback-tests")));
    if result.has_one_finding() {
        section += &paragraph(&result.tests[0].message);
    }
    section += "<table>\n";
    for (graded_test, test) in assignment.tests.iter().zip(&result.tests) {
        let earned_points = if test.verdict == Verdict::Right { graded_test.points } else { 0.0 };
        section += &format!(
            "<tr><th scope=\"row\">{}</th><td class=\"{}\">{}</td><td class=\"points\">{} / {}</td><td class=\"finding\">{}</td></tr>\n",
            html(&graded_test.name),
            test.verdict.name(),
            html(&verdict_label(test.verdict)),
            points_text(earned_points),
            points_text(graded_test.points),
            encode_text(if result.has_one_finding() { "" } else { &test.message }),
        );
    }
    section + "</table>\n</section>\n"
}

fn run_section(run: &ShownRun, result: &HandInResult, settings: &MarkingSettings) -> String {
    let html = |message: &Message| html_of(message, settings.wording);
    let test = &settings.assignment.tests[run.test_index].name;
    let (heading, explanation) = match &run.wrong_step {
        Some((step, explanation)) if run.picture.is_some() => {
            (message!("feedback-wrong-step", test, step = *step), explanation.as_str())
        }
        Some((_, explanation)) => (message!("feedback-run", test), explanation.as_str()),
        None if run.picture.is_some() => {
            (message!("feedback-run", test), result.tests[run.test_index].message.as_str())
        }
        None => (message!("feedback-run", test), ""),
    };
    let mut words = paragraph(explanation) + &paragraph(&run.advice);
    match (link_address(run, settings), &run.link) {
        (Some(address), _) => {
            words += &format!(
                "<p><a href=\"{}\">{}</a></p>\n",
                encode_double_quoted_attribute(&address),
                html(&link_label(run))
            )
        }
        (None, Some(link)) => {
            words += &format!(
                "<details><summary>{}</summary>\n<p>{}</p>\n<pre class=\"link\">{}</pre></details>\n",
                html(&link_label(run)),
                html(&message!("feedback-paste-link")),
                encode_text(link)
            );
        }
        (None, None) => {}
    }
    if !run.output.trim().is_empty() {
        let open = if result.has_verdict(Verdict::Unknown) { " open" } else { "" };
        words += &format!(
            "<details{open}><summary>{}</summary>\n<pre tabindex=\"0\">\n{}</pre></details>\n",
            html(&message!("feedback-output")),
            encode_text(&run.output)
        );
    }
    if !run.notes.is_empty() {
        words += &format!("<p class=\"muted\">{}</p>\n", encode_text(&run.notes));
    }
    if words.is_empty() {
        return String::new();
    }
    let figure = run.picture.as_ref().map(|svg| format!("<figure>{svg}</figure>\n")).unwrap_or_default();
    format!(
        "<section>\n<h2>{}</h2>\n<div class=\"run\">\n{figure}<div>\n{words}</div>\n</div>\n</section>\n",
        html(&heading)
    )
}

fn source_section(file_name: &str, text: &str, suspect_lines: &[u32]) -> String {
    let line_item = |(line, number): (&str, u32)| {
        let tag = if suspect_lines.contains(&number) { "mark" } else { "span" };
        format!("<{tag} data-line=\"{number}\">{}\n</{tag}>", encode_text(line))
    };
    let lines: String = text.lines().zip(1..).map(line_item).collect();
    format!(
        "<section>\n<h2>{}</h2>\n<pre class=\"source\" tabindex=\"0\"><code>{lines}</code></pre>\n</section>\n",
        encode_text(file_name)
    )
}
