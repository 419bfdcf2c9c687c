//! A list of one index for each line: `1 3 0 2`, `[2, 4, -1, -1]`, `2413`, or one number under another.

use super::{
    find::{Form, List, Match, one},
    pieces::{Piece, Pieces},
    strength::Strength,
    text::{is_counting, is_one_of, is_permutation, is_separator, number, tokens},
};

/// Fewer numbers than this could be anything.
const FEWEST: usize = 4;
const NO_QUEEN: [&str; 9] = ["none", "null", "nil", "nan", "undefined", "nothing", "_", "?", "-"];

/// The number that the next line of a numbered table will start with, and the length of its lists.
#[derive(Default)]
pub(super) struct RowNumbers(Option<(i32, usize)>);

/// A number, or a word that stands for none, with the width of the gap before it.
#[derive(Clone, Copy)]
struct Entry<'a> {
    text: &'a str,
    index: Option<i32>,
    gap: usize,
}

/// The longest run of entries in a piece.
struct Run<'a> {
    entries: Vec<Entry<'a>>,
    follows_word: bool,
    has_words: bool,
}

pub(super) fn find(pieces: &mut Pieces, row_numbers: &mut RowNumbers) -> Match {
    if let Some(found) = column(pieces) {
        return Some(found);
    }
    let window = pieces.window(2);
    let (piece, next) = (&window[0], window.get(1).filter(|next| next.bracket.is_none()));
    let mut run = Run::of(&piece.text)?;
    if let [Entry { text, .. }] = run.entries[..] {
        return digits(piece, text, run.has_words);
    }
    let next_row = || next.and_then(|next| Run::of(&next.text)).filter(Run::is_numbered_permutation);
    // `1 2 3 4` over numbered rows is their header.
    if is_counting(run.indices())
        && next_row().is_some_and(|next| next.entries.len() == run.entries.len() + 1)
    {
        return None;
    }
    if let Some(first) = run.entries[0].index.filter(|_| piece.bracket.is_none()) {
        let starts_table =
            || first <= 1 && next_row().is_some_and(|next| next.entries[0].index == Some(first + 1));
        let is_row_number = row_numbers.0 == Some((first, run.entries.len()))
            || run.sets_first_apart()
            || run.is_numbered_permutation() && (run.follows_word || starts_table());
        if is_row_number {
            row_numbers.0 = Some((first.saturating_add(1), run.entries.len()));
            run.entries.remove(0);
        }
    }
    let strength = run.strength(piece.bracket.is_some())?;
    let list = List { indices: run.entries.iter().map(|entry| entry.index).collect(), is_digits: false };
    one(piece.line, Form::List(list), strength, 1)
}

impl<'a> Run<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let (mut runs, mut has_words, mut end) = (vec![(Vec::new(), false)], false, 0);
        for token in tokens(text).filter(|&token| token != "->").flat_map(parts) {
            let start = token.as_ptr() as usize - text.as_ptr() as usize;
            let gap = start - std::mem::replace(&mut end, start + token.len());
            let index = number(token);
            // `3:` is a label, and at the start so are `3)` and `[3]`.
            let after = text[end..].trim_start_matches(' ');
            let is_label = after.starts_with([':', '='])
                || start < 8 && after.len() > 2 && after.starts_with([')', ']']);
            let (entries, _) = runs.last_mut()?;
            // A dash at the start is a bullet.
            let is_entry =
                index.is_some() || is_one_of(token, &NO_QUEEN) && (token != "-" || !entries.is_empty());
            if is_entry && !is_label {
                entries.push(Entry { text: token, index: index.filter(|&index| index >= 0), gap });
            } else {
                has_words |= token.contains(char::is_alphabetic);
                runs.push((Vec::new(), !is_label));
            }
        }
        let (entries, follows_word) = runs.into_iter().max_by_key(|(entries, _)| entries.len())?;
        (!entries.is_empty()).then_some(Self { entries, follows_word, has_words })
    }

    fn indices(&self) -> impl Iterator<Item = i32> + Clone {
        self.entries.iter().filter_map(|entry| entry.index)
    }

    /// Within a sentence, every number must fit the board. Elsewhere a few may be wrong.
    fn strength(&self, is_bracketed: bool) -> Option<Strength> {
        let count = self.entries.len();
        let misfits = self.indices().filter(|&index| index as usize > count).count();
        let most_misfits = if self.has_words && self.follows_word { 0 } else { count / 4 };
        match self.indices().count() {
            0 if !is_bracketed => None,
            _ if (FEWEST..=64).contains(&count) && misfits <= most_misfits => Some(Strength::Whole),
            _ if self.has_words => None,
            _ if is_bracketed || count >= FEWEST && 2 * misfits <= count => Some(Strength::Part),
            _ => Some(Strength::Faint),
        }
    }

    /// Whether it is a permutation only without its first number.
    fn is_numbered_permutation(&self) -> bool {
        self.entries.len() > FEWEST
            && is_permutation(self.indices().skip(1))
            && !is_permutation(self.indices())
    }

    /// Whether the first number has a full stop, or a wide gap after it, that the others lack.
    fn sets_first_apart(&self) -> bool {
        let [first, second, others @ ..] = &self.entries[..] else { return false };
        let is_stopped = first.text.ends_with('.') && !second.text.ends_with('.');
        is_stopped || others.len() + 1 >= FEWEST && others.iter().all(|other| other.gap + 2 <= second.gap)
    }
}

/// `a=1`, `1->3` and `1-3` are two tokens each, and `-1` is one.
fn parts(token: &str) -> impl Iterator<Item = &str> {
    let is_chain = token.starts_with(|c: char| c.is_ascii_digit());
    token
        .split(move |c| matches!(c, ':' | '=' | '>' | '→') || is_chain && c == '-')
        .filter(|part| !part.is_empty())
}

/// `2413`. Among words, a number is a board only if it is a solution.
fn digits(piece: &Piece, text: &str, has_words: bool) -> Match {
    let indices: Vec<i32> =
        text.chars().map_while(|digit| Some(digit.to_digit(10)? as i32)).take(65).collect();
    let is_whole = indices.len() >= FEWEST && is_permutation(indices.iter().copied());
    let is_safe = |(line, &index): (usize, &i32)| {
        indices[..line].iter().rev().zip(1..).all(|(earlier, distance)| earlier.abs_diff(index) != distance)
    };
    let strength = match is_whole {
        _ if indices.is_empty() || has_words && !(is_whole && indices.iter().enumerate().all(is_safe)) => {
            return None;
        }
        true => Strength::Whole,
        false if indices.len() >= FEWEST && indices.iter().all(|&index| index as usize <= indices.len()) => {
            Strength::Part
        }
        false => Strength::Faint,
    };
    one(
        piece.line,
        Form::List(List { indices: indices.into_iter().map(Some).collect(), is_digits: true }),
        strength,
        1,
    )
}

/// One number on each line, perhaps under their count.
fn column(pieces: &mut Pieces) -> Match {
    let (mut indices, mut is_spaced, line) = (Vec::new(), false, pieces.get(0)?.line);
    while let Some(piece) =
        pieces.get(indices.len()).filter(|piece| piece.bracket.is_none() && indices.len() <= 64)
    {
        let Some(index @ -1..=64) = number(piece.text.trim_matches(is_separator).trim_start_matches("- "))
        else {
            break;
        };
        is_spaced |= piece.follows_blank_line && indices.len() == 1;
        if piece.follows_blank_line
            && !is_spaced
            && is_permutation(indices.iter().copied())
            && indices.len() >= FEWEST
        {
            break;
        }
        indices.push(index);
    }
    let used = indices.len();
    if used > FEWEST
        && indices[0] as usize == used - 1
        && !is_permutation(indices.iter().copied())
        && is_permutation(indices[1..].iter().copied())
    {
        indices.remove(0);
    }
    let strength = match indices.len() {
        ..FEWEST => return None,
        count if count <= 64 && indices.iter().all(|&index| index <= count as i32) => Strength::Whole,
        _ => Strength::Faint,
    };
    let indices = indices.into_iter().map(|index| (index >= 0).then_some(index)).collect();
    one(line, Form::List(List { indices, is_digits: false }), strength, used)
}
