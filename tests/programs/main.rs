//! Runs real programs through `queens`. `correct` holds programs in the usual styles, and `faults.tsv`
//! changes one line of them at a time.

mod compiled;
mod confinement;
mod decisions;
mod endings;
mod hand_ins;
mod local_search;
mod marking;
mod starts;
mod verdicts;

use std::{fs, path::PathBuf, process::Command};

use serde_json::Value;
use tempfile::TempDir;

fn project(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn queens(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command.args(arguments).env("LANGUAGE", "en").env("XDG_CONFIG_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

fn rows(mut command: Command) -> Vec<Value> {
    let output = command.output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn check(flags: &[&str], files: &[PathBuf]) -> Vec<Value> {
    let mut command = queens(&["check", "--run", "--format", "json"]);
    command.args(flags).args(files);
    rows(command)
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn file(&self, name: &str, text: &str) -> PathBuf {
        fs::write(self.0.path().join(name), text).unwrap();
        self.0.path().join(name)
    }
}

fn correct(name: &str) -> String {
    fs::read_to_string(project("tests/programs/correct").join(name)).unwrap()
}

/// The steps of `queens trace --format jsonl`.
fn trace(mut command: Command) -> Vec<Value> {
    let output = command.args(["--format", "jsonl"]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
