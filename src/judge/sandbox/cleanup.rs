//! Ends the runs and removes the scratch folders when this process ends without unwinding.
//!
//! This module handles Ctrl-C. For SIGKILL, an abort or `exit`, a helper process keeps a copy of the [`Registry`], and
//! releases the registered resources when the pipe from this process closes.

use std::{
    collections::BTreeSet,
    io::{self, Write},
    path::PathBuf,
    process::{self, Child, ExitCode, Stdio},
    sync::{Mutex, MutexGuard, Once, PoisonError},
    thread,
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{
    folder,
    role::{HelperRole, detach_from_terminal},
    system,
};

const INTERRUPTED_EXIT_CODE: i32 = 130;

/// Something to clean up. The variants are in release order: processes are killed before the folders that they could
/// write to are removed.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Resource {
    /// The processes of one run of a program.
    Run(system::RunId),
    Folder(PathBuf),
}

#[derive(Serialize, Deserialize)]
enum RegistryChange {
    Add(Resource),
    Remove(Resource),
}

/// The resources that have not been released yet, and the helper process that has a copy of that set.
pub(super) struct Registry {
    resources: BTreeSet<Resource>,
    helper: Option<Child>,
}

static REGISTRY: Mutex<Registry> = Mutex::new(Registry { resources: BTreeSet::new(), helper: None });
static INTERRUPT_ACTION: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);

/// Locks the registry. Hold the lock while creating a resource, so that Ctrl-C cannot happen before it is registered.
/// After Ctrl-C this blocks forever, so that no caller mistakes an interrupted run for a crash.
pub(super) fn lock_registry() -> MutexGuard<'static, Registry> {
    install_interrupt_handler();
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Sets an action for Ctrl-C, run between the clean-up and the exit. `action` must not run a program or drop a
/// `ScratchFolder`.
pub(crate) fn on_interrupt(action: impl FnOnce() + Send + 'static) {
    *INTERRUPT_ACTION.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(action));
    install_interrupt_handler();
}

fn install_interrupt_handler() {
    static HANDLER: Once = Once::new();
    // This fails if the app has installed its own handler. The helper process then does the clean-up.
    let set_handler = || _ = ctrlc::set_handler(|| clean_up_and_exit());
    #[cfg(unix)]
    let set_handler = || super::unix::preserve_nohup(set_handler);
    HANDLER.call_once(set_handler);
}

fn clean_up_and_exit() -> ! {
    let registry = REGISTRY.lock().unwrap_or_else(PoisonError::into_inner);
    release(&registry.resources);
    if let Some(action) = INTERRUPT_ACTION.lock().unwrap_or_else(PoisonError::into_inner).take() {
        action();
    }
    process::exit(INTERRUPTED_EXIT_CODE)
}

impl Registry {
    pub(super) fn add(&mut self, resource: Resource) {
        if self.helper.is_none() {
            self.helper = start_helper().ok();
        }
        self.resources.insert(resource.clone());
        self.tell_helper(&RegistryChange::Add(resource));
    }

    pub(super) fn remove(&mut self, resource: Resource) {
        self.resources.remove(&resource);
        self.tell_helper(&RegistryChange::Remove(resource));
    }

    pub(super) fn helper_process_id(&self) -> Option<u32> {
        self.helper.as_ref().map(Child::id)
    }

    fn tell_helper(&mut self, change: &RegistryChange) {
        if let Some(pipe) = self.helper.as_mut().and_then(|helper| helper.stdin.as_mut())
            && let Ok(json) = serde_json::to_string(change)
        {
            _ = pipe.write_all((json + "\n").as_bytes());
        }
    }
}

fn start_helper() -> io::Result<Child> {
    let mut command = HelperRole::Cleanup.command()?;
    detach_from_terminal(&mut command)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
}

/// The helper process: follows the registry's changes until its input closes, and then releases what is left.
pub(super) fn run_helper() -> ExitCode {
    let mut resources = BTreeSet::new();
    for json in io::stdin().lines().map_while(Result::ok) {
        match serde_json::from_str(&json) {
            Ok(RegistryChange::Add(resource)) => {
                resources.insert(resource);
            }
            Ok(RegistryChange::Remove(resource)) => {
                resources.remove(&resource);
            }
            Err(_) => {}
        }
    }
    release(&resources);
    ExitCode::SUCCESS
}

fn release(resources: &BTreeSet<Resource>) {
    for resource in resources {
        match resource {
            Resource::Run(run) => run.kill(),
            Resource::Folder(path) => {
                // Retry, since another thread or a dying process may still be adding files.
                for _ in 0..20 {
                    if folder::remove(path).is_ok() || !path.exists() {
                        break;
                    }
                    thread::sleep(Duration::from_millis(25));
                }
            }
        }
    }
}
