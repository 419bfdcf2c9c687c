//! Receives the events that the web page's JavaScript sends to the app.

use std::{cell::RefCell, path::Path};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::{
    EguiInput,
    egui::{
        Event,
        accesskit::{Action, ActionRequest, NodeId, TreeId},
    },
};
use serde::Deserialize;
use wasm_bindgen::prelude::Closure;

use super::{language::add_downloaded_fonts, page, running::ScriptRunner};
use crate::{
    app::{
        command::{Command, Import, Inbox},
        frame::FrameTime,
        history::HistoryKind,
        overlay::{FieldEvent, FieldEvents, InputClaims},
        platform::workarounds::AmendInputSystems,
        run_in_progress::RunInProgress,
        view::{Host, Notices},
    },
    draw::{Theme, fonts::fallback},
    judge::{page::JobResult, record::LogEnd, script_of_notebook},
    options::{Language, OtherLanguage, UserProgramOrLog, WorkKind},
    text::{Locale, Message, shortened_to_one_line},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, listen_to_page)
        .add_systems(PreUpdate, read_page_events.in_set(AmendInputSystems));
}

/// An event from the page, which arrives as JSON. `web/types.d.ts` has the same type.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum PageEvent {
    Paste(String),
    /// A dropped file.
    Drop {
        name: String,
        text: String,
    },
    /// The name of a dropped file that is too long to be anything but a log.
    DropLog(String),
    /// The next piece of a log's text.
    Output(String),
    /// The whole log has been sent.
    OutputEnded,
    /// The result of a script's job.
    JobResult(JobResult),
    /// The address has changed without a reload, as it does when only its fragment is new.
    Link(String),
    /// An event in one of the page's text fields.
    Field(FieldEvent),
    /// The text that was last typed before a reload.
    LastEdit {
        /// Which kind of work the text belongs to.
        work: HistoryKind,
        text: String,
    },
    /// A screen reader has focused the HTML element of the accessibility node with this id.
    Focus(String),
    /// A screen reader has clicked the HTML element of the accessibility node with this id.
    Click(String),
    /// A zoom gesture, by this factor.
    Zoom(f32),
    /// The app has lost the keyboard focus.
    FocusLeft,
    PointerCancelled,
    /// The text of a notice to show.
    Info(String),
    /// The text of an error notice to show.
    Problem(String),
    /// A language's messages and font have been downloaded.
    Language {
        tag: String,
        messages: String,
    },
    /// Every font that could be had for these characters has been downloaded.
    FontsLoaded(String),
    /// Whether the system prefers the light theme.
    PrefersLight(bool),
    /// Whether the system asks for reduced motion.
    ReducesMotion(bool),
    /// Whether the main pointer is a finger.
    IsTouch(bool),
    IsFullScreen(bool),
    /// The browser's tab has been hidden or shown.
    VisibilityChanged,
    /// The app must exit, because the page now shows an error in place of the canvas.
    Stop,
}

thread_local! {
    static PAGE_EVENTS: RefCell<Vec<PageEvent>> = const { RefCell::new(Vec::new()) };
}

fn listen_to_page(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    let listener = Closure::<dyn Fn(String)>::new(move |json: String| {
        PAGE_EVENTS.with_borrow_mut(|events| events.extend(serde_json::from_str(&json).ok()));
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    page::connect_events(&listener);
    listener.forget();
}

fn read_page_events(
    mut input: Single<&mut EguiInput>,
    mut host: ResMut<Host>,
    mut notices: ResMut<Notices>,
    mut frame_time: ResMut<FrameTime>,
    mut inbox: ResMut<Inbox>,
    mut text_field_events: ResMut<FieldEvents>,
    mut exit: MessageWriter<AppExit>,
    mut run_in_progress: ResMut<RunInProgress>,
    mut script_runner: ResMut<ScriptRunner>,
    input_claims: Res<InputClaims>,
) {
    // An HTML text field takes the browser's focus from the canvas, but the app must still count as focused.
    input.focused |= !input_claims.fields.is_empty();
    for event in PAGE_EVENTS.take() {
        match event {
            PageEvent::Paste(text) => input.events.push(Event::Paste(text)),
            PageEvent::Drop { name, text } => inbox.0.push_back(command_for_drop(&name, text)),
            PageEvent::DropLog(name) => {
                let log = Import::LogFile {
                    title: shortened_to_one_line(&name, 60),
                    hints: default(),
                    file: name.into(),
                };
                inbox.0.push_back(log.into());
            }
            PageEvent::Output(text) => {
                if let Some(examiner) = run_in_progress.examiner_mut() {
                    examiner.feed(text.as_bytes());
                }
            }
            PageEvent::OutputEnded => run_in_progress.close_log(LogEnd::Complete),
            PageEvent::JobResult(result) => script_runner.receive_result(result),
            PageEvent::Link(link) => inbox.0.push_back(Command::OpenLink(link)),
            PageEvent::Field(event) => text_field_events.0.push(event),
            PageEvent::LastEdit { work, text } => {
                inbox.0.push_back(Command::RestoreFieldText(work, text.into()))
            }
            PageEvent::Focus(node_id) => input.events.extend(accesskit_request(Action::Focus, &node_id)),
            PageEvent::Click(node_id) => input.events.extend(accesskit_request(Action::Click, &node_id)),
            PageEvent::Zoom(factor) => input.events.push(Event::Zoom(factor)),
            PageEvent::FocusLeft => input.events.push(Event::WindowFocused(false)),
            PageEvent::PointerCancelled => input.events.push(Event::PointerGone),
            PageEvent::Info(text) => notices.show_info(Message::verbatim(text)),
            PageEvent::Problem(text) => notices.show_problem(Message::verbatim(text)),
            PageEvent::Language { tag, messages } => {
                add_downloaded_fonts();
                Locale::matching(&tag).unwrap_or_default().set_messages(&messages);
            }
            PageEvent::FontsLoaded(characters) => {
                add_downloaded_fonts();
                fallback::finish_loading(&characters);
            }
            PageEvent::PrefersLight(is_light) => {
                host.system_theme = Some(if is_light { Theme::Light } else { Theme::Dark })
            }
            PageEvent::ReducesMotion(is_reduced) => host.prefers_reduced_motion = is_reduced,
            PageEvent::IsTouch(is_touch) => host.uses_touch = is_touch,
            PageEvent::IsFullScreen(is_on) => host.is_full_screen = is_on,
            PageEvent::VisibilityChanged => frame_time.frames_to_ignore = 2,
            PageEvent::Stop => _ = exit.write(AppExit::error()),
        }
    }
}

fn command_for_drop(name: &str, text: String) -> Command {
    let kind =
        match (Language::of_file(Path::new(name)), OtherLanguage::of_named_source(Path::new(name), &text)) {
            (Some(language), _) => WorkKind::Program(language),
            (None, Some(language)) => WorkKind::OtherLanguageProgram(language),
            (None, None) => return Command::Paste(text),
        };
    let text = script_of_notebook(&text).unwrap_or(text);
    let work = UserProgramOrLog { kind, text: text.into(), ..default() };
    Import::work_without_file(Some(shortened_to_one_line(name, 60)), work).into()
}

fn accesskit_request(action: Action, node_id: &str) -> Option<Event> {
    let target_node = NodeId(node_id.parse().ok()?);
    Some(Event::AccessKitActionRequest(ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node,
        data: None,
    }))
}
