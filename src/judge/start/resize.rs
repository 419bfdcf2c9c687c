//! Changes the hard-coded board size in a copy of a program's source.

use std::ops::Range;

use super::size::{HardCodedSize, SIZE_FORMULAS, TokenPosition, all_token_positions, uniform_items};
use crate::{
    judge::source::{SourceOutline, closing_bracket_index},
    puzzle::Size,
};

/// Converts a number that may be derived from `old_side` to its value for `new_side`.
fn rescale_derived_number(value: u64, old_side: u64, new_side: u64) -> Option<u64> {
    // With a small size, the derived numbers are too common to be recognised.
    let formula_count = match old_side {
        ..4 => 0,
        4..6 => 1,
        _ => SIZE_FORMULAS.len(),
    };
    SIZE_FORMULAS[..formula_count]
        .iter()
        .find(|formula| formula(old_side) == value)
        .map(|formula| formula(new_side))
}

/// Whether changing the hard-coded size to `size` is certainly all that is needed: the size is assigned or passed
/// at known positions, and no other number could depend on it or become too small.
pub(super) fn is_resize_complete(
    outlines: &[SourceOutline],
    hard_coded_size: &HardCodedSize,
    size: Size,
) -> bool {
    let old_side = u64::from(hard_coded_size.size.get());
    let new_side = u64::from(size.get());
    let may_need_editing = |position: TokenPosition| {
        let token = outlines[position.source_index].tokens[position.token_index];
        let may_depend_on_size = |value: u64| {
            value > 2
                && (value <= 2 * old_side.max(new_side)
                    || rescale_derived_number(value, old_side, new_side).is_some())
        };
        let is_bit_mask = token.text.starts_with("0x")
            || token.integer().is_some_and(|value| value > 2 && value == (1 << old_side.min(62)) - 1);
        !hard_coded_size.positions.contains(&position)
            && (is_bit_mask || token.integer().is_some_and(may_depend_on_size))
    };
    hard_coded_size.is_certain
        && !hard_coded_size.positions.is_empty()
        && !all_token_positions(outlines).any(may_need_editing)
}

/// New text for some bytes of a source.
pub(in crate::judge) type SizeEdit = (Range<usize>, String);

/// The edits, in order, that give the source with the index `source_index` this size.
pub(super) fn size_edits(
    outline: &SourceOutline,
    source_index: usize,
    hard_coded_size: &HardCodedSize,
    size: Size,
) -> Vec<SizeEdit> {
    let editor = SizeEditor {
        outline,
        source_index,
        hard_coded_size,
        old_side: hard_coded_size.size.get().into(),
        new_side: size.get().into(),
    };
    editor.edits(0..outline.tokens.len())
}

/// These bytes of `text`, with the edits applied.
pub(in crate::judge) fn with_size_edits(text: &str, bytes: Range<usize>, edits: &[SizeEdit]) -> String {
    let mut edited_text = String::new();
    let mut copied_until = bytes.start;
    for (span, replacement) in edits {
        edited_text += &text[copied_until..span.start];
        edited_text += replacement;
        copied_until = span.end;
    }
    edited_text + &text[copied_until..bytes.end]
}

struct SizeEditor<'a> {
    outline: &'a SourceOutline<'a>,
    source_index: usize,
    hard_coded_size: &'a HardCodedSize,
    old_side: u64,
    new_side: u64,
}

impl SizeEditor<'_> {
    fn edits(&self, tokens: Range<usize>) -> Vec<SizeEdit> {
        let mut edits: Vec<SizeEdit> = Vec::new();
        for index in tokens {
            let start = self.outline.tokens[index].start;
            if edits.last().is_none_or(|(span, _)| span.end <= start)
                && let Some((text, end)) = self.replacement(index)
            {
                edits.push((start..end, text));
            }
        }
        edits
    }

    /// The new text for what starts at this token, and the offset at which the old text ends.
    fn replacement(&self, index: usize) -> Option<(String, usize)> {
        let token = self.outline.tokens[index];
        if self
            .hard_coded_size
            .positions
            .contains(&TokenPosition { source_index: self.source_index, token_index: index })
        {
            Some((self.new_side.to_string(), token.end()))
        } else if self.is_last_board_index(index) {
            Some(((self.new_side - 1).to_string(), token.end()))
        } else if let Some(value) = token.integer() {
            Some((rescale_derived_number(value, self.old_side, self.new_side)?.to_string(), token.end()))
        } else if let Some(row) = token.string_content() {
            let cell = row.chars().next().filter(|&cell| row.chars().all(|other| other == cell))?;
            // A one-character string is a single square, so it is not stretched even if the size is 1.
            let is_row = self.old_side > 1 && row.chars().count() as u64 == self.old_side;
            is_row.then(|| {
                (token.text.replace(row, &cell.to_string().repeat(self.new_side as usize)), token.end())
            })
        } else {
            self.resize_uniform_list(index)
        }
    }

    /// Whether the token is the number of the board's last row or column, like the 3 of `row <= 3` in a program that
    /// never assigns or passes its size of 4.
    fn is_last_board_index(&self, index: usize) -> bool {
        self.hard_coded_size.positions.is_empty()
            && self.outline.text_before(index) == "<="
            && self.outline.tokens[index].integer() == Some(self.old_side - 1)
    }

    /// Resizes a literal row or board whose items are all equal. Its newlines are kept, so that line numbers do not
    /// change.
    fn resize_uniform_list(&self, opening_bracket_index: usize) -> Option<(String, usize)> {
        let SourceOutline { tokens, text, .. } = self.outline;
        let items = uniform_items(self.outline, opening_bracket_index)?;
        let first_item = &items[0];
        let length = rescale_derived_number(items.len() as u64, self.old_side, self.new_side)?;
        let item_bytes = tokens[first_item.start].start..tokens[first_item.end - 1].end();
        let item = with_size_edits(text, item_bytes, &self.edits(first_item.clone()));
        let closing_bracket = tokens[closing_bracket_index(tokens, opening_bracket_index)];
        let newlines = "\n"
            .repeat(text[tokens[opening_bracket_index].start..closing_bracket.start].matches('\n').count());
        let items = vec![item.replace('\n', " "); length as usize].join(", ");
        Some((
            format!("{}{items}{newlines}{}", tokens[opening_bracket_index].text, closing_bracket.text),
            closing_bracket.end(),
        ))
    }
}
