use bevy::prelude::*;

use super::Host;
use crate::{
    app::command::{AnimationPreference, SlideClickerAction},
    draw::Theme,
    options::{LANGUAGE_PREFERENCE, ListingLanguage, clamp_zoom_percent, stored_value},
    puzzle::Notation,
    text::{Locale, Named},
};

/// The settings that are remembered between launches of the app, as text lines of `key=value`.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Preferences {
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// `None` follows the system.
    pub locale: Option<Locale>,
    pub motion: AnimationPreference,
    pub zoom_percent: u16,
    pub notation: Notation,
    pub listing_language: ListingLanguage,
    pub slide_clicker_action: SlideClickerAction,
    /// The address of the web page, which the native app puts at the start of its links.
    pub site_address: String,
}

impl Default for Preferences {
    fn default() -> Self {
        Self::from_text("")
    }
}

impl Preferences {
    /// The maximum length of `site`, in characters.
    pub(crate) const MAX_SITE_CHARS: usize = 8000;

    /// Parses the stored text. Whatever is missing or damaged takes its default.
    pub(crate) fn from_text(text: &str) -> Self {
        fn parse_name<T: Named>(value: &str) -> Option<T> {
            T::from_name(value).ok()
        }
        let value = |key| stored_value(text, key);
        let mut preferences = Self {
            theme: parse_name(value("theme")),
            locale: Locale::matching(value(LANGUAGE_PREFERENCE)),
            motion: parse_name(value("reduced-motion")).unwrap_or_default(),
            zoom_percent: 100,
            notation: parse_name(value("notation")).unwrap_or_default(),
            listing_language: parse_name(value("code")).unwrap_or_default(),
            slide_clicker_action: parse_name(value("clicker")).unwrap_or_default(),
            site_address: Some(value("site"))
                .filter(|site| site.chars().count() <= Self::MAX_SITE_CHARS)
                .unwrap_or("")
                .to_owned(),
        };
        preferences.set_zoom(value("zoom").parse().unwrap_or(100));
        preferences
    }

    pub(crate) fn to_text(&self) -> String {
        let values = [
            ("theme", self.theme.map_or("system", Theme::name)),
            (LANGUAGE_PREFERENCE, self.locale.map_or("system", Locale::name)),
            ("reduced-motion", self.motion.name()),
            ("zoom", &self.zoom_percent.to_string()),
            ("notation", self.notation.name()),
            ("code", self.listing_language.name()),
            ("clicker", self.slide_clicker_action.name()),
            ("site", self.site_address.lines().next().unwrap_or_default()),
        ];
        values.iter().map(|(key, value)| format!("{key}={value}\n")).collect()
    }

    /// The `key=value` lines that differ from those of `previous`.
    pub(crate) fn changes_since(&self, previous: &Self) -> String {
        let current_text = self.to_text();
        let previous_text = previous.to_text();
        current_text
            .lines()
            .zip(previous_text.lines())
            .filter(|(current_line, previous_line)| current_line != previous_line)
            .flat_map(|(line, _)| [line, "\n"])
            .collect()
    }

    /// The `stored` text, with each `key=value` line of `changes` in place of the one with the same key. Other keys are
    /// kept, since another window, or a later release, may have written them.
    pub(crate) fn merge(stored: &str, changes: &str) -> String {
        fn key(line: &str) -> Option<&str> {
            Some(line.split_once('=')?.0)
        }
        let is_kept =
            |line: &&str| key(line).is_some() && changes.lines().all(|change| key(change) != key(line));
        stored.lines().filter(is_kept).chain(changes.lines()).flat_map(|line| [line, "\n"]).collect()
    }

    pub(crate) fn theme(&self, host: &Host) -> Theme {
        self.theme.or(host.system_theme).unwrap_or_default()
    }

    pub(crate) fn reduces_motion(&self, host: &Host) -> bool {
        self.motion == AnimationPreference::Reduced
            || self.motion == AnimationPreference::FollowSystem && host.prefers_reduced_motion
    }

    /// The address of the page that links point to, if it is known.
    pub(crate) fn site_address<'a>(&'a self, host: &'a Host) -> &'a str {
        host.page_address
            .as_deref()
            .unwrap_or(&self.site_address)
            .split(['?', '#'])
            .next()
            .unwrap_or_default()
    }

    pub(super) fn set_zoom(&mut self, percent: u16) {
        self.zoom_percent = clamp_zoom_percent(percent);
    }
}
