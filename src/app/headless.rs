//! The app without a window.

use bevy::{prelude::*, state::app::StatesPlugin, window::RequestRedraw};

use super::{board, dispatch, frame, jobs, mode, modes, overlay, playback, view};

/// Adds all of the app except the window, the renderer and egui's integration with those two.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        frame::plugin,
        view::plugin,
        playback::plugin,
        mode::plugin,
        jobs::plugin,
        dispatch::plugin,
        board::plugin,
        overlay::plugin,
        modes::plugin,
    ));
}

/// Builds the app without a window, for tests and benchmarks.
pub(crate) fn app() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin, AssetPlugin::default(), TransformPlugin))
        .init_asset::<Image>()
        .add_message::<RequestRedraw>()
        .add_plugins(plugin);
    app
}
