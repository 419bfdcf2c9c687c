//! The tour that was opened last, its current stop, and the text of the tour that the user is writing.

use std::sync::Arc;

use bevy::prelude::Resource;

use super::saved_settings::SavedSettings;
use crate::{
    app::{
        command::ModeCommand,
        exercise::Exercise,
        history::{HistoryEntry, HistoryKind},
        mode::ModeContext,
        playback::Bookmark,
    },
    options::{ListingLanguage, Options, Panels, Tour, TourPosition, TourStop},
    puzzle::Notation,
    text::{Wording, shortened_to_one_line},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TourCommand {
    /// Goes back to the stop where the tour was left.
    Resume,
    /// The text of the user's own tour has changed.
    Edit(Arc<str>),
    /// Copies the text of the tour that was opened last into the user's own tour, for editing.
    EditCopy,
}

impl ModeCommand for TourCommand {
    fn replaces_work(&self) -> bool {
        !matches!(self, Self::Edit(_))
    }
}

#[derive(Resource, Default)]
pub(crate) struct TourPlayer {
    /// The user's own tour, as typed. It may be unfinished, and need not be the tour that is playing.
    pub user_tour_text: Arc<str>,
    pub(super) tour: Option<Arc<Tour>>,
    pub(super) stop_index: usize,
    /// The current stop's questions, if it asks any.
    pub exercise: Option<Exercise>,
    /// The notation and listing language for a stop that names none of its own.
    pub(super) default_notation: Option<Notation>,
    pub(super) default_listing_language: Option<ListingLanguage>,
    /// Where the search was when the tour ended. At that step, Back on a slide clicker re-enters the tour.
    pub(super) bookmark_after_tour: Option<Bookmark>,
    /// The user's own search and panels from before the tour, unless that search was an empty board at step 0.
    pub(super) search_before_tour: Option<(Bookmark, Panels)>,
    pub(super) saved_settings: SavedSettings,
}

impl TourPlayer {
    pub(crate) fn current_stop(&self) -> Option<&TourStop> {
        Some(&self.tour.as_ref()?.stops()[self.stop_index])
    }

    pub(super) fn is_at_last_stop(&self) -> bool {
        self.tour.as_ref().is_some_and(|tour| self.stop_index + 1 == tour.stops().len())
    }

    /// Whether the text of the user's own tour parses to the tour that was opened last.
    pub(super) fn is_playing_user_text(&self) -> bool {
        self.tour
            .as_ref()
            .is_some_and(|tour| self.user_tour_text.parse::<Tour>().is_ok_and(|parsed| parsed == **tour))
    }

    pub(super) fn copy_to_user_text(&mut self, wording: Wording) {
        if let Some(tour) = &self.tour {
            self.user_tour_text = tour.to_text(wording).into();
        }
    }

    pub(super) fn history_entry(&self) -> Option<HistoryEntry> {
        let first_text_line = self.user_tour_text.lines().map(str::trim).find(|text| !text.is_empty())?;
        let title = first_text_line.strip_prefix('#').unwrap_or_default();
        Some(HistoryEntry::new(
            HistoryKind::Tour,
            &shortened_to_one_line(title, 60),
            self.user_tour_text.clone(),
        ))
    }

    /// Opens `tour` at this stop. Unless it is built in, its text also replaces the user's own tour, to be read and
    /// edited.
    pub(super) fn load(&mut self, tour: &Arc<Tour>, stop_index: usize, wording: Wording) {
        self.tour = Some(tour.clone());
        self.stop_index = stop_index;
        self.bookmark_after_tour = None;
        if !self.is_playing_user_text() && !tour.is_built_in() {
            self.copy_to_user_text(wording);
        }
    }

    pub(super) fn show_stop(&mut self, context: &mut ModeContext) {
        let Some(options) = self.current_stop().map(|stop| stop.options.clone()) else { return };
        self.exercise = Exercise::of_link(&options);
        let options = Options {
            presentation_mode: options.presentation_mode || context.view.is_presenting,
            notation: options.notation.or(self.default_notation),
            listing_language: options.listing_language.or(self.default_listing_language),
            ..options
        };
        let is_bare = context.view.is_bare;
        context.apply_options(&options.with_bare(is_bare));
    }

    pub(super) fn open_link(&mut self, link: &Options, context: &mut ModeContext) {
        let Some(TourPosition { tour, stop_index, has_view_changed }) = &link.tour else { return };
        let stop_options = &tour.stops()[*stop_index].options;
        self.load(tour, *stop_index, context.wording());
        self.search_before_tour = None;
        self.saved_settings = SavedSettings::default();
        self.default_notation =
            link.notation.filter(|_| !has_view_changed || stop_options.notation != link.notation);
        self.default_listing_language = link
            .listing_language
            .filter(|_| !has_view_changed || stop_options.listing_language != link.listing_language);
        if *has_view_changed {
            self.exercise = Exercise::of_link(link);
        } else {
            self.show_stop(context);
        }
    }

    /// Writes the tour and its stop into `link`. If the user has not changed what the stop shows, the link need only
    /// name the stop.
    pub(super) fn write_link(&self, link: &mut Options) {
        let (Some(tour), Some(stop)) = (&self.tour, self.current_stop()) else { return };
        let &mut Options { presentation_mode, is_bare, notation, listing_language, .. } = link;
        let stop_options = stop.options.clone().with_bare(is_bare);
        let has_view_changed = *link
            != Options { presentation_mode, notation, listing_language, ..stop_options.clone() }
            || stop_options.presentation_mode && !presentation_mode
            || stop_options.notation.is_some_and(|stop_value| Some(stop_value) != notation)
            || stop_options
                .listing_language
                .is_some_and(|stop_value| stop_value != listing_language.unwrap_or_default());
        if !has_view_changed {
            *link = Options {
                presentation_mode,
                is_bare,
                panels: Panels::default_in_link(is_bare),
                notation: if stop_options.notation.is_some() { self.default_notation } else { notation },
                listing_language: if stop_options.listing_language.is_some() {
                    self.default_listing_language
                } else {
                    listing_language
                },
                ..Options::default()
            };
        }
        link.tour = Some(TourPosition { tour: tour.clone(), stop_index: self.stop_index, has_view_changed });
    }
}
