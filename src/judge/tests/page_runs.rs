//! Tests of judging a program in the page, with stored job results.

use super::english;
use crate::{
    judge::{
        answer::{Report, Verdict},
        page::{JobEnd, JobResult, PageExamination},
    },
    options::{Language, RunHints},
};

fn examination(language: Language, text: &str) -> PageExamination {
    PageExamination::new("student", language, text, RunHints::default())
}

/// The report on a program whose plain runs end in one way, and whose recorder writes these events.
fn report(end: fn() -> JobEnd, events: &str) -> Report {
    let mut examination =
        examination(Language::Python, "kept = []\nwhile True:\n    kept.append([0] * 999)\n");
    while let Some(job) = examination.next_job() {
        let stdout = if job.arguments[0].ends_with("recorder.py") { events } else { "" };
        examination.submit_result(JobResult { stdout: stdout.into(), stderr: String::new(), end: end() });
    }
    while examination.advance() {}
    examination.judged_run().unwrap().report.clone()
}

#[test]
fn a_stopped_run_has_its_cause_and_its_line() {
    let in_loop = "{\"loop\":{\"line\":2}}\n";
    let refused = "{\"loop\":{\"line\":2}}\n{\"end\":{\"how\":\"out-of-memory\",\"line\":3}}\n";
    for (report, cause, line) in [
        (report(|| JobEnd::OutOfMemory, refused), "ran out of memory", Some(3)),
        (report(|| JobEnd::OutOfMemory, in_loop), "ran out of memory", Some(2)),
        (report(|| JobEnd::OutOfTime, in_loop), "ran out of time", Some(2)),
        (report(|| JobEnd::OutOfTime, ""), "ran out of time", None),
    ] {
        assert!(english(&report.message_with_advice()).contains(cause), "{report:?}");
        assert_eq!((report.verdict, report.line_number), (Verdict::Unknown, line));
    }
}

#[test]
fn java_gets_its_line_to_add() {
    let examination = examination(Language::Java, "class Queens {}");
    assert!(
        english(&examination.judged_run().unwrap().report.message_with_advice())
            .contains("System.out.println(\"place \"")
    );
}

#[test]
fn a_page_says_why_python_did_not_run() {
    let missing = report(|| serde_json::from_str(r#"{"failed":"notInBuild"}"#).unwrap(), "");
    assert!(
        english(&missing.message_with_advice()).contains("this site was built without Python"),
        "{missing:?}"
    );
    let broken = report(|| serde_json::from_str(r#"{"failed":{"error":"Out of luck."}}"#).unwrap(), "");
    assert_eq!(english(&broken.message_with_advice()), "It could not be run: Out of luck.");
}
