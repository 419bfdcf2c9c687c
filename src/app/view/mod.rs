//! How things are shown: preferences, open panels, notices, and where the boards lie.

mod host;
mod notices;
mod preferences;
mod stage;

use bevy::prelude::*;
pub use host::{Errand, Host};
pub use notices::{Notice, Notices};
pub use preferences::Preferences;
pub use stage::{Placement, Slot, Stage};

use super::{
    command::{Dialog, Direction, Look},
    frame::Phase,
};
use crate::{
    options::{Language, Options, Panel, Panels},
    puzzle::Notation,
    scene::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .init_resource::<Preferences>()
        .init_resource::<Host>()
        .init_resource::<Notices>()
        .init_resource::<Stage>()
        .add_message::<Errand>()
        .add_systems(Update, notices::expire.in_set(Phase::Jobs));
}

/// What is on screen besides the search. Unlike the preferences, it travels in links.
#[derive(Resource, Default)]
pub struct View {
    pub panels: Panels,
    pub dialog: Option<Dialog>,
    /// Whether the first screen's introduction is still up.
    pub is_welcoming: bool,
    pub is_presenting: bool,
    pub hide_attacks: bool,
    pub pruned: bool,
    /// A link's choices, which hold until the user makes another and are never stored.
    notation: Option<Notation>,
    language: Option<Language>,
}

impl View {
    pub fn notation(&self, preferences: &Preferences) -> Notation {
        self.notation.unwrap_or(preferences.notation)
    }

    pub fn language(&self, preferences: &Preferences) -> Language {
        self.language.unwrap_or(preferences.language)
    }

    pub(super) fn open(&mut self, options: &Options) {
        let Options { panels, hide_attacks, pruned, notation, language, .. } = *options;
        let is_under_way = options.step > 0 || options.play || options.present;
        let has_activity = options.tour.is_some() || options.predict.is_some() || options.compare.is_some();
        let is_welcoming = !is_under_way && !has_activity && options.panels == Panels::default();
        *self = Self {
            panels,
            dialog: None,
            is_welcoming,
            is_presenting: options.present,
            hide_attacks,
            pruned,
            notation,
            language,
        };
    }
}

pub(super) fn handle(
    In(command): In<Look>,
    mut view: ResMut<View>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
    host: Res<Host>,
    mut errands: MessageWriter<Errand>,
) {
    let before = preferences.clone();
    match command {
        Look::TogglePanel(panel) => {
            (view.panels, view.is_welcoming) = (view.panels.with(panel, !view.panels.contains(panel)), false);
        }
        Look::OnlyPanel(panel) => {
            view.panels = panel.map_or(Panels::NONE, |panel: Panel| Panels::NONE.with(panel, true));
            view.is_welcoming = false;
        }
        Look::Dialog(dialog) => view.dialog = dialog,
        Look::TogglePresent => {
            (view.is_presenting, view.is_welcoming, view.dialog) = (!view.is_presenting, false, None);
            errands.write(Errand::FullScreen(view.is_presenting));
        }
        Look::FullScreen => _ = errands.write(Errand::FullScreen(true)),
        Look::ToggleAttacks => view.hide_attacks ^= true,
        Look::TogglePruned => view.pruned ^= true,
        Look::Theme(theme) => preferences.theme = theme,
        Look::OtherTheme => {
            preferences.theme =
                Some(if preferences.theme(&host) == Theme::Dark { Theme::Light } else { Theme::Dark });
        }
        Look::ReducedMotion(is_reduced) => preferences.reduced_motion = is_reduced,
        Look::Zoom(direction) => preferences.set_zoom(match direction {
            Some(Direction::Forward) => before.zoom_percent + 10,
            Some(Direction::Back) => before.zoom_percent - 10,
            None => 100,
        }),
        Look::Notation(notation) => (preferences.notation, view.notation) = (notation, None),
        Look::Language(language) => (preferences.language, view.language) = (language, None),
        Look::Clicker(clicker) => preferences.clicker = clicker,
        Look::Site(site) => preferences.site = site.trim().to_owned(),
        Look::DismissNotices => notices.clear(),
    }
    if *preferences != before {
        errands.write(Errand::Store(preferences.changes_since(&before)));
    }
}
