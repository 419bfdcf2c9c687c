//! Turns the `SolverQueue` into each board's moment, and each moment into a scene.

use bevy::prelude::*;

use crate::{
    app::{
        board_id::BoardId,
        frame::Phase,
        mode::ModeStatus,
        playback::{Playback, SolverQueue, SolverQueueEntry},
        view::View,
    },
    draw::{Scene, animation::Transitions},
    timeline::{Direction, Moment},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (match_boards_to_timelines, consume_queue, compose_scenes).chain().in_set(Phase::Scenes),
    );
}

/// The step that a board shows. Only `consume_queue` changes it.
#[derive(Component, Default)]
#[require(TargetScene, PendingTransitions, Transform, Visibility)]
pub(crate) struct CurrentMoment(pub Moment);

/// What a board's sprites should show once they have come to rest.
#[derive(Component, Default, PartialEq)]
pub(crate) struct TargetScene(pub Scene);

/// How the pieces get to their places, according to the events since they last followed the scene.
#[derive(Component, Default, Deref, DerefMut)]
pub(super) struct PendingTransitions(Transitions);

/// Spawns or despawns boards, so that there is one for each timeline.
fn match_boards_to_timelines(
    mut commands: Commands,
    playback: Res<Playback>,
    boards: Query<(Entity, &BoardId)>,
) {
    let wanted_ids = &BoardId::ALL[..playback.timelines().len()];
    for (board, _) in boards.iter().filter(|(_, id)| !wanted_ids.contains(id)) {
        commands.entity(board).despawn();
    }
    for &id in wanted_ids.iter().skip(boards.count()) {
        commands.spawn((id, CurrentMoment::default()));
    }
}

fn consume_queue(
    mut queue: ResMut<SolverQueue>,
    status: Res<ModeStatus>,
    mut boards: Query<(&BoardId, &mut CurrentMoment, &mut PendingTransitions)>,
) {
    while let Some((board_id, message)) = queue.pop() {
        let Some((_, mut current_moment, mut transitions)) =
            boards.iter_mut().find(|(id, ..)| **id == board_id)
        else {
            continue;
        };
        match message {
            SolverQueueEntry::Event(event, Direction::Forward) => transitions.record(event),
            SolverQueueEntry::Event(event, Direction::Back) => transitions.record(event.reversed()),
            SolverQueueEntry::Jump if status.shows_search() => transitions.clear(),
            SolverQueueEntry::Jump => {}
            SolverQueueEntry::Moment(moment) => current_moment.0 = *moment,
        }
    }
}

fn compose_scenes(
    status: Res<ModeStatus>,
    view: Res<View>,
    mut boards: Query<(&CurrentMoment, &mut TargetScene)>,
) {
    for (moment, mut target) in &mut boards {
        target.set_if_neq(TargetScene(match status.scene.clone() {
            Some(scene) if view.hide_attacks => scene.without_attacks(),
            Some(scene) => scene,
            None => Scene::of_step(&moment.0, view.hide_attacks, view.shows_arrays),
        }));
    }
}
