//! A mount namespace in which everything is read-only except the scratch folder and a private `/dev/shm`.
//!
//! Landlock does not restrict changes to a file's mode or times. A linker needs the system calls that make such
//! changes, and with read-only mounts they are safe to allow. Python's `multiprocessing` needs `/dev/shm`.

use std::{ffi::CStr, fs, io, path::Path, thread, time::Duration};

use rustix::{
    mount::{MountFlags, mount, mount_bind},
    process::{WaitOptions, getegid, geteuid, wait},
    thread::{UnshareFlags, unshare_unsafe},
};

use super::confinement::Confinement;

/// Moves this process into new user and mount namespaces, and sets up the mounts.
#[allow(unsafe_code)]
pub(super) fn enter(confinement: Confinement, scratch_folder: &Path) -> io::Result<()> {
    let user = geteuid().as_raw();
    let group = getegid().as_raw();
    let mut namespaces = UnshareFlags::NEWUSER | UnshareFlags::NEWNS;
    namespaces.set(UnshareFlags::NEWPID, confinement.has_pid_namespace());
    // SAFETY: only `UnshareFlags::FILES` can invalidate a file descriptor, and it is not in `namespaces`.
    unsafe { unshare_unsafe(namespaces) }?;
    fs::write("/proc/self/setgroups", "deny")?;
    fs::write("/proc/self/uid_map", format!("{user} {user} 1"))?;
    fs::write("/proc/self/gid_map", format!("{group} {group} 1"))?;

    set_read_only(c"/", true)?;
    mount("tmpfs", "/dev/shm", "tmpfs", MountFlags::NOSUID | MountFlags::NODEV, c"size=64m,nr_inodes=1024")?;
    mount_bind(scratch_folder, scratch_folder)?;
    set_read_only(&std::ffi::CString::new(scratch_folder.as_os_str().as_encoded_bytes())?, false)
}

/// Makes the mount at `path`, and all mounts below it, read-only or writable. It also makes them private, so that
/// what the host mounts later does not appear in them.
#[allow(unsafe_code)]
fn set_read_only(path: &CStr, is_read_only: bool) -> io::Result<()> {
    let attributes = libc::mount_attr {
        attr_set: if is_read_only { libc::MOUNT_ATTR_RDONLY } else { 0 },
        attr_clr: if is_read_only { 0 } else { libc::MOUNT_ATTR_RDONLY },
        propagation: libc::MS_PRIVATE as _,
        userns_fd: 0,
    };
    // SAFETY: the kernel only reads the string and the structure, which outlive the call.
    // The system call is made directly because no dependency wraps `mount_setattr`.
    let result = unsafe {
        libc::syscall(
            libc::SYS_mount_setattr,
            libc::AT_FDCWD,
            path.as_ptr(),
            libc::AT_RECURSIVE,
            &raw const attributes,
            size_of_val(&attributes),
        )
    };
    if result == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// Acts as the init process of a PID namespace, until the run's process group is killed.
pub(crate) fn reap_orphans() -> ! {
    loop {
        if wait(WaitOptions::empty()).is_err() {
            thread::sleep(Duration::from_millis(50));
        }
    }
}
