//! Changes the hard-coded board size in a copy of a program's source.

use std::ops::Range;

use super::size::{HardCodedSize, TokenPosition, all_token_positions, uniform_items};
use crate::{
    judge::source::{SourceOutline, closing_bracket_index},
    puzzle::Size,
};

/// Converts a number that may be derived from `old_side`, such as the last index or the number of diagonals, to
/// its value for `new_side`.
fn rescale_derived_number(value: u64, old_side: u64, new_side: u64) -> Option<u64> {
    let formulas: [fn(u64) -> u64; 8] = [
        |n| n,
        |n| n - 1,
        |n| n + 1,
        |n| 2 * n - 2,
        |n| 2 * n - 1,
        |n| 2 * n,
        |n| n * n,
        |n| n * (n - 1) / 2,
    ];
    // With a small size, the derived numbers are too common to be recognised.
    let formula_count = match old_side {
        ..4 => 0,
        4..6 => 1,
        _ => formulas.len(),
    };
    formulas[..formula_count]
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

/// The text of the source with the index `source_index`, edited for `size`.
pub(super) fn resized_source(
    outline: &SourceOutline,
    source_index: usize,
    hard_coded_size: &HardCodedSize,
    size: Size,
) -> String {
    let editor = SizeEditor {
        outline,
        source_index,
        hard_coded_size,
        old_side: hard_coded_size.size.get().into(),
        new_side: size.get().into(),
    };
    editor.edit(0..outline.tokens.len(), 0..outline.text.len())
}

struct SizeEditor<'a> {
    outline: &'a SourceOutline<'a>,
    source_index: usize,
    hard_coded_size: &'a HardCodedSize,
    old_side: u64,
    new_side: u64,
}

impl SizeEditor<'_> {
    /// The source text in `bytes`, with the size edits applied to `tokens`.
    fn edit(&self, tokens: Range<usize>, bytes: Range<usize>) -> String {
        let mut edited_text = String::new();
        let mut copied_until = bytes.start;
        for index in tokens {
            let start = self.outline.tokens[index].start;
            if start >= copied_until
                && let Some((text, end)) = self.replacement(index)
            {
                edited_text += &self.outline.text[copied_until..start];
                edited_text += &text;
                copied_until = end;
            }
        }
        edited_text + &self.outline.text[copied_until..bytes.end]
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
        let item =
            self.edit(first_item.clone(), tokens[first_item.start].start..tokens[first_item.end - 1].end());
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
