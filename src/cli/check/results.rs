//! The results of the files judged so far.
//!
//! Files that are checked together should all answer the same task, such as “all solutions of 8 × 8”. The majority
//! task is the one that most of them answer, and it can change the result of a file that answers another.

use std::time::{Duration, Instant};

use super::file_result::FileResult;
use crate::judge::class::{MajorityScope, TaskTally};

struct JudgedFile {
    result: FileResult,
    judged_at: Instant,
}

pub(super) struct Results {
    /// One entry for each file, in the order given. It is `None` until the file is judged.
    files: Vec<Option<JudgedFile>>,
    pub task_tally: TaskTally,
}

impl Results {
    pub(super) fn new(file_count: usize, majority_decides: MajorityScope) -> Self {
        Self {
            files: (0..file_count).map(|_| None).collect(),
            task_tally: TaskTally::new(file_count, majority_decides),
        }
    }

    pub(super) fn add(&mut self, index: usize, file_result: FileResult) {
        self.task_tally.add(&file_result.report);
        self.files[index] = Some(JudgedFile { result: file_result, judged_at: Instant::now() });
    }

    /// Takes what trying edits has shown. `None` keeps the lines that the program's steps point to.
    pub(super) fn set_suspect_lines(&mut self, index: usize, suspect_lines: Option<Vec<u32>>) {
        let Some(JudgedFile { result, .. }) = &mut self.files[index] else { return };
        result.awaits_suspects = false;
        if let Some(suspect_lines) = suspect_lines {
            result.report.suspect_lines = suspect_lines;
        }
    }

    /// The number of files that have both their verdict and their suspect lines.
    pub(super) fn complete_count(&self) -> usize {
        self.files.iter().flatten().filter(|file| !file.result.awaits_suspects).count()
    }

    /// How long ago the file at `index` was judged, if it has been.
    pub(super) fn time_since_judged(&self, index: usize) -> Option<Duration> {
        self.files[index].as_ref().map(|judged_file| judged_file.judged_at.elapsed())
    }

    /// The file's result on its own, whatever the majority task is.
    pub(super) fn result_without_majority(&self, index: usize) -> Option<&FileResult> {
        self.files[index].as_ref().map(|judged_file| &judged_file.result)
    }

    /// The file's result, adjusted for the majority task.
    pub(super) fn result_with_majority_applied(&self, index: usize) -> Option<FileResult> {
        let mut file_result = self.result_without_majority(index)?.clone();
        self.task_tally.apply_majority(&mut file_result.report);
        Some(file_result)
    }

    /// The result for CSV and JSON. Those formats have no footer, so the majority task is added as a note.
    pub(super) fn result_with_majority_note(&self, index: usize) -> Option<FileResult> {
        let mut file_result = self.result_with_majority_applied(index)?;
        file_result.report.notes.extend(
            self.task_tally.majority().map(|majority_task| majority_task.describe_as_majority().into()),
        );
        Some(file_result)
    }

    pub(super) fn results_with_majority_note(&self) -> Vec<FileResult> {
        (0..self.files.len()).filter_map(|index| self.result_with_majority_note(index)).collect()
    }
}
