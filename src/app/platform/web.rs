//! The browser. The page's side of this is `web/host.js`.

use std::cell::RefCell;

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::{
    EguiInput, EguiInputSet, EguiPreUpdateSet,
    egui::{Event, Key, Modifiers},
};
use wasm_bindgen::prelude::*;

use super::windowed;
use crate::{
    app::{
        activity::Activity,
        command::Command,
        dispatch::Model,
        frame::{FrameTime, Phase},
        overlay::Claims,
        view::{Errand, Host, Notices},
    },
    scene::Theme,
    words::Named,
};

#[wasm_bindgen(js_namespace = queensHost)]
extern "C" {
    fn address() -> String;
    fn connect(listener: &Closure<dyn Fn(String, String)>);
    #[wasm_bindgen(js_name = loadPreferences)]
    fn load_preferences() -> String;
    #[wasm_bindgen(js_name = storePreferences)]
    fn store_preferences(text: &str);
    fn copy(text: &str, what: &str);
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = setFullScreen)]
    fn set_full_screen(is_on: bool);
    fn report(state: &str, step: &str, routes: &str, sentence: &str, query: Option<String>);
    fn claim(is_typing: bool, keeps_tab: bool, keeps_shift_tab: bool, scrolling_areas: &[f32]);
    fn fail(message: &str);
}

thread_local! {
    /// What the page has said since the last frame: a topic and its text.
    static MAIL: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

/// Runs the app in the page's canvas.
pub fn open_page() {
    let window = Window {
        title: "Queens".into(),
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
    app.add_systems(PreStartup, listen)
        .add_systems(
            PreUpdate,
            read_mail.after(EguiInputSet::WriteEguiEvents).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Update, run_errands.in_set(Phase::Platform))
        .add_systems(Last, tell_the_page)
        .run();
}

fn listen(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    let listener = Closure::<dyn Fn(String, String)>::new(move |topic, text| {
        MAIL.with_borrow_mut(|mail| mail.push((topic, text)));
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    connect(&listener);
    listener.forget();
}

fn read_mail(
    mut input: Single<&mut EguiInput>,
    mut host: ResMut<Host>,
    mut notices: ResMut<Notices>,
    mut frame: ResMut<FrameTime>,
    claims: Res<Claims>,
) {
    // While a phone's keyboard is up, the page's hidden field has the browser's focus.
    input.focused |= claims.is_typing;
    for (topic, text) in MAIL.take() {
        match topic.as_str() {
            "paste" => input.events.push(Event::Paste(text)),
            "text" => input.events.push(Event::Text(text)),
            "copy" => input.events.push(Event::Copy),
            "cut" => input.events.push(Event::Cut),
            "key" => input.events.extend(Key::from_name(&text).into_iter().flat_map(|key| {
                [true, false].map(|pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: Modifiers::NONE,
                })
            })),
            "left" => input.events.push(Event::WindowFocused(false)),
            "news" => notices.news(text),
            "theme" => host.theme = Theme::from_name(&text).ok(),
            "reduced-motion" => host.reduces_motion = text == "true",
            "touch" => host.is_touch = text == "true",
            "full-screen" => host.is_full_screen = text == "true",
            "visible" => frame.frames_to_ignore = 2,
            _ => {}
        }
    }
}

fn run_errands(mut errands: MessageReader<Errand>) {
    for errand in errands.read() {
        match errand {
            Errand::Copy { text, what } => copy(text, what),
            Errand::Save { path, bytes } => download(path, bytes),
            Errand::Store(text) => store_preferences(text),
            &Errand::FullScreen(is_on) => set_full_screen(is_on),
        }
    }
}

fn tell_the_page(world: &mut World, mut frames: Local<u8>) {
    let (model, claims) = (Model::of(world), world.resource::<Claims>());
    claim(claims.is_typing, claims.keeps_tab, claims.keeps_shift_tab, claims.scrolling_areas.as_flattened());
    claims.copied.iter().for_each(|text| copy(text, "the text"));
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
    let query = (state != "playing" || is_touring).then(|| model.options().to_link());
    report(state, &board.moment.step.to_string(), &board.moment.routes.to_string(), &sentence, query);
}
