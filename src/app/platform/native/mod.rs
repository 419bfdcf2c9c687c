//! The app on a desktop.

#[cfg(windows)]
mod console;
mod file_dialogs;
mod file_watcher;
mod fonts;
mod history_file;
mod printer;
mod running;
mod screen_reader;
mod startup_checks;
mod window;

use std::{fs, process::ExitCode};

use bevy::{
    prelude::*,
    window::{MonitorSelection, WindowMode},
};
use bevy_egui::EguiClipboard;
use printer::Printer;

use super::windowed;
use crate::{
    app::{
        command::Command,
        frame::Phase,
        mode::ModeStatus,
        playback::Playback,
        view::{Host, Notices, PlatformRequest, Preferences},
    },
    cli::{Failure, OpenWindowError, WindowRequest},
    files::{self, preferences_path, stored_preferences},
    judge::answer::Verdict,
    text::Locale,
};

/// Runs the app until its window closes.
pub(crate) fn open_window(
    WindowRequest { options, exit_when_done, file_to_watch }: WindowRequest,
) -> Result<ExitCode, OpenWindowError> {
    startup_checks::check_display_and_graphics()?;
    #[cfg(windows)]
    console::close_if_opened_by_explorer();
    let window = Window { name: Some("queens".into()), ..default() };
    let host = Host {
        export_folder: dirs::download_dir().or_else(|| std::env::current_dir().ok()),
        system_locale: Locale::of_system(),
        has_file_dialogs: file_dialogs::are_installed(),
        ..default()
    };
    let printer = Printer::start();
    let app_exit = startup_checks::explain_early_panics(|| {
        let mut first_commands = vec![Command::OpenOptions(options.into())];
        first_commands.extend(file_to_watch.map(|target| running::import_for_file_to_watch(target).into()));
        let mut app = windowed::app(window, host, &stored_preferences(), history_file::STORE, first_commands);
        app.insert_resource(printer.clone())
            .add_plugins((
                window::plugin,
                running::plugin,
                file_watcher::plugin,
                file_dialogs::plugin,
                fonts::plugin,
                screen_reader::plugin,
            ))
            .add_systems(Update, (carry_out_requests, printer::print_routes).in_set(Phase::Platform))
            .add_systems(Last, startup_checks::note_first_frame.run_if(run_once));
        if exit_when_done {
            app.add_systems(PostUpdate, (exit_if_done, hide_window.run_if(on_message::<AppExit>)).chain());
        }
        app.run()
    })?;
    let printing_exit_status = printer
        .finish(exit_when_done)
        .map_or_else(|error| Failure::from(error).print_and_get_exit_status(), |()| 0);
    Ok(match app_exit {
        AppExit::Success => printing_exit_status.into(),
        AppExit::Error(status) => status.get().into(),
    })
}

/// Merges `changes` into the file of preferences. A failure is ignored, since at worst the next launch uses the
/// defaults.
fn store_preferences(changes: &str) {
    let Some(path) = preferences_path() else { return };
    if path.parent().is_some_and(|folder| fs::create_dir_all(folder).is_ok()) {
        _ = files::write_atomically(&path, Preferences::merge(&stored_preferences(), changes).as_bytes());
    }
}

fn window_mode(is_full_screen: bool) -> WindowMode {
    if is_full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

fn carry_out_requests(
    mut requests: MessageReader<PlatformRequest>,
    mut clipboard: ResMut<EguiClipboard>,
    mut window: Single<&mut Window>,
    mut notices: ResMut<Notices>,
) {
    for request in requests.read() {
        match request {
            PlatformRequest::Copy { text, notice } => {
                clipboard.set_text(text);
                notices.show_info(notice.clone());
            }
            PlatformRequest::StorePreferences(changes) => store_preferences(changes),
            &PlatformRequest::FullScreen(is_on) => window.mode = window_mode(is_on),
            // `file_dialogs`, `file_watcher` and `running` handle these.
            PlatformRequest::Save { .. }
            | PlatformRequest::OpenFile(_)
            | PlatformRequest::RunProgram { .. }
            | PlatformRequest::ReadLog(_)
            | PlatformRequest::StopRunning
            | PlatformRequest::WatchFile(_) => {}
        }
    }
}

/// Hides the window on exit. Otherwise X11 may show the window until the process ends, which a slow reader of
/// standard output can delay.
fn hide_window(mut window: Single<&mut Window>) {
    window.visible = false;
}

/// For `--exit-when-done`: exits once playback has ended, with a status that gives the verdict or the search's outcome.
fn exit_if_done(playback: Res<Playback>, status: Res<ModeStatus>, mut exit: MessageWriter<AppExit>) {
    if let Some(run) = &status.user_run {
        if let Some(verdict) = run.verdict.filter(|_| !playback.is_playing() && !run.is_under_way) {
            exit.write(AppExit::from_code((verdict != Verdict::Right).into()));
        }
        return;
    }
    let timeline = playback.main_timeline();
    let range = playback.settings.range;
    if playback.is_jumping() || !(playback.have_all_finished() || range.to == Some(timeline.step())) {
        return;
    }
    let outcome = match range.to.unwrap_or(range.from) {
        _ if !timeline.is_finished() => Ok(()),
        wanted_step if wanted_step > timeline.step() => {
            Err(Failure::BadInput(timeline.figures().past_the_end_message(wanted_step)))
        }
        _ => Failure::fail_if_gave_up(playback.setup(), timeline.figures()),
    };
    exit.write(AppExit::from_code(outcome.map_or_else(Failure::print_and_get_exit_status, |()| 0)));
}
