//! Tests of language detection.

use std::{fs, path::PathBuf};

use crate::{
    Named,
    judge::record::LOG_LINE_SNIPPETS,
    options::{Language, OtherLanguage, WorkKind},
};

fn files_under(folder: &str) -> impl Iterator<Item = (PathBuf, String)> {
    let entries = walkdir::WalkDir::new(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(folder));
    let paths = entries.into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter_map(|path| Some((path.clone(), fs::read_to_string(path).ok()?)))
}

fn name_of_language(text: &str) -> String {
    match WorkKind::of_source(text) {
        Some(WorkKind::Program(language)) => language.to_string(),
        Some(WorkKind::OtherLanguageProgram(language)) => language.name().to_owned(),
        _ => "none".to_owned(),
    }
}

#[test]
fn each_language_is_recognised_from_a_few_lines() {
    let samples = include_str!("../../../tests/programs/languages.txt").split("=== ");
    let samples: Vec<_> = samples.filter_map(|sample| sample.split_once('\n')).collect();
    let found: Vec<_> = samples.iter().map(|(_, text)| name_of_language(text)).collect();
    assert_eq!(found, samples.iter().map(|&(name, _)| name).collect::<Vec<_>>());
    for &language in OtherLanguage::ALL {
        let name = language.name();
        assert!(found.iter().any(|other| other == name), "{name} has no sample");
        assert!(LOG_LINE_SNIPPETS.iter().any(|&(other, _)| other == name), "{name} has no line to add");
    }
}

#[test]
fn a_program_that_can_be_run_keeps_its_language() {
    let mut checked = 0;
    for (path, text) in ["tests/programs", "tests/hand-ins", "assets"].into_iter().flat_map(files_under) {
        let is_notebook_or_header = path.extension().is_some_and(|ending| ending == "ipynb" || ending == "h");
        if let Some(language) = Language::of_file(&path).filter(|_| !is_notebook_or_header) {
            let found = name_of_language(&text);
            // A text with no sign of any language is assumed to be Python.
            if language == Language::Python && found == "none" {
                continue;
            }
            assert_eq!(found, language.to_string(), "{}", path.display());
            checked += 1;
        }
    }
    assert!(checked > 90);
}

#[test]
fn no_board_output_or_log_is_a_program() {
    let folders = ["tests/answers", "tests/boards", "tests/reference", "tests/released/logs"];
    for (path, text) in folders.into_iter().flat_map(files_under) {
        assert_eq!(name_of_language(&text), "none", "{}", path.display());
    }
}
