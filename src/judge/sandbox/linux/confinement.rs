//! Which parts of the confinement this host's kernel can enforce.

use landlock::{ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, Scope};
use serde::{Deserialize, Serialize};

use crate::judge::sandbox::error::NoConfinement;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Confinement {
    landlock_version: i32,
    /// Whether the run has its own user and mount namespaces.
    pub has_namespaces: bool,
}

impl Confinement {
    const NEWEST_LANDLOCK_VERSION: i32 = 9;

    /// The confinement to try first: the newest Landlock version that the kernel has, with namespaces.
    pub(crate) fn preferred() -> Result<Self, NoConfinement> {
        let versions = (1..=Self::NEWEST_LANDLOCK_VERSION).rev();
        let mut candidates = versions.map(|landlock_version| Self { landlock_version, has_namespaces: true });
        candidates.find(|candidate| candidate.ruleset().is_ok()).ok_or(NoConfinement::NoLandlock)
    }

    /// The same confinement without namespaces, which most containers, and Ubuntu since 24.04, deny to ordinary
    /// programs.
    pub(crate) fn fallback(self) -> Option<Self> {
        self.has_namespaces.then_some(Self { has_namespaces: false, ..self })
    }

    pub(super) fn abi(self) -> ABI {
        ABI::from(self.landlock_version)
    }

    /// A ruleset that denies everything this Landlock version can restrict. It fails if the kernel lacks that version.
    pub(super) fn ruleset(self) -> Result<Ruleset, landlock::RulesetError> {
        let ruleset = Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(self.abi()))?;
        if self.landlock_covers_signals() { ruleset.scope(Scope::from_all(self.abi())) } else { Ok(ruleset) }
    }

    pub(super) fn landlock_covers_truncation(self) -> bool {
        self.landlock_version >= 3
    }

    pub(super) fn landlock_covers_signals(self) -> bool {
        self.landlock_version >= 6
    }

    pub(super) fn landlock_covers_unix_sockets(self) -> bool {
        self.landlock_version >= 9
    }

    /// Whether the run has a PID namespace. That costs two more processes, so it is used only if Landlock cannot
    /// restrict signals.
    pub(super) fn has_pid_namespace(self) -> bool {
        self.has_namespaces && !self.landlock_covers_signals()
    }

    /// Whether `RLIMIT_NPROC` counts only this run's processes, as it does from Linux 5.14. Landlock version 2 implies
    /// Linux 5.19 or later.
    pub(super) fn has_own_process_count(self) -> bool {
        self.has_namespaces && self.landlock_version >= 2
    }
}
