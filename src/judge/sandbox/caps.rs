//! The resource caps that apply to every run, and the usage that is measured against them.

use std::{sync::LazyLock, thread, time::Duration};

pub(super) const MAX_MEMORY_BYTES: u64 = 1 << 30;
/// The most that a run may store in its scratch folder.
pub(super) const MAX_SCRATCH_BYTES: u64 = 128 << 20;
pub(super) const MAX_SCRATCH_ENTRIES: usize = 10_000;

/// The most processes in a run. It allows for a worker pool with one process per core.
pub(super) static MAX_PROCESSES: LazyLock<usize> =
    LazyLock::new(|| 64 + thread::available_parallelism().map_or(1, usize::from));

pub(super) fn max_threads() -> usize {
    *MAX_PROCESSES * 4
}

/// The limit on wall-clock time. It grows with the processor time used, so a sleeping program is stopped soon, and a
/// busy one only if it gets less than a twentieth of a core.
pub(super) fn wall_clock_limit(cpu_limit: Duration, cpu_used: Duration) -> Duration {
    cpu_limit.max(Duration::from_secs(10)) + cpu_used * 20
}

/// The resources in use, summed over all the processes of a run.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    pub cpu_time: Duration,
    pub memory_bytes: u64,
    pub process_count: usize,
    pub thread_count: usize,
    /// The size of open files that have been deleted, which a walk of the scratch folder misses.
    pub unlinked_bytes: u64,
}
