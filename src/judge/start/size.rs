//! Finds a program's hard-coded size.

use std::ops::Range;

use super::start_note::StartNote;
use crate::{
    judge::source::{SizeNameCertainty, SourceOutline, split_at_commas, words_of},
    options::Language,
    puzzle::{MAX_SIDE, Size},
};

/// A smaller number is more likely to be a counter's start or a row than the board's size.
const MIN_PLAUSIBLE_SIDE: u64 = 4;
const MAX_GUESSED_SIDE: u64 = 16;
/// The numbers that a source may derive from the size, such as the last index or the number of diagonals.
pub(super) const SIZE_FORMULAS: [fn(u64) -> u64; 8] =
    [|n| n, |n| n - 1, |n| n + 1, |n| 2 * n - 2, |n| 2 * n - 1, |n| 2 * n, |n| n * n, |n| n * (n - 1) / 2];

/// The position of a token in one of a hand-in's sources.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TokenPosition {
    pub source_index: usize,
    pub token_index: usize,
}

/// A board size that is hard-coded in a program's source.
pub(super) struct HardCodedSize {
    pub size: Size,
    /// The tokens where the number is assigned or passed as the size. The list is empty for a guess.
    pub positions: Vec<TokenPosition>,
    /// Whether the size is certain enough to check a count against.
    pub is_certain: bool,
    /// How surely the number's variable or parameter name means the size. It is `None` for a guess.
    name_kind: Option<SizeNameCertainty>,
}

/// A number whose variable or parameter name suggests that it is the size.
struct SizeCandidate {
    position: TokenPosition,
    value: u64,
    name_kind: SizeNameCertainty,
    is_parameter_default: bool,
}

impl HardCodedSize {
    /// Finds the size. Returns `None` if the program names several different sizes.
    pub(super) fn find(outlines: &[SourceOutline]) -> Option<Self> {
        let mut candidates: Vec<SizeCandidate> =
            all_token_positions(outlines).filter_map(|position| candidate_at(outlines, position)).collect();
        let rank = |candidate: &SizeCandidate| (candidate.name_kind, !candidate.is_parameter_default);
        let Some(best_rank) = candidates.iter().map(rank).max() else { return Self::guess(outlines) };
        let (best_name_kind, _) = best_rank;
        let value = candidates.iter().find(|candidate| rank(candidate) == best_rank)?.value;
        if value < MIN_PLAUSIBLE_SIDE && best_name_kind != SizeNameCertainty::Unambiguous
            || candidates.iter().any(|candidate| rank(candidate) == best_rank && candidate.value != value)
        {
            return None;
        }
        candidates.retain(|candidate| candidate.value == value);
        Some(Self {
            size: Size::new(value as usize).ok()?,
            positions: candidates.iter().map(|candidate| candidate.position).collect(),
            is_certain: best_name_kind == SizeNameCertainty::Unambiguous || value == 8,
            name_kind: Some(best_name_kind),
        })
    }

    /// Guesses the size when no name suggests one: it is the number in the plausible range from which most of them can
    /// be derived. 8 wins a tie, and then the most frequent. Returns `None` if there are several such numbers, the best
    /// occurs once, and it is not 8.
    fn guess(outlines: &[SourceOutline]) -> Option<Self> {
        let value_at = |position: TokenPosition| {
            let outline = &outlines[position.source_index];
            let list_length = || Some(uniform_items(outline, position.token_index)?.len() as u64);
            let value = outline.tokens[position.token_index].integer().or_else(list_length)?;
            let is_exclusive_range_end = outline
                .find_sequence(&["range", "(", "1", ","])
                .any(|index| index + 4 == position.token_index);
            Some((position, value.checked_sub(is_exclusive_range_end.into())?))
        };
        let numbers: Vec<(TokenPosition, u64)> = all_token_positions(outlines)
            .filter_map(value_at)
            .filter(|(_, value)| (MIN_PLAUSIBLE_SIDE..=MAX_GUESSED_SIDE).contains(value))
            .collect();
        let occurrences = |value: u64| numbers.iter().filter(|(_, other)| *other == value).count();
        let values = || numbers.iter().map(|&(_, value)| value);
        let derived_count = |side: u64| {
            values().filter(|&value| SIZE_FORMULAS.iter().any(|formula| formula(side) == value)).count()
        };
        let value = values().max_by_key(|&value| (derived_count(value), value == 8, occurrences(value)))?;
        let is_assigned_integer = |position: TokenPosition| {
            let outline = &outlines[position.source_index];
            outline.text_before(position.token_index) == "="
                && outline.tokens[position.token_index].integer().is_some()
        };
        let is_sole_number_and_assigned =
            matches!(numbers[..], [(position, _)] if is_assigned_integer(position));
        if occurrences(value) == 1 && numbers.len() > 1 && value != 8 {
            return None;
        }
        Some(Self {
            size: Size::new(value as usize).ok()?,
            positions: numbers
                .iter()
                .filter(|_| is_sole_number_and_assigned)
                .map(|&(position, _)| position)
                .collect(),
            is_certain: is_sole_number_and_assigned || value == 8 && occurrences(value) > 1,
            name_kind: None,
        })
    }

    /// Whether the number has a name that certainly means the board's size.
    pub(super) fn has_unambiguous_name(&self) -> bool {
        self.name_kind == Some(SizeNameCertainty::Unambiguous)
    }

    pub(super) fn size_edited_note(&self, outlines: &[SourceOutline]) -> StartNote {
        let line_number = self
            .positions
            .first()
            .map(|position| outlines[position.source_index].tokens[position.token_index].line_number);
        StartNote::SizeEdited { original_size: self.size.get(), line_number }
    }
}

pub(super) fn all_token_positions<'a>(
    outlines: &'a [SourceOutline],
) -> impl Iterator<Item = TokenPosition> + 'a {
    let positions_in_source = |(source_index, outline): (usize, &SourceOutline)| {
        (0..outline.tokens.len()).map(move |token_index| TokenPosition { source_index, token_index })
    };
    outlines.iter().enumerate().flat_map(positions_in_source)
}

/// The token ranges of the items of a list literal such as `[0, 0, 0, 0]`, if they all have the same text and are
/// enough for a row or a board.
pub(super) fn uniform_items(outline: &SourceOutline, open_bracket_index: usize) -> Option<Vec<Range<usize>>> {
    if !matches!(outline.text_at(open_bracket_index), "[" | "{") {
        return None;
    }
    let items = split_at_commas(&outline.tokens, open_bracket_index);
    let texts = |item: &Range<usize>| outline.tokens[item.clone()].iter().map(|token| token.text);
    let first =
        items.first().filter(|first| items.len() as u64 >= MIN_PLAUSIBLE_SIDE && !first.is_empty())?;
    items.iter().all(|item| texts(item).eq(texts(first))).then_some(items)
}

fn candidate_at(outlines: &[SourceOutline], position: TokenPosition) -> Option<SizeCandidate> {
    let outline = &outlines[position.source_index];
    let index = position.token_index;
    let value = outline.tokens[index].integer().filter(|value| (1..=MAX_SIDE as u64).contains(value))?;
    let ends_source_line = outline.tokens.get(index + 1).is_none_or(|next| next.indent.is_some());
    if !ends_source_line && !matches!(outline.text_at(index + 1), ";" | "," | ")" | "}") {
        return None;
    }
    let is_parameter_default = outline.functions.iter().any(|function| {
        split_at_commas(&outline.tokens, function.token_range.start + 1)
            .iter()
            .any(|parameter| parameter.contains(&index))
    });
    // A small number is accepted only as a call's argument, since in an assignment it may be a counter's start.
    let name_kind = classify_variable_name(outline, index)
        .filter(|_| value >= MIN_PLAUSIBLE_SIDE)
        .or_else(|| classify_parameter_name(outlines, outline, index))?;
    Some(SizeCandidate { position, value, name_kind, is_parameter_default })
}

/// Classifies the name that the number is assigned to: `n = 8`, `n: int = 8` or `#define N 8`.
fn classify_variable_name(outline: &SourceOutline, index: usize) -> Option<SizeNameCertainty> {
    let text_before = |distance: usize| outline.text_at(index.wrapping_sub(distance));
    let is_in_for_header = outline.language != Language::Python
        && outline.text_at(outline.statement_around(index).start) == "for";
    let name = match text_before(1) {
        "=" if is_in_for_header => return None,
        "=" if text_before(3) == ":" && text_before(2) == "int" => text_before(4),
        "=" => text_before(2),
        "(" if text_before(3) == "define" => text_before(2),
        name if text_before(2) == "define" => name,
        _ => return None,
    };
    SizeNameCertainty::of(name)
}

/// Classifies the parameter that the number is passed to, as in `solve(8)` where `solve` is defined in the program.
fn classify_parameter_name(
    outlines: &[SourceOutline],
    outline: &SourceOutline,
    index: usize,
) -> Option<SizeNameCertainty> {
    let argument_index_in = |open_bracket_index: usize| {
        split_at_commas(&outline.tokens, open_bracket_index)
            .iter()
            .position(|item| *item == (index..index + 1))
    };
    let mut open_bracket_indices = outline.statement_around(index).filter(|&open_bracket_index| {
        open_bracket_index < index && outline.text_at(open_bracket_index) == "("
    });
    let (open_bracket_index, argument_index) = open_bracket_indices
        .find_map(|open_bracket_index| Some((open_bracket_index, argument_index_in(open_bracket_index)?)))?;
    let callee_name = outline.text_before(open_bracket_index);
    // C++ calls a constructor as `Board board(8)`.
    let declared_type_name = outline.text_at(open_bracket_index.wrapping_sub(2));
    let argument_count = split_at_commas(&outline.tokens, open_bracket_index).len();
    let mut functions = outlines.iter().flat_map(|defining_outline| {
        defining_outline.functions.iter().map(move |function| (defining_outline, function))
    });
    functions.find_map(|(defining_outline, function)| {
        let is_callee =
            function.name == callee_name || function.is_constructor() && function.name == declared_type_name;
        let required_argument_count =
            function.parameters.iter().filter(|parameter| !parameter.has_default).count();
        let parameter = function.parameters.get(argument_index).filter(|_| {
            is_callee && (required_argument_count..=function.parameters.len()).contains(&argument_count)
        })?;
        let is_named_like_solver =
            argument_count == 1 && words_of(function.name).iter().any(|word| word.contains("queen"));
        // In `place(1)` and `solve(board, 1)` the number is the starting row or column, whatever the parameter is
        // called.
        let is_starting_row = outline.tokens[index].integer() < Some(MIN_PLAUSIBLE_SIDE)
            && (argument_count > 1 || defining_outline.is_recursive(function));
        SizeNameCertainty::of(parameter.name)
            .or(is_named_like_solver.then_some(SizeNameCertainty::Ambiguous))
            .filter(|_| !is_starting_row)
    })
}
