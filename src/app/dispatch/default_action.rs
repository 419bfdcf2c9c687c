//! What a command does when no mode handles it.

use bevy::prelude::*;

use crate::{
    app::{
        command::{Command, PlayCommand, SlideClickerAction},
        history::{History, HistoryCommand},
        jobs::Jobs,
        mode,
        mode::{ArrivalCause, Handled, ModeContext, ModeStatus, WorkEvent},
        paste::PasteReader,
        view::{Notices, PlatformRequest},
    },
    options::{Fields, Key},
    text::{Named, message},
};

pub(super) fn run_default_action(world: &mut World, command: Command) -> Handled {
    match command {
        Command::OpenOptions(options) => mode::open_options(world, options),
        Command::OpenLink(link) => open_link(world, &Fields::from_link(&link)),
        Command::OpenPastedLink(link) => {
            let mut fields = Fields::from_link(&link);
            fields.remove(Key::Bare);
            open_link(world, &fields);
        }
        Command::RestoreWork(link) => {
            let (options, _) = Fields::from_link(&link).resolve();
            world.trigger(WorkEvent::RestoreAfterReload(options.into()));
        }
        Command::SwitchTo(next_mode) => _ = mode::switch_to(world, next_mode, ArrivalCause::ChosenByUser),
        Command::History(command) => change_history(world, command),
        command => {
            return world.run_system_cached_with(change_shared_state, command).expect("its resources exist");
        }
    }
    Handled::Done
}

fn change_shared_state(
    In(command): In<Command>,
    mut context: ModeContext,
    mut jobs: ResMut<Jobs>,
    status: Res<ModeStatus>,
) -> Handled {
    let ModeContext { playback, view, preferences, notices, host, requests, .. } = &mut context;
    match command {
        Command::Paste(text) => {
            let reader = PasteReader {
                current_setup: playback.setup(),
                notation: view.notation(preferences),
                site_url: preferences.site_address(host),
                expects_log: status.user_run.is_some(),
            };
            match reader.read(&text) {
                Ok(command) => return Handled::run_instead(command.for_pasted_text()),
                Err(cause) => notices.show_problem(message!("paste-unreadable", cause)),
            }
        }
        Command::Setup(command) => context.change_setup(command),
        Command::Play(command) if status.shows_search() || command == PlayCommand::CancelJump => {
            context.handle_play_command(command)
        }
        Command::SlideClicker(direction) => {
            return Handled::run_instead(match preferences.slide_clicker_action {
                SlideClickerAction::Step => PlayCommand::Step(direction),
                SlideClickerAction::QueenMove => PlayCommand::StepToQueenMove(direction),
            });
        }
        Command::View(command) => view.handle(command, preferences, notices, host, requests),
        Command::Job(command) => jobs.handle(command, playback, view, notices, host),
        Command::Copy { text, notice } => _ = requests.write(PlatformRequest::Copy { text, notice }),
        // The other commands mean something only to a mode.
        _ => {}
    }
    Handled::Done
}

fn open_link(world: &mut World, fields: &Fields) {
    let (options, problems) = fields.resolve();
    mode::open_options(world, options.into());
    let mut notices = world.resource_mut::<Notices>();
    if let Some(assumption) = fields.position_assumption() {
        notices.show_info(message!("link-assumption", assumption));
    }
    for problem in problems {
        notices.show_problem(message!("link-key-ignored", key = problem.key.name(), cause = problem.cause()));
    }
}

fn change_history(world: &mut World, command: HistoryCommand) {
    let mut history = world.resource_mut::<History>();
    match command {
        HistoryCommand::Load(stored_text) => {
            history.merge(&stored_text);
            world.trigger(WorkEvent::ResumeFromHistory);
        }
        HistoryCommand::Clear => {
            let undo = HistoryCommand::UndoClear(history.clear());
            world.trigger(WorkEvent::HistoryCleared);
            world.resource_mut::<Notices>().show_info_with_undo(message!("history-cleared"), undo.into());
        }
        HistoryCommand::UndoClear(entries) => {
            history.restore_entries(&entries);
            world.trigger(WorkEvent::ResumeFromHistory);
        }
        // A history entry is opened by the mode that made it.
        HistoryCommand::Open(_) => {}
    }
}
