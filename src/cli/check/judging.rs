//! Judges one file, by running it or reading it, or explains why it is neither run nor read.

use std::path::Path;

use super::file_result::FileResult;
use crate::{
    files,
    judge::{
        answer::{Checker, Report, Verdict},
        record::check_text,
        run::{self, HandInRequest, JudgedHandIn, PendingRepair},
    },
    text::message,
};

const MAX_FILE_BYTES: usize = 256 << 20;

pub(super) struct FileJudge {
    pub checker: Checker,
    /// How to run each program. It is `None` without `--run`.
    pub run_request: Option<HandInRequest>,
    /// The address that is put before each link, from `--site`.
    pub site_address: String,
}

impl FileJudge {
    /// The file's result, and for a program that may be faulty the edits to try next.
    pub(super) fn judge_file(&self, path: &Path) -> (FileResult, Option<PendingRepair>) {
        let report = match &self.run_request {
            Some(request) if request.command.is_some() || run::is_hand_in(path) => {
                let JudgedHandIn { run, pending_repair } = run::judge_hand_in(path, request);
                let file_result = FileResult {
                    skipped_square: run.recording.mistake.as_ref().and_then(|mistake| mistake.skipped_square),
                    awaits_suspects: pending_repair.is_some(),
                    ..FileResult::new(path, run.report, &self.site_address)
                };
                return (file_result, pending_repair);
            }
            None if path.is_dir() => Report::unknown(message!("check-is-folder")),
            None if path.exists() && run::is_hand_in(path) => match run::advice_on_other_language(path) {
                Some(advice) => Report::unknown(advice),
                None => Report::unknown(message!("check-is-program")),
            },
            _ => self.read_and_check_file(path),
        };
        (FileResult::new(path, report, &self.site_address), None)
    }

    /// Checks a text. One that looks like source code is still checked, and only gets a note, since a program's output
    /// (such as a traceback) may quote its source.
    fn check_file_text(&self, text: String) -> Report {
        let advice = run::advice_on_misnamed_source(&text);
        let mut report = check_text(&self.checker, text);
        if report.verdict != Verdict::Right {
            report.notes.extend(advice);
        }
        report
    }

    fn read_and_check_file(&self, path: &Path) -> Report {
        let report = match files::read_text_with_limit(path, MAX_FILE_BYTES) {
            Ok(text) => self.check_file_text(text),
            Err(error) => Report::unknown(error.sentence()),
        };
        // The checker takes one size, and `-n` may list several.
        let requested_sizes = self.run_request.as_ref().map_or(&[][..], |request| &request.sizes);
        match report.size {
            Some(size)
                if report.verdict == Verdict::Right
                    && requested_sizes.len() > 1
                    && !requested_sizes.contains(&size) =>
            {
                Report::unknown(message!("check-other-size", size))
            }
            _ => report,
        }
    }
}
