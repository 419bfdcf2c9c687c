//! Starts, measures and kills the processes of a run.

use std::{
    io::{self, Write},
    os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle},
    process::{Child, Command},
    thread,
    time::Duration,
};

use serde::{Deserialize, Serialize};
use windows_sys::Win32::{
    Foundation::WAIT_TIMEOUT,
    System::Threading::{OpenProcess, PROCESS_TERMINATE, WaitForSingleObject},
};

use super::{
    container::{self, Confinement},
    job_object::JobObject,
};
use crate::judge::{
    exit::Exit,
    sandbox::{caps::Usage, plan::SandboxPlan},
};

/// Identifies a run, so that another process can clean it up.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct RunId {
    container_name: String,
}

impl RunId {
    /// Only deletes the run's AppContainer. Windows kills the processes when the owner of their job object exits.
    pub(crate) fn kill(&self) {
        container::delete(&self.container_name);
    }
}

pub(crate) struct Processes {
    /// The helper process, which applies the confinement and starts the program.
    helper: Child,
    job_object: JobObject,
    id: RunId,
}

impl Processes {
    pub(crate) fn spawn(command: &mut Command, plan: &SandboxPlan<Confinement>) -> io::Result<Self> {
        let job_object = JobObject::new()?;
        let id = RunId { container_name: container::new_name() };
        let mut processes = Self { helper: command.spawn()?, job_object, id };
        processes.job_object.add(&processes.helper)?;
        if plan.confinement.is_some() {
            container::create(&processes.id.container_name, plan)?;
        }
        // The helper waits for the container's name before it starts anything, so all of its children are in the job
        // object.
        let stdin = processes.helper.stdin.as_mut().expect("it is piped");
        stdin.write_all(processes.id.container_name.as_bytes())?;
        Ok(processes)
    }

    pub(crate) fn id(&self) -> RunId {
        self.id.clone()
    }

    pub(crate) fn child(&mut self) -> &mut Child {
        &mut self.helper
    }

    /// Waits for at most `timeout`, and returns whether the program has ended.
    #[allow(unsafe_code)]
    pub(crate) fn wait_for_program(&self, timeout: Duration) -> bool {
        // SAFETY: the handle is open. The standard library has no wait with a timeout.
        unsafe {
            WaitForSingleObject(self.helper.as_raw_handle(), timeout.as_millis() as u32) != WAIT_TIMEOUT
        }
    }

    pub(crate) fn usage(&self) -> Usage {
        self.job_object.usage()
    }

    pub(crate) fn kill(&self) {
        self.job_object.kill();
    }

    /// Waits for every process in the job object, since Windows cannot remove a process's working directory.
    pub(crate) fn wait(&mut self) -> io::Result<Exit> {
        let status = self.helper.wait()?;
        for _ in 0..200 {
            if self.job_object.usage().process_count == 0 {
                break;
            }
            thread::sleep(Duration::from_millis(10));
        }
        Ok(Exit::Code(status.code().unwrap_or(1)))
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        self.id.kill();
    }
}

/// Whether the process can be opened with the right to terminate it. It is not terminated.
#[allow(unsafe_code)]
pub(crate) fn can_signal(process_id: u32) -> bool {
    // SAFETY: the result is null or a handle that nothing else owns.
    let handle = unsafe { HandleOrNull::from_raw_handle(OpenProcess(PROCESS_TERMINATE, 0, process_id)) };
    OwnedHandle::try_from(handle).is_ok()
}
