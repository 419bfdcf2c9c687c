//! Closes the console that Windows opens for a program that is double-clicked.
//!
//! The program stays a console program, since a shell neither waits for a GUI program nor takes its output.

use winsafe::{FreeConsole, GetCurrentProcessId, HPROCESSLIST, SysResult, co};

/// Closes the console if Explorer started this program. A terminal from which the user started it stays open.
pub(super) fn close_if_opened_by_explorer() {
    if parent_process_name()
        .is_ok_and(|name| name.is_some_and(|name| name.eq_ignore_ascii_case("explorer.exe")))
    {
        _ = FreeConsole();
    }
}

fn parent_process_name() -> SysResult<Option<String>> {
    let mut snapshot = HPROCESSLIST::CreateToolhelp32Snapshot(co::TH32CS::SNAPPROCESS, None)?;
    let processes = snapshot
        .iter_processes()
        .map(|entry| entry.map(|entry| (entry.th32ProcessID, entry.th32ParentProcessID, entry.szExeFile())));
    let processes = processes.collect::<SysResult<Vec<_>>>()?;
    let parent_id =
        processes.iter().find(|(id, ..)| *id == GetCurrentProcessId()).map(|&(_, parent_id, _)| parent_id);
    Ok(processes.into_iter().find(|(id, ..)| Some(*id) == parent_id).map(|(.., name)| name))
}
