//! `queens check` on several files: the class's rule, the table and the spreadsheet.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
};

use serde_json::Value;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::program::{Run, command, finish};

const ALL_OF_4: &str = "1 3 0 2\n2 0 3 1\n";
const ONE_OF_4: &str = "1 3 0 2\n";
const ALL_OF_6: &str = "1 3 5 0 2 4\n2 5 1 4 0 3\n3 0 4 1 5 2\n4 2 0 5 3 1\n";
const CLASHING: &str = "Q...\n.Q..\n..Q.\n...Q\n";

struct Class {
    folder: TempDir,
    names: Vec<String>,
}

impl Class {
    fn named(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self { folder, names: files.iter().map(|&(name, _)| name.into()).collect() }
    }

    fn of(texts: &[&str]) -> Self {
        Self::named(
            &["a", "b", "c", "d", "e", "f"].into_iter().zip(texts.iter().copied()).collect::<Vec<_>>(),
        )
    }

    fn check(&self, flags: &str) -> Run {
        finish(command(&format!("check {flags} --")).args(&self.names).current_dir(&self.folder), "")
    }

    fn rows(&self, flags: &str) -> Vec<Value> {
        serde_json::from_str(&self.check(&format!("--format json {flags}")).out).unwrap()
    }

    fn verdicts(&self, flags: &str) -> String {
        self.rows(flags).iter().map(|row| row["verdict"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn a_file_that_answers_another_question_than_its_class_is_unknown() {
    let class = Class::of(&[ONE_OF_4, ALL_OF_4, ALL_OF_4, ALL_OF_6, ALL_OF_4]);
    assert_eq!(class.verdicts(""), "unknown right right unknown right");
    let rows = class.rows("");
    let message = rows[0]["message"].as_str().unwrap();
    assert!(message.contains("one solution of 4 × 4, but most of the class for all solutions"), "{message}");
    let sentence = "Most of the class answers for all solutions of 4 × 4.";
    assert!(rows[1]["notes"].as_array().unwrap().contains(&sentence.into()));
    for format in ["text", "csv"] {
        let run = class.check(&format!("--format {format}"));
        assert!(run.out.contains(sentence) && run.status == 1, "{}", run.out);
    }
}

#[test]
fn the_rule_needs_three_files_a_majority_and_an_open_question() {
    assert_eq!(Class::of(&[ONE_OF_4, ALL_OF_4]).verdicts(""), "right right");
    assert_eq!(Class::of(&[ONE_OF_4, ALL_OF_4, ONE_OF_4, ALL_OF_4]).verdicts(""), "right right right right");
    assert_eq!(Class::of(&[ONE_OF_4, ALL_OF_4, ALL_OF_4]).verdicts("--all"), "wrong right right");
}

#[test]
fn a_board_that_clashes_is_wrong_whatever_the_class_answers() {
    assert_eq!(Class::of(&[CLASHING, ALL_OF_6, ALL_OF_6]).verdicts(""), "wrong right right");
}

#[test]
fn a_row_that_is_printed_before_the_class_is_known_says_so_and_is_corrected() {
    let class = Class::of(&[ONE_OF_4, ALL_OF_4]);
    let mut queens = command("check a b -").current_dir(&class.folder).spawn().unwrap();
    let mut lines = BufReader::new(queens.stdout.take().unwrap()).lines().map(Result::unwrap);
    let early: Vec<String> = lines.by_ref().take_while(|line| !line.starts_with("b ")).collect();
    assert!(early[0].contains("provisional") && early[3].starts_with("a     right"), "{early:?}");

    queens.stdin.take().unwrap().write_all(ALL_OF_4.as_bytes()).unwrap();
    let late: Vec<String> = lines.collect();
    assert!(late.iter().any(|line| line.starts_with("a     unknown")), "{late:?}");
    assert_eq!(late.last().unwrap(), "3 files: 2 right, 0 wrong, 1 unknown");
    assert_eq!(queens.wait().unwrap().code(), Some(1));
}

#[test]
fn columns_line_up_with_wide_and_combining_characters() {
    let class =
        Class::named(&[("王小明.txt", ALL_OF_4), ("Jose\u{301}.txt", ALL_OF_4), ("al.txt", ALL_OF_4)]);
    let table = class.check("").out;
    let verdict_columns: Vec<usize> = table
        .lines()
        .take(4)
        .map(|line| line[..line.find("verdict").or(line.find("right")).unwrap()].width())
        .collect();
    assert_eq!(verdict_columns, [12; 4], "{table}");
}

#[test]
fn the_spreadsheet_has_a_mark_for_excel_and_no_formula() {
    let class = Class::named(&[("José.txt", ALL_OF_4), ("=1+1", ALL_OF_4)]);
    assert!(class.check("--output marks.csv").out.ends_with("2 files: 2 right, 0 wrong, 0 unknown\n"));
    let text = fs::read_to_string(class.folder.path().join("marks.csv")).unwrap();
    let lines: Vec<&str> = text.split_terminator("\r\n").collect();
    assert_eq!(lines.len(), 3, "{text}");
    assert!(lines[0].starts_with("\u{feff}file,verdict,") && lines[0].ends_with(",suspects"), "{text}");
    assert!(lines[1].starts_with("José.txt,right,") && lines[2].starts_with("'=1+1,right,"), "{text}");
}

#[test]
fn the_spreadsheet_replaces_no_input_and_no_other_kind_of_file() {
    let class = Class::named(&[("answer.csv", ALL_OF_4)]);
    fs::write(class.folder.path().join("first.py"), ALL_OF_4).unwrap();
    for name in ["answer.csv", "./answer.csv", "first.py"] {
        assert_eq!(class.check(&format!("--output {name}")).status, 2, "{name}");
        assert_eq!(fs::read_to_string(class.folder.path().join(name)).unwrap(), ALL_OF_4);
    }
    for _ in 0..2 {
        assert_eq!(class.check("--output marks").status, 0, "its own file can be replaced");
    }
}

#[test]
#[cfg(unix)]
fn a_suggested_command_keeps_the_files_name_as_text() {
    let name = "-a $(echo b) `echo c` 'd' \"e\".log";
    let log = "place 0 0\nplace 1 1\nplace 2 2\nplace 3 3\nsolution\n";
    let report = Class::named(&[(name, log)]).check("-n 4").out;
    let (_, word) = report.split_once("queens watch ").unwrap_or_else(|| panic!("{report}"));
    let echoed =
        std::process::Command::new("sh").args(["-c", &format!("printf %s {word}")]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&echoed.stdout), format!("./{name}"));
}

#[test]
#[cfg(windows)]
fn a_wildcard_is_expanded() {
    let mut class = Class::named(&[("a.txt", ALL_OF_4), ("b.txt", ALL_OF_4)]);
    class.names = vec!["*.txt".into()];
    assert_eq!(class.verdicts(""), "right right");
}

#[test]
fn flags_for_running_need_the_flag_that_runs() {
    for flags in ["--trust", "--command ls", "-n 4..8", "--run -n 8..4"] {
        assert_eq!(Class::of(&[ALL_OF_4]).check(flags).status, 2, "{flags}");
    }
}
