use crate::app::{command::PlayCommand, mode::ModeContext, playback::PlaySettings};

/// The user's settings from before the tour, to restore afterwards. Each stop sets its own.
#[derive(Clone, Copy, Default)]
pub(super) struct SavedSettings {
    play: PlaySettings,
    hides_attacks: bool,
    shows_pruned_squares: bool,
    is_gallery_grouped: bool,
}

impl SavedSettings {
    pub(super) fn of(context: &ModeContext) -> Self {
        Self {
            play: context.playback.settings,
            hides_attacks: context.view.hide_attacks,
            shows_pruned_squares: context.view.unfolding.shows_rejected,
            is_gallery_grouped: context.view.is_gallery_grouped,
        }
    }

    pub(super) fn restore(self, context: &mut ModeContext) {
        context.playback.settings = PlaySettings { range: Default::default(), ..self.play };
        context.play(PlayCommand::Speed(self.play.speed));
        context.view.hide_attacks = self.hides_attacks;
        context.view.unfolding.shows_rejected = self.shows_pruned_squares;
        context.view.is_gallery_grouped = self.is_gallery_grouped;
    }
}
