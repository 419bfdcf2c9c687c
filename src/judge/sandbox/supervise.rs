//! Starts a run, watches it against its limits, and ends it.

use std::{
    io::{self, Write},
    process::Stdio,
    sync::atomic::Ordering,
    thread,
    time::{Duration, Instant},
};

use super::{
    caps::{self, Usage},
    capture::Capture,
    cleanup::{self, Resource},
    error::SetupError,
    folder,
    job::{Job, JobOutput},
    plan::SandboxPlan,
    planning::plan_of,
    role::{HelperRole, detach_from_terminal},
    system::{Confinement, Processes},
};
use crate::judge::exit::{Exit, Limit};

const SAMPLE_INTERVAL: Duration = Duration::from_millis(15);
/// The bytes that are kept from each end of standard error.
const KEPT_STDERR_BYTES: usize = 32 << 10;

pub(super) fn run(job: &Job, confinement: Option<Confinement>) -> Result<JobOutput, SetupError> {
    let plan = plan_of(job, confinement);
    let output = run_to_end(job, &plan).map_err(|error| SetupError::Spawn(error.to_string()))?;
    // The helper process reports a failure to set up the sandbox as JSON on standard error, after this prefix.
    let Some(json) = output.stderr.strip_prefix(plan.setup_error_prefix.as_bytes()) else {
        return Ok(output);
    };
    Err(serde_json::from_slice(json)
        .unwrap_or_else(|_| SetupError::Other(String::from_utf8_lossy(json).into_owned())))
}

fn run_to_end(job: &Job, plan: &SandboxPlan<Confinement>) -> io::Result<JobOutput> {
    let mut run = RunningProgram::start(plan)?;
    let child = run.processes.child();
    // The two numbers are how many bytes to keep from the start of the stream, and from its end.
    let stdout = Capture::start(child.stdout.take().expect("it is piped"), job.limits.output_bytes, 0)?;
    let stderr =
        Capture::start(child.stderr.take().expect("it is piped"), KEPT_STDERR_BYTES, KEPT_STDERR_BYTES)?;
    let mut stdin = child.stdin.take().expect("it is piped");
    let input = job.input.to_vec();
    thread::Builder::new().spawn(move || stdin.write_all(&input))?;

    let start_time = Instant::now();
    let mut cpu_used = Duration::ZERO;
    let forced_exit = loop {
        let has_ended = run.processes.wait_for_program(SAMPLE_INTERVAL);
        let usage = run.processes.usage();
        // Keep the maximum, since an orphan process's time drops out of the sum when it exits.
        cpu_used = cpu_used.max(usage.cpu_time);
        if let Some(limit) = exceeded_resource_limit(job, &usage) {
            break Some(Exit::Limit(limit));
        } else if has_ended {
            break None;
        } else if job.cancel_flag.load(Ordering::Relaxed) {
            break Some(Exit::Cancelled);
        } else if stdout.has_dropped_bytes() {
            break Some(Exit::Limit(Limit::Output));
        } else if cpu_used >= job.limits.cpu_time {
            break Some(Exit::Limit(Limit::Cpu));
        } else if start_time.elapsed() > caps::wall_clock_limit(job.limits.cpu_time, cpu_used) {
            break Some(Exit::Limit(Limit::WallClock));
        }
    };
    let program_exit = run.end()?;
    stdout.wait_for_end();
    stderr.wait_for_end();

    let exit = match (forced_exit, program_exit) {
        (Some(exit), _) => exit,
        _ if stdout.has_dropped_bytes() => Exit::Limit(Limit::Output),
        // The kernel's CPU limit fired first, which happens if this process was suspended.
        (_, Exit::Signal(_)) if cpu_used >= job.limits.cpu_time => Exit::Limit(Limit::Cpu),
        _ => program_exit,
    };
    Ok(JobOutput { stdout: stdout.into_bytes(), stderr: stderr.into_bytes(), exit })
}

fn exceeded_resource_limit(job: &Job, usage: &Usage) -> Option<Limit> {
    if usage.process_count > *caps::MAX_PROCESSES || usage.thread_count >= caps::max_threads() {
        Some(Limit::Processes)
    } else if usage.memory_bytes > caps::MAX_MEMORY_BYTES {
        Some(Limit::Memory)
    } else if folder::is_full(job.scratch_folder.path(), usage.unlinked_bytes) {
        Some(Limit::Files)
    } else {
        None
    }
}

/// A run's processes, registered for clean-up. Dropping this kills them.
struct RunningProgram {
    processes: Processes,
    has_ended: bool,
}

impl RunningProgram {
    fn start(plan: &SandboxPlan<Confinement>) -> io::Result<Self> {
        let mut command = HelperRole::Start.command()?;
        command.args(plan.to_arguments()?);
        detach_from_terminal(&mut command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut registry = cleanup::lock_registry();
        let processes = Processes::spawn(&mut command, plan)?;
        registry.add(Resource::Run(processes.id()));
        Ok(Self { processes, has_ended: false })
    }

    fn end(&mut self) -> io::Result<Exit> {
        self.has_ended = true;
        self.processes.kill();
        // Unregister before waiting, since waiting frees the process id for reuse.
        cleanup::lock_registry().remove(Resource::Run(self.processes.id()));
        self.processes.wait()
    }
}

impl Drop for RunningProgram {
    fn drop(&mut self) {
        if !self.has_ended {
            _ = self.end();
        }
    }
}
