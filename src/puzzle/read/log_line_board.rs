//! Reads a partial board from one text line of a log, including lists that `Scanner` would reject as too short.

use super::{
    candidate::{BoardForm, IndexList},
    find_lists::list_item,
    find_squares::{MAX_PAIRS, bracketed_pair},
    pieces::Pieces,
    squares::{PairStyle, Squares},
    text::tokens,
};
use crate::puzzle::MAX_SIDE;

/// Reads `[1, 3]`, `(1,)`, `1 3 -1 -1` or `[(0, 1), (1, 3)]`. Words are allowed only outside the brackets.
pub(crate) fn board_in_log_line(log_line: &str) -> Option<BoardForm<'_>> {
    let bracket_offsets = log_line.find(['[', '(']).zip(log_line.rfind([']', ')']));
    let bracketed_text = bracket_offsets.and_then(|(open, close)| log_line.get(open..=close));
    let text = bracketed_text.unwrap_or(log_line);
    let has_inner_brackets = text.matches(['[', '(']).nth(1).is_some();
    if has_inner_brackets {
        let pairs: Vec<_> = Pieces::new(text).take(MAX_PAIRS).map(bracketed_pair).collect::<Option<_>>()?;
        let fits_board = (1..MAX_PAIRS).contains(&pairs.len())
            && pairs.iter().flat_map(|pair| pair.numbers).all(|number| number <= MAX_SIDE as i32);
        return fits_board.then_some(BoardForm::Squares(Squares { pairs, style: PairStyle::Bracketed }));
    }
    let items = tokens(text).take(MAX_SIDE + 1).map(|token| Some(list_item(token)?.index));
    let indices: Vec<Option<i32>> = items.collect::<Option<_>>()?;
    let min_item_count = match bracketed_text {
        Some(text) if text.starts_with('[') || text.ends_with(",)") => 0,
        Some(_) => 2,
        None if text.contains(char::is_alphanumeric) => 3,
        None => return None,
    };
    let fits_board = (min_item_count..=MAX_SIDE).contains(&indices.len())
        && indices.iter().all(|&index| index <= Some(MAX_SIDE as i32));
    fits_board.then_some(BoardForm::List(IndexList { indices, is_digit_string: false }))
}
