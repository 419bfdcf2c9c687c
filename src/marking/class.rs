//! Tests every hand-in of a download, on every core.

use std::{
    path::Path,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use super::{
    HandInResult, MarkingError, MarkingSettings, RosterSource, cache::ResultCache, download::Download,
    mark::Student, output::OutputFolder, result::checksum_of_files, roster::Roster, summary::summary_lines,
};
use crate::{
    files::FileError,
    judge::{
        answer::{Report, Verdict},
        class::{MajorityScope, TaskTally},
        run::JavaTools,
    },
    text::{Message, excerpt, message},
};

/// The same stack size as a main thread has.
const WORKER_STACK_BYTES: usize = 8 << 20;

pub(crate) struct ClassMarking {
    download: Download,
    roster: Option<Roster>,
    output: OutputFolder,
    settings: MarkingSettings,
    java_tools: JavaTools,
}

struct TestedSubmission {
    index: usize,
    files_checksum: u64,
    result: HandInResult,
    is_from_earlier_run: bool,
}

impl ClassMarking {
    /// Reads the marker's files, and fails on any mistake in them. It runs nothing.
    pub(crate) fn prepare(
        download_path: &Path,
        roster_source: Option<&RosterSource>,
        output_path: &Path,
        settings: MarkingSettings,
    ) -> Result<Self, MarkingError> {
        let download = Download::open(download_path)?;
        let roster = roster_source
            .map(|source| Roster::read(&source.path, source.grade_column.as_deref()))
            .transpose()?;
        if let Some((roster, source)) = roster.as_ref().zip(roster_source)
            && download.submissions.iter().all(|submission| roster.owners_of(submission).is_empty())
        {
            return Err(MarkingError::in_file(&source.path, message!("roster-of-other-class")));
        }
        let output = OutputFolder::open(output_path, download_path, roster_source)?;
        Ok(Self { download, roster, output, settings, java_tools: JavaTools::default() })
    }

    /// Marks the class, and returns the lines of its summary. `on_progress` gets the fraction that is done.
    pub(crate) fn run(self, on_progress: impl Fn(f64) + Sync) -> Result<Vec<String>, MarkingError> {
        let cache = ResultCache::new(self.output.cache_folder(), &self.settings);
        let tested_submissions = self.test_all(&cache, on_progress)?;
        let submissions = &self.download.submissions;
        let unchanged_count = tested_submissions.iter().filter(|tested| tested.is_from_earlier_run).count();
        let mut students: Vec<Student> =
            tested_submissions.into_iter().map(|tested| self.student_of(tested)).collect();
        let mut remarks = vec![message!(
            "summary-tested",
            count = submissions.len() - unchanged_count,
            unchanged = unchanged_count
        )];
        self.match_with_roster(&mut students, &cache);
        remarks.extend(self.apply_majority_task(&mut students));
        students.sort_by_cached_key(|student| (student.name.to_lowercase(), student.id.clone()));
        if !self.download.unowned_paths.is_empty() {
            let names =
                Message::with_commas(self.download.unowned_paths.iter().take(5).map(|path| excerpt(path)));
            remarks.push(message!("summary-unowned-files", count = self.download.unowned_paths.len(), names));
        }
        let (marks, written_files) =
            self.output.write(students, &self.download, self.roster.as_ref(), &self.settings)?;
        let lines = summary_lines(&marks, remarks, written_files, &self.settings);
        self.output.write_summary(&lines)?;
        Ok(lines)
    }

    fn test_all(
        &self,
        cache: &ResultCache,
        on_progress: impl Fn(f64) + Sync,
    ) -> Result<Vec<TestedSubmission>, FileError> {
        let submission_count = self.download.submissions.len();
        let next_index = AtomicUsize::new(0);
        let done_count = AtomicUsize::new(0);
        let test_some = || -> Result<Vec<TestedSubmission>, FileError> {
            let indices = std::iter::repeat_with(|| next_index.fetch_add(1, Ordering::Relaxed));
            let report_progress = |_: &_| {
                on_progress((done_count.fetch_add(1, Ordering::Relaxed) + 1) as f64 / submission_count as f64)
            };
            indices
                .take_while(|&index| index < submission_count)
                .map(|index| self.test_one(index, cache))
                .inspect(report_progress)
                .collect()
        };
        // Use plain threads: a rayon thread that waits for a parallel count of solutions would start another hand-in.
        let core_count = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let spawn_worker =
                |_| thread::Builder::new().stack_size(WORKER_STACK_BYTES).spawn_scoped(scope, test_some).ok();
            let workers: Vec<_> = (1..core_count.min(submission_count)).filter_map(spawn_worker).collect();
            let mut tested_submissions = test_some()?;
            for worker in workers {
                tested_submissions
                    .extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
            }
            Ok(tested_submissions)
        })
    }

    fn test_one(&self, index: usize, cache: &ResultCache) -> Result<TestedSubmission, FileError> {
        let submission = &self.download.submissions[index];
        let files = self.download.read_files(submission);
        let files_checksum = checksum_of_files(&files);
        // The checksum of files that could not be read does not say why.
        if let Some((stored_checksum, result)) = cache.load(&submission.id).filter(|_| files.is_ok())
            && stored_checksum == files_checksum
            && !result.depends_on_machine
        {
            return Ok(TestedSubmission { index, files_checksum, result, is_from_earlier_run: true });
        }
        let result = HandInResult::of_files(&files, &self.settings, &self.java_tools);
        cache.store(&submission.id, files_checksum, &result)?;
        Ok(TestedSubmission { index, files_checksum, result, is_from_earlier_run: false })
    }

    fn student_of(
        &self,
        TestedSubmission { index, files_checksum, result, .. }: TestedSubmission,
    ) -> Student {
        let submission = &self.download.submissions[index];
        let replaced_names = &submission.replaced_names;
        let remark = (!replaced_names.is_empty()).then(|| {
            message!(
                "remark-earlier-copies",
                names = Message::with_commas(replaced_names.iter().take(5).map(|name| excerpt(name)))
            )
        });
        let upload_names = submission.uploads.iter().take(5).map(|upload| excerpt(&upload.name));
        let files_remark = (result.sources.is_empty() && !submission.uploads.is_empty())
            .then(|| message!("remark-files", names = Message::with_commas(upload_names)));
        Student {
            id: submission.id.clone(),
            name: submission.student_name.clone(),
            is_late: submission.is_late,
            submission_index: Some(index),
            roster_indices: Vec::new(),
            files_checksum,
            // The copy that was left out may be the one that was meant.
            has_doubtful_remark: remark.is_some() && result.verdict() != Verdict::Right,
            remarks: remark.into_iter().chain(files_remark).collect(),
            result,
        }
    }

    /// If no task is set, takes the verdicts from a program that answers another than most do. Returns what most answer.
    fn apply_majority_task(&self, students: &mut [Student]) -> Option<Message> {
        let is_task_open = self
            .settings
            .assignment
            .tests
            .iter()
            .all(|graded_test| graded_test.test.task.is_none() || graded_test.test.size.get() == 1);
        let mut tally = TaskTally::new(students.len(), MajorityScope { task: is_task_open, size: false });
        let report_of = |student: &Student| Report {
            task: student.result.task,
            verdict: Verdict::Right,
            ..Report::default()
        };
        for student in &*students {
            tally.add(&report_of(student));
        }
        let majority = tally.majority()?;
        let other_task_text = self.settings.wording.text(&message!("mark-may-answer-other-task"));
        for student in students {
            let mut report = report_of(student);
            tally.apply_majority(&mut report);
            let Student { result, remarks, has_doubtful_remark, .. } = student;
            if report.verdict == Verdict::Right || !result.tests.iter().any(|test| test.depends_on_task) {
                continue;
            }
            result
                .shown_run
                .take_if(|run| result.tests[run.test_index].depends_on_task && run.fault.is_some());
            for test in result.tests.iter_mut().filter(|test| test.depends_on_task) {
                test.verdict = Verdict::Unknown;
                test.fault = None;
                test.message = format!("{} {other_task_text}", test.message);
            }
            remarks.push(report.message);
            *has_doubtful_remark = true;
        }
        Some(message!("summary-majority", majority = majority.describe_as_majority()))
    }

    /// Gives the students their names and rows, and adds those who are not in the download.
    fn match_with_roster(&self, students: &mut Vec<Student>, cache: &ResultCache) {
        let Some(roster) = &self.roster else { return };
        let mut hand_in_counts = vec![0; roster.students.len()];
        for student in students.iter_mut() {
            let submission = student.submission_index.map(|index| &self.download.submissions[index]);
            student.roster_indices =
                submission.map(|submission| roster.owners_of(submission)).unwrap_or_default();
            student.is_late |=
                student.roster_indices.iter().any(|&index| roster.is_late(&roster.students[index]));
            if let [index] = student.roster_indices[..] {
                student.name.clone_from(&roster.students[index].name);
            }
            for &index in &student.roster_indices {
                hand_in_counts[index] += 1;
            }
        }
        for student in students.iter_mut() {
            let remark = match student.roster_indices.iter().map(|&index| hand_in_counts[index]).max() {
                None => message!("remark-not-on-roster"),
                Some(1) => continue,
                Some(_) => message!("remark-several-hand-ins"),
            };
            student.remarks.push(remark);
            student.has_doubtful_remark = true;
        }
        let absent_students =
            roster.students.iter().enumerate().filter(|&(index, _)| hand_in_counts[index] == 0);
        for (index, student) in absent_students {
            let mut student = Student {
                id: student.id.clone(),
                name: student.name.clone(),
                roster_indices: vec![index],
                ..Student::default()
            };
            // The download may hold only the late hand-ins.
            if let Some((files_checksum, result)) = cache.load(&student.id) {
                student.files_checksum = files_checksum;
                student.result = result;
                student.remarks.push(message!("remark-from-earlier-download"));
            } else {
                student.result = HandInResult::without_hand_in(&self.settings);
            }
            students.push(student);
        }
    }
}
