//! Finds boards written as one index for each row or column: `1 3 0 2`, `[2, 4, -1, -1]`, `2413`, or one number under
//! another.

use super::{
    ReadErrorCause,
    candidate::{BoardCandidate, BoardForm, FormMatch, IndexList},
    confidence::Confidence,
    find_grids::is_horizontal_rule,
    pieces::{Piece, Pieces},
    text::{
        is_consecutive, is_one_of, is_permutation, is_separator, is_solution, parse_integer, slice_spanning,
        span_in, tokens,
    },
};
use crate::{puzzle::MAX_SIDE, text::excerpt};

/// A shorter run of numbers is too ambiguous to be a board.
const MIN_LIST_LENGTH: usize = 4;
const NO_QUEEN_WORDS: [&str; 9] = ["none", "null", "nil", "nan", "undefined", "nothing", "_", "?", "-"];

/// A number, or a word such as `None` that means a row or column without a queen.
#[derive(Clone, Copy)]
pub(super) struct ListItem<'a> {
    text: &'a str,
    pub index: Option<i32>,
}

pub(super) fn list_item(text: &str) -> Option<ListItem<'_>> {
    let index = parse_integer(text);
    let is_item = index.is_some() || is_one_of(text, &NO_QUEEN_WORDS);
    is_item.then_some(ListItem { text, index: index.filter(|&index| index >= 0) })
}

/// Consecutive list items in one piece of the text.
#[derive(Default)]
struct ItemRun<'a> {
    items: Vec<ListItem<'a>>,
    /// Whether a word comes before the run, with no colon between.
    is_in_sentence: bool,
}

pub(super) fn find<'a>(pieces: &mut Pieces<'a>) -> Option<FormMatch<'a>> {
    if let Some(found) = read_vertical_list(pieces) {
        return Some(found);
    }
    let piece = pieces.peek_at(0)?;
    let runs = item_runs_in(piece.text);
    if is_table_header(&runs, pieces) {
        return Some(FormMatch { candidates: Vec::new(), pieces_consumed: 1 });
    }
    let has_words = piece.text.contains(char::is_alphabetic) && tokens(piece.text).any(is_word);
    let mut candidates = Vec::new();
    for run in &runs {
        let items = without_leading_label(piece, &run.items);
        let has_solution_in_digits =
            items.iter().any(|item| parse_digits(item.text).is_some_and(|digits| is_solution(&digits)));
        let is_one_long_number = items.len() == 1 && items[0].text.len() >= MIN_LIST_LENGTH;
        if has_solution_in_digits || is_one_long_number {
            let piece_has_only_numbers = !has_words && runs.len() == 1;
            candidates.extend(
                items.iter().filter_map(|item| read_digit_list(piece, item.text, piece_has_only_numbers)),
            );
        } else {
            for list in items.chunks(list_length(items)) {
                candidates.extend(read_number_list(piece, list, run.is_in_sentence, has_words));
            }
        }
    }
    (!candidates.is_empty()).then_some(FormMatch { candidates, pieces_consumed: 1 })
}

/// Fast path for a piece that is exactly a solution, which no other form can match.
pub(super) fn exact_solution_list(piece: Piece) -> Option<FormMatch> {
    // In a table row with `|` separators, the first cell may be the row's label.
    if piece.text.contains('|') {
        return None;
    }
    let indices: Vec<i32> =
        tokens(piece.text).take(MAX_SIDE + 1).map(parse_integer).collect::<Option<_>>()?;
    if !is_solution(&indices) {
        return None;
    }
    let list = IndexList { indices: indices.into_iter().map(Some).collect(), is_digit_string: false };
    Some(FormMatch::one(
        BoardCandidate::with_full_board_confidence(piece.line_number, piece.text, BoardForm::List(list)),
        1,
    ))
}

fn is_word(token: &str) -> bool {
    token.contains(char::is_alphabetic) && !is_one_of(token, &NO_QUEEN_WORDS)
}

fn item_runs_in(text: &str) -> Vec<ItemRun<'_>> {
    let mut runs = Vec::new();
    let mut run = ItemRun::default();
    // A single `<…>` holds a list, as in `<1, 3, 0, 2>`. If there are several, each holds a square's coordinates.
    let is_in_angle_brackets = text.matches('<').count() == 1 && text.contains('>');
    for token in tokens(text).filter(|&token| token != "->").flat_map(split_token) {
        let token =
            token.strip_prefix('<').filter(|rest| is_in_angle_brackets && !rest.is_empty()).unwrap_or(token);
        let span = span_in(text, token);
        let after = text[span.end..].trim_start_matches(' ');
        // `3:` is a label, and at the start so are `3)` and `[3]`.
        let is_label = after.starts_with([':', '='])
            || span.start < 8 && after.len() > 2 && after.starts_with([')', ']']);
        let is_bullet = token == "-" && run.items.is_empty();
        if let Some(item) = list_item(token).filter(|_| !is_label && !is_bullet) {
            run.items.push(item);
        } else {
            let next = ItemRun { items: Vec::new(), is_in_sentence: !is_label && is_word(token) };
            let finished_run = std::mem::replace(&mut run, next);
            if !finished_run.items.is_empty() {
                runs.push(finished_run);
            }
        }
    }
    if !run.items.is_empty() {
        runs.push(run);
    }
    runs
}

/// Splits `a=1`, `1->3` and `1-3` into two tokens each, but keeps `-1` whole.
fn split_token(token: &str) -> impl Iterator<Item = &str> {
    let starts_with_digit = token.starts_with(|c: char| c.is_ascii_digit());
    token
        .split(move |c| matches!(c, ':' | '=' | '>' | '→') || starts_with_digit && c == '-')
        .filter(|part| !part.is_empty())
}

fn indices<'a>(items: &'a [ListItem]) -> impl Iterator<Item = i32> + Clone + 'a {
    items.iter().filter_map(|item| item.index)
}

/// Whether the last of `runs` is a header like `1 2 3 4` above rows that each hold a row number and a permutation.
fn is_table_header(runs: &[ItemRun], pieces: &mut Pieces) -> bool {
    let Some(header) =
        runs.last().filter(|run| run.items.len() >= MIN_LIST_LENGTH && is_consecutive(indices(&run.items)))
    else {
        return false;
    };
    let has_horizontal_rule_below = pieces.peek_at(1).is_some_and(|piece| is_horizontal_rule(piece.text));
    let runs_below = pieces
        .peek_at(1 + usize::from(has_horizontal_rule_below))
        .filter(|piece| piece.opening_bracket.is_none())
        .map(|piece| item_runs_in(piece.text));
    runs_below.is_some_and(|runs| {
        runs.iter()
            .any(|run| run.items.len() == header.items.len() + 1 && is_permutation(indices(&run.items[1..])))
    })
}

/// Drops a number that labels the list, recognised by a full stop, a wide gap, or a preceding word such as `Solution`.
fn without_leading_label<'a, 'b>(piece: Piece, items: &'b [ListItem<'a>]) -> &'b [ListItem<'a>] {
    let [first, others @ ..] = items else { return items };
    let Some(second) =
        others.first().filter(|_| piece.opening_bracket.is_none() && others.len() >= MIN_LIST_LENGTH)
    else {
        return items;
    };
    let gap =
        |pair: &[ListItem]| span_in(piece.text, pair[1].text).start - span_in(piece.text, pair[0].text).end;
    let has_full_stop = first.text.ends_with('.') && !second.text.ends_with('.');
    let has_wide_gap = others.windows(2).all(|pair| gap(pair) + 2 <= gap(items));
    let before = piece.text[..span_in(piece.text, first.text).start].trim_end();
    let follows_title_word = before.ends_with(char::is_alphabetic)
        && is_permutation(indices(others))
        && !is_permutation(indices(items));
    if has_full_stop || has_wide_gap || follows_title_word { others } else { items }
}

/// The length of each list: all the items, unless they are several solutions with no separator between them.
fn list_length(items: &[ListItem]) -> usize {
    let numbers: Vec<i32> = indices(items).collect();
    let splits_into_solutions =
        |&length: &usize| items.len().is_multiple_of(length) && numbers.chunks(length).all(is_solution);
    (MIN_LIST_LENGTH..=(numbers.len() / 2).min(MAX_SIDE)).find(splits_into_solutions).unwrap_or(items.len())
}

/// Reads `items` as a list. Inside a sentence, every number must fit the board. Elsewhere up to a quarter may be out of
/// range.
fn read_number_list<'a>(
    piece: Piece<'a>,
    items: &[ListItem<'a>],
    is_in_sentence: bool,
    has_words: bool,
) -> Option<BoardCandidate<'a>> {
    let item_count = items.len();
    let text = slice_spanning(piece.text, items[0].text, items[item_count - 1].text);
    let is_bracketed = piece.opening_bracket.is_some();
    let off_board_count = indices(items).filter(|&index| index as usize > item_count).count();
    let fits_board =
        item_count >= MIN_LIST_LENGTH && off_board_count <= if is_in_sentence { 0 } else { item_count / 4 };
    if !is_bracketed && indices(items).next().is_none() {
        return None;
    }
    if item_count > MAX_SIDE {
        return fits_board.then(|| {
            BoardCandidate::with_full_board_confidence(
                piece.line_number,
                text,
                BoardForm::Unreadable(ReadErrorCause::UnreadableBoard(excerpt(text))),
            )
        });
    }
    let confidence = if fits_board {
        Confidence::FullBoard
    } else if has_words && (is_in_sentence || item_count < 3) {
        return None;
    } else if is_bracketed || item_count >= 3 && !has_words {
        Confidence::PartialBoard
    } else {
        Confidence::Weak
    };
    let list = IndexList { indices: items.iter().map(|item| item.index).collect(), is_digit_string: false };
    Some(BoardCandidate { line_number: piece.line_number, text, form: BoardForm::List(list), confidence })
}

fn parse_digits(text: &str) -> Option<Vec<i32>> {
    let digits = text.strip_suffix('.').unwrap_or(text);
    if !(MIN_LIST_LENGTH..=10).contains(&digits.len()) {
        return None;
    }
    digits.chars().map(|c| Some(c.to_digit(10)? as i32)).collect()
}

/// Reads digits without separators: `2413`. Digits that are not a solution may be a count, so among words they are
/// read only if at least eight follow a colon.
fn read_digit_list<'a>(
    piece: Piece<'a>,
    text: &'a str,
    piece_has_only_numbers: bool,
) -> Option<BoardCandidate<'a>> {
    let digits = parse_digits(text)?;
    let confidence = if is_solution(&digits) { Confidence::FullBoard } else { Confidence::PartialBoard };
    let follows_colon = piece.text[..span_in(piece.text, text).start].trim_end().ends_with(':');
    let off_board_count = digits.iter().filter(|&&digit| digit as usize > digits.len()).count();
    let is_list = confidence == Confidence::FullBoard
        || piece_has_only_numbers && off_board_count <= 1
        || follows_colon && digits.len() >= 8 && off_board_count == 0;
    let list = IndexList { indices: digits.into_iter().map(Some).collect(), is_digit_string: true };
    is_list.then_some(BoardCandidate {
        line_number: piece.line_number,
        text,
        form: BoardForm::List(list),
        confidence,
    })
}

/// Reads one number per line of text, optionally preceded by the number of queens.
fn read_vertical_list<'a>(pieces: &mut Pieces<'a>) -> Option<FormMatch<'a>> {
    let mut indices: Vec<i32> = Vec::new();
    while let Some(piece) = pieces
        .peek_at(indices.len())
        .filter(|piece| piece.opening_bracket.is_none() && indices.len() <= MAX_SIDE)
        && let Some(index @ -1..=64) =
            parse_integer(piece.text.trim_matches(is_separator).trim_start_matches("- "))
    {
        let starts_next_list = indices.contains(&index) && is_solution(&indices);
        if starts_next_list {
            break;
        }
        indices.push(index);
    }
    let pieces_consumed = indices.len();
    if pieces_consumed < MIN_LIST_LENGTH {
        return None;
    }
    let starts_with_count = indices[0] as usize == pieces_consumed - 1 && is_solution(&indices[1..]);
    let skipped_count = usize::from(starts_with_count && !is_permutation(indices.iter().copied()));
    let indices = &indices[skipped_count..];
    let repeat_count = (0..indices.len())
        .filter(|&position| indices[..position].contains(&indices[position]) && indices[position] >= 0)
        .count();
    let fits_board = indices.len() <= MAX_SIDE
        && repeat_count <= indices.len() / 4
        && indices.iter().all(|&index| index <= indices.len() as i32);
    let first = pieces.peek_at(skipped_count)?;
    let list = IndexList {
        indices: indices.iter().map(|&index| (index >= 0).then_some(index)).collect(),
        is_digit_string: false,
    };
    let candidate = BoardCandidate {
        line_number: first.line_number,
        text: slice_spanning(pieces.source, first.text, pieces.peek_at(pieces_consumed - 1)?.text),
        form: BoardForm::List(list),
        // Numbers that count up are more likely a counter.
        confidence: if fits_board && !is_consecutive(indices.iter().copied()) {
            Confidence::FullBoard
        } else {
            Confidence::Weak
        },
    };
    Some(FormMatch::one(candidate, pieces_consumed))
}
