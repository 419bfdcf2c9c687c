//! Keeps the queens from flashing. A scene is skipped if it would remove a queen that has only just appeared, or
//! bring back one that has only just vanished. A fast search is therefore seen as about five boards a second, each of
//! them a real step of the search.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    TargetScene,
    motion::{MIN_SECONDS_BETWEEN_REVERSALS, Motion},
};
use crate::{
    app::frame::Phase,
    draw::{Scene, SquareSymbol},
    puzzle::Square,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<TargetScene, DisplayedScene>()
        .add_systems(Update, update_displayed_scene.after(Phase::Scenes).before(Phase::Sprites));
}

/// The scene that a board's pieces show: the `TargetScene`, or briefly an earlier one.
#[derive(Component, Default)]
#[require(Cooldowns)]
pub(crate) struct DisplayedScene(pub Scene);

/// For each queen that has just appeared or vanished, the seconds until that change may be reversed.
#[derive(Component, Default)]
struct Cooldowns(HashMap<(Square, SquareSymbol), f32>);

fn update_displayed_scene(
    mut boards: Query<(&TargetScene, &mut DisplayedScene, &mut Cooldowns)>,
    mut motion: Motion,
) {
    for (TargetScene(target), mut displayed, mut cooldowns) in &mut boards {
        cooldowns.0.retain(|_, seconds_left| {
            *seconds_left -= motion.pace.elapsed_seconds;
            *seconds_left > 0.0 && target.size == displayed.0.size
        });
        let queens_before = &displayed.0.queens;
        let queens_after = &target.queens;
        let appears_or_vanishes =
            |queen: &&(Square, SquareSymbol)| queens_before.contains(queen) != queens_after.contains(queen);
        if displayed.0 != *target && !cooldowns.0.keys().any(|queen| appears_or_vanishes(&queen)) {
            let changed_queens = queens_before.iter().chain(queens_after).filter(appears_or_vanishes);
            cooldowns.0.extend(changed_queens.map(|&queen| (queen, MIN_SECONDS_BETWEEN_REVERSALS)));
            displayed.0 = target.clone();
        }
        motion.request_redraw_if(!cooldowns.0.is_empty());
    }
}
