//! Each run has an AppContainer of its own, which has no network and reads only what is granted to it.

use std::{
    collections::BTreeSet,
    env, io,
    path::{Path, PathBuf},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicU32, Ordering},
    },
};

use rappct::{
    AppContainerProfile, SecurityCapabilities, SecurityCapabilitiesBuilder,
    acl::{AccessMask, ResourcePath, grant_to_capability, grant_to_package},
    derive_sid_from_name,
};
use serde::{Deserialize, Serialize};

use crate::judge::sandbox::{error::NoConfinement, folder::canonicalize_path, plan::SandboxPlan};

/// The length of every name that `new_name` returns.
pub(super) const NAME_BYTES: usize = "queens-".len() + 16;
/// Toolchain folders are granted to this capability, so that their permissions gain one entry instead of one per run.
const TOOLCHAIN_CAPABILITY: &str = "queensToolchain";
/// `FILE_GENERIC_READ | FILE_GENERIC_EXECUTE`.
const READ_AND_EXECUTE: AccessMask = AccessMask(0x0012_00a9);
/// `READ_AND_EXECUTE | FILE_GENERIC_WRITE | DELETE`. It omits the right to change permissions, with which a program
/// could block the clean-up.
const READ_AND_MODIFY: AccessMask = AccessMask(0x0013_01bf);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Confinement {
    AppContainer,
}

impl Confinement {
    pub(crate) fn preferred() -> Result<Self, NoConfinement> {
        Ok(Self::AppContainer)
    }

    /// A weaker confinement to try if this one fails. Windows has none.
    pub(crate) fn fallback(self) -> Option<Self> {
        None
    }
}

/// A container name that is unique to this process and run.
pub(super) fn new_name() -> String {
    static RUN_COUNT: AtomicU32 = AtomicU32::new(0);
    format!("queens-{:08x}{:08x}", std::process::id(), RUN_COUNT.fetch_add(1, Ordering::Relaxed))
}

/// Creates the container, and grants it access to the paths in `plan`.
pub(super) fn create(name: &str, plan: &SandboxPlan<Confinement>) -> io::Result<()> {
    let temp_folder = canonicalize_path(&env::temp_dir())?;
    let create_and_grant = || {
        let profile = AppContainerProfile::ensure(name, name, Some(name))?;
        grant_to_package(resource_path(&plan.scratch_folder), &profile.sid, READ_AND_MODIFY)?;
        let capabilities = capabilities(name)?;
        for path in plan.readable_paths.iter().filter(|path| path.exists()) {
            if path.parent() == Some(&temp_folder) {
                grant_to_package(resource_path(path), &profile.sid, READ_AND_EXECUTE)?;
            } else {
                grant_toolchain_access(path, &capabilities);
            }
        }
        Ok::<_, rappct::AcError>(())
    };
    create_and_grant().map_err(|error| io::Error::other(error.to_string()))
}

/// Grants `capabilities` the right to read and execute `path`.
/// Failure is ignored: it happens for system folders, which every AppContainer can already read.
fn grant_toolchain_access(path: &Path, capabilities: &SecurityCapabilities) {
    static GRANTED_PATHS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if GRANTED_PATHS.lock().unwrap_or_else(PoisonError::into_inner).insert(path.into()) {
        for capability in &capabilities.caps {
            _ = grant_to_capability(resource_path(path), &capability.sid_sddl, READ_AND_EXECUTE);
        }
    }
}

fn resource_path(path: &Path) -> ResourcePath {
    if path.is_dir() { ResourcePath::Directory(path.into()) } else { ResourcePath::File(path.into()) }
}

pub(super) fn capabilities(name: &str) -> rappct::Result<SecurityCapabilities> {
    SecurityCapabilitiesBuilder::new(&derive_sid_from_name(name)?).with_named(&[TOOLCHAIN_CAPABILITY]).build()
}

/// Deletes the container, with the folder and the registry keys that Windows made for it.
pub(super) fn delete(name: &str) {
    if let Ok(sid) = derive_sid_from_name(name) {
        _ = AppContainerProfile { name: name.into(), sid }.delete();
    }
}
