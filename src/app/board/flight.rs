//! Times the picture of a new solution that flies to the log. The overlay paints it, since it passes over the panels.

use bevy::prelude::*;

use super::{CurrentMoment, motion::Motion};
use crate::{
    app::{
        frame::Phase,
        mode::ModeStatus,
        playback::Playback,
        view::{Host, Preferences},
    },
    draw::Scene,
};

/// How long the picture stays on the board before it flies, if playback is paused.
const PAUSED_DELAY_SECONDS: f32 = 0.6;
const FLIGHT_SECONDS: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start_flight, advance_flight).chain().in_set(Phase::Motion));
}

/// The flying picture of a solution. A board has one at most, so that the pictures do not flash however fast
/// solutions come.
#[derive(Component)]
pub(crate) struct FlyingSolutionPicture {
    pub solution_number: u64,
    pub scene: Scene,
    /// From the board (0) to the log (1). While this is negative, the picture waits on the board.
    pub progress: f32,
}

fn start_flight(
    mut commands: Commands,
    boards: Query<(Entity, &CurrentMoment, Has<FlyingSolutionPicture>), Changed<CurrentMoment>>,
    playback: Res<Playback>,
    status: Res<ModeStatus>,
    preferences: Res<Preferences>,
    host: Res<Host>,
    mut previous_step: Local<u64>,
) {
    for (board, CurrentMoment(moment), is_flying) in boards.iter().filter(|_| !playback.is_race()) {
        let is_new_solution = *previous_step < moment.step() && moment.is_solution();
        *previous_step = moment.step();
        if is_new_solution && !is_flying && status.shows_search() && !preferences.reduces_motion(&host) {
            let progress =
                if playback.visible_rate() > 0.0 { 0.0 } else { -PAUSED_DELAY_SECONDS / FLIGHT_SECONDS };
            commands.entity(board).insert(FlyingSolutionPicture {
                solution_number: moment.figures.routes,
                scene: Scene::of(moment),
                progress,
            });
        }
    }
}

fn advance_flight(
    mut commands: Commands,
    mut boards: Query<(Entity, &CurrentMoment, &mut FlyingSolutionPicture)>,
    mut motion: Motion,
) {
    for (board, CurrentMoment(moment), mut flight) in &mut boards {
        flight.progress += motion.pace.elapsed_seconds / FLIGHT_SECONDS;
        motion.request_redraw_if(true);
        let is_before_solution = moment.figures.routes < flight.solution_number;
        if flight.progress >= 1.0 || is_before_solution || moment.size() != flight.scene.size {
            commands.entity(board).remove::<FlyingSolutionPicture>();
        }
    }
}
