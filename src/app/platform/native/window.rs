//! Handles render errors, the texture limit on the window's size, and changes of the system's theme.

use bevy::{
    prelude::*,
    render::{
        error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
        renderer::RenderDevice,
    },
    window::{WindowTheme, WindowThemeChanged},
};

use crate::{
    app::{frame::Phase, platform::windowed::render_error_message, view::Host},
    cli::Failure,
    draw::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(quit_on_render_error))
        .add_systems(First, keep_within_texture_limit)
        .add_systems(Update, follow_system_theme.before(Phase::Commands));
}

fn quit_on_render_error(
    error: &RenderError,
    world: &mut World,
    _render_world: &mut World,
) -> RenderErrorPolicy {
    if world.resource::<Messages<AppExit>>().is_empty() {
        world.write_message(AppExit::from_code(
            Failure::Other(render_error_message(error)).print_and_get_exit_status(),
        ));
    }
    RenderErrorPolicy::StopRendering
}

/// Keeps the window within the GPU's largest texture size, since a window is drawn as one texture. The window manager
/// is told the limit, and a window that exceeds it anyway is shrunk.
fn keep_within_texture_limit(mut window: Single<&mut Window, Changed<Window>>, device: Res<RenderDevice>) {
    let max_physical_side = device.limits().max_texture_dimension_2d;
    let max_logical_side = (max_physical_side as f32 / window.scale_factor()).floor();
    if window.resize_constraints.max_width != max_logical_side {
        window.resize_constraints.max_width = max_logical_side;
        window.resize_constraints.max_height = max_logical_side;
    }
    let size = window.physical_size();
    if size.max_element() > max_physical_side {
        window
            .resolution
            .set_physical_resolution(size.x.min(max_physical_side), size.y.min(max_physical_side));
    }
}

/// Copies the system's theme to `Host`. `Window::window_theme` holds only the theme at launch, and writing to that
/// field would stop the window following the system.
fn follow_system_theme(
    window: Single<&Window>,
    mut changes: MessageReader<WindowThemeChanged>,
    mut host: ResMut<Host>,
) {
    let theme_at_launch = window.window_theme.filter(|_| host.system_theme.is_none());
    if let Some(theme) = changes.read().last().map(|change| change.theme).or(theme_at_launch) {
        host.system_theme = Some(if theme == WindowTheme::Light { Theme::Light } else { Theme::Dark });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// X11 reports no theme, so a test of the real window cannot check this.
    #[test]
    fn the_theme_follows_the_system_after_launch_too() {
        let mut app = App::new();
        app.init_resource::<Host>()
            .add_message::<WindowThemeChanged>()
            .add_systems(Update, follow_system_theme);
        let window =
            app.world_mut().spawn(Window { window_theme: Some(WindowTheme::Dark), ..default() }).id();
        app.update();
        assert_eq!(app.world().resource::<Host>().system_theme, Some(Theme::Dark));
        app.world_mut().write_message(WindowThemeChanged { window, theme: WindowTheme::Light });
        app.update();
        app.update();
        assert_eq!(app.world().resource::<Host>().system_theme, Some(Theme::Light));
    }
}
