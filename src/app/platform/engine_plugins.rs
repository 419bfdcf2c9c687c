//! The engine's plugins that the app needs. `DefaultPlugins` would also link the 3D renderer into the page.

use std::path::{Path, PathBuf};

use bevy::{
    a11y::AccessibilityPlugin,
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    asset::io::embedded::EmbeddedAssetRegistry,
    camera::CameraPlugin,
    core_pipeline::{
        FullscreenShader, blit::BlitPlugin, core_2d::Core2dPlugin, schedule::camera_driver,
        tonemapping::TonemappingPlugin, upscaling::UpscalingPlugin,
    },
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    mesh::MeshPlugin,
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
    sprite_render::SpriteRenderPlugin,
    state::app::StatesPlugin,
    time::TimePlugin,
    winit::WinitPlugin,
};

/// The path from which `FullscreenShader` loads its source.
const FULLSCREEN_SHADER_PATH: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

/// The plugins, in the order of `DefaultPlugins`. Ctrl-C is left to the system, since an idle app would not notice it.
pub(super) fn engine_plugins(window: Window) -> PluginGroupBuilder {
    let plugins = PluginGroupBuilder::start::<DefaultPlugins>().add(PanicHandlerPlugin);
    // Standard error is for the app's own messages.
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.add(bevy::log::LogPlugin {
        level: bevy::log::Level::ERROR,
        filter: "rfd=off,sctk_adwaita=off".into(),
        ..default()
    });
    plugins
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(InputPlugin)
        .add(WindowPlugin { primary_window: Some(window), ..default() })
        .add(AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(WinitPlugin::default())
        .add(RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(core_2d_pipeline)
        // `SpritePlugin` only finds the bounds by which sprites are culled, and ours are all in view.
        .add(SpriteRenderPlugin)
        .add(StatesPlugin)
}

/// The part of `CorePipelinePlugin` that a 2D camera uses.
fn core_2d_pipeline(app: &mut App) {
    app.world().resource::<EmbeddedAssetRegistry>().insert_asset(
        PathBuf::new(),
        Path::new(FULLSCREEN_SHADER_PATH),
        include_bytes!("../../../assets/fullscreen.wgsl"),
    );
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.init_resource::<FullscreenShader>().add_systems(
            RenderGraph,
            (
                camera_driver.in_set(RenderGraphSystems::Render),
                submit_commands.in_set(RenderGraphSystems::Submit),
            ),
        );
    }
}

fn submit_commands(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
