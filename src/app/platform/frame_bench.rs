//! The headless app, run one frame at a time for benchmarks.

use std::time::Duration;

use bevy::{prelude::App, time::TimeUpdateStrategy};
use bevy_egui::egui::{Context, Pos2, RawInput, Rect, vec2};

use crate::app::{
    command::{Command, Inbox},
    frame::WORK_BUDGET,
    headless, overlay,
    playback::Playback,
};

/// Runs the app's systems, the overlay and egui's tessellation, without the renderer, so that they can be timed.
pub struct FrameBench {
    app: App,
    egui_context: Context,
}

impl FrameBench {
    /// The time that a frame gives to the search.
    pub const WORK_BUDGET: Duration = WORK_BUDGET;

    /// Opens `link`, on a manual clock by which every frame lasts for `frame_duration`.
    pub fn open(link: &str, frame_duration: Duration) -> Self {
        let mut app = headless::app();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(frame_duration))
            .insert_resource(Inbox([Command::OpenLink(link.into())].into()));
        Self { app, egui_context: Context::default() }
    }

    /// Runs one frame at 1280 × 720.
    pub fn run_frame(&mut self) {
        self.app.update();
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0))),
            ..RawInput::default()
        };
        let mut output = self.egui_context.run_ui(input, |ui| overlay::show(ui, self.app.world_mut()));
        self.egui_context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        output.drop_without_applying_deltas();
    }

    /// The number of the step that the main board shows.
    pub fn step(&self) -> u64 {
        self.app.world().resource::<Playback>().main_timeline().step()
    }

    /// Whether the search's `Index` of checkpoints is still being built.
    pub fn is_indexing(&self) -> bool {
        self.app.world().resource::<Playback>().main_timeline().is_indexing()
    }
}
