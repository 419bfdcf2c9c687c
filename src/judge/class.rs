//! Files that are checked together are assumed to come from one class of students, and to answer the same task.

use crate::{
    judge::answer::{Fault, Note, Report, Task, Verdict},
    puzzle::Size,
    text::{Message, message},
};

/// The fewest files for which a majority is used.
const MIN_CLASS_FILES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AnsweredTask {
    task: Task,
    /// The board size, or `None` if sizes are not compared.
    size: Option<Size>,
}

impl AnsweredTask {
    /// The task in words, such as `one solution of 8 × 8`.
    fn name(self) -> Message {
        let task = match self.task {
            Task::OneSolution => "one",
            Task::AllSolutions => "all",
            Task::UniqueSolutions => "unique",
        };
        match self.size {
            Some(size) => message!("class-task-on-size", task, size),
            None => message!("class-task", task),
        }
    }

    pub(crate) fn describe_as_majority(self) -> Message {
        message!("class-majority", task = self.name())
    }
}

/// Which of the task and the size the majority of the class decides: those that the command line has not specified.
#[derive(Clone, Copy)]
pub(crate) struct MajorityScope {
    pub task: bool,
    pub size: bool,
}

/// Counts the tasks that the files answer, as their reports come in.
pub(crate) struct TaskTally {
    majority_decides: MajorityScope,
    uses_majority: bool,
    pending_file_count: usize,
    file_counts_by_task: Vec<(AnsweredTask, usize)>,
}

impl TaskTally {
    pub(crate) fn new(file_count: usize, majority_decides: MajorityScope) -> Self {
        let uses_majority = file_count >= MIN_CLASS_FILES && (majority_decides.task || majority_decides.size);
        Self {
            majority_decides,
            uses_majority,
            pending_file_count: file_count,
            file_counts_by_task: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, report: &Report) {
        self.pending_file_count -= 1;
        let Some(answered_task) = self.task_answered_by(report) else { return };
        match self.file_counts_by_task.iter_mut().find(|(other, _)| *other == answered_task) {
            Some((_, count)) => *count += 1,
            None => self.file_counts_by_task.push((answered_task, 1)),
        }
    }

    /// The task that more than half of the answers so far share. A file with no answer is not counted.
    pub(crate) fn majority(&self) -> Option<AnsweredTask> {
        let mut file_counts = self.file_counts_by_task.iter();
        file_counts
            .find(|&&(_, count)| is_majority(count, self.answer_count()))
            .map(|&(answered_task, _)| answered_task)
    }

    /// Whether the remaining files can no longer change the majority.
    pub(crate) fn is_majority_settled(&self) -> bool {
        let leading_count = self.file_counts_by_task.iter().map(|&(_, count)| count).max().unwrap_or(0);
        let max_answer_count = self.answer_count() + self.pending_file_count;
        !self.uses_majority
            || is_majority(leading_count, max_answer_count)
            || !is_majority(leading_count + self.pending_file_count, max_answer_count)
    }

    /// Whether the majority turns this report's verdict into `unknown`.
    pub(crate) fn majority_overrules(&self, report: &Report) -> bool {
        let differs_from_majority = self
            .majority()
            .zip(self.task_answered_by(report))
            .is_some_and(|(majority, answered_task)| majority != answered_task);
        differs_from_majority && depends_on_task(report)
    }

    /// Changes the verdict to `unknown` if the majority overrules it, and keeps the original finding as a note.
    pub(crate) fn apply_majority(&self, report: &mut Report) {
        let Some(majority) = self.majority() else { return };
        let Some(answered_task) = self.task_answered_by(report).filter(|_| self.majority_overrules(report))
        else {
            return;
        };
        let original_finding = message!("class-taken-alone", finding = &report.message);
        report.notes.push(Note { message: original_finding, advice: report.advice.take() });
        report.message = message!("class-differs", task = answered_task.name(), majority = majority.name());
        report.advice = Some(if answered_task.task == majority.task {
            message!("class-size-advice")
        } else {
            message!("class-task-advice")
        });
        report.verdict = Verdict::Unknown;
        report.fault = None;
        report.suspect_lines.clear();
    }

    fn answer_count(&self) -> usize {
        self.file_counts_by_task.iter().map(|(_, count)| count).sum()
    }

    fn task_answered_by(&self, report: &Report) -> Option<AnsweredTask> {
        let task = report.task.filter(|_| self.uses_majority)?;
        let size = if self.majority_decides.size { Some(report.size?) } else { None };
        Some(AnsweredTask { task, size })
    }
}

fn is_majority(count: usize, answer_count: usize) -> bool {
    count >= 2 && 2 * count > answer_count
}

/// Whether the verdict depends on the task. A crash or an invalid board is wrong for any task.
pub(crate) fn depends_on_task(report: &Report) -> bool {
    match report.fault {
        None => report.verdict == Verdict::Right,
        Some(Fault::Missing | Fault::Duplicate | Fault::Skipped) => true,
        // Without a board, this fault means a count that is too high.
        Some(Fault::Invalid) => report.board.is_none(),
        Some(_) => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Results are printed once the majority is settled, so no later file may change it.
    #[test]
    fn a_settled_majority_never_changes() {
        const FILE_COUNT: u32 = 6;
        let tasks = [None, Some(Task::OneSolution), Some(Task::AllSolutions), Some(Task::UniqueSolutions)];
        let mut early_settlement_count = 0;
        for combination in 0..tasks.len().pow(FILE_COUNT) {
            let mut tally = TaskTally::new(FILE_COUNT as usize, MajorityScope { task: true, size: false });
            let mut settled_majority = None;
            for file in 0..FILE_COUNT {
                let task = tasks[combination / tasks.len().pow(file) % tasks.len()];
                tally.add(&Report { task, ..Report::default() });
                if tally.is_majority_settled() || settled_majority.is_some() {
                    assert_eq!(*settled_majority.get_or_insert(tally.majority()), tally.majority());
                    early_settlement_count += usize::from(file + 1 < FILE_COUNT);
                }
            }
            assert!(tally.is_majority_settled());
        }
        assert!(early_settlement_count > 0);
    }
}
