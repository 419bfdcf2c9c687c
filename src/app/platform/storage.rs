//! Writes the history to the platform's store whenever it has changed.

use bevy::prelude::*;

use crate::{
    app::{frame::Phase, history::History, view::Notices},
    text::message,
};

#[derive(Resource)]
pub(super) struct HistoryStore {
    /// Returns the stored text, which is empty if there is nothing to read.
    pub read: fn() -> String,
    /// Replaces the stored text, and returns whether that succeeded.
    pub write: fn(&str) -> bool,
}

pub(super) fn plugin(app: &mut App) {
    let has_changes = |history: Res<History>| history.has_unsaved_changes();
    app.add_systems(Update, store_history.run_if(has_changes).in_set(Phase::Platform));
}

fn store_history(
    mut history: ResMut<History>,
    store: Res<HistoryStore>,
    mut notices: ResMut<Notices>,
    mut last_write_failed: Local<bool>,
) {
    let has_write_failed = !history.merge_and_write(&(store.read)(), store.write);
    let had_previous_write_failed = std::mem::replace(&mut *last_write_failed, has_write_failed);
    if has_write_failed && !had_previous_write_failed {
        notices.show_info(message!("history-not-stored"));
    }
}
