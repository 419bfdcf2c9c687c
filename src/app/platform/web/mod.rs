//! The app in a browser.

mod events;
mod language;
mod page;
mod page_updates;
mod running;
mod workers;

use std::process::ExitCode;

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};

use super::{
    accessibility::AccessibilityTreeInUse, storage::HistoryStore, windowed, windowed::render_error_message,
};
use crate::{
    app::{
        command::Command,
        frame::Phase,
        view::{CurrentWording, Host, PlatformRequest, Preferences, View, answer_key_path},
    },
    text::Locale,
};

/// Runs the app in the page's canvas.
pub(crate) fn open_page() -> ExitCode {
    let window = Window {
        // The first frame is drawn at this size, which the page keeps within the GPU's maximum texture size.
        resolution: UVec2::from_slice(&page::canvas_size()).into(),
        // An embedded board must not take the focus, since that would scroll the page that embeds it.
        focused: false,
        canvas: Some("#board".into()),
        fit_canvas_to_parent: true,
        // The page decides, event by event, whether the app or the browser handles the input.
        prevent_default_event_handling: false,
        ..default()
    };
    workers::connect();
    let address = page::address();
    let host = Host {
        page_address: Some(address.clone()),
        system_locale: Locale::matching(&page::browser_language()).unwrap_or_default(),
        has_file_dialogs: true,
        ..default()
    };
    let mut startup_commands: Vec<Command> =
        page::load_kept_links().lines().map(|link| Command::RestoreWork(link.into())).collect();
    startup_commands.push(Command::OpenLink(address));
    let history = HistoryStore { read: page::load_history, write: page::store_history };
    let mut app = windowed::app(window, host, &page::load_preferences(), history, startup_commands);
    // Set the panic hook after adding Bevy's plugins, since they would replace it with their own.
    std::panic::set_hook(Box::new(|panic| page::show_fatal_error(&panic.to_string())));
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        let wording = world.resource::<View>().wording(world.resource(), world.resource());
        page::show_fatal_error(&wording.text(&render_error_message(error)));
        RenderErrorPolicy::StopRendering
    }))
    // A page cannot detect a screen reader, so it always builds the accessibility tree.
    .init_resource::<AccessibilityTreeInUse>()
    .add_plugins((events::plugin, language::plugin, running::plugin, page_updates::plugin))
    .add_systems(Update, carry_out_requests.in_set(Phase::Platform))
    .run();
    ExitCode::SUCCESS
}

fn carry_out_requests(mut requests: MessageReader<PlatformRequest>, wording: CurrentWording) {
    for request in requests.read() {
        match request {
            PlatformRequest::Copy { text, notice } => page::copy(text, &wording.get().text(notice)),
            PlatformRequest::Save { path, bytes, answer_key } => {
                page::download(path, bytes);
                if let Some(answer_key) = answer_key {
                    page::download(&answer_key_path(path.as_ref()).to_string_lossy(), answer_key);
                }
            }
            PlatformRequest::OpenFile(_) => page::choose_file(),
            PlatformRequest::StorePreferences(changes) => {
                page::store_preferences(&Preferences::merge(&page::load_preferences(), changes))
            }
            &PlatformRequest::FullScreen(is_on) => page::set_full_screen(is_on),
            PlatformRequest::ReadLog(_) => page::read_dropped_log(),
            PlatformRequest::StopRunning => page::stop_running(),
            PlatformRequest::RunProgram(_) | PlatformRequest::WatchFile(_) => {}
        }
    }
}
