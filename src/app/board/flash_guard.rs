//! Copies each board's target scene to the scene that is displayed, unless that would make a queen flash.

use bevy::prelude::*;

use super::{CurrentMoment, TargetScene, motion::Motion};
use crate::{
    app::frame::Phase,
    draw::{Scene, animation::FlashGuard},
    timeline::Moment,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<TargetScene, DisplayedScene>()
        .add_systems(Update, update_displayed_scene.after(Phase::Scenes).before(Phase::Sprites));
}

/// The scene that a board's sprites show: the `TargetScene`, or briefly an earlier one.
#[derive(Component, Default)]
#[require(DisplayedStep)]
pub(crate) struct DisplayedScene(pub Scene);

#[derive(Component, Default)]
pub(crate) struct DisplayedStep {
    guard: FlashGuard,
    /// The step that the `DisplayedScene` shows.
    pub moment: Moment,
    /// Whether the `CurrentMoment` is another step than that.
    is_behind: bool,
}

fn update_displayed_scene(
    mut boards: Query<(Ref<CurrentMoment>, &TargetScene, &mut DisplayedScene, &mut DisplayedStep)>,
    mut motion: Motion,
) {
    for (moment, TargetScene(target), mut displayed, mut step) in &mut boards {
        step.is_behind |= moment.is_changed();
        if step.guard.allows_change(&displayed.0, target, &motion.pace) {
            if displayed.0 != *target {
                displayed.0 = target.clone();
            }
            if std::mem::take(&mut step.is_behind) {
                step.moment.clone_from(&moment.0);
            }
        }
        motion.request_redraw_if(step.guard.is_active());
    }
}
