//! Picks the one board out of a text. Whatever else might have been meant as part of it is refused, and never dropped.

use super::{
    ReadError,
    answers::Written,
    find::{Find, Form, Selection},
    grid::Grid,
    numbering::{Numbering, not_a_square},
    scan::Scanner,
    squares::{Squares, Style, chess_name},
    strength::Strength,
    text::{is_separator, number, words},
};
use crate::{puzzle::Size, words::excerpt};

/// The app reads a paste within one frame, and no position comes with this many lines of other text.
const MOST_FINDS: usize = 2000;
const BLOCK_WORDS: [&str; 7] = ["block", "forbid", "obstacle", "hole", "wall", "reserved", "exclud"];

pub(super) fn sole_board(text: &str, size: Size) -> Result<Find, ReadError> {
    let (mut finds, mut selection): (Vec<Find>, _) =
        (Scanner::new(text).take(MOST_FINDS).collect(), Selection::default());
    let is_cut_short = finds.len() == MOST_FINDS;
    for find in &mut finds {
        match &find.form {
            Form::Flaw(error) => return Err(error.clone()),
            // An empty board is a position, though it is no answer.
            Form::Grid(grid) if grid.side() > 1 => find.strength = find.strength.max(Strength::Part),
            _ => {}
        }
        find.kind().into_iter().for_each(|kind| selection.note(kind, find.strength));
    }
    // A stray number gives way even to squares in a sentence.
    let has_squares = finds.iter().any(|find| matches!(find.form, Form::Squares(_)));
    let is_board = |find: &Find| {
        let is_stray = has_squares && find.strength == Strength::Faint && matches!(find.form, Form::List(_));
        !is_stray && find.kind().is_some_and(|kind| selection.keeps(kind, find.strength))
    };
    let (boards, mut others): (Vec<Find>, Vec<Find>) = finds.into_iter().partition(is_board);
    let mut boards = boards.into_iter();
    let mut board = boards.next().or_else(|| one_square(text)).ok_or_else(|| no_position(text))?;
    for next in boards {
        let are_whole = board.strength == Strength::Whole && next.strength == Strength::Whole;
        let is_restated = are_whole
            && Written::of(&board)
                .zip(Written::of(&next))
                .is_some_and(|(first, second)| first.restates(&second));
        match (&mut board.form, next.form) {
            (_, form @ Form::Grid(_)) if is_restated => board = Find { form, ..next },
            _ if is_restated => {}
            (Form::Squares(first), Form::Squares(more)) if !are_whole && continues(first, &more) => {
                first.pairs.extend(more.pairs)
            }
            (Form::Squares(_), form @ Form::List(_)) if next.strength < Strength::Whole => {
                others.push(Find { form, ..next })
            }
            (Form::List(_), _) if next.strength == Strength::Faint => return Err(no_position(text)),
            _ => {
                let cause = "a second board starts here; give one at a time, or have several boards judged by `queens check`";
                return Err(ReadError { has_several_boards: true, ..ReadError::at(next.line, cause) });
            }
        }
    }
    if is_cut_short {
        return Err(ReadError::new("there is too much other text to pick one position out of"));
    }
    let quote = |line: usize| text.lines().nth(line - 1).unwrap_or_default();
    if let Form::Squares(squares) = &board.form {
        check_label(squares, board.line, size)?;
    }
    match others.iter().find_map(|other| stray(&board, other, size, quote)) {
        Some(error) => Err(error),
        None => Ok(board),
    }
}

/// A 1 × 1 board, whose one sign would mean nothing in any other text.
fn one_square(text: &str) -> Option<Find> {
    let sign = text.trim_end().lines().next_back()?.trim_matches(is_separator);
    let grid = Grid::new(&[vec![sign]]).filter(|_| sign.chars().count() == 1)?;
    Some(Find { line: text.trim_end().lines().count(), form: Form::Grid(grid), strength: Strength::Whole })
}

fn no_position(text: &str) -> ReadError {
    let forms = "write squares (b4 d5), pairs ((1, 4)), a list, a FEN, or a grid of Q, . and #";
    match (excerpt(text), lookalike_in(text)) {
        (start, _) if start.is_empty() => ReadError::new("there is no position in the text"),
        (_, Some(name)) => ReadError { line: None, ..not_a_square(name, 0) },
        (start, None) => ReadError::new(format!("there is no position in “{start}”; {forms}")),
    }
}

fn continues(first: &Squares, more: &Squares) -> bool {
    first.style == more.style
        && matches!(first.style, Style::Plain | Style::Named | Style::Chess)
        && !more.label.contains([':', '='])
}

/// `с3` with a Cyrillic letter.
fn lookalike_in(text: &str) -> Option<&str> {
    let is_lookalike = |token: &&str| {
        token
            .strip_prefix(|c: char| c.is_alphabetic() && !c.is_ascii())
            .is_some_and(|rank| rank.len() <= 2 && number(rank).is_some())
    };
    text.split(|c: char| !c.is_alphanumeric()).find(is_lookalike)
}

/// Refuses squares whose own line says that they are not queens, or holds one that could not be read.
fn check_label(squares: &Squares, line: usize, size: Size) -> Result<(), ReadError> {
    let label = &squares.label;
    if let Some(word) =
        words(label).find(|word| BLOCK_WORDS.iter().any(|start| word.to_lowercase().starts_with(start)))
    {
        return Err(ReadError::at(
            line,
            format!("“{}” says that these are not queens; give blocked squares with --block", excerpt(word)),
        ));
    }
    let (title, body) = label.rsplit_once([':', '=']).unwrap_or(("", label));
    let is_broken = |token: &&str| {
        token.contains(|c: char| c.is_ascii_digit()) || token.len() == 1 && !"aAQqI".contains(token)
    };
    let broken = body
        .split(|c: char| !c.is_alphanumeric())
        .find(is_broken)
        .filter(|_| squares.is_chess() && squares.line_place().is_none());
    if let Some(token) = lookalike_in(label).or(broken) {
        return Err(not_a_square(token, line));
    }
    let is_square = |token: &str| {
        chess_name(token).is_some_and(|numbers| {
            super::numbering::square_at(Numbering::Chess.place(numbers, size), size).is_some()
        })
    };
    let beside = match squares.style {
        Style::Chess => title,
        Style::Plain => label,
        _ => "",
    };
    beside
        .split(|c: char| !c.is_alphanumeric())
        .find(|token| is_square(token))
        .map_or(Ok(()), |_| Err(title_with_square(line)))
}

fn title_with_square(line: usize) -> ReadError {
    ReadError::at(line, "this looks like a title but names a square; remove one or the other")
}

/// Why this other part of the text cannot be left out, if it cannot.
fn stray<'a>(board: &Find, other: &Find, size: Size, quote: impl Fn(usize) -> &'a str) -> Option<ReadError> {
    let named = match &board.form {
        Form::Squares(squares) if !matches!(squares.style, Style::Record { .. }) => Some(squares),
        _ => None,
    };
    let (is_partial, last_line) =
        (board.strength < Strength::Whole, named.and_then(|named| named.pairs.last()).map(|pair| pair.line));
    let unread = || {
        ReadError::at(
            other.line,
            format!(
                "cannot read all of “{}”; write each square as b4 or as a pair, (1, 4)",
                excerpt(quote(other.line))
            ),
        )
    };
    match &other.form {
        Form::Squares(squares) => {
            let numbering = if squares.is_chess() { Numbering::Chess } else { Numbering::USUAL };
            let is_on_board = squares.pairs.iter().any(|pair| numbering.square(pair, size).is_ok());
            match other.strength {
                _ if !is_on_board => None,
                Strength::Faint => named.filter(|_| is_partial).map(|_| title_with_square(other.line)),
                _ => Some(ReadError::at(
                    other.line,
                    format!(
                        "“{}” names squares beside the board; give one or the other",
                        excerpt(quote(other.line))
                    ),
                )),
            }
        }
        // A scrap of a broken grid can look like a tiny one.
        Form::Prose(prose)
            if matches!(&board.form, Form::Grid(grid) if (2..4).contains(&grid.side()))
                && other.line >= board.line =>
        {
            (!prose.contains("olution") && prose.contains(',')).then(|| no_position(quote(other.line)))
        }
        Form::Prose(prose) => match (lookalike_in(prose), last_line?) {
            (Some(name), _) => Some(not_a_square(name, other.line)),
            _ if other.line < board.line
                || !prose.contains(|c: char| c.is_ascii_digit())
                || prose.contains("olution") =>
            {
                None
            }
            (_, last_line) => {
                (is_partial || other.line <= last_line + 1 && prose.contains(['(', '['])).then(unread)
            }
        },
        Form::List(_) => {
            (other.line >= board.line && (is_partial || other.line <= last_line?) && named.is_some())
                .then(unread)
        }
        Form::Grid(_) | Form::Flaw(_) => None,
    }
}
