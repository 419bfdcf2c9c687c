//! Tests of judging a program in the page, with stored job results.

use super::english;
use crate::{
    judge::{
        answer::{Report, Verdict},
        page::{JobEnd, JobResult, PageExamination, PageResult},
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
    while let Some(job) = examination.take_job() {
        let stdout = if job.arguments[0].ends_with("recorder.py") { events } else { "" };
        examination.submit_result(JobResult { stdout: stdout.into(), stderr: String::new(), end: end() });
    }
    verdict(examination)
}

fn verdict(mut examination: PageExamination) -> Report {
    while examination.advance() {}
    let Some(PageResult::Verdict { run, .. }) = examination.take_result() else {
        panic!("there is no verdict")
    };
    run.report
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
    assert!(english(&verdict(examination).message_with_advice()).contains("System.out.println(\"place \""));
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

#[test]
fn the_verdict_comes_before_any_edit_is_tried_and_a_working_edit_names_its_line() {
    let mut examination = examination(Language::Python, "n = int(input())\nprint(count(n) + 1)\n");
    let finished = |stdout: String| JobResult { stdout, stderr: String::new(), end: JobEnd::Status(0) };
    while examination.take_job().is_some() {
        examination.submit_result(finished("3 solutions\n".to_owned()));
    }
    while examination.advance() {}
    assert!(matches!(examination.take_result(), Some(PageResult::Verdict { is_repair_pending: true, .. })));

    for count in [2, 10, 4, 40, 92] {
        let job = examination.take_job().unwrap();
        let [_, json] = job.files.iter().find(|[name, _]| name.ends_with(".json")).unwrap();
        let trial: serde_json::Value = serde_json::from_str(json).unwrap();
        let result_of = |change: &serde_json::Value| {
            let printed = if change[1]["lines"][0] == "print(count(n))" { count } else { 3 };
            format!("{printed} solutions\n\x1d{} finished\n", change[0])
        };
        examination
            .submit_result(finished(trial["changes"].as_array().unwrap().iter().map(result_of).collect()));
        while examination.advance() {}
    }
    let Some(PageResult::Repair(outcome)) = examination.take_result() else {
        panic!("the edits are not over")
    };
    assert_eq!(outcome.suspect_lines, [2]);
    assert_eq!(outcome.working_change.unwrap().new_lines, ["print(count(n))"]);
    assert!(examination.is_done());
}
