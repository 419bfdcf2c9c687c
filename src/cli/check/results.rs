//! The results of the files judged so far, with the majority task applied.

use std::time::{Duration, Instant};

use super::{
    class::{Class, Unspecified},
    row::Row,
};

struct JudgedFile {
    result: Row,
    judged_at: Instant,
}

pub(super) struct Results {
    /// One entry for each file, in the order given. It is `None` until the file is judged.
    files: Vec<Option<JudgedFile>>,
    pub class: Class,
}

impl Results {
    pub(super) fn new(file_count: usize, majority_decides: Unspecified) -> Self {
        Self { files: (0..file_count).map(|_| None).collect(), class: Class::new(file_count, majority_decides) }
    }

    pub(super) fn add(&mut self, index: usize, file_result: Row) {
        self.class.add(&file_result.report);
        self.files[index] = Some(JudgedFile { result: file_result, judged_at: Instant::now() });
    }

    /// How long ago the file at `index` was judged, if it has been.
    pub(super) fn age(&self, index: usize) -> Option<Duration> {
        self.files[index].as_ref().map(|judged_file| judged_file.judged_at.elapsed())
    }

    pub(super) fn unadjusted_row(&self, index: usize) -> Option<&Row> {
        self.files[index].as_ref().map(|judged_file| &judged_file.result)
    }

    pub(super) fn row(&self, index: usize) -> Option<Row> {
        let mut file_result = self.unadjusted_row(index)?.clone();
        self.class.apply(&mut file_result.report);
        Some(file_result)
    }

    /// The result for CSV and JSON, with the majority task as a note, since those formats have no footer.
    pub(super) fn record(&self, index: usize) -> Option<Row> {
        let mut file_result = self.row(index)?;
        file_result.report.notes.extend(self.class.majority().map(|majority_task| majority_task.describe_as_majority().into()));
        Some(file_result)
    }

    pub(super) fn records(&self) -> Vec<Row> {
        (0..self.files.len()).filter_map(|index| self.record(index)).collect()
    }
}
