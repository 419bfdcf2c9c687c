//! The files that a confined program can reach, enforced by Landlock.

use std::{
    fs,
    path::{Path, PathBuf},
};

use landlock::{Access, AccessFs, RulesetCreatedAttr, RulesetError, path_beneath_rules};

use super::confinement::Confinement;

/// The system paths that a confined program may read. `/usr` is not listed whole, since in a container the user's own
/// project is often in `/usr/src`.
const READABLE_SYSTEM_PATHS: &str = "/bin /lib /lib32 /lib64 \
    /usr/bin /usr/include /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/share \
    /usr/local/bin /usr/local/include /usr/local/lib /usr/local/lib64 /usr/local/libexec /usr/local/share \
    /nix/store /gnu/store /snap /home/linuxbrew/.linuxbrew/Cellar /home/linuxbrew/.linuxbrew/lib \
    /etc/ld.so.cache /etc/ld.so.conf /etc/ld.so.conf.d /etc/localtime /etc/timezone /etc/fonts /etc/mime.types \
    /etc/matplotlibrc /etc/crypto-policies \
    /dev/random /dev/urandom \
    /proc/cpuinfo /proc/loadavg /proc/meminfo /proc/stat /proc/uptime \
    /proc/self/cmdline /proc/self/maps /proc/self/stat /proc/self/statm /proc/self/status \
    /sys/devices/system/cpu /sys/kernel/mm/transparent_hugepage";
/// An entry of `/etc` whose name starts with one of these is a toolchain's configuration, and may be read.
const CONFIG_NAME_PREFIXES: [&str; 3] = ["java", "python", "ld-musl"];
const WRITABLE_DEVICES: [&str; 2] = ["/dev/null", "/dev/zero"];

pub(super) fn restrict_file_access(
    confinement: Confinement,
    scratch_folder: &Path,
    readable_paths: &[PathBuf],
) -> Result<(), RulesetError> {
    let read_access = AccessFs::from_read(confinement.abi());
    let write_access = AccessFs::from_all(confinement.abi()) & !(AccessFs::MakeChar | AccessFs::MakeBlock);
    let private_shared_memory_path = confinement.has_namespaces.then_some("/dev/shm");
    confinement
        .ruleset()?
        .create()?
        .add_rules(path_beneath_rules(READABLE_SYSTEM_PATHS.split_whitespace(), read_access))?
        .add_rules(path_beneath_rules(toolchain_config_paths(), read_access))?
        .add_rules(path_beneath_rules(readable_paths, read_access))?
        .add_rules(path_beneath_rules(WRITABLE_DEVICES, AccessFs::ReadFile | AccessFs::WriteFile))?
        .add_rules(path_beneath_rules(private_shared_memory_path, write_access))?
        .add_rules(path_beneath_rules([scratch_folder], write_access))?
        .restrict_self()
        .map(drop)
}

fn toolchain_config_paths() -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir("/etc").into_iter().flatten().flatten();
    let is_toolchain_config = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        CONFIG_NAME_PREFIXES.iter().any(|prefix| name.as_encoded_bytes().starts_with(prefix.as_bytes()))
    };
    entries.filter(is_toolchain_config).map(|entry| entry.path())
}
