//! Selects the single board in a text. If other text might be part of the position, that is an error: it is never
//! silently ignored.

use super::{
    Conventions, ReadError, ReadErrorCause,
    candidate::{BoardCandidate, BoardForm},
    confidence::Confidence,
    find_squares::parse_chess_square,
    grid::Grid,
    numbering::{Numbering, square_at},
    scan::Scanner,
    square_list::not_a_square_cause,
    squares::{Pair, PairStyle, Squares},
    text::{alphanumeric_runs, is_separator, parse_integer, span_in, words},
};
use crate::{
    puzzle::{Size, Square, Symmetry},
    text::excerpt,
};

/// The app reads pasted text within one frame, so the length is limited. No real position has this many lines of text.
const MAX_TEXT_LINES: usize = 6000;
/// The beginnings of words which say that the squares beside them are blocked, and are not queens.
const BLOCK_WORD_STEMS: [&str; 7] = ["block", "forbid", "obstacle", "hole", "wall", "reserved", "exclud"];

pub(super) fn single_board(text: &str, size: Size) -> Result<BoardCandidate<'_>, ReadError> {
    let scanned_length = text.match_indices('\n').nth(MAX_TEXT_LINES).map_or(text.len(), |(index, _)| index);
    let (boards, other_matches) = boards_and_other_matches(&text[..scanned_length])?;
    let mut boards = boards.into_iter();
    let mut board =
        boards.next().or_else(|| single_square_board(text)).ok_or_else(|| no_position_error(text))?;
    for next in boards {
        match (&board.form, &next.form) {
            _ if is_same_board(&board, &next) => {
                board = if next.board_format() > board.board_format() { next } else { board }
            }
            (BoardForm::Squares(_), _)
                if board.confidence < Confidence::FullBoard
                    && next.confidence < Confidence::FullBoard
                    && next.line_number == board.line_number =>
            {
                return Err(ReadErrorCause::PartlyReadSquares(excerpt(text_line_at(text, next.line_number)))
                    .at_line(next.line_number));
            }
            (BoardForm::List(_), _) if next.confidence == Confidence::Weak => {
                return Err(no_position_error(text));
            }
            _ => return Err(ReadErrorCause::SecondBoard.at_line(next.line_number)),
        }
    }
    if !text[scanned_length..].trim().is_empty() {
        return Err(ReadErrorCause::TooMuchOtherText.into());
    }
    if let BoardForm::Squares(squares) = &board.form
        && !matches!(squares.style, PairStyle::Route | PairStyle::Json)
    {
        check_other_text(text, squares, size)?;
    }
    for other in other_matches {
        let BoardForm::Squares(squares) = &other.form else { continue };
        let numbering = if squares.is_chess() { Numbering::Chess } else { Numbering::DEFAULT };
        if !squares.pairs.iter().any(|pair| numbering.square_named_by(pair.numbers, size).is_some()) {
            continue;
        } else if other.confidence > Confidence::Weak {
            return Err(ReadErrorCause::SquaresBesideBoard(excerpt(text_line_at(text, other.line_number)))
                .at_line(other.line_number));
        } else if board.confidence < Confidence::FullBoard {
            return Err(ReadErrorCause::TitleWithSquare.at_line(other.line_number));
        }
    }
    Ok(board)
}

/// Separates the boards from the other matches. The boards are the most confident matches, and any partial boards
/// written in the same way as a complete one.
fn boards_and_other_matches(
    text: &str,
) -> Result<(Vec<BoardCandidate<'_>>, Vec<BoardCandidate<'_>>), ReadError> {
    let mut candidates = Vec::new();
    for mut candidate in Scanner::new(text) {
        match candidate.form {
            BoardForm::Unreadable(cause) => return Err(cause.at_line(candidate.line_number)),
            // A grid without queens is a valid position, although the scanner is not confident of it.
            BoardForm::Grid(ref grid) if grid.side() > 1 => {
                candidate.confidence = candidate.confidence.max(Confidence::PartialBoard)
            }
            _ => {}
        }
        candidates.push(candidate);
    }
    // Prefer squares, even in a sentence, to a stray number or letter.
    if candidates.iter().any(|candidate| matches!(candidate.form, BoardForm::Squares(_))) {
        candidates.retain(|candidate| {
            candidate.confidence > Confidence::Weak || matches!(candidate.form, BoardForm::Squares(_))
        });
    }
    let best_confidence = candidates.iter().map(|candidate| candidate.confidence).max();
    let mut full_board_formats: Vec<_> = candidates
        .iter()
        .filter(|candidate| candidate.confidence == Confidence::FullBoard)
        .map(BoardCandidate::board_format)
        .collect();
    full_board_formats.sort_unstable();
    full_board_formats.dedup();
    let is_board = |candidate: &BoardCandidate| {
        Some(candidate.confidence) == best_confidence
            || candidate.confidence == Confidence::PartialBoard
                && full_board_formats.contains(&candidate.board_format())
    };
    Ok(candidates.into_iter().partition(is_board))
}

fn text_line_at(text: &str, line_number: usize) -> &str {
    text.lines().nth(line_number - 1).unwrap_or_default()
}

/// Whether the candidates are the same complete board in two forms, allowing for rotation and reflection.
fn is_same_board(first: &BoardCandidate, second: &BoardCandidate) -> bool {
    let (Some(queens), Some(other_queens)) = (full_board_queens(first), full_board_queens(second)) else {
        return false;
    };
    let Ok(size) = Size::new(queens.len()) else { return false };
    let maps_to_other_queens =
        |symmetry: Symmetry| queens.iter().all(|&queen| other_queens.contains(&symmetry.apply(queen, size)));
    first.board_format() != second.board_format()
        && queens.len() == other_queens.len()
        && Symmetry::ALL.into_iter().any(maps_to_other_queens)
}

/// The queens of a board with one on each line, shifted to count from 0.
fn full_board_queens(candidate: &BoardCandidate) -> Option<Vec<Square>> {
    let pairs: Vec<[i32; 2]> = match &candidate.form {
        BoardForm::Grid(grid) => {
            return Some(grid.answer_queens(&Conventions::default()))
                .filter(|queens| queens.len() == grid.side());
        }
        BoardForm::List(list) => {
            list.indices.iter().zip(0..).map(|(&index, line)| Some([index?, line])).collect::<Option<_>>()?
        }
        BoardForm::Squares(squares) => squares.pairs.iter().map(|pair| pair.numbers).collect(),
        BoardForm::Misshapen(_) | BoardForm::Unreadable(_) => return None,
    };
    let size = Size::new(pairs.len()).ok().filter(|_| candidate.confidence == Confidence::FullBoard)?;
    let min_on_axis = |axis: usize| pairs.iter().map(|pair| pair[axis]).min().unwrap_or(0);
    pairs
        .iter()
        .map(|&[x, y]| square_at([x.saturating_sub(min_on_axis(0)), y.saturating_sub(min_on_axis(1))], size))
        .collect()
}

/// Reads a lone character as a 1 × 1 board. Only tried when nothing else is found.
fn single_square_board(text: &str) -> Option<BoardCandidate<'_>> {
    let symbol = text.trim_end().lines().next_back()?.trim_matches(is_separator);
    // A lone 0 is the list `[0]`, which has a queen on the only square.
    let grid =
        Grid::new(&[&[if symbol == "0" { "Q" } else { symbol }]]).filter(|_| symbol.chars().count() == 1)?;
    Some(BoardCandidate::with_full_board_confidence(
        text.trim_end().lines().count(),
        text,
        BoardForm::Grid(grid),
    ))
}

fn no_position_error(text: &str) -> ReadError {
    let cause = match non_latin_square_in(text) {
        _ if text.contains(char::REPLACEMENT_CHARACTER) => ReadErrorCause::NotUtf8,
        Some(name) => not_a_square_cause(name),
        None if text.trim().is_empty() => ReadErrorCause::BlankText,
        None => ReadErrorCause::NoPosition(excerpt(text)),
    };
    cause.into()
}

/// Finds a square whose letter only looks Latin, such as `с3` with a Cyrillic letter.
fn non_latin_square_in(text: &str) -> Option<&str> {
    let is_lookalike = |name: &&str| {
        // U+2E80 is where the Chinese, Japanese and Korean scripts start.
        let rank = name.strip_prefix(|c: char| c.is_alphabetic() && !c.is_ascii() && c < '\u{2e80}');
        rank.is_some_and(|rank| rank.len() <= 2 && parse_integer(rank).is_some())
    };
    alphanumeric_runs(text).find(is_lookalike)
}

/// Fails if nearby words say that the squares are not queens, or if nearby text may be another square.
fn check_other_text(text: &str, squares: &Squares, size: Size) -> Result<(), ReadError> {
    let is_partial_board = squares.axis_covering_every_line().is_none();
    let is_chess_square = |name: &str| {
        parse_chess_square(name)
            .is_some_and(|numbers| Numbering::Chess.square_named_by(numbers, size).is_some())
    };
    let first_line_number = squares.pairs[0].line_number;
    let last_line_number = squares.pairs[squares.pairs.len() - 1].line_number;
    for (text_line, line_number) in text.lines().zip(1..) {
        let (text_before_pairs, rest) = text_around_pairs(text, text_line, &squares.pairs);
        let is_among_pair_lines = (first_line_number..=last_line_number).contains(&line_number);
        let block_word = words(text_line)
            .find(|word| BLOCK_WORD_STEMS.iter().any(|stem| word.to_lowercase().starts_with(stem)));
        // A lone letter may be a chess square without its number, unless it is an English word or a queen's symbol.
        let lone_letter = alphanumeric_runs(&rest)
            .find(|name| name.len() == 1 && name.contains(char::is_alphabetic) && !"aAQqI".contains(name));
        // A number beside `solution` or `Solution` is not a coordinate. `olution` matches both.
        let has_number = rest.contains(|c: char| c.is_ascii_digit()) && !rest.contains("olution");
        let may_have_more_squares = is_partial_board
            || is_among_pair_lines
            || line_number == last_line_number + 1 && rest.contains(['(', '[']) && rest.contains(',');
        let cause =
            match (block_word.filter(|_| is_among_pair_lines), non_latin_square_in(text_line), lone_letter) {
                (Some(word), ..) => ReadErrorCause::SquaresLabelledAsBlocked(excerpt(word)),
                (_, Some(name), _) => not_a_square_cause(name),
                (.., Some(letter)) if is_among_pair_lines && is_partial_board && squares.is_chess() => {
                    not_a_square_cause(letter)
                }
                _ if is_partial_board
                    && matches!(
                        squares.style,
                        PairStyle::Bracketed | PairStyle::NamedOrBraced | PairStyle::Chess
                    )
                    && alphanumeric_runs(text_before_pairs).any(is_chess_square) =>
                {
                    ReadErrorCause::TitleWithSquare
                }
                _ if line_number < first_line_number
                    && is_partial_board
                    && alphanumeric_runs(&rest).any(is_chess_square) =>
                {
                    ReadErrorCause::TitleWithSquare
                }
                _ if line_number >= first_line_number
                    && has_number
                    && may_have_more_squares
                    && (is_partial_board || !is_among_pair_lines || rest.contains(['(', '['])) =>
                {
                    ReadErrorCause::PartlyReadSquares(excerpt(text_line))
                }
                _ => continue,
            };
        return Err(cause.at_line(line_number));
    }
    Ok(())
}

/// The part of `text_line` before its first pair, and the rest of it without its pairs.
fn text_around_pairs<'a>(text: &'a str, text_line: &str, pairs: &[Pair]) -> (&'a str, String) {
    let line_span = span_in(text, text_line);
    let spans = pairs.iter().map(|pair| span_in(text, pair.text));
    let mut label = None;
    let mut rest = String::new();
    let mut unread_start = line_span.start;
    for span in spans.filter(|span| span.start < line_span.end && span.end > line_span.start) {
        let before = &text[unread_start..span.start.max(unread_start)];
        match label {
            None => label = Some(before),
            // A label with a colon may come before each pair.
            Some(_) if before.contains(':') => {}
            Some(_) => rest += before.trim_end_matches(['(', '[']),
        }
        unread_start = span.end.min(line_span.end);
    }
    (label.unwrap_or_default(), rest + &text[unread_start..line_span.end])
}
