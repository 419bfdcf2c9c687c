//! What the user does besides watching: editing, checking, a tour, an exercise, and long jobs.

mod check;
mod editor;
mod exercise;
mod finding;
mod jobs;

use bevy::{prelude::*, window::RequestRedraw};
pub use check::{Check, Mark};
pub use editor::{Editor, presets};
pub use exercise::Exercise;
pub use finding::Finding;
pub(super) use jobs::handle as handle_job;
pub use jobs::{Jobs, MOST_ROUTES_TO_COPY, check_destination};

use super::{
    frame::{FrameTime, Phase},
    playback::Run,
    view::Slot,
};
use crate::options::Tour;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Activity>()
        .init_resource::<Jobs>()
        .add_systems(Update, (carry_on, jobs::carry_on).in_set(Phase::Jobs));
}

#[derive(Resource, Default)]
pub enum Activity {
    /// One search, or a race of two.
    #[default]
    Watch,
    Edit(Box<Editor>),
    Check(Box<Check>),
    Predict(Box<Exercise>),
    Tour {
        tour: Box<Tour>,
        stop: usize,
    },
}

fn carry_on(
    mut activity: ResMut<Activity>,
    runs: Query<(&Slot, &Run)>,
    frame: Res<FrameTime>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let main = runs.iter().find_map(|(&slot, run)| (slot == Slot::Main).then_some(run));
    // Only a change to the activity should make the scene be composed again.
    let has_worked = match (activity.bypass_change_detection(), main) {
        (Activity::Edit(editor), _) => {
            editor.finding.as_mut().is_some_and(|finding| finding.work(frame.deadline))
        }
        (Activity::Check(check), _) => check.work(frame.deadline),
        (Activity::Predict(exercise), Some(run)) if run.jump_goal().is_none() => {
            exercise.prepare(run.search())
        }
        _ => false,
    };
    if has_worked {
        activity.set_changed();
        redraw.write(RequestRedraw);
    }
}
