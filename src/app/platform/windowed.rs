//! What the desktop and the browser share: the engine, the camera and egui.

use std::time::Duration;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    render::error_handler::{ErrorType, RenderError},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{
    EguiContext, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{LayerId, Ui, UiBuilder},
    input::ModifierKeysState,
};

use super::{accessibility, engine_plugins::engine_plugins, storage, storage::HistoryStore, workarounds};
use crate::{
    app::{
        command::{Command, Inbox},
        frame::{FrameTime, Phase},
        headless,
        history::HistoryCommand,
        overlay,
        view::{CurrentWording, Host, Notices, Preferences},
    },
    draw::fonts::fallback,
    options::Fields,
    text::{Message, Wording, message, shortened_to_one_line},
};

/// The app with a window, not yet running.
pub(crate) fn app(
    window: Window,
    host: Host,
    preferences_text: &str,
    history: HistoryStore,
    mut first_commands: Vec<Command>,
) -> App {
    if first_commands.iter().any(opens_bare_figure) {
        // A bare figure is the same for every reader, so it gets neither their kept work nor their history.
        first_commands.retain(opens_bare_figure);
    } else {
        // The history is loaded last, so that saved work is restored only where the opening link has supplied none.
        first_commands.push(HistoryCommand::Load((history.read)()).into());
    }
    let window = Window { title: Wording::default().text(&message!("app-name")), ..window };
    // Nothing is drawn unless there is input, or a system has asked for a frame.
    let on_demand = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let mut app = App::new();
    app.add_plugins((
        engine_plugins(window),
        EguiPlugin { bindless_mode_array_size: None },
        headless::plugin,
        workarounds::plugin,
        accessibility::plugin,
        storage::plugin,
    ))
    .insert_resource(history)
    .insert_resource(WinitSettings { focused_mode: on_demand, unfocused_mode: on_demand })
    .insert_resource(Preferences::from_text(preferences_text))
    .insert_resource(Host { has_mac_keyboard: has_mac_keyboard(), ..host })
    .insert_resource(Inbox(first_commands.into()))
    .add_systems(Startup, spawn_camera)
    .add_systems(Update, follow_window_size.before(Phase::Commands))
    .add_systems(
        Update,
        (set_clear_color_from_theme, set_window_title, report_missing_glyphs).in_set(Phase::Platform),
    )
    .add_systems(EguiPrimaryContextPass, show_overlay);
    // The first frames compile shaders and show nothing.
    app.world_mut().resource_mut::<FrameTime>().frames_to_ignore = 4;
    app
}

fn opens_bare_figure(command: &Command) -> bool {
    match command {
        Command::OpenOptions(options) => options.is_bare,
        Command::OpenLink(link) => {
            let (options, _) = Fields::from_link(link).resolve();
            options.is_bare
        }
        _ => false,
    }
}

fn spawn_camera(mut commands: Commands) {
    let top_left_projection =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    commands.spawn((
        Camera2d,
        Projection::Orthographic(top_left_projection),
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

/// Records the window's size, and keeps one world unit equal to one physical pixel.
fn follow_window_size(
    window: Single<&Window, Changed<Window>>,
    mut projection: Single<&mut Projection>,
    mut host: ResMut<Host>,
) {
    if let Projection::Orthographic(projection) = &mut **projection {
        projection.scale = window.scale_factor();
    }
    host.window_size = window.size();
}

/// Whether bevy_egui treats the keyboard as a Mac's, which decides whether shortcuts use Cmd or Ctrl.
fn has_mac_keyboard() -> bool {
    let mut modifier_state = ModifierKeysState::default();
    modifier_state.win = true;
    modifier_state.to_egui_modifiers().mac_cmd
}

/// Why the renderer has stopped, in a few words.
pub(crate) fn render_error_message(error: &RenderError) -> Message {
    match error.ty {
        ErrorType::OutOfMemory => message!("graphics-out-of-memory"),
        _ => message!("graphics-error", description = shortened_to_one_line(&error.description, 300)),
    }
}

fn set_clear_color_from_theme(mut clear: ResMut<ClearColor>, preferences: Res<Preferences>, host: Res<Host>) {
    let [r, g, b, _] = preferences.theme(&host).palette().background.0;
    clear.0 = Color::srgb_u8(r, g, b);
}

fn set_window_title(mut window: Single<&mut Window>, wording: CurrentWording) {
    let title = wording.get().text(&message!("app-name"));
    if window.title != title {
        window.title = title;
    }
}

/// Says once that no font has some character.
fn report_missing_glyphs(mut notices: ResMut<Notices>, mut has_reported: Local<bool>) {
    if !*has_reported && let Some(problem) = fallback::missing_glyph_problem() {
        notices.show_problem(problem);
        *has_reported = true;
    }
}

fn show_overlay(world: &mut World, contexts: &mut QueryState<&mut EguiContext, With<PrimaryEguiContext>>) {
    let Ok(context) = contexts.single_mut(world).map(|mut context| context.get_mut().clone()) else { return };
    let full_window = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    overlay::show(&mut Ui::new(context, "overlay".into(), full_window), world);
}
