//! A job object holds every process of a run, and ends them when its handle closes.
//!
//! The Windows API is called directly, because neither the `rappct` crate nor `win32job` can limit a job's number of
//! processes or read its processor time.
#![allow(unsafe_code)]

use std::{
    io,
    os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle},
    process::Child,
    ptr,
    time::Duration,
};

use windows_sys::{Win32::System::JobObjects::*, core::BOOL};

use crate::judge::sandbox::caps::{self, Usage};

pub(super) struct JobObject(OwnedHandle);

impl JobObject {
    pub(super) fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the result is null or a handle that nothing else owns.
        let handle = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = Self(handle.try_into().map_err(|_| io::Error::last_os_error())?);

        // Each limit is above the one in `caps`, so that our own monitoring stops the run first and can report why.
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
            JobMemoryLimit: 3 * caps::MAX_MEMORY_BYTES as usize,
            ..Default::default()
        };
        limits.BasicLimitInformation.ActiveProcessLimit = 2 * *caps::MAX_PROCESSES as u32;
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS
            | JOB_OBJECT_LIMIT_JOB_MEMORY;
        // SAFETY: the pointer and the size are those of the structure that `JobObjectExtendedLimitInformation` takes.
        to_io_result(unsafe {
            SetInformationJobObject(
                job.0.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        })?;
        Ok(job)
    }

    pub(super) fn add(&self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        to_io_result(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), child.as_raw_handle()) })
    }

    pub(super) fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    pub(super) fn usage(&self) -> Usage {
        // SAFETY: the result's type is the structure that Windows defines for this information class.
        let totals: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            unsafe { self.query(JobObjectBasicAccountingInformation) };
        // SAFETY: the result's type is the structure that Windows defines for this information class.
        let limits: JOBOBJECT_EXTENDED_LIMIT_INFORMATION =
            unsafe { self.query(JobObjectExtendedLimitInformation) };
        let tenths_of_microseconds = (totals.TotalUserTime + totals.TotalKernelTime).cast_unsigned();
        Usage {
            cpu_time: Duration::from_micros(tenths_of_microseconds / 10),
            memory_bytes: limits.PeakJobMemoryUsed as u64,
            process_count: totals.ActiveProcesses as usize,
            ..Usage::default()
        }
    }

    /// # Safety
    ///
    /// `T` must be the structure that Windows defines for the information class `class`.
    unsafe fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut information = T::default();
        let buffer_bytes = size_of::<T>() as u32;
        // SAFETY: the call writes at most `buffer_bytes` bytes, which the caller promises are a `T`.
        unsafe {
            QueryInformationJobObject(
                self.0.as_raw_handle(),
                class,
                (&raw mut information).cast(),
                buffer_bytes,
                ptr::null_mut(),
            )
        };
        information
    }
}

fn to_io_result(succeeded: BOOL) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
