//! The state of the Predict mode, which is kept while another mode is in front.

use bevy::prelude::Resource;

use crate::{
    app::{
        command::ModeCommand,
        exercise::Exercise,
        history::{HistoryEntry, HistoryKind},
        playback::Bookmark,
    },
    text::{Wording, message},
    timeline::source_info_of,
};

#[derive(Resource, Default)]
pub(crate) struct PredictState {
    pub exercise: Exercise,
    /// The search and step that the user was watching before coming back to this exercise. Leaving the mode returns
    /// there.
    pub(super) watched_bookmark: Option<Bookmark>,
}

/// A command that replaces the questions with new ones, which start at the step that the user was watching.
#[derive(Debug)]
pub(crate) struct StartFromWatchedStep;

impl ModeCommand for StartFromWatchedStep {}

impl PredictState {
    pub(super) fn can_start_from_watched_step(&self) -> bool {
        self.watched_bookmark
            .as_ref()
            .is_some_and(|watched_step| source_info_of(&watched_step.setup.clone().into()).can_be_predicted)
    }

    /// The exercise as an entry for the history, once the user has chosen an answer.
    pub(super) fn history_entry(&self, wording: Wording) -> Option<HistoryEntry> {
        let exercise = &self.exercise;
        let score = exercise.score_message()?;
        let answer_count = exercise.answers().len();
        let progress = match answer_count == exercise.questions().len() {
            true => score,
            false => message!("predict-progress", count = answer_count, length = exercise.question_count()),
        };
        let link = exercise.link_with_answers();
        let title = message!(
            "predict-history-title",
            progress,
            strategy = link.setup.strategy().title(),
            size = link.setup.size()
        );
        Some(HistoryEntry::new(HistoryKind::Exercise, &wording.text(&title), link.to_link().into()))
    }
}
