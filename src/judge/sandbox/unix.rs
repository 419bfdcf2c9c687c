//! Code shared by Linux and macOS: a run is a process group, and starts with resource limits.

use std::{
    fs, io,
    os::{
        fd::{BorrowedFd, RawFd},
        unix::process::ExitStatusExt,
    },
    process::{Child, Command},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use rustix::{
    io::{FdFlags, fcntl_setfd, retry_on_intr},
    process::{
        Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, kill_process_group, setrlimit,
        test_kill_process, waitid,
    },
};

use super::caps;
use crate::judge::exit::Exit;

const MAX_OPEN_FILES: u64 = 1024;

/// The first process of a group. It stays a zombie until `wait`, so that the group's id cannot be reused.
pub(super) struct GroupLeader {
    pub child: Child,
    exit_receiver: Receiver<()>,
}

impl GroupLeader {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut child = command.spawn()?;
        let pid = Pid::from_child(&child);
        let (exit_sender, exit_receiver) = mpsc::channel();
        let watcher = thread::Builder::new().spawn(move || {
            _ = retry_on_intr(|| waitid(WaitId::Pid(pid), WaitIdOptions::EXITED | WaitIdOptions::NOWAIT));
            _ = exit_sender.send(());
        });
        if let Err(error) = watcher {
            kill_group(child.id());
            child.wait()?;
            return Err(error);
        }
        Ok(Self { child, exit_receiver })
    }

    /// Waits up to `timeout`, and returns whether the process has ended.
    pub(super) fn wait_with_timeout(&self, timeout: Duration) -> bool {
        self.exit_receiver.recv_timeout(timeout) != Err(RecvTimeoutError::Timeout)
    }

    pub(super) fn wait(&mut self) -> io::Result<Exit> {
        // Killing the group may not have been enough: an unconfined program can leave its process group.
        _ = self.child.kill();
        let status = self.child.wait()?;
        Ok(status.code().map_or_else(|| Exit::Signal(status.signal().unwrap_or_default()), Exit::Code))
    }
}

pub(super) fn pid(id: u32) -> Option<Pid> {
    Pid::from_raw(id.try_into().ok()?)
}

pub(super) fn kill_group(id: u32) {
    if let Some(group) = pid(id) {
        _ = kill_process_group(group, Signal::KILL);
    }
}

/// Whether a signal could be sent to the process. None is sent.
pub(super) fn can_signal(id: u32) -> bool {
    pid(id).is_some_and(|pid| test_kill_process(pid).is_ok())
}

/// Sets the kernel's per-process limits. They back up the supervising process, which only samples usage periodically.
pub(super) fn set_resource_limits(cpu_limit: Duration) -> io::Result<()> {
    lower_limit(Resource::Cpu, cpu_limit.as_secs() + 2)?;
    lower_limit(Resource::Fsize, caps::MAX_SCRATCH_BYTES)?;
    lower_limit(Resource::Nofile, MAX_OPEN_FILES)?;
    // One byte is too small for a core file. On Linux a limit of 1, unlike 0, also stops a crash reporter from starting.
    lower_limit(Resource::Core, 1)
}

pub(super) fn lower_limit(resource: Resource, limit: u64) -> io::Result<()> {
    let limit = Some(getrlimit(resource).maximum.map_or(limit, |maximum| maximum.min(limit)));
    Ok(setrlimit(resource, Rlimit { current: limit, maximum: limit })?)
}

/// Stops the program from inheriting any file or socket that the user's shell left open.
#[allow(unsafe_code)]
pub(super) fn close_inherited_files_on_exec() -> io::Result<()> {
    for entry in fs::read_dir(if cfg!(target_os = "linux") { "/proc/self/fd" } else { "/dev/fd" })? {
        if let Ok(descriptor @ 3..) = entry?.file_name().to_string_lossy().parse::<RawFd>() {
            // SAFETY: the system has just listed `descriptor` as open, and no other thread exists to close it.
            let file = unsafe { BorrowedFd::borrow_raw(descriptor) };
            fcntl_setfd(file, FdFlags::CLOEXEC)?;
        }
    }
    Ok(())
}

/// Calls `set_handlers`, and keeps SIGHUP ignored if `nohup` has asked for that. The `ctrlc` crate would otherwise
/// install a handler for SIGHUP.
#[allow(unsafe_code)]
pub(super) fn preserve_nohup(set_handlers: impl FnOnce()) {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills `previous_action`.
    let previous_action = unsafe {
        let mut previous_action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &raw mut previous_action);
        previous_action
    };
    set_handlers();
    if previous_action.sa_sigaction == libc::SIG_IGN {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    }
}
