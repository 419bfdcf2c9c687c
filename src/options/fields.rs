//! A link's keys and values as text. Command-line flags are stored here too, so both are parsed the same way.

use std::collections::{BTreeMap, BTreeSet};

use super::{Key, read_number};
use crate::text::Named;

/// Unvalidated keys and values. [`Self::resolve`] turns them into options.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fields {
    values: BTreeMap<Key, String>,
    keys_set_by_flags: BTreeSet<Key>,
}

impl Fields {
    /// Reads a link, with or without the part before `?`.
    pub(crate) fn from_link(link: &str) -> Self {
        let (link, fragment) = link.trim().split_once('#').unwrap_or((link.trim(), ""));
        let query = match link.split_once('?') {
            Some((_, query)) => query,
            None if link.contains("://") => "",
            None => link,
        };
        let fragment_pairs =
            parse_query(fragment).filter(|(key, value)| key.may_be_in_fragment() && !value.is_empty());
        Self { values: fragment_pairs.chain(parse_query(query)).collect(), ..Self::default() }
    }

    pub(super) fn get(&self, key: Key) -> Option<&str> {
        self.values.get(&key).map(String::as_str)
    }

    pub(crate) fn contains(&self, key: Key) -> bool {
        self.values.contains_key(&key)
    }

    pub(crate) fn is_set_by_flag(&self, key: Key) -> bool {
        self.keys_set_by_flags.contains(&key)
    }

    /// Whether the link has at least one key that `queens` writes.
    pub(crate) fn has_known_key(&self) -> bool {
        self.values.keys().any(|key| key.storage().is_stored())
    }

    /// Sets a value from a flag. This overrides the link's value, and a new `Key::Step` removes an end step
    /// (`Key::To`) that comes before it.
    pub(crate) fn set_from_flag(&mut self, key: Key, value: impl Into<String>) {
        let value = value.into();
        if key == Key::Step
            && let Ok(step) = read_number(&value)
            && self.get(Key::To).is_some_and(|text| read_number(text).is_ok_and(|end_step| end_step < step))
        {
            self.remove(Key::To);
        }
        self.keys_set_by_flags.insert(key);
        self.values.insert(key, value);
    }

    pub(crate) fn remove(&mut self, key: Key) {
        self.values.remove(&key);
    }
}

/// The keys and values in a query string. Unknown keys are ignored.
fn parse_query(text: &str) -> impl Iterator<Item = (Key, String)> {
    form_urlencoded::parse(text.as_bytes()).filter_map(|(name, value)| {
        // Mail and learning platforms often leave `&amp;` in an address.
        let name = name.trim_start_matches("amp;");
        let key = Key::ALL.iter().find(|key| key.name().eq_ignore_ascii_case(name))?;
        Some((*key, value.into_owned()))
    })
}
