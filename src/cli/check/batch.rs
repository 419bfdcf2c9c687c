//! Judges the files on every core, and prints each file's result when it is ready. Every file gets its verdict
//! before any edit of a wrong program is tried.

use std::{
    collections::VecDeque,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use super::{file_result::FileResult, printer::Printer, results::Results, spreadsheet::Spreadsheet};
use crate::{
    cli::{Failure, progress::Progress, terminal::print_message},
    judge::{answer::Verdict, run::PendingRepair, sandbox},
    text::{Wording, message},
};

const POLL_INTERVAL: Duration = Duration::from_millis(200);
const SAVE_INTERVAL: Duration = Duration::from_secs(1);
/// How long Ctrl-C waits for the last results to be printed, in case the output's reader has stalled.
const MAX_WAIT_FOR_OUTPUT: Duration = Duration::from_secs(5);
/// The same stack size as a main thread has.
const WORKER_STACK_BYTES: usize = 8 << 20;

enum BatchEvent {
    /// A file's index in the batch, and its result.
    Judged(usize, Box<FileResult>),
    /// A wrong program's index in the batch, and its suspect lines if its edits could be tried.
    EditsTried(usize, Option<Vec<u32>>),
    /// The user pressed Ctrl-C. The process exits when this sender is dropped.
    Interrupted(Sender<()>),
}

pub(super) struct Batch<'a> {
    pub files: &'a [PathBuf],
    pub results: Results,
    pub printer: Printer,
    pub spreadsheet: Option<Spreadsheet>,
    pub wording: Wording,
}

impl Batch<'_> {
    pub(super) fn run(
        self,
        judge: impl Fn(&Path) -> (FileResult, Option<PendingRepair>) + Sync,
    ) -> Result<ExitCode, Failure> {
        let (sender, events) = mpsc::channel();
        let interrupt_sender = sender.clone();
        sandbox::on_interrupt(move || {
            let (exit_guard, guard_drop_receiver) = mpsc::channel();
            _ = interrupt_sender.send(BatchEvent::Interrupted(exit_guard));
            _ = guard_drop_receiver.recv_timeout(MAX_WAIT_FOR_OUTPUT);
        });
        let files = self.files;
        let next_file_index = AtomicUsize::new(0);
        let pending_repairs = Mutex::new(VecDeque::new());
        let lock_repairs = || pending_repairs.lock().unwrap_or_else(PoisonError::into_inner);
        let next_repair = || lock_repairs().pop_front();
        let judge_files = || {
            loop {
                let index = next_file_index.fetch_add(1, Ordering::Relaxed);
                let Some(file) = files.get(index) else { break };
                let (file_result, pending_repair) = judge(file);
                _ = sender.send(BatchEvent::Judged(index, Box::new(file_result)));
                lock_repairs().extend(pending_repair.map(|repair| (index, repair)));
            }
            while let Some((index, repair)) = next_repair() {
                let outcome = PendingRepair::run(repair, &AtomicBool::new(false));
                _ = sender.send(BatchEvent::EditsTried(index, outcome.map(|outcome| outcome.suspect_lines)));
            }
        };
        // Use plain threads: a rayon thread that waits for a parallel count of solutions would start another file
        // meanwhile.
        let core_count = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let spawn_worker =
                |_| thread::Builder::new().stack_size(WORKER_STACK_BYTES).spawn_scoped(scope, judge_files);
            let workers =
                (0..core_count.min(files.len())).map(spawn_worker).collect::<Result<Vec<_>, _>>()?;
            self.collect_results(&events, || workers.iter().any(|worker| !worker.is_finished()))
        })
    }

    fn collect_results(
        mut self,
        events: &Receiver<BatchEvent>,
        has_running_worker: impl Fn() -> bool,
    ) -> Result<ExitCode, Failure> {
        let progress = Progress::new(message!("progress-checking"));
        let mut output = DeferredErrorStdout { error: None };
        let mut judged_count = 0;
        let mut last_save = LastSave { result_count: 0, time: Instant::now() };
        let mut pending_exit_guard = None;
        while self.results.complete_count() < self.files.len() && pending_exit_guard.is_none() {
            let had_running_worker = has_running_worker();
            match events.recv_timeout(POLL_INTERVAL) {
                Ok(BatchEvent::Judged(index, file_result)) => {
                    self.results.add(index, *file_result);
                    judged_count += 1;
                }
                Ok(BatchEvent::EditsTried(index, suspect_lines)) => {
                    self.results.set_suspect_lines(index, suspect_lines)
                }
                Ok(BatchEvent::Interrupted(exit_guard)) => pending_exit_guard = Some(exit_guard),
                Err(RecvTimeoutError::Timeout) if had_running_worker => {}
                // A worker has panicked. The other results are still printed.
                Err(_) => break,
            }
            progress
                .set((judged_count + self.results.complete_count()) as f64 / (2 * self.files.len()) as f64);
            let mut text = Vec::new();
            self.printer.print_ready(&mut text, &self.results)?;
            if !text.is_empty() {
                progress.hide_during(|| output.write(&text));
            }
            self.save_if_due(&mut last_save, judged_count);
        }
        drop(progress);

        let outcome = self.finish(output);
        let Some(exit_guard) = pending_exit_guard else { return outcome };
        if let Err(failure) = outcome {
            failure.print_and_get_exit_status();
        }
        print_message(&message!("check-stopped", judged = judged_count, files = self.files.len()));
        // Dropping the guard lets the Ctrl-C handler end the process, so this thread only waits.
        drop(exit_guard);
        loop {
            thread::park();
        }
    }

    /// Saves the spreadsheet periodically. A failure may be temporary, as when Excel has the file open, so only the
    /// final save, in `finish`, reports a failure.
    fn save_if_due(&self, last_save: &mut LastSave, judged_count: usize) {
        if let Some(spreadsheet) = &self.spreadsheet
            && judged_count > last_save.result_count
            && last_save.time.elapsed() > SAVE_INTERVAL
            && spreadsheet.can_be_saved_repeatedly()
        {
            _ = spreadsheet.save(&self.results.results_with_majority_note(), self.wording);
            *last_save = LastSave { result_count: judged_count, time: Instant::now() };
        }
    }

    fn finish(&mut self, mut output: DeferredErrorStdout) -> Result<ExitCode, Failure> {
        let file_results = self.results.results_with_majority_note();
        let save_result = self
            .spreadsheet
            .as_ref()
            .map_or(Ok(()), |spreadsheet| spreadsheet.save(&file_results, self.wording));
        let mut text = Vec::new();
        self.printer.finish(&mut text, &self.results)?;
        output.write(&text);
        save_result.map_err(Failure::other)?;
        match output.error {
            // A closed pipe does not change the exit status, which gives the verdict.
            Some(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
            _ if file_results.iter().all(|file_result| file_result.report.verdict == Verdict::Right) => {
                Ok(ExitCode::SUCCESS)
            }
            _ => Ok(ExitCode::FAILURE),
        }
    }
}

struct LastSave {
    result_count: usize,
    time: Instant,
}

/// Standard output. An error is deferred to the end, since `--output` and the exit status still need every result.
struct DeferredErrorStdout {
    error: Option<io::Error>,
}

impl DeferredErrorStdout {
    fn write(&mut self, text: &[u8]) {
        if self.error.is_none() {
            let mut out = io::stdout().lock();
            self.error = out.write_all(text).and_then(|()| out.flush()).err();
        }
    }
}
