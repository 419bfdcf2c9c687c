//! The system calls that a confined program can make, enforced by seccomp.
//!
//! Any other call fails as if the kernel were too old to have it, which libraries are built to cope with.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::{
    BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::confinement::Confinement;

/// The rules for each system call, by its number. A call with an empty list of rules matches with any arguments.
type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

/// Calls that affect only the caller and its open files, or that Landlock checks.
#[rustfmt::skip]
const ALWAYS_ALLOWED: &[c_long] = &[
    // Open files
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_lseek,
    SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_fstatfs, SYS_getdents64, SYS_ftruncate,
    SYS_fsync, SYS_fdatasync, SYS_flock, SYS_copy_file_range, SYS_splice,
    // Paths
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getcwd, SYS_chdir,
    SYS_fchdir, SYS_mkdirat, SYS_mknodat, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat, SYS_umask,
    // Memory
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
    // Processes and threads
    SYS_execve, SYS_execveat, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_robust_list,
    SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_restart_syscall, SYS_seccomp,
    // The caller's own signals
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_signalfd4,
    // Time and waiting
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_gettimeofday, SYS_nanosleep, SYS_times,
    SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime, SYS_timer_delete,
    SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime, SYS_ppoll, SYS_pselect6, SYS_eventfd2,
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_epoll_pwait2,
    // Queries
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_getrusage, SYS_getpriority, SYS_getrandom,
    SYS_getcpu, SYS_uname, SYS_sysinfo, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler,
    SYS_sched_get_priority_min, SYS_sched_get_priority_max,
    // Without capabilities these can change nothing, but `posix_spawn` and shells call them.
    SYS_setuid, SYS_setgid, SYS_setresuid, SYS_setresgid,
    // Sockets that are already connected
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown, SYS_getsockname, SYS_getpeername,
    SYS_getsockopt, SYS_setsockopt,
];

/// Legacy forms of the calls above, which newer architectures lack.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ALLOWED_ON_THIS_ARCH: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat, SYS_mkdir, SYS_rmdir, SYS_unlink,
    SYS_rename, SYS_renameat, SYS_link, SYS_symlink, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create,
    SYS_epoll_wait, SYS_eventfd, SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit,
    SYS_time, SYS_alarm, SYS_pause, SYS_sendfile, SYS_fadvise64,
];
/// `renameat`, `sendfile`, `getrlimit` and `setrlimit`, which `libc` does not name for every target.
#[cfg(not(target_arch = "x86_64"))]
const ALLOWED_ON_THIS_ARCH: &[c_long] = &[38, 71, 163, 164];

/// Calls that change a file's mode or times. Landlock does not check them, so they are allowed only where every other
/// file is mounted read-only.
#[cfg(target_arch = "x86_64")]
const METADATA_CALLS: &[c_long] = &[SYS_fchmod, SYS_fchmodat, SYS_utimensat, SYS_chmod];
#[cfg(not(target_arch = "x86_64"))]
const METADATA_CALLS: &[c_long] = &[SYS_fchmod, SYS_fchmodat, SYS_utimensat];

/// Calls that leave the process group. The filter makes them report success and do nothing, so every process stays in
/// the group that is killed at the end.
const GROUP_LEAVING_CALLS: &[c_long] = &[SYS_setsid, SYS_setpgid];

/// The `fcntl` commands that a program may use. Those that make a file send signals, or that take a lease on it, are
/// left out.
#[rustfmt::skip]
const ALLOWED_FCNTL_COMMANDS: &[c_int] = &[
    F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW, F_OFD_GETLK,
    F_OFD_SETLK, F_OFD_SETLKW, F_GETPIPE_SZ,
];
const ALLOWED_IOCTL_REQUESTS: &[Ioctl] =
    &[TCGETS, TCGETS2, TIOCGWINSZ, TIOCGPGRP, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
const ALLOWED_PRCTL_OPTIONS: &[c_int] = &[PR_SET_NAME, PR_GET_NAME, PR_SET_NO_NEW_PRIVS, PR_GET_NO_NEW_PRIVS];
const FORBIDDEN_CLONE_FLAGS: c_int = CLONE_NEWUSER | CLONE_PARENT;
const SOCKET_TYPE_MASK: c_int = 0xf;

/// Installs the seccomp filters on the calling thread.
pub(super) fn restrict(confinement: Confinement) -> Result<(), Error> {
    let allowed_rules = allowed_rules(confinement)?;
    let not_permitted_rules = not_permitted_rules(&allowed_rules)?;
    // If two filters both reject a call, it returns the error of the filter that was installed later.
    install_filter(allowed_rules, SeccompAction::Allow, SeccompAction::Errno(ENOSYS.cast_unsigned()))?;
    install_filter(not_permitted_rules, SeccompAction::Errno(EPERM.cast_unsigned()), SeccompAction::Allow)?;
    install_filter(
        unconditional_rules(GROUP_LEAVING_CALLS).collect(),
        SeccompAction::Errno(0),
        SeccompAction::Allow,
    )
}

fn install_filter(rules: Rules, on_match: SeccompAction, otherwise: SeccompAction) -> Result<(), Error> {
    let filter = SeccompFilter::new(rules, otherwise, on_match, std::env::consts::ARCH.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

fn allowed_rules(confinement: Confinement) -> Result<Rules, Error> {
    let mut rules: Rules =
        unconditional_rules(ALWAYS_ALLOWED).chain(unconditional_rules(ALLOWED_ON_THIS_ARCH)).collect();
    rules.insert(SYS_openat, open_call_rules(2)?);
    #[cfg(target_arch = "x86_64")]
    rules.insert(SYS_open, open_call_rules(1)?);
    rules.insert(SYS_fcntl, argument_is_one_of(1, ALLOWED_FCNTL_COMMANDS.iter().copied())?);
    rules.insert(
        SYS_ioctl,
        argument_is_one_of(1, ALLOWED_IOCTL_REQUESTS.iter().map(|&request| request as c_int))?,
    );
    rules.insert(SYS_prctl, argument_is_one_of(0, ALLOWED_PRCTL_OPTIONS.iter().copied())?);
    rules.insert(
        SYS_clone,
        vec![SeccompRule::new(vec![masked_argument_equals(0, FORBIDDEN_CLONE_FLAGS, 0)?])?],
    );
    // Process 0 is the caller.
    rules.insert(SYS_prlimit64, argument_is_one_of(0, [0])?);
    rules.insert(SYS_sched_setaffinity, argument_is_one_of(0, [0])?);

    // A datagram socket could send to any address, even if it was made as one of a pair.
    let unix_stream_rule = SeccompRule::new(vec![
        argument_equals(0, AF_UNIX)?,
        masked_argument_equals(1, SOCKET_TYPE_MASK, SOCK_STREAM)?,
    ])?;
    rules.insert(SYS_socketpair, vec![unix_stream_rule.clone()]);
    if confinement.landlock_covers_unix_sockets() {
        // Since Python 3.14, a process pool gets its workers from a fork server over a Unix socket.
        rules.insert(SYS_socket, vec![unix_stream_rule]);
        rules.extend(unconditional_rules(&[SYS_bind, SYS_listen, SYS_accept, SYS_accept4, SYS_connect]));
    }
    if confinement.landlock_covers_signals() || confinement.has_pid_namespace() {
        rules.extend(unconditional_rules(&[SYS_kill, SYS_tkill, SYS_tgkill]));
    } else {
        // This process will `exec` the program, and its id is also that of the process group.
        let process_id = std::process::id().cast_signed();
        rules.insert(SYS_kill, argument_is_one_of(0, [process_id, -process_id, 0])?);
        rules.insert(SYS_tkill, argument_is_one_of(0, [process_id])?);
        rules.insert(SYS_tgkill, argument_is_one_of(0, [process_id])?);
    }
    if confinement.landlock_covers_truncation() {
        rules.extend(unconditional_rules(&[SYS_truncate]));
    }
    if confinement.has_namespaces {
        rules.extend(unconditional_rules(METADATA_CALLS));
    }
    Ok(rules)
}

/// The rules for denied calls that ordinary programs make. These fail with "not permitted", which is clearer than "not
/// implemented".
fn not_permitted_rules(allowed_rules: &Rules) -> Result<Rules, Error> {
    let mut rules: Rules = unconditional_rules(METADATA_CALLS).collect();
    rules.extend(unconditional_rules(&[SYS_socket, SYS_truncate, SYS_fchown, SYS_fchownat, SYS_setpriority]));
    rules.retain(|call, _| !allowed_rules.contains_key(call));
    let is_not_unix_socket = condition(0, SeccompCmpOp::Ne, AF_UNIX)?;
    rules.entry(SYS_socket).or_insert(vec![SeccompRule::new(vec![is_not_unix_socket])?]);
    Ok(rules)
}

/// The rules for an `open` call whose flags are the argument at `flags_index`. Early Landlock checks only the access
/// mode. So `O_TRUNC` is allowed only with a mode that writes, and the mode `O_WRONLY | O_RDWR`, which asks for no
/// access at all, is denied.
fn open_call_rules(flags_index: u8) -> Result<Vec<SeccompRule>, Error> {
    let mode_mask = O_WRONLY | O_RDWR;
    let conditions = [
        masked_argument_equals(flags_index, mode_mask | O_TRUNC, O_RDONLY)?,
        masked_argument_equals(flags_index, mode_mask, O_WRONLY)?,
        masked_argument_equals(flags_index, mode_mask, O_RDWR)?,
    ];
    conditions.into_iter().map(|condition| Ok(SeccompRule::new(vec![condition])?)).collect()
}

fn unconditional_rules(calls: &[c_long]) -> impl Iterator<Item = (c_long, Vec<SeccompRule>)> {
    calls.iter().map(|&call| (call, Vec::new()))
}

fn argument_is_one_of(
    argument_index: u8,
    values: impl IntoIterator<Item = c_int>,
) -> Result<Vec<SeccompRule>, Error> {
    values
        .into_iter()
        .map(|value| Ok(SeccompRule::new(vec![argument_equals(argument_index, value)?])?))
        .collect()
}

fn argument_equals(argument_index: u8, value: c_int) -> Result<SeccompCondition, Error> {
    condition(argument_index, SeccompCmpOp::Eq, value)
}

fn masked_argument_equals(argument_index: u8, mask: c_int, value: c_int) -> Result<SeccompCondition, Error> {
    condition(argument_index, SeccompCmpOp::MaskedEq(mask.cast_unsigned().into()), value)
}

/// Compares the low 32 bits of an argument with `value`. The kernel ignores the high bits of every argument that
/// this module tests.
fn condition(argument_index: u8, comparison: SeccompCmpOp, value: c_int) -> Result<SeccompCondition, Error> {
    Ok(SeccompCondition::new(
        argument_index,
        SeccompCmpArgLen::Dword,
        comparison,
        value.cast_unsigned().into(),
    )?)
}
