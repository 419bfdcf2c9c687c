//! Collects the squares of one board from consecutive pieces of a text.

use super::pair_syntax::{self, axis_named_before, axis_named_by, bracketed_pair};
use crate::puzzle::{
    MAX_SIDE, Scan,
    read::{
        candidate::{BoardCandidate, BoardForm, FormMatch},
        confidence::Confidence,
        pieces::{Piece, Pieces},
        squares::{Pair, PairStyle, Squares},
        text::{is_one_of, is_permutation, numerals, parse_integer, slice_spanning, span_in, words},
    },
};

/// Words that may appear between squares without turning the text into a sentence.
const FILLER_WORDS: [&str; 8] = ["and", "q", "queen", "queens", "on", "at", "given", "givens"];
/// The most bytes before a board that are examined as its label.
const MAX_LABEL_BYTES: usize = 120;

/// Appends the squares in a piece, and returns whether there were any.
type PieceReader<'a> = fn(Piece<'a>, &mut Vec<Pair<'a>>) -> bool;

/// Finds `(1, 4)(3, 3)`, `[[1, 4], [3, 3]]`, `queen(1, 4)`, and the routes and JSON that `queens solve` prints.
pub(in crate::puzzle::read) fn in_brackets<'a>(pieces: &mut Pieces<'a>) -> Option<FormMatch<'a>> {
    let leading_piece = pieces.peek_at(0)?;
    // Consume a label written by `queens solve` too, so that no other form matches it.
    let start =
        usize::from(leading_piece.opening_bracket.is_none() && style_of_label(leading_piece.text).is_some());
    let first = pieces.peek_at(start)?;
    let pair = bracketed_pair(first).filter(|_| !is_two_by_two_grid(pieces))?;
    let label = label_of(pieces.source, &pair);
    let has_named_style = first.opening_bracket == Some(b'{')
        || label.trim_end_matches(['(', '[']).ends_with(char::is_alphabetic);
    let style = style_of_label(label).unwrap_or(if has_named_style {
        PairStyle::NamedOrBraced
    } else {
        PairStyle::Bracketed
    });
    let mut collector =
        SquareCollector::new(pieces, Squares { pairs: vec![pair], style }, start, add_bracketed_pair);
    if collector.has_label_per_square && style == PairStyle::Bracketed {
        collector.squares.style = PairStyle::NamedOrBraced;
    }
    let is_solve_output = matches!(style, PairStyle::Route | PairStyle::Json);
    let confidence = if is_solve_output { Confidence::FullBoard } else { collector.confidence(label) };
    Some(collector.into_form_match(confidence))
}

/// Finds `row 1, column 4`, `{0: 1, 1: 3}`, or lines of text that each hold two numbers.
pub(in crate::puzzle::read) fn in_text_lines<'a>(pieces: &mut Pieces<'a>) -> Option<FormMatch<'a>> {
    let first = pieces.peek_at(0)?;
    let squares = pair_syntax::unbracketed_pairs(first)?;
    // A program writes all squares of a board in the same way.
    let read_piece: PieceReader = match first.opening_bracket {
        Some(_) => |piece, pairs| piece.opening_bracket.is_some() && add_unbracketed_pair(piece, pairs),
        None => |piece, pairs| piece.opening_bracket.is_none() && add_unbracketed_pair(piece, pairs),
    };
    let is_single_square = squares.pairs.len() == 1;
    let collector =
        SquareCollector::new(pieces, squares, 0, if is_single_square { read_piece } else { |_, _| false });
    // Many sentences contain two numbers. Accept the numbers only if words name the row and the column, if there are no
    // words at all, or if the numbers form a whole board.
    let names_axis = |axis| numerals(first.text).any(|numeral| axis_named_before(&numeral) == Some(axis));
    let has_only_numbers = words(first.text).next().is_none() && collector.squares.pairs.len() >= 2;
    let are_numbers_squares = has_only_numbers || names_axis(Scan::Rows) && names_axis(Scan::Columns);
    let is_full_board = collector.squares.axis_covering_every_line().is_some_and(|axis| {
        let mentions_queen_or_axis =
            || first.text.contains(['q', 'Q']) || names_axis(Scan::Rows) || names_axis(Scan::Columns);
        are_numbers_squares
            || !is_single_square
            || is_permutation(collector.squares.numbers(1 - axis))
            || mentions_queen_or_axis()
    });
    let has_only_filler_or_axis_words =
        words(first.text).all(|word| is_one_of(word, &FILLER_WORDS) || axis_named_by(word).is_some());
    let confidence = if is_full_board {
        Confidence::FullBoard
    } else if !has_only_numbers && has_only_filler_or_axis_words && collector.covers_first_board_lines() {
        Confidence::PartialBoard
    } else {
        Confidence::Weak
    };
    (is_full_board || are_numbers_squares).then(|| collector.into_form_match(confidence))
}

fn add_unbracketed_pair<'a>(piece: Piece<'a>, pairs: &mut Vec<Pair<'a>>) -> bool {
    let single_square = pair_syntax::unbracketed_pairs(piece).filter(|squares| squares.pairs.len() == 1);
    let Some(squares) = single_square else { return false };
    pairs.extend(squares.pairs);
    true
}

fn add_bracketed_pair<'a>(piece: Piece<'a>, pairs: &mut Vec<Pair<'a>>) -> bool {
    let Some(pair) = bracketed_pair(piece) else { return false };
    pairs.push(pair);
    true
}

fn add_chess_squares<'a>(piece: Piece<'a>, pairs: &mut Vec<Pair<'a>>) -> bool {
    let Some(squares) = pair_syntax::chess_squares(piece) else { return false };
    pairs.extend(squares.pairs);
    true
}

/// Finds squares in chess notation, such as `b4 d3`.
pub(in crate::puzzle::read) fn in_chess_notation<'a>(pieces: &mut Pieces<'a>) -> Option<FormMatch<'a>> {
    let squares = pair_syntax::chess_squares(pieces.peek_at(0)?)?;
    let label = label_of(pieces.source, &squares.pairs[0]);
    let collector = SquareCollector::new(pieces, squares, 0, add_chess_squares);
    let last_text = pieces.peek_at(collector.pieces_consumed - 1)?.text;
    let trailing_text = &last_text[span_in(last_text, collector.squares.pairs.last()?.text).end..];
    let confidence = collector.confidence(label).min(collector.confidence(trailing_text));
    Some(collector.into_form_match(confidence))
}

struct SquareCollector<'a> {
    source: &'a str,
    squares: Squares<'a>,
    pieces_consumed: usize,
    /// Whether each square has a label of its own, such as `Queen 2:`.
    has_label_per_square: bool,
}

impl<'a> SquareCollector<'a> {
    /// Collects further squares as long as only filler words, or a repeat of the first square's label, separate them.
    fn new(pieces: &mut Pieces<'a>, squares: Squares<'a>, start: usize, read_piece: PieceReader<'a>) -> Self {
        let source = pieces.source;
        let label = label_of(source, &squares.pairs[0]);
        let has_label = label.contains(char::is_alphanumeric);
        let mut may_repeat_label = has_label
            && squares.pairs.len() == 1
            && !matches!(squares.style, PairStyle::Route | PairStyle::Json);
        let mut collector = Self { source, squares, pieces_consumed: start + 1, has_label_per_square: false };
        let mut next_pairs = Vec::new();
        while let Some(index) =
            read_next_squares(pieces, collector.pieces_consumed, read_piece, &mut next_pairs)
        {
            let last_pair = collector.squares.pairs[collector.squares.pairs.len() - 1];
            let text_between =
                &source[span_in(source, last_pair.text).end..span_in(source, next_pairs[0].text).start];
            let shares_text_line = next_pairs[0].line_number == last_pair.line_number;
            let is_filler_between = is_filler(text_between);
            let continues_list = if is_filler_between {
                let is_past_end_of_sentence = may_repeat_label
                    && is_sentence(label)
                    && next_pairs[0].line_number
                        > last_pair.line_number + usize::from(words(text_between).next().is_none());
                !(collector.has_label_per_square && shares_text_line
                    || is_past_end_of_sentence && !ends_with_words(label, text_between))
            } else {
                may_repeat_label
                    && next_pairs.len() == 1
                    && ends_with_words(label, text_between.rsplit('\n').next().unwrap_or(text_between))
            };
            let follows_outer_bracket = (collector.pieces_consumed..=index)
                .any(|index| pieces.peek_at(index).is_some_and(|piece| piece.follows_outer_bracket));
            let starts_next_board = match collector.squares.style {
                PairStyle::Route | PairStyle::Json if shares_text_line => {
                    collector.squares.pairs.len() > MAX_SIDE
                }
                _ => collector.squares.is_start_of_next_board(&next_pairs[0]),
            };
            if !continues_list || follows_outer_bracket || starts_next_board {
                break;
            }
            may_repeat_label &= !is_filler_between || !shares_text_line;
            collector.has_label_per_square |= !is_filler_between;
            collector.squares.pairs.append(&mut next_pairs);
            collector.pieces_consumed = index + 1;
        }
        collector
    }

    /// Whether there is one square on each of a board's first few lines.
    fn covers_first_board_lines(&self) -> bool {
        self.squares.pairs.len() >= 3
            && [0, 1].into_iter().any(|axis| is_permutation(self.squares.numbers(axis)))
    }

    /// How surely the squares are a board, given the text before or after them.
    fn confidence(&self, adjacent_text: &str) -> Confidence {
        match self.squares.style {
            _ if self.squares.axis_covering_every_line().is_some() => Confidence::FullBoard,
            PairStyle::Bracketed | PairStyle::Chess if !is_sentence(adjacent_text) => {
                Confidence::PartialBoard
            }
            PairStyle::NamedOrBraced if !is_sentence(adjacent_text) && self.covers_first_board_lines() => {
                Confidence::PartialBoard
            }
            _ => Confidence::Weak,
        }
    }

    fn into_form_match(self, confidence: Confidence) -> FormMatch<'a> {
        let pairs = &self.squares.pairs;
        let line_number = pairs[0].line_number;
        let text = slice_spanning(self.source, pairs[0].text, pairs[pairs.len() - 1].text);
        FormMatch::one(
            BoardCandidate { line_number, text, form: BoardForm::Squares(self.squares), confidence },
            self.pieces_consumed,
        )
    }
}

/// Reads the squares of the next piece into `pairs`, and returns that piece's index. A label before the squares on
/// the same line of text is skipped.
fn read_next_squares<'a>(
    pieces: &mut Pieces<'a>,
    from: usize,
    read_piece: PieceReader<'a>,
    pairs: &mut Vec<Pair<'a>>,
) -> Option<usize> {
    let first = pieces.peek_at(from)?;
    if read_piece(first, pairs) {
        return Some(from);
    }
    let second = pieces
        .peek_at(from + 1)
        .filter(|second| second.line_number == first.line_number && first.opening_bracket.is_none())?;
    read_piece(second, pairs).then_some(from + 1)
}

/// The text before a pair on its line of text. If a label such as `board:` on an earlier line of text is followed only
/// by opening brackets, the result starts at that label.
fn label_of<'a>(source: &'a str, pair: &Pair) -> &'a str {
    let start = span_in(source, pair.text).start;
    let before = &source[source.ceil_char_boundary(start.saturating_sub(MAX_LABEL_BYTES))..start];
    let before_brackets = before.trim_end_matches(['[', '(', '{', ' ', '\n', '\r']);
    let newline_index = if before_brackets.ends_with(':')
        && before[before_brackets.len()..].trim_start_matches(' ').starts_with('[')
    {
        before_brackets.rfind('\n')
    } else {
        before.rfind('\n')
    };
    let text_line = &before[newline_index.map_or(0, |index| index + 1)..];
    // Leave out an earlier board on the same line of text.
    text_line.rsplit_once([')', '}']).map_or(text_line, |(_, label)| label)
}

/// The style implied by a `route12:` or `"queens":` label.
fn style_of_label(label: &str) -> Option<PairStyle> {
    let key = label.trim_end_matches(['[', '(', ' ', '\n', '\r']).strip_suffix(':')?.trim_end();
    let name = key.trim_start_matches([' ', '\t', '"']);
    let is_route = name.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("route"))
        && parse_integer(name[5..].trim()).is_some()
        && !label.contains('[');
    let is_json =
        key.get(key.len().saturating_sub(8)..).is_some_and(|end| end.eq_ignore_ascii_case("\"queens\""));
    is_route.then_some(PairStyle::Route).or(is_json.then_some(PairStyle::Json))
}

/// Whether there are words other than filler words, after any label that ends in `:` or `=`.
fn is_sentence(text: &str) -> bool {
    words(text.rsplit([':', '=']).next().unwrap_or(text)).any(|word| !is_one_of(word, &FILLER_WORDS))
}

/// Whether the text between two squares is only punctuation and filler words.
fn is_filler(text_between: &str) -> bool {
    if text_between.bytes().all(|byte| b"()[], ".contains(&byte)) {
        return true;
    }
    !text_between.contains(|c: char| c.is_ascii_digit() || c == ':')
        && words(text_between).all(|word| is_one_of(word, &FILLER_WORDS))
}

/// Whether the last two words of `end` match those of `text`, in any letter case.
fn ends_with_words(text: &str, end: &str) -> bool {
    let mut last_words = words(text).rev().peekable();
    let both_or_neither_have_words = last_words.peek().is_none() == words(end).next().is_none();
    both_or_neither_have_words
        && words(end)
            .rev()
            .take(2)
            .all(|word| last_words.next().is_none_or(|last| last.eq_ignore_ascii_case(word)))
}

/// Whether the whole text is a 2 × 2 grid such as `[[0, 1], [0, 0]]`, which looks like two pairs.
fn is_two_by_two_grid(pieces: &mut Pieces) -> bool {
    let is_row = |piece: Piece| {
        piece.opening_bracket == Some(b'[')
            && bracketed_pair(piece).is_some_and(|pair| pair.numbers.iter().all(|bit| matches!(bit, 0 | 1)))
    };
    pieces.peek_at(0).is_some_and(is_row)
        && pieces.peek_at(1).is_some_and(is_row)
        && pieces.peek_at(2).is_none()
}
