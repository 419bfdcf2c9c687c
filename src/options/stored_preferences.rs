//! The stored form of preferences: lines of `key=value`.

/// The key of the language, which the command line and the page's script read too.
pub(crate) const LANGUAGE_PREFERENCE: &str = "language";

/// The value of `key` in `text`, or an empty string if the key is missing.
pub(crate) fn stored_value<'a>(text: &'a str, key: &str) -> &'a str {
    text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('=')).unwrap_or("").trim()
}

/// Clamps the interface's zoom to the supported range.
pub(crate) fn clamp_zoom_percent(percent: u16) -> u16 {
    percent.clamp(70, 200)
}
