use crate::app::{command::PlayCommand, mode::ModeContext, playback::PlaySettings};

/// The user's settings from before the tour, to restore afterwards. Each stop of the tour overwrites them.
#[derive(Clone, Copy, Default)]
pub(super) struct SavedSettings {
    play_settings: PlaySettings,
    hides_attacks: bool,
    shows_arrays: bool,
    shows_rejected_squares: bool,
    is_gallery_grouped: bool,
}

impl SavedSettings {
    pub(super) fn of(context: &ModeContext) -> Self {
        Self {
            play_settings: context.playback.settings,
            hides_attacks: context.view.hide_attacks,
            shows_arrays: context.view.shows_arrays,
            shows_rejected_squares: context.view.tree_view.shows_rejected_squares,
            is_gallery_grouped: context.view.is_gallery_grouped,
        }
    }

    pub(super) fn restore(self, context: &mut ModeContext) {
        context.playback.settings = PlaySettings { range: Default::default(), ..self.play_settings };
        context.handle_play_command(PlayCommand::SetSpeed(self.play_settings.speed));
        context.view.hide_attacks = self.hides_attacks;
        context.view.shows_arrays = self.shows_arrays;
        context.view.tree_view.shows_rejected_squares = self.shows_rejected_squares;
        context.view.is_gallery_grouped = self.is_gallery_grouped;
    }
}
