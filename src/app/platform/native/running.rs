//! Runs the user's program, and reads their log.

use std::{
    fs,
    path::Path,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc,
        mpsc::Receiver,
    },
    thread,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use crate::{
    app::{
        command::{Command, Import, StartPolicy},
        frame::Phase,
        run_in_progress::RunInProgress,
        view::{Notices, PlatformRequest, RunRequest},
    },
    cli::FileToWatch,
    files,
    judge::{
        record::{ExaminedRun, LogEnd},
        repair::RepairOutcome,
        run,
        run::{HandInRequest, JudgedHandIn, LogFeed},
        sandbox::Rights,
    },
    options::RunHints,
    puzzle::MAX_INPUT_BYTES,
    text::{Message, ToMessage},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunningProgramOrLog>()
        .add_systems(Update, deliver_results.before(Phase::Commands))
        .add_systems(Update, carry_out_requests.in_set(Phase::Platform));
}

/// The program that is running, or the log that is being read. The mutex only makes the receivers `Sync`, as a
/// resource must be.
#[derive(Resource, Default)]
struct RunningProgramOrLog(Mutex<ProgramAndLogSlots>);

#[derive(Default)]
struct ProgramAndLogSlots {
    program: Option<RunningProgram>,
    log: Option<LogFeed>,
}

enum ProgramResult {
    Verdict { run: Box<ExaminedRun>, is_repair_pending: bool },
    Repair(Option<RepairOutcome>),
}

/// A program that a thread is judging. Dropping this value stops the program.
struct RunningProgram {
    result_receiver: Receiver<ProgramResult>,
    cancel_flag: Arc<AtomicBool>,
}

impl RunningProgram {
    fn start(run_request: RunRequest, wake_app: impl Fn() + Send + 'static) -> Self {
        let (sender, result_receiver) = mpsc::channel();
        let cancel_flag = Arc::new(AtomicBool::new(false));
        let thread_cancel_flag = cancel_flag.clone();
        let rights = if run_request.is_trusted { Rights::Trusted } else { Rights::Confined };
        let request = HandInRequest::for_display(run_request.hints, rights);
        thread::spawn(move || {
            let JudgedHandIn { run, pending_repair } = match &run_request.file {
                Some(path) => run::judge_hand_in_with_cancel(path, &request, &thread_cancel_flag),
                None => run::judge_text(
                    &run_request.title,
                    run_request.language,
                    &run_request.text,
                    &request,
                    &thread_cancel_flag,
                ),
            };
            _ = sender.send(ProgramResult::Verdict {
                run: run.into(),
                is_repair_pending: pending_repair.is_some(),
            });
            wake_app();
            if let Some(repair) = pending_repair {
                _ = sender.send(ProgramResult::Repair(repair.run(&thread_cancel_flag)));
                wake_app();
            }
        });
        Self { result_receiver, cancel_flag }
    }
}

impl Drop for RunningProgram {
    fn drop(&mut self) {
        self.cancel_flag.store(true, Ordering::Relaxed);
    }
}

/// The import for the file that `queens watch` was given.
pub(super) fn import_for_file_to_watch(
    FileToWatch { path, program, hints, rights, title }: FileToWatch,
) -> Import {
    let start_policy =
        if rights == Rights::Trusted { StartPolicy::RunTrusted } else { StartPolicy::RunConfined };
    match program {
        Some(work) => Import::Work {
            title: Some(title),
            work_without_file: work,
            file: Some(path),
            start: start_policy,
        },
        None => Import::LogFile { title, hints, file: path },
    }
}

/// The command for a file that is dropped or opened. A program is not run until the user asks, and a file too long
/// for a paste can only be a log.
pub(super) fn command_for_file(path: &Path) -> Result<Command, Message> {
    let title = run::short_file_name(path);
    let hints = RunHints::default();
    let file = path.to_owned();
    Ok(match run::read_program(path, &hints).map_err(|error| error.to_message())? {
        Some(work) => Import::Work {
            title: Some(title),
            work_without_file: work,
            file: Some(file),
            start: StartPolicy::WaitForUser,
        }
        .into(),
        None if fs::metadata(path).is_ok_and(|metadata| metadata.len() > MAX_INPUT_BYTES as u64) => {
            Import::LogFile { title, hints, file }.into()
        }
        None => Command::Paste(files::read_text(path).map_err(|error| error.to_message())?),
    })
}

fn deliver_results(mut slots: ResMut<RunningProgramOrLog>, mut run_in_progress: ResMut<RunInProgress>) {
    let ProgramAndLogSlots { program, log } = slots.0.get_mut().unwrap_or_else(PoisonError::into_inner);
    for result in program.iter().flat_map(|program| program.result_receiver.try_iter()) {
        match result {
            ProgramResult::Verdict { run, is_repair_pending } => {
                run_in_progress.deliver_run(*run, is_repair_pending)
            }
            ProgramResult::Repair(outcome) => run_in_progress.deliver_repair(outcome),
        }
    }
    if let Some(log) = log {
        run_in_progress.feed_examiner(|examiner| log.pass_to(examiner));
    }
}

fn carry_out_requests(
    mut requests: MessageReader<PlatformRequest>,
    mut slots: ResMut<RunningProgramOrLog>,
    mut notices: ResMut<Notices>,
    mut run_in_progress: ResMut<RunInProgress>,
    event_loop: Res<EventLoopProxyWrapper>,
) {
    let ProgramAndLogSlots { program, log } = slots.0.get_mut().unwrap_or_else(PoisonError::into_inner);
    for request in requests.read() {
        let event_loop = (**event_loop).clone();
        let wake_app = move || _ = event_loop.send_event(WinitUserEvent::WakeUp);
        match request {
            PlatformRequest::RunProgram(run_request) => {
                *program = Some(RunningProgram::start(run_request.clone(), wake_app))
            }
            PlatformRequest::ReadLog(file) => match LogFeed::open(file, wake_app) {
                Ok(feed) => *log = Some(feed),
                Err(cause) => {
                    run_in_progress.close_log(LogEnd::Complete);
                    notices.show_problem(cause);
                }
            },
            PlatformRequest::StopRunning => {
                *program = None;
                *log = None;
            }
            _ => {}
        }
    }
}
