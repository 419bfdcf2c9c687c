//! The app without a window.

use bevy::{prelude::*, window::RequestRedraw};

use super::{activity, board, dispatch, frame, jobs, overlay, playback, view};

/// Everything but the window, the renderer and egui's link to them.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        frame::plugin,
        view::plugin,
        playback::plugin,
        activity::plugin,
        jobs::plugin,
        dispatch::plugin,
        board::plugin,
        overlay::plugin,
    ));
}

/// For tests and benchmarks.
pub(crate) fn app() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin::default(), TransformPlugin))
        .init_asset::<Image>()
        .add_message::<RequestRedraw>()
        .add_plugins(plugin);
    app
}
