//! Plays the timelines, and tells the boards what each timeline did through the [`SolverQueue`].

mod clock;
mod controls;
mod jumping;
mod queue;
mod settings;
mod shared_scale;
mod state;
mod stepping;
mod stretch;

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
pub(crate) use queue::{SolverQueue, SolverQueueEntry};
pub(crate) use settings::PlaySettings;
pub(crate) use state::{Bookmark, Playback};

use super::{
    board_id::BoardId,
    frame::{Deadline, FrameTime, PAUSED_WORK_BUDGET, Phase, REDUCED_WORK_BUDGET},
    view::{Notices, View},
};
use crate::{
    options::Panel,
    timeline::{Movement, RouteBatch, Timeline},
};

/// The time in each frame for the views' lookups. It is in addition to the search's budget, so that neither starves.
const LOOKUP_BUDGET: Duration = Duration::from_micros(500);
const PAUSED_LOOKUP_BUDGET: Duration = Duration::from_millis(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .init_resource::<SolverQueue>()
        .add_message::<RoutesReached>()
        .add_systems(
            Update,
            (move_timelines, extend_indexes, answer_lookups, fill_queue).chain().in_set(Phase::Search),
        );
}

/// The routes of the main board that playing or stepping has just reached for the first time.
#[derive(Message)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the desktop app prints routes"))]
pub(crate) struct RoutesReached(pub RouteBatch);

/// Whether background work may use the larger `PAUSED_` budgets. It may while nothing plays, since a long frame is not
/// seen then, unless a web worker is counting the search instead.
fn can_use_paused_budgets(playback: &Playback) -> bool {
    !playback.is_playing() && !playback.timelines.iter().any(Timeline::has_worker)
}

fn move_timelines(
    mut playback: ResMut<Playback>,
    mut frame: ResMut<FrameTime>,
    mut notices: ResMut<Notices>,
    view: Res<View>,
) {
    if can_use_paused_budgets(&playback) {
        frame.deadline = Deadline::after(PAUSED_WORK_BUDGET);
    } else if view.panels.contains(Panel::Map) || !playback.is_playing() {
        frame.deadline = Deadline::after(REDUCED_WORK_BUDGET);
    }
    playback.advance_jumps(frame.deadline, &mut notices);
    if playback.return_to_stretch() {
        playback.advance_jumps(frame.deadline, &mut notices);
    }
    playback.play(frame.elapsed, frame.deadline);
}

fn extend_indexes(mut playback: ResMut<Playback>, frame: Res<FrameTime>) {
    for timeline in &mut playback.timelines {
        frame.deadline.repeat_until_done(|| !timeline.extend_index());
    }
}

fn answer_lookups(mut playback: ResMut<Playback>) {
    let budget = if can_use_paused_budgets(&playback) { PAUSED_LOOKUP_BUDGET } else { LOOKUP_BUDGET };
    for timeline in &mut playback.timelines {
        timeline.take_lookup_requests();
        Deadline::after(budget).repeat_until_done(|| timeline.answer_lookups());
    }
}

/// Tells each board how its timeline has moved and where it is now, and asks for another frame while playback is
/// moving or busy.
fn fill_queue(
    mut playback: ResMut<Playback>,
    mut queue: ResMut<SolverQueue>,
    mut routes_reached: MessageWriter<RoutesReached>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (board, timeline) in BoardId::ALL.into_iter().zip(&mut playback.timelines) {
        match timeline.take_movement() {
            Movement::Steps(events) if events.is_empty() => continue,
            Movement::Steps(events) => {
                for (event, direction) in events {
                    queue.push(board, SolverQueueEntry::Event(event, direction));
                }
            }
            Movement::Jump => queue.push(board, SolverQueueEntry::Jump),
        }
        queue.push(board, SolverQueueEntry::Moment(timeline.moment().into()));
        let routes = timeline.take_new_routes().into_iter().filter(|_| board == BoardId::Main);
        routes_reached.write_batch(routes.map(RoutesReached));
    }
    if playback.is_playing() && !playback.awaits_steps() || playback.is_busy() {
        redraw.write(RequestRedraw);
    }
}
