use std::sync::Arc;

use bevy::prelude::*;

use super::{Host, Notices, PlatformRequest, Preferences};
use crate::{
    app::command::{Dialog, ViewCommand, ZoomChange},
    draw::Theme,
    options::{FoldMode, ListingLanguage, Options, Panel, Panels, RaceFinish, TreeViewSettings, ZoomRange},
    puzzle::Notation,
    search::{Setup, Strategy},
    text::{Locale, Wording},
};

/// What is on screen besides the boards. Unlike the preferences, it is written into links.
#[derive(Resource, Default)]
pub(crate) struct View {
    pub panels: Panels,
    pub dialog: Option<Dialog>,
    pub is_presenting: bool,
    pub hide_attacks: bool,
    pub shows_arrays: bool,
    /// Whether the app is a figure in someone else's page, which shows only what its link names.
    pub is_bare: bool,
    pub tree_view: TreeViewSettings,
    pub is_gallery_grouped: bool,
    pub zoom_ranges: ZoomRanges,
    /// The notation and listing language that a link chose. They hold until the user chooses otherwise, and are never stored.
    pub link_notation: Option<Notation>,
    pub link_listing_language: Option<ListingLanguage>,
    /// The language that a link chose. It also holds over later links that name none.
    pub link_locale: Option<Locale>,
    /// Whether `link_notation` was set by switching the arrays on, so that switching them off must unset it.
    is_notation_set_by_arrays: bool,
}

/// The parts of a search that the map and the timeline show.
#[derive(Default)]
pub(crate) struct ZoomRanges {
    pub map: Option<ZoomRange>,
    pub timeline: Option<ZoomRange>,
    /// The search that the ranges belong to: its setup, the rival strategy if it is a race, and where a race ends. For
    /// ranges from a link, it is `None` until the link's search is on screen.
    pub zoomed_search: Option<(Arc<Setup>, Option<Strategy>, RaceFinish)>,
}

impl View {
    pub(crate) fn of(options: &Options) -> Self {
        Self {
            panels: options.panels,
            dialog: None,
            is_presenting: options.presentation_mode,
            hide_attacks: options.hide_attacks,
            shows_arrays: options.shows_arrays,
            is_bare: options.is_bare,
            tree_view: options.tree_view.clone(),
            is_gallery_grouped: options.group_by_symmetry,
            zoom_ranges: ZoomRanges {
                map: options.map_zoom,
                timeline: options.timeline_zoom,
                zoomed_search: None,
            },
            link_notation: options.notation,
            link_listing_language: options.listing_language,
            link_locale: None,
            is_notation_set_by_arrays: false,
        }
    }

    /// Writes the view into `options`, for a link. Even the default notation is written, since whoever opens the link
    /// may prefer another.
    pub(crate) fn write_link(&self, options: &mut Options, preferences: &Preferences) {
        let language = self.listing_language(preferences);
        options.panels = self.panels;
        options.presentation_mode = self.is_presenting;
        options.hide_attacks = self.hide_attacks;
        options.shows_arrays = self.shows_arrays;
        options.is_bare = self.is_bare;
        options.tree_view = self.tree_view.clone();
        options.group_by_symmetry = self.is_gallery_grouped;
        options.map_zoom = self.zoom_ranges.map;
        options.timeline_zoom = self.zoom_ranges.timeline;
        options.notation = Some(self.notation(preferences));
        options.listing_language =
            (self.panels.contains(Panel::Code) || language != ListingLanguage::default()).then_some(language);
    }

    pub(crate) fn notation(&self, preferences: &Preferences) -> Notation {
        self.link_notation.unwrap_or(preferences.notation)
    }

    /// The language that the user should get, which a page may still be downloading.
    pub(crate) fn locale(&self, preferences: &Preferences, host: &Host) -> Locale {
        self.link_locale.or(preferences.locale).unwrap_or(host.system_locale)
    }

    pub(crate) fn wording(&self, preferences: &Preferences, host: &Host) -> Wording {
        Wording {
            locale: self.locale(preferences, host).or_english_until_loaded(),
            notation: self.notation(preferences),
        }
    }

    pub(crate) fn listing_language(&self, preferences: &Preferences) -> ListingLanguage {
        self.link_listing_language.unwrap_or(preferences.listing_language)
    }

    pub(crate) fn set_fold_mode(&mut self, fold_mode: FoldMode) {
        self.tree_view = TreeViewSettings { fold_mode, toggled_paths: default(), ..self.tree_view };
    }

    /// The arrays bring the notation that their code uses, unless a link has chosen one.
    fn toggle_arrays(&mut self) {
        self.shows_arrays ^= true;
        if std::mem::take(&mut self.is_notation_set_by_arrays) {
            self.link_notation = None;
        }
        if self.shows_arrays && self.link_notation.is_none() {
            self.link_notation = Some(Notation::RowColumnFromZero);
            self.is_notation_set_by_arrays = true;
        }
    }

    pub(crate) fn handle(
        &mut self,
        command: ViewCommand,
        preferences: &mut Preferences,
        notices: &mut Notices,
        host: &Host,
        requests: &mut MessageWriter<PlatformRequest>,
    ) {
        let old_preferences = preferences.clone();
        match command {
            ViewCommand::TogglePanel(panel) => {
                self.panels = self.panels.with(panel, !self.panels.contains(panel))
            }
            ViewCommand::ShowOnlyPanel(panel) => self.panels = Panels::NONE.with(panel, true),
            ViewCommand::Dialog(dialog) => self.dialog = dialog,
            ViewCommand::TogglePresentation => {
                self.is_presenting = !self.is_presenting;
                self.dialog = None;
                requests.write(PlatformRequest::FullScreen(self.is_presenting));
            }
            ViewCommand::EnterFullScreen => _ = requests.write(PlatformRequest::FullScreen(true)),
            ViewCommand::ToggleAttacks => self.hide_attacks ^= true,
            ViewCommand::ToggleArrays => self.toggle_arrays(),
            ViewCommand::ToggleRejectedSquares => self.tree_view.shows_rejected_squares ^= true,
            ViewCommand::SetFoldMode(fold_mode) => self.set_fold_mode(fold_mode),
            ViewCommand::ToggleSubtree(path) => {
                if !self.tree_view.toggled_paths.remove(&path) {
                    self.tree_view.toggled_paths.insert(path);
                }
            }
            ViewCommand::ToggleGalleryGrouping => self.is_gallery_grouped ^= true,
            ViewCommand::MapZoom(range) => self.zoom_ranges.map = range,
            ViewCommand::TimelineZoom(range) => self.zoom_ranges.timeline = range,
            ViewCommand::Theme(theme) => preferences.theme = theme,
            ViewCommand::ToggleTheme => {
                preferences.theme =
                    Some(if preferences.theme(host) == Theme::Dark { Theme::Light } else { Theme::Dark });
            }
            ViewCommand::Motion(motion) => preferences.motion = motion,
            ViewCommand::Zoom(ZoomChange::In) => preferences.set_zoom(old_preferences.zoom_percent + 10),
            ViewCommand::Zoom(ZoomChange::Out) => preferences.set_zoom(old_preferences.zoom_percent - 10),
            ViewCommand::Zoom(ZoomChange::Reset) => preferences.set_zoom(100),
            ViewCommand::Notation(notation) => {
                preferences.notation = notation;
                self.link_notation = None;
            }
            ViewCommand::ListingLanguage(language) => {
                preferences.listing_language = language;
                self.link_listing_language = None;
            }
            ViewCommand::Locale(locale) => {
                preferences.locale = locale;
                self.link_locale = None;
            }
            ViewCommand::SlideClickerAction(action) => preferences.slide_clicker_action = action,
            ViewCommand::SiteAddress(address) => preferences.site_address = address.trim().to_owned(),
            ViewCommand::OpenFile(None) if !host.has_file_dialogs => self.dialog = Some(Dialog::OpenFile),
            ViewCommand::OpenFile(path) => {
                self.dialog = None;
                requests.write(PlatformRequest::OpenFile(path));
            }
            ViewCommand::DismissNotices => notices.clear(),
        }
        if *preferences != old_preferences {
            requests.write(PlatformRequest::StorePreferences(preferences.changes_since(&old_preferences)));
        }
    }
}
