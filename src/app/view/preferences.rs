use bevy::prelude::*;

use super::Host;
use crate::{app::command::Clicker, options::Language, puzzle::Notation, scene::Theme, words::Named};

/// What is remembered between runs, as lines of `key=value`.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Preferences {
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub zoom_percent: u16,
    pub notation: Notation,
    pub language: Language,
    pub clicker: Clicker,
    /// The address that the native app puts before its links.
    pub site: String,
}

impl Default for Preferences {
    fn default() -> Self {
        Self::from_text("")
    }
}

impl Preferences {
    /// Whatever is missing or damaged takes its default.
    pub fn from_text(text: &str) -> Self {
        fn named<T: Named>(value: &str) -> Option<T> {
            T::from_name(value).ok()
        }
        let value = |key: &str| {
            text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('=')).unwrap_or("").trim()
        };
        let mut preferences = Self {
            theme: named(value("theme")),
            reduced_motion: value("reduced-motion").parse().ok(),
            zoom_percent: 100,
            notation: named(value("notation")).unwrap_or_default(),
            language: named(value("code")).unwrap_or_default(),
            clicker: named(value("clicker")).unwrap_or_default(),
            site: value("site").to_owned(),
        };
        preferences.set_zoom(value("zoom").parse().unwrap_or(100));
        preferences
    }

    pub fn to_text(&self) -> String {
        let values = [
            ("theme", self.theme.map_or("system", Theme::name)),
            (
                "reduced-motion",
                &self.reduced_motion.map_or("system".into(), |is_reduced| is_reduced.to_string()),
            ),
            ("zoom", &self.zoom_percent.to_string()),
            ("notation", self.notation.name()),
            ("code", self.language.name()),
            ("clicker", self.clicker.name()),
            ("site", self.site.lines().next().unwrap_or_default()),
        ];
        values.iter().map(|(key, value)| format!("{key}={value}\n")).collect()
    }

    pub fn theme(&self, host: &Host) -> Theme {
        self.theme.or(host.theme).unwrap_or_default()
    }

    pub fn reduces_motion(&self, host: &Host) -> bool {
        self.reduced_motion.unwrap_or(host.reduces_motion)
    }

    pub(super) fn set_zoom(&mut self, percent: u16) {
        self.zoom_percent = percent.clamp(70, 200);
    }
}
