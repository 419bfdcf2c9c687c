//! Finds, measures and kills the processes of a run, through `/proc`.

use std::{
    fs, io,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    process::{Child, Command},
    thread,
    time::Duration,
};

use rustix::{
    param::clock_ticks_per_second,
    process::{Pid, Signal, kill_process, test_kill_process_group},
};
use serde::{Deserialize, Serialize};

use super::confinement::Confinement;
use crate::judge::{
    exit::Exit,
    sandbox::{
        caps::{self, Usage},
        plan::SandboxPlan,
        unix::{self, GroupLeader},
    },
};

/// Identifies a run, so that another process can kill it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct RunId {
    group_id: u32,
    /// The scratch folder of a trusted (unconfined) run. A trusted process can leave the process group, and is then
    /// identified by having this folder as its `TMPDIR`.
    trusted_scratch_folder: Option<PathBuf>,
}

impl RunId {
    pub(crate) fn kill(&self) {
        unix::kill_group(self.group_id);
        if let Some(scratch_folder) = &self.trusted_scratch_folder {
            kill_processes_with_tmpdir(scratch_folder);
        }
    }
}

/// The process group of one run.
pub(crate) struct Processes {
    leader: GroupLeader,
    id: RunId,
}

impl Processes {
    pub(crate) fn spawn(command: &mut Command, plan: &SandboxPlan<Confinement>) -> io::Result<Self> {
        let leader = GroupLeader::spawn(command)?;
        let trusted_scratch_folder = plan.confinement.is_none().then(|| plan.scratch_folder.clone());
        Ok(Self { id: RunId { group_id: leader.child.id(), trusted_scratch_folder }, leader })
    }

    pub(crate) fn id(&self) -> RunId {
        self.id.clone()
    }

    pub(crate) fn child(&mut self) -> &mut Child {
        &mut self.leader.child
    }

    /// Waits at most `timeout` for the group's leader to exit, and returns whether it has.
    pub(crate) fn wait_for_program(&self, timeout: Duration) -> bool {
        self.leader.wait_with_timeout(timeout)
    }

    pub(crate) fn usage(&self) -> Usage {
        let group_members: Vec<Pid> = self.group_members().take(*caps::MAX_PROCESSES + 1).collect();
        let mut usage = Usage { process_count: group_members.len(), ..Usage::default() };
        // If there are too many processes, skip measuring so that the run is killed at once.
        if group_members.len() <= *caps::MAX_PROCESSES {
            for member in group_members {
                add_usage(member, &mut usage);
            }
        }
        usage
    }

    pub(crate) fn kill(&self) {
        self.id.kill();
    }

    /// Waits for the whole group, so that nothing writes to the scratch folder afterwards.
    pub(crate) fn wait(&mut self) -> io::Result<Exit> {
        let exit = self.leader.wait()?;
        let group = Pid::from_child(&self.leader.child);
        for _ in 0..2000 {
            if test_kill_process_group(group).is_err() || self.group_members().all(is_gone_or_zombie) {
                break;
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(exit)
    }

    fn group_members(&self) -> impl Iterator<Item = Pid> {
        all_processes().filter(|&pid| group_of(pid) == self.id.group_id)
    }
}

/// The process group of `pid`. This uses `libc`, because `rustix` cannot represent group 0, which kernel threads have.
#[allow(unsafe_code)]
fn group_of(pid: Pid) -> u32 {
    // SAFETY: `getpgid` takes and returns only plain integers.
    unsafe { libc::getpgid(pid.as_raw_pid()) }.cast_unsigned()
}

fn all_processes() -> impl Iterator<Item = Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| unix::pid(entry.file_name().to_str()?.parse().ok()?))
}

fn proc_folder(pid: Pid) -> PathBuf {
    format!("/proc/{}", pid.as_raw_pid()).into()
}

/// Reads a `/proc` file, which may contain a process name that is not UTF-8.
fn read_lossy(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

/// The fields of `/proc/PID/stat` from the third on. The second is the process's name, which may contain spaces and
/// brackets.
fn stat_fields(pid: Pid) -> Vec<String> {
    let stat = read_lossy(&proc_folder(pid).join("stat"));
    stat.rsplit(')').next().unwrap_or_default().split_whitespace().map(String::from).collect()
}

fn is_gone_or_zombie(pid: Pid) -> bool {
    stat_fields(pid).first().is_none_or(|state| state == "Z")
}

fn add_usage(pid: Pid, usage: &mut Usage) {
    // The user and system time of the process, and of the children that it has waited for.
    let fields = stat_fields(pid);
    let ticks: u64 = fields.iter().skip(11).take(4).filter_map(|field| field.parse::<u64>().ok()).sum();
    usage.cpu_time += Duration::from_millis(ticks * 1000 / clock_ticks_per_second());

    // The first thread may have ended, and then shows no memory and no files.
    let threads = fs::read_dir(proc_folder(pid).join("task")).into_iter().flatten().flatten();
    let threads: Vec<PathBuf> = threads.map(|thread| thread.path()).collect();
    usage.thread_count += threads.len();
    let live_thread = threads.iter().find_map(|thread| Some((thread, memory_bytes(thread)?)));
    if let Some((thread, bytes)) = live_thread {
        usage.memory_bytes += bytes;
        usage.unlinked_bytes += unlinked_bytes(thread);
    }
}

/// The memory in use, without file-backed pages, which the kernel can drop.
fn memory_bytes(thread_folder: &Path) -> Option<u64> {
    let status = read_lossy(&thread_folder.join("status"));
    let kibibytes = |key: &str| {
        let value = status.lines().find_map(|line| line.strip_prefix(key))?;
        value.split_whitespace().next()?.parse::<u64>().ok()
    };
    let other_kibibytes: u64 = ["RssShmem:", "VmSwap:", "VmPTE:"].into_iter().filter_map(kibibytes).sum();
    Some((kibibytes("RssAnon:")? + other_kibibytes) << 10)
}

/// The total size of the deleted files that the thread still has open.
fn unlinked_bytes(thread_folder: &Path) -> u64 {
    let entries = fs::read_dir(thread_folder.join("fd")).into_iter().flatten().flatten();
    let files = entries.filter_map(|entry| fs::metadata(entry.path()).ok());
    files.filter(|file| file.is_file() && file.nlink() == 0).map(|file| file.len()).sum()
}

fn kill_processes_with_tmpdir(scratch_folder: &Path) {
    let variable = [b"TMPDIR=", scratch_folder.as_os_str().as_encoded_bytes()].concat();
    for pid in all_processes() {
        let environment = fs::read(proc_folder(pid).join("environ")).unwrap_or_default();
        if environment.split(|&byte| byte == 0).any(|entry| entry == variable) {
            _ = kill_process(pid, Signal::KILL);
        }
    }
}
