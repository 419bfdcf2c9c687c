//! Turns a log into a `Run` incrementally. A new line of text can change how earlier ones are read, for example by
//! showing that the board is larger. The recording is then rebuilt.
//!
//! The text may turn out to be an answer instead: only final boards or counts, with no steps of a search.

use std::sync::Arc;

use super::{
    ExaminedRun, StepAction,
    builder::RecordingBuilder,
    log::{Log, LogEnd, LogForm, LogItem, is_log, lines_of, to_zero_based},
    log_verdict::{LogVerdict, judge_log},
    printed_answer::recording_of_answer,
};
use crate::{
    judge::answer::{Checker, Note, Report, Task, Verdict, task_of},
    options::RunHints,
    puzzle::{Conventions, PairOrder, Puzzle},
    text::{Message, message},
};

const ITEMS_PER_SLICE: usize = 1024;
/// The limit on an answer's length. A longer text is judged as a log, because checking an answer is not incremental and
/// would block.
const MAX_ANSWER_BYTES: usize = 8 << 20;

pub(super) struct LogAnalysis {
    log: Log,
    /// The raw text, kept for as long as it may turn out to be an answer instead of a log.
    possible_answer_text: Option<String>,
    builder: RecordingBuilder,
    /// The way of writing steps from which the recording is being built.
    form: LogForm,
    next_item_index: usize,
    /// How the log's text ended, once it has.
    end: Option<LogEnd>,
}

impl LogAnalysis {
    pub(super) fn new(title: Arc<str>) -> Self {
        Self::with_conventions(title, &Conventions::default())
    }

    fn with_conventions(title: Arc<str>, conventions: &Conventions) -> Self {
        let log = Log::new(conventions);
        let builder = RecordingBuilder::new(title, log.best_step_list().infer_format(&Checker::default()));
        Self {
            builder,
            form: log.best_step_list().form,
            log,
            possible_answer_text: Some(String::new()),
            next_item_index: 0,
            end: None,
        }
    }

    /// Judges a complete log in one call.
    pub(super) fn check(checker: &Checker, text: String) -> Report {
        let mut analysis = Self::with_conventions("".into(), &checker.conventions);
        for text_line in lines_of(&text) {
            analysis.log.read_line(text_line);
        }
        drop(text);
        analysis.end_input(LogEnd::Complete);
        while analysis.record_slice(checker) {}
        let verdict = analysis.judge(checker);
        analysis.run_with_verdict(verdict, checker).report
    }

    pub(super) fn read_line(&mut self, text_line: &str) {
        self.log.read_line(text_line);
        self.possible_answer_text.take_if(|text| text.len() > MAX_ANSWER_BYTES);
        if let Some(text) = &mut self.possible_answer_text {
            text.extend([text_line, "\n"]);
        }
    }

    pub(super) fn end_input(&mut self, end: LogEnd) {
        self.end = Some(end);
        self.possible_answer_text.take_if(|text| self.log.has_explicit_steps() || is_log(text));
        self.log.find_all_boards();
        if !self.log.has_explicit_steps() {
            self.restart_recording();
        }
    }

    /// Adds the next few items of the log to the recording. Returns whether there were any.
    pub(super) fn advance(&mut self, hints: &RunHints) -> bool {
        if self.end.is_none() {
            self.log.find_new_boards();
        }
        self.record_slice(&checker_for(hints))
    }

    pub(super) fn restart_recording(&mut self) {
        self.builder = RecordingBuilder::new(self.builder.recording.title.clone(), self.builder.format);
        self.next_item_index = 0;
    }

    pub(super) fn has_reached_limit(&self) -> bool {
        let has_no_room_for_boards = self.log.has_too_much_output() && !self.log.has_explicit_steps();
        self.builder.is_cut_short || self.log.best_step_list().is_full() || has_no_room_for_boards
    }

    /// The run so far. It gets a verdict only if `is_final`: the log has ended, or has reached a size limit.
    pub(super) fn current_run(&mut self, hints: &RunHints, is_final: bool) -> ExaminedRun {
        let checker = checker_for(hints);
        let verdict =
            if is_final { self.judge(&checker) } else { LogVerdict::unknown(message!("log-still-coming")) };
        self.builder.recording.is_growing = !is_final;
        self.run_of_answer(&checker).unwrap_or_else(|| self.run_with_verdict(verdict, &checker))
    }

    /// The run for a complete text that is an answer instead of a log. The checker gives its verdict.
    fn run_of_answer(&self, checker: &Checker) -> Option<ExaminedRun> {
        let text = self.possible_answer_text.as_ref().filter(|_| self.end == Some(LogEnd::Complete))?;
        let mut report = checker.check(text.clone());
        let log_recording = &self.builder.recording;
        let recording = recording_of_answer(log_recording.title.clone(), text, checker, report.size)
            .unwrap_or_else(|| log_recording.clone());
        if recording.step_count() > 0 {
            report.notes.insert(0, message!("note-boards-played").into());
        } else if report.verdict == Verdict::Unknown {
            return None;
        } else {
            report.notes.push(message!("note-nothing-to-play").into());
        }
        Some(ExaminedRun::new(recording, report))
    }

    fn record_slice(&mut self, checker: &Checker) -> bool {
        let format = self.log.best_step_list().infer_format(checker);
        if format != self.builder.format || self.log.best_step_list().form != self.form {
            self.builder.format = format;
            self.form = self.log.best_step_list().form;
            self.restart_recording();
        }
        let items = &self.log.best_step_list().items[self.next_item_index..];
        let items = &items[..items.len().min(ITEMS_PER_SLICE)];
        self.next_item_index += items.len();
        let builder = &mut self.builder;
        for item in items {
            match item {
                &LogItem::Step { act, source_line } => {
                    builder.add_pending_solution();
                    builder.source_line = source_line;
                    builder.add_step(match act {
                        StepAction::Place(square) => {
                            StepAction::Place(to_zero_based(square, format.coordinate_base))
                        }
                        StepAction::Remove(square) => {
                            StepAction::Remove(to_zero_based(square, format.coordinate_base))
                        }
                        other => other,
                    });
                }
                LogItem::Board(board) => {
                    builder.change_board_to(&board.zero_based_queens(format.coordinate_base))
                }
                LogItem::Call(text) => builder.enter_call(text.clone(), Box::default(), false),
                LogItem::Return => builder.leave_call(),
            }
        }
        !items.is_empty()
    }

    fn judge(&mut self, checker: &Checker) -> LogVerdict {
        self.builder.add_pending_solution();
        self.builder.is_cut_short = self.has_reached_limit();
        judge_log(&mut self.builder, &self.log, checker, self.end.unwrap_or(LogEnd::Interrupted))
    }

    fn run_with_verdict(&self, verdict: LogVerdict, checker: &Checker) -> ExaminedRun {
        let mut recording = self.builder.recording.clone();
        let mut report = verdict.into_report(&mut recording);
        if let Some((board, puzzle)) = report.board.as_mut().zip(checker.puzzle.as_ref()) {
            board.blocked = puzzle.blocked().within(board.size);
        }
        let assumptions = self.assumptions(&report, checker);
        report.notes.splice(..0, assumptions.into_iter().map(Note::from));
        ExaminedRun::new(recording, report)
    }

    /// The assumptions made in reading the log, one sentence each.
    fn assumptions(&self, report: &Report, checker: &Checker) -> Vec<Message> {
        if self.builder.recording.step_count() == 0 {
            return Vec::new();
        }
        let format = self.builder.format;
        let first_coordinate = match (self.form, self.log.pair_order()) {
            (LogForm::Words | LogForm::Pairs, PairOrder::RowColumn) => "row",
            (LogForm::Words | LogForm::Pairs, PairOrder::Xy) => "column",
            _ => "none",
        };
        let one_based_axes = match format.coordinate_base {
            [0, 0] => "none",
            [0, _] => "rows",
            [_, 0] if self.form != LogForm::Lists => "columns",
            _ => "both",
        };
        let mut sentences = vec![message!(
            "note-log-reading",
            from_one = one_based_axes,
            form = self.form.fluent_selector(),
            first = first_coordinate
        )];
        if format.placement_overwrites {
            sentences.push(message!("note-log-overwrites"));
        }
        let is_task_or_size_assumed = checker.task.is_none() || checker.puzzle.is_none();
        if is_task_or_size_assumed
            && let Some(task) = report.task
            && let Some(size) = report.size
        {
            sentences.push(match task {
                Task::OneSolution => message!("note-log-for-one", size),
                Task::AllSolutions => message!("note-log-for-all", size),
                Task::UniqueSolutions => message!("note-log-for-classes", size),
            });
        }
        sentences
    }
}

fn checker_for(hints: &RunHints) -> Checker {
    Checker::new(hints.size.map(Puzzle::empty), hints.wanted_solutions.map(task_of))
}
