//! Writes options as the query and fragment of a URL.

use super::{Key, Options, Panels, ValueSyntax};
use crate::text::Named;

/// The limit on a query string. Servers reject long URLs (GitHub Pages from about 7,300 characters), so longer values
/// go in the fragment, which is never sent.
const MAX_QUERY_BYTES: usize = 2000;

impl Key {
    pub(crate) fn syntax(self) -> ValueSyntax {
        self.storage().syntax()
    }

    /// The key's value in a link to `options`. The value is empty for a key that is written without `=`.
    pub(crate) fn link_value_in(self, options: &Options) -> Option<String> {
        self.storage().write(options)
    }

    /// Whether the key is read from a URL's fragment. Other keys are not, since a fragment may be an ordinary anchor.
    pub(super) fn may_be_in_fragment(self) -> bool {
        matches!(self.syntax(), ValueSyntax::LongText)
    }
}

impl Options {
    /// The link from `?` on, with defaults left out. It is empty if every option has its default.
    pub(crate) fn to_link(&self) -> String {
        let defaults = Self { panels: Panels::default_in_link(self.is_bare), ..Self::default() };
        let non_default_pair = |&key: &Key| {
            let value = key.link_value_in(self);
            if value == key.link_value_in(&defaults) { None } else { Some((key, value?)) }
        };
        let pairs: Vec<(Key, String)> = Key::ALL.iter().filter_map(non_default_pair).collect();
        if pairs.is_empty() {
            return String::new();
        }
        let query = encode(&pairs);
        // The user's program or log always goes in the fragment, so that the server never records it.
        let has_program_or_log = self.own_work.as_ref().is_some_and(|work| !work.text.is_empty());
        if query.len() <= MAX_QUERY_BYTES && !has_program_or_log {
            return format!("?{query}");
        }
        let (fragment_pairs, query_pairs): (Vec<_>, Vec<_>) =
            pairs.into_iter().partition(|(key, value)| key.may_be_in_fragment() && !value.is_empty());
        format!("?{}#{}", encode(&query_pairs), encode(&fragment_pairs))
    }
}

fn encode(pairs: &[(Key, String)]) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    for (key, value) in pairs {
        if value.is_empty() {
            query.append_key_only(key.name());
        } else {
            query.append_pair(key.name(), value);
        }
    }
    query.finish().replace("%2C", ",")
}
