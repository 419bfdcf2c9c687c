//! What each command does to the user's program, and how the program is saved in the history and reopened.

use bevy::prelude::*;

use super::{
    session::ProgramSession,
    work::{OpenProgram, ProgramCommand, example_of},
};
use crate::{
    app::{
        command::{Command, Dialog, Import, SetupCommand, StartPolicy, ViewCommand},
        history::{History, HistoryCommand, HistoryEntry, HistoryKind},
        mode::{CollectWork, HandleCommand, Handled, OfferCommand, WorkEvent},
        mode_id::Mode,
    },
    judge::record::classify_program_or_log,
    options::{Options, RunHints, UserProgramOrLog, WorkKind},
    search::Strategy,
};

pub(crate) const MODE: Mode = Mode("program");
pub(crate) const EDITOR_DIALOG: &str = "program-editor";
pub(crate) const DETAILS_DIALOG: &str = "program-details";

pub(super) fn handle_command(
    mut request: On<HandleCommand>,
    mut session: ProgramSession,
    history: Res<History>,
) {
    request.handled = match &request.command {
        Command::Undo => Handled::reopen(
            history.older_entry(HistoryKind::Program, session.program.history_entry().as_ref()),
        ),
        Command::Redo => {
            Handled::reopen(session.program.history_entry().and_then(|entry| history.newer_entry(&entry)))
        }
        command => handle_other_command(&mut session, command),
    };
}

fn handle_other_command(session: &mut ProgramSession, command: &Command) -> Handled {
    if let Some(command) = command.as_mode_command() {
        handle_program_command(session, command);
        return Handled::Done;
    }
    match command.clone() {
        Command::Import(Import::Work { title, work_without_file, file, start: start_policy }) => {
            session.open(title, work_without_file, file);
            match start_policy {
                StartPolicy::WaitForUser => {}
                StartPolicy::RunConfined => handle_program_command(session, &ProgramCommand::Run),
                StartPolicy::RunTrusted => handle_program_command(session, &ProgramCommand::RunTrusted),
            }
        }
        Command::Import(Import::LogFile { title, hints, file }) => {
            session.open(
                Some(title),
                UserProgramOrLog { kind: WorkKind::Log, hints, ..UserProgramOrLog::default() },
                Some(file),
            );
        }
        Command::FileSaved(text) if session.program.file.is_some() => {
            session.program.draft.text = text;
            session.program.resume_bookmark = None;
            session.restart();
        }
        Command::FileSaved(_) => {}
        Command::Setup(change) => return change_setup(session, change),
        Command::Escape if session.run_in_progress.is_under_way() => session.stop(),
        _ => return Handled::PassOn,
    }
    Handled::Done
}

fn handle_program_command(session: &mut ProgramSession, command: &ProgramCommand) {
    match command {
        ProgramCommand::Edit(text) if *text == session.program.draft.text => {}
        ProgramCommand::Edit(text) => session.edit(text),
        ProgramCommand::Run if session.program.is_blank() && !session.program.watches_file() => {}
        ProgramCommand::Run => {
            session.context.view.dialog.take_if(|dialog| *dialog == Dialog::OfMode(EDITOR_DIALOG));
            session.start();
        }
        ProgramCommand::RunTrusted => {
            session.program.is_trusted = true;
            handle_program_command(session, &ProgramCommand::Run);
        }
        ProgramCommand::Stop => session.stop(),
        ProgramCommand::ShowHint(level) => session.show_hint(*level),
        ProgramCommand::RerunWithHints(hints) => session.rerun_with_hints(hints.clone()),
        ProgramCommand::ToggleRace if session.context.playback.is_race() => session.set_rival(None),
        ProgramCommand::ToggleRace => session.set_rival(Some(Strategy::Backtrack)),
        ProgramCommand::CloseRun if session.program.is_log() => {
            session.open(None, UserProgramOrLog::default(), None)
        }
        ProgramCommand::CloseRun => session.close_run(),
    }
}

fn change_setup(session: &mut ProgramSession, change: SetupCommand) -> Handled {
    match change {
        _ if change.is_resize() => {
            let hints = session.program.draft.hints.clone();
            let size_of_run = session.program.run.as_ref().map(|run| run.recording.board.size());
            let size = change.size_after(hints.size.or(size_of_run).unwrap_or_default());
            session.rerun_with_hints(RunHints { size: Some(size), ..hints });
        }
        SetupCommand::Rival(rival) => session.set_rival(Some(rival)),
        SetupCommand::RaceFinish(finish) => {
            session.context.playback.settings.race_finish = finish;
            session.set_rival(session.context.playback.rival_strategy());
        }
        _ => return Handled::RetryIn(Mode::HOME),
    }
    Handled::Done
}

pub(super) fn handle_offered_command(mut offer: On<OfferCommand>) {
    offer.handled = match &offer.command {
        Command::Import(Import::Work { .. } | Import::LogFile { .. }) | Command::FileSaved(_) => {
            Handled::ClaimedBy(MODE)
        }
        Command::RestoreFieldText(HistoryKind::Program, text) => {
            Handled::run_instead(ProgramCommand::Edit(text.clone()))
        }
        command if command.as_mode_command::<ProgramCommand>().is_some() => Handled::ClaimedBy(MODE),
        Command::History(HistoryCommand::Open(entry)) if entry.kind == HistoryKind::Program => {
            match &entry.file {
                Some(file) => Handled::run_instead(ViewCommand::OpenFile(Some(file.clone()))),
                None => {
                    Handled::run_instead(Import::work_without_file(program_name_of(entry), work_of(entry)))
                }
            }
        }
        _ => return,
    };
}

pub(super) fn collect_work(mut collected: On<CollectWork>, program: Res<OpenProgram>) {
    collected.history_entries.extend(program.history_entry());
    if program.fits_in_link() && !program.draft.text.is_empty() {
        collected.links.push(Options { own_work: Some(program.draft.clone()), ..Options::default() });
    }
}

pub(super) fn handle_work_event(
    event: On<WorkEvent>,
    mut session: ProgramSession,
    history: Res<History>,
    mode: Res<State<Mode>>,
) {
    match &*event {
        WorkEvent::RestoreAfterReload(link) => {
            if let Some(work) = &link.own_work {
                session.program.name =
                    example_of(work).map(|example| session.context.wording().text(&(example.title)()));
                session.program.draft = work.clone();
            }
        }
        WorkEvent::ResumeFromHistory => {
            if let Some(entry) = history.entry_to_resume(HistoryKind::Program) {
                resume_from_history(&mut session.program, entry);
            }
        }
        WorkEvent::HistoryCleared => {
            // While another mode is in front, closing the program must not restore the search that it once replaced.
            session.program.previous_search.take_if(|_| *mode.get() != MODE);
            session.open(None, UserProgramOrLog::default(), None);
        }
    }
}

/// Opens the program of an earlier session from the history, unless other work is open already.
fn resume_from_history(program: &mut OpenProgram, entry: &HistoryEntry) {
    if program.file.is_some() {
        return;
    }
    if program.draft.text.is_empty() {
        program.draft = work_of(entry);
    }
    // The same text may already have been restored from a link, and a link does not hold the program's name.
    if program.draft.text == entry.text {
        program.name = program_name_of(entry);
    }
}

fn program_name_of(entry: &HistoryEntry) -> Option<String> {
    Some(entry.title.clone()).filter(|title| !title.is_empty())
}

fn work_of(entry: &HistoryEntry) -> UserProgramOrLog {
    UserProgramOrLog {
        saved_run: None,
        kind: classify_program_or_log(&entry.text).unwrap_or_default(),
        text: entry.text.clone(),
        hints: RunHints { call: entry.start_call.clone(), ..RunHints::default() },
    }
}
