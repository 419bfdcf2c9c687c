//! Tests every hand-in of a download, on every core.

use std::{
    path::Path,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use super::{
    HandInResult, MarkingError, MarkingSettings, RosterSource,
    cache::{ResultCache, TestedSubmission},
    download::Download,
    mark::Student,
    output::OutputFolder,
    result::checksum_of_files,
    roster::{Roster, RosterStudent},
    summary::summary_lines,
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
        let mut students = self.test_all(&cache, on_progress)?;
        let submissions = &self.download.submissions;
        let unchanged_count = students.iter().filter(|student| student.is_result_from_earlier_run).count();
        let mut remarks = vec![message!(
            "summary-tested",
            count = submissions.len() - unchanged_count,
            unchanged = unchanged_count
        )];
        self.match_with_roster(&mut students, &cache);
        remarks.extend(self.apply_majority_task(&mut students));
        students.sort_by_cached_key(|student| (student.name.to_lowercase(), student.id.clone()));
        if !self.download.unowned_paths.is_empty() {
            let names = some_names(self.download.unowned_paths.iter());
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
    ) -> Result<Vec<Student>, FileError> {
        let submission_count = self.download.submissions.len();
        let next_index = AtomicUsize::new(0);
        let done_count = AtomicUsize::new(0);
        let test_some = || -> Result<Vec<Student>, FileError> {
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
            let mut students = test_some()?;
            for worker in workers {
                students.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
            }
            Ok(students)
        })
    }

    fn test_one(&self, index: usize, cache: &ResultCache) -> Result<Student, FileError> {
        let submission = &self.download.submissions[index];
        let files = self.download.read_files(submission);
        let files_checksum = checksum_of_files(&files);
        // The checksum of files that could not be read does not say why.
        let is_current = |tested: &TestedSubmission| {
            files.is_ok() && tested.files_checksum == files_checksum && !tested.result.depends_on_machine
        };
        let earlier_result = cache.load(&submission.id).filter(is_current).map(|tested| tested.result);
        let is_result_from_earlier_run = earlier_result.is_some();
        let tested = TestedSubmission {
            files_checksum,
            is_late: submission.is_late,
            replaced_names: submission.replaced_names.clone(),
            result: earlier_result
                .unwrap_or_else(|| HandInResult::of_files(&files, &self.settings, &self.java_tools)),
        };
        cache.store(&submission.id, &tested)?;
        let mut student = student_of(&submission.id, &submission.student_name, tested);
        if student.result.sources.is_empty() && !submission.uploads.is_empty() {
            student.remarks.push(message!(
                "remark-files",
                names = some_names(submission.uploads.iter().map(|upload| &upload.name))
            ));
        }
        Ok(Student { submission_index: Some(index), is_result_from_earlier_run, ..student })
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
        for (index, RosterStudent { id, name, .. }) in absent_students {
            // The download may hold only the late hand-ins.
            let student = match cache.load(id) {
                Some(tested) => {
                    let mut student = student_of(id, name, tested);
                    student.remarks.push(message!("remark-from-earlier-download"));
                    student
                }
                None => Student {
                    id: id.clone(),
                    name: name.clone(),
                    result: HandInResult::without_hand_in(&self.settings),
                    ..Student::default()
                },
            };
            students.push(Student { roster_indices: vec![index], ..student });
        }
    }
}

fn student_of(
    id: &str,
    name: &str,
    TestedSubmission { files_checksum, is_late, replaced_names, result }: TestedSubmission,
) -> Student {
    let remark = (!replaced_names.is_empty())
        .then(|| message!("remark-earlier-copies", names = some_names(replaced_names.iter())));
    Student {
        id: id.to_owned(),
        name: name.to_owned(),
        is_late,
        files_checksum,
        // The copy that was left out may be the one that was meant.
        has_doubtful_remark: remark.is_some() && result.verdict() != Verdict::Right,
        remarks: remark.into_iter().collect(),
        result,
        ..Student::default()
    }
}

/// The first few of some files' names.
fn some_names<'a>(names: impl Iterator<Item = &'a String>) -> Message {
    Message::with_commas(names.take(5).map(|name| excerpt(name)))
}
