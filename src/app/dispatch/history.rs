//! Compares the user's open work (their program, tour and exercise score) before and after every command, and records
//! any change in the history. So no command has to remember to save the work.

use bevy::prelude::*;

use super::{bare::is_bare, routing::route_command};
use crate::{
    app::{
        command::Command,
        history::{History, HistoryCommand, HistoryEntry, HistoryKind, WorkChange},
        mode::CollectWork,
        view::Notices,
    },
    text::message,
};

pub(super) fn run_and_record_in_history(world: &mut World, command: Command) {
    // What a bare figure shows is its author's work, and not the user's.
    let change = change_made_by(&command).filter(|_| !is_bare(world));
    let Some(change) = change else { return route_command(world, command) };
    let entries_before = collect_open_work(world);
    route_command(world, command);
    if is_bare(world) {
        return;
    }
    for (before, after) in entries_before.into_iter().zip(collect_open_work(world)) {
        let is_no_longer_open =
            |before: &&HistoryEntry| after.as_ref().is_none_or(|after| !after.is_same_work(before));
        if let Some(replaced_entry) =
            before.as_ref().filter(is_no_longer_open).filter(|_| change == WorkChange::Replace)
        {
            offer_undo(&mut world.resource_mut(), replaced_entry);
        }
        world.resource_mut::<History>().record(before, after, change);
    }
}

/// The open work of each kind, in the order of `HistoryKind::ALL`.
fn collect_open_work(world: &mut World) -> [Option<HistoryEntry>; HistoryKind::ALL.len()] {
    let mut work = CollectWork::default();
    world.trigger_ref(&mut work);
    HistoryKind::ALL.map(|kind| work.history_entries.iter().find(|entry| entry.kind == kind).cloned())
}

/// Shows a notice with a button that reopens `replaced_entry`, unless that entry came from a file.
fn offer_undo(notices: &mut Notices, replaced_entry: &HistoryEntry) {
    let notice = match replaced_entry.kind {
        _ if replaced_entry.file.is_some() => return,
        HistoryKind::Program => message!("history-has-program"),
        HistoryKind::Tour => message!("history-has-tour"),
        HistoryKind::Exercise => message!("history-has-answers"),
    };
    notices.show_info_with_undo(notice, HistoryCommand::Open(replaced_entry.clone()).into());
}

/// How `command` may change the open work, or `None` for a command that edits the history directly.
fn change_made_by(command: &Command) -> Option<WorkChange> {
    match command {
        Command::History(HistoryCommand::Open(_)) | Command::Undo | Command::Redo => Some(WorkChange::Reopen),
        Command::History(_) => None,
        Command::OpenOptions(_)
        | Command::OpenLink(_)
        | Command::OpenPastedLink(_)
        | Command::RestoreWork(_)
        | Command::Paste(_)
        | Command::Import(_) => Some(WorkChange::Replace),
        Command::OfMode(command) if command.replaces_work() => Some(WorkChange::Replace),
        _ => Some(WorkChange::Edit),
    }
}
