//! The only half that knows Bevy. `docs/architecture.md` follows one event through it.

pub mod frame;

pub mod command;

pub mod view;

pub mod playback;

pub mod activity;

pub mod board;

pub mod dispatch;

pub mod overlay;

mod platform;

use bevy::{app::PluginGroupBuilder, prelude::*, window::RequestRedraw};
#[cfg(not(target_arch = "wasm32"))]
pub use platform::native::open_window;
#[cfg(target_arch = "wasm32")]
pub use platform::web::open_page;

/// Everything but the window, the renderer and egui's link to them.
pub struct HeadlessPlugins;

impl PluginGroup for HeadlessPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(frame::plugin)
            .add(view::plugin)
            .add(playback::plugin)
            .add(activity::plugin)
            .add(board::plugin)
            .add(dispatch::plugin)
            .add(overlay::plugin)
    }
}

/// The app without a window, for tests and benchmarks.
pub fn headless() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin::default(), TransformPlugin))
        .init_asset::<Image>()
        .add_message::<RequestRedraw>()
        .add_plugins(HeadlessPlugins);
    app
}
