//! Finds, measures and kills the processes of a run.
//!
//! The `libproc` crate wraps the same system calls, but needs Apple's headers in order to build.

use std::{
    io, mem,
    process::{Child, Command},
    time::Duration,
};

use mach2::mach_time::mach_timebase_info;
use serde::{Deserialize, Serialize};

use super::seatbelt::Confinement;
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
}

impl RunId {
    pub(crate) fn kill(&self) {
        unix::kill_group(self.group_id);
        // The program itself may have joined another group.
        if let Some(program) = unix::pid(self.group_id) {
            _ = rustix::process::kill_process(program, rustix::process::Signal::KILL);
        }
    }
}

/// The processes of one run: the program, and the rest of its process group.
pub(crate) struct Processes {
    leader: GroupLeader,
}

impl Processes {
    pub(crate) fn spawn(command: &mut Command, _plan: &SandboxPlan<Confinement>) -> io::Result<Self> {
        Ok(Self { leader: GroupLeader::spawn(command)? })
    }

    pub(crate) fn id(&self) -> RunId {
        RunId { group_id: self.leader.child.id() }
    }

    pub(crate) fn child(&mut self) -> &mut Child {
        &mut self.leader.child
    }

    pub(crate) fn wait_for_program(&self, timeout: Duration) -> bool {
        self.leader.wait_with_timeout(timeout)
    }

    pub(crate) fn usage(&self) -> Usage {
        let program_pid = self.leader.child.id().cast_signed();
        let mut members = group_members(program_pid);
        if !members.contains(&program_pid) {
            members.push(program_pid);
        }
        let mut usage = Usage { process_count: members.len(), ..Usage::default() };
        for process_usage in members.into_iter().filter_map(resource_usage) {
            let own_ticks = process_usage.ri_user_time + process_usage.ri_system_time;
            let child_ticks = process_usage.ri_child_user_time + process_usage.ri_child_system_time;
            usage.cpu_time += ticks_to_duration(own_ticks + child_ticks);
            usage.memory_bytes += process_usage.ri_phys_footprint;
        }
        usage
    }

    pub(crate) fn kill(&self) {
        self.id().kill();
    }

    pub(crate) fn wait(&mut self) -> io::Result<Exit> {
        self.leader.wait()
    }
}

#[allow(unsafe_code)]
fn group_members(group: libc::pid_t) -> Vec<libc::pid_t> {
    let mut members: Vec<libc::pid_t> = vec![0; *caps::MAX_PROCESSES + 1];
    let buffer_bytes = size_of_val(members.as_slice()) as libc::c_int;
    // SAFETY: the call writes at most `buffer_bytes` bytes, which is the size of the vector.
    let member_count = unsafe { libc::proc_listpgrppids(group, members.as_mut_ptr().cast(), buffer_bytes) };
    members.truncate(member_count.try_into().unwrap_or(0));
    members
}

#[allow(unsafe_code)]
fn resource_usage(process: libc::pid_t) -> Option<libc::rusage_info_v2> {
    // SAFETY: the structure holds only numbers, and is the one that `RUSAGE_INFO_V2` tells the call to fill.
    unsafe {
        let mut process_usage: libc::rusage_info_v2 = mem::zeroed();
        (libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V2, (&raw mut process_usage).cast()) == 0)
            .then_some(process_usage)
    }
}

/// Converts Mach ticks, which are nanoseconds only on Intel processors.
#[allow(unsafe_code)]
fn ticks_to_duration(ticks: u64) -> Duration {
    let mut timebase = mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the call only fills `timebase`.
    unsafe { mach_timebase_info(&raw mut timebase) };
    Duration::from_nanos(ticks) * timebase.numer / timebase.denom
}
