//! The browser. The page's side of this is `web/host.js`.

use std::cell::RefCell;

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::{EguiInput, egui::Event};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::{describe, windowed, workarounds::AmendInput};
use crate::{
    app::{
        activity::Activity,
        command::{Command, Inbox},
        dispatch::Model,
        frame::{FrameTime, Phase},
        overlay::{Claims, FieldEvent, FieldEvents},
        view::{Errand, Host, Notices, Preferences},
    },
    puzzle::decode_text,
    scene::Theme,
};

#[wasm_bindgen(js_namespace = queensHost)]
extern "C" {
    fn address() -> String;
    #[wasm_bindgen(js_name = canvasSize)]
    fn canvas_size() -> Vec<u32>;
    fn connect(listener: &Closure<dyn Fn(String)>);
    #[wasm_bindgen(js_name = loadPreferences)]
    fn load_preferences() -> String;
    #[wasm_bindgen(js_name = storePreferences)]
    fn store_preferences(text: &str);
    fn copy(text: &str, what: &str);
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = setFullScreen)]
    fn set_full_screen(is_on: bool);
    fn report(state: &str, step: &str, routes: &str, sentence: &str, link: Option<String>);
    fn claim(json: &str);
    fn fail(cause: &str);
}

/// What the page tells the app, as JSON. `web/types.d.ts` has the same type.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum PageEvent {
    Paste(String),
    /// A dropped file.
    Drop(Vec<u8>),
    /// The address has changed without a reload, as it does when only its fragment is new.
    Link(String),
    Field(FieldEvent),
    Zoom(f32),
    FocusLeft,
    PointerCancelled,
    News(String),
    Problem(String),
    PrefersLight(bool),
    ReducesMotion(bool),
    IsTouch(bool),
    IsFullScreen(bool),
    VisibilityChanged,
    /// The page shows an error in place of the canvas.
    Stop,
}

thread_local! {
    static PAGE_EVENTS: RefCell<Vec<PageEvent>> = const { RefCell::new(Vec::new()) };
}

/// Runs the app in the page's canvas.
pub fn open_page() {
    let window = Window {
        title: "Queens".into(),
        // The first frame is drawn at this size, which the page keeps within the texture limit.
        resolution: UVec2::from_slice(&canvas_size()).into(),
        // An embedded board must not take the focus, and with it the scroll position, from its page.
        focused: false,
        canvas: Some("#board".into()),
        fit_canvas_to_parent: true,
        // The page decides, event by event, what is the app's and what is the browser's.
        prevent_default_event_handling: false,
        ..default()
    };
    let address = address();
    let host = Host { page: Some(address.clone()), ..default() };
    let mut app = windowed(window, host, &load_preferences(), Command::OpenLink(address));
    // After the engine's plugins, which set a hook of their own.
    std::panic::set_hook(Box::new(|panic| fail(&panic.to_string())));
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        fail(&describe(error));
        RenderErrorPolicy::StopRendering
    }))
    .add_systems(PreStartup, listen)
    .add_systems(PreUpdate, read_page_events.in_set(AmendInput))
    .add_systems(Update, run_errands.in_set(Phase::Platform))
    .add_systems(Last, (send_claims, tell_the_page).chain())
    .run();
}

fn listen(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    let listener = Closure::<dyn Fn(String)>::new(move |json: String| {
        PAGE_EVENTS.with_borrow_mut(|events| events.extend(serde_json::from_str(&json).ok()));
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    connect(&listener);
    listener.forget();
}

fn read_page_events(
    mut input: Single<&mut EguiInput>,
    mut host: ResMut<Host>,
    mut notices: ResMut<Notices>,
    mut frame: ResMut<FrameTime>,
    mut inbox: ResMut<Inbox>,
    mut field_events: ResMut<FieldEvents>,
    mut exit: MessageWriter<AppExit>,
    claims: Res<Claims>,
) {
    // The page's fields take the browser's focus from the canvas, but not from the app.
    input.focused |= !claims.fields.is_empty();
    for event in PAGE_EVENTS.take() {
        match event {
            PageEvent::Paste(text) => input.events.push(Event::Paste(text)),
            PageEvent::Drop(bytes) => inbox.0.push_back(Command::Paste(decode_text(&bytes))),
            PageEvent::Link(link) => inbox.0.push_back(Command::OpenLink(link)),
            PageEvent::Field(event) => field_events.0.push(event),
            PageEvent::Zoom(factor) => input.events.push(Event::Zoom(factor)),
            PageEvent::FocusLeft => input.events.push(Event::WindowFocused(false)),
            PageEvent::PointerCancelled => input.events.push(Event::PointerGone),
            PageEvent::News(text) => notices.news(text),
            PageEvent::Problem(text) => notices.problem(text),
            PageEvent::PrefersLight(is_light) => {
                host.theme = Some(if is_light { Theme::Light } else { Theme::Dark })
            }
            PageEvent::ReducesMotion(is_reduced) => host.reduces_motion = is_reduced,
            PageEvent::IsTouch(is_touch) => host.is_touch = is_touch,
            PageEvent::IsFullScreen(is_on) => host.is_full_screen = is_on,
            PageEvent::VisibilityChanged => frame.frames_to_ignore = 2,
            PageEvent::Stop => _ = exit.write(AppExit::error()),
        }
    }
}

fn run_errands(mut errands: MessageReader<Errand>) {
    for errand in errands.read() {
        match errand {
            Errand::Copy { text, what } => copy(text, what),
            Errand::Save { path, bytes } => download(path, bytes),
            Errand::Store(changes) => store_preferences(&Preferences::merge(&load_preferences(), changes)),
            &Errand::FullScreen(is_on) => set_full_screen(is_on),
        }
    }
}

fn send_claims(claims: Res<Claims>, mut sent: Local<Claims>) {
    if *claims != *sent {
        sent.clone_from(&claims);
        claim(&serde_json::to_string(&*claims).expect("claims are plain data"));
    }
}

fn tell_the_page(world: &mut World, mut frames: Local<u8>) {
    let model = Model::of(world);
    // The board has its place and its pixels from the third frame on.
    *frames = frames.saturating_add(1);
    let state = match *frames {
        ..3 => return,
        _ if model.is_playing() || model.jump_goal().is_some() => "playing",
        _ if model.is_done() => "finished",
        _ => "paused",
    };
    let (board, is_touring) = (model.main(), matches!(model.activity, Activity::Tour { .. }));
    let sentence = match model.activity {
        Activity::Tour { tour, stop } => tour.stops()[*stop].caption.clone(),
        _ => model.sentence(board),
    };
    let problems = model
        .notices
        .all()
        .iter()
        .filter(|notice| notice.is_problem())
        .map(|notice| notice.text.clone() + " ");
    let sentence = problems.collect::<String>() + &sentence;
    let link = (state != "playing" || is_touring).then(|| model.options().to_link());
    report(state, &board.moment.step.to_string(), &board.moment.routes.to_string(), &sentence, link);
}
