//! The clock, the searches, and the queue that takes their events to the boards.

mod clock;
mod configure;
mod controls;
mod player;
mod queue;
mod run;
mod survey;
mod transport;

use bevy::{prelude::*, window::RequestRedraw};
pub use clock::Clock;
pub(super) use configure::{handle as configure, open};
pub(super) use controls::handle;
use player::Player;
pub use queue::{Change, SolverQueue};
pub use run::{RoutesReached, Run};
pub use transport::{Stretch, Transport};

use super::{
    frame::{Deadline, FrameTime, PAUSED_WORK_BUDGET, Phase},
    view::Slot,
};
use crate::search::Setup;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transport>()
        .init_resource::<SolverQueue>()
        .add_message::<RoutesReached>()
        .add_systems(
            Update,
            (widen_budget_while_paused, player::finish_jumps, player::play, survey::extend_indexes, publish)
                .chain()
                .in_set(Phase::Search),
        );
    app.add_systems(Startup, |mut commands: Commands| {
        _ = commands.spawn((Slot::Main, Run::new(Setup::default())))
    });
}

fn widen_budget_while_paused(transport: Res<Transport>, mut frame: ResMut<FrameTime>) {
    if transport.direction().is_none() {
        frame.deadline = Deadline::after(PAUSED_WORK_BUDGET);
    }
}

/// Sends on what the searches have not yet told, and asks for another frame while they have work.
fn publish(
    mut runs: Query<(Entity, &Slot, &mut Run)>,
    transport: Res<Transport>,
    mut queue: ResMut<SolverQueue>,
    mut reached: MessageWriter<RoutesReached>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (board, &slot, mut run) in &mut runs {
        run.send_snapshot_if_due(board, &mut queue);
        reached.write_batch(run.take_routes_reached().into_iter().filter(|_| slot == Slot::Main));
        if transport.direction().is_some() || run.is_busy() {
            redraw.write(RequestRedraw);
        }
    }
}
