//! From the queue to each board's moment, and from there to its scene.

use bevy::prelude::*;

use crate::{
    app::{
        activity::{Activity, Finding},
        frame::Phase,
        playback::{Change, Run, SolverQueue},
        view::View,
    },
    lesson::Moment,
    scene::{Scene, Stamp},
    search::{Search, Setup},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Run, Shown>()
        .add_systems(Update, (consume_queue, compose_scenes).chain().in_set(Phase::Scenes));
}

/// The step that a board shows. It hears of the search only through the queue.
#[derive(Component)]
#[require(Wanted, Transform, Visibility)]
pub struct Shown(pub Moment);

impl Default for Shown {
    fn default() -> Self {
        Self(Moment::of(&Search::new(Setup::default())))
    }
}

/// What a board's sprites should show.
#[derive(Component, Default, PartialEq)]
pub struct Wanted(pub Scene);

fn consume_queue(mut queue: ResMut<SolverQueue>, mut boards: Query<&mut Shown>) {
    while let Some((board, change)) = queue.pop() {
        let Ok(mut shown) = boards.get_mut(board) else { continue };
        match change {
            Change::Forward { event, is_last } => shown.0.advance(event, is_last),
            Change::Back { earlier } => shown.0.retreat(earlier),
            Change::Snapshot(moment) => shown.0 = moment,
        }
    }
}

fn compose_scenes(activity: Res<Activity>, view: Res<View>, mut boards: Query<(Ref<Shown>, &mut Wanted)>) {
    for (shown, mut wanted) in &mut boards {
        if !(shown.is_changed() || activity.is_changed() || view.is_changed()) {
            continue;
        }
        let scene = match &*activity {
            Activity::Edit(editor) => {
                let mut scene = Scene::of_draft(&editor.draft);
                scene.marks.extend(
                    editor.finding.as_ref().and_then(Finding::hint).map(|square| (square, Stamp::Hint)),
                );
                scene
            }
            Activity::Check(check) => Scene::of_draft(&check.board()),
            Activity::Predict(exercise) if let Some((question, verdict)) = exercise.shown() => {
                Scene::of_question(question, verdict)
            }
            _ => Scene::of(&shown.0),
        };
        wanted.set_if_neq(Wanted(if view.hide_attacks { scene.without_attacks() } else { scene }));
    }
}
