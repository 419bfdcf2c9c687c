//! A source whose hard-coded size is replaced by names, so that one edit of it can be run at every size.
//!
//! Not translated: this file's string literals are source code.

use std::ops::Range;

use crate::judge::start::{Launch, with_size_edits};

/// How the name of a placeholder for a number starts. The others stand for a list or a string.
pub(super) const NUMBER_PREFIX: &str = "QUEENS_NUMBER_";

pub(super) struct SizePlaceholders {
    /// The source with the placeholders.
    pub text: String,
    placeholders: Vec<Placeholder>,
}

struct Placeholder {
    name: String,
    /// The position of the first of a launch's size edits that this stands for.
    edit_index: usize,
    original_text: String,
}

impl Placeholder {
    /// A list that covers several lines is followed by as many line ends, so that every line keeps its number.
    fn text(&self) -> String {
        self.name.clone() + &"\n".repeat(self.original_text.matches('\n').count())
    }
}

impl SizePlaceholders {
    pub(super) fn new<'a>(source: &str, mut launches: impl Iterator<Item = &'a Launch>) -> Self {
        let size_edits = launches
            .find(|launch| !launch.size_edits.is_empty())
            .map_or(&[][..], |launch| &launch.size_edits);
        let mut placeholders: Vec<Placeholder> = Vec::new();
        let mut replacements: Vec<(Range<usize>, String)> = Vec::new();
        for (edit_index, (span, new_text)) in size_edits.iter().enumerate() {
            let original_text = source[span.clone()].to_owned();
            let is_same = |known: &Placeholder| {
                known.original_text == original_text && size_edits[known.edit_index].1 == *new_text
            };
            let position = placeholders.iter().position(is_same).unwrap_or(placeholders.len());
            if position == placeholders.len() {
                let prefix = if new_text.parse::<u64>().is_ok() { NUMBER_PREFIX } else { "QUEENS_LIST_" };
                placeholders.push(Placeholder {
                    name: format!("{prefix}{position}_"),
                    edit_index,
                    original_text,
                });
            }
            replacements.push((span.clone(), placeholders[position].text()));
        }
        Self { text: with_size_edits(source, 0..source.len(), &replacements), placeholders }
    }

    /// An edited copy of the text, with the size of `launch`, or with the program's own size if that is `None`.
    pub(super) fn fill_in(&self, mut text: String, launch: Option<&Launch>) -> String {
        for placeholder in &self.placeholders {
            let size_edit = launch.and_then(|launch| launch.size_edits.get(placeholder.edit_index));
            let value = size_edit.map_or(&placeholder.original_text, |(_, new_text)| new_text);
            text = text.replace(&placeholder.text(), value);
        }
        text
    }
}
