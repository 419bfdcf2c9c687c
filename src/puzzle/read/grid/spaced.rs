//! A board whose cells cannot be told apart, as when its free squares are spaces or every line has a prompt before it.
//! Its queen is the sign that comes once in each line, and once at each of N even steps along them.

use super::{Grid, labels::is_rule, symbols::is_free};
use crate::puzzle::read::{pieces::Pieces, text::is_permutation};

const LONGEST_LINE: usize = 1024;

pub(super) fn find(pieces: &mut Pieces, start: usize) -> Option<(Grid, usize)> {
    let first = pieces.get(start).filter(|piece| piece.text.len() <= LONGEST_LINE)?.text.to_string();
    let second = pieces.get(start + 1).filter(|piece| piece.text.len() <= LONGEST_LINE)?.text.to_string();
    let moves = |&sign: &char| {
        offset(&first, sign).zip(offset(&second, sign)).is_some_and(|(one, other)| one.abs_diff(other) >= 2)
    };
    first
        .chars()
        .filter(|&sign| !sign.is_whitespace() && !is_free(sign.encode_utf8(&mut [0; 4])))
        .filter(moves)
        .take(3)
        .find_map(|sign| with_sign(pieces, start, sign))
}

/// How far along the line this sign is, if it is there just once. A wide queen may be two of it side by side.
fn offset(line: &str, sign: char) -> Option<usize> {
    let (before, after) = line.split_once(sign)?;
    (!after.strip_prefix(sign).unwrap_or(after).contains(sign)).then(|| before.chars().count())
}

fn with_sign(pieces: &mut Pieces, start: usize, sign: char) -> Option<(Grid, usize)> {
    let lines = pieces.window(start + 65).range(start..).take(65).map(|piece| &*piece.text);
    let mut offsets = Vec::new();
    for at in lines.clone().map_while(|line| offset(line.get(..LONGEST_LINE).unwrap_or(line), sign)) {
        if offsets.contains(&at) {
            break;
        }
        offsets.push(at);
    }
    let (side, first, last) =
        (Some(offsets.len()).filter(|&side| side >= 4)?, *offsets.iter().min()?, *offsets.iter().max()?);
    let pitch = (last - first) / (side - 1);
    let columns: Vec<usize> = offsets.iter().map(|offset| (offset - first) / pitch).collect();
    let is_even = offsets.iter().all(|offset| (offset - first).is_multiple_of(pitch))
        && is_permutation(columns.iter().map(|&x| x as i32));

    // What the squares are drawn with must be little, and must not go on beside or below them as more squares.
    let characters = || lines.clone().take(side).flat_map(|line| line.chars().enumerate());
    let mut ink: Vec<char> = characters()
        .filter(|&(at, c)| (first..=last).contains(&at) && c != ' ' && c != '|')
        .map(|(_, c)| c)
        .collect();
    ink.sort_unstable();
    ink.dedup();
    let is_wider =
        characters().any(|(at, c)| (at + pitch <= first || at >= last + pitch) && ink.contains(&c));
    let is_row = |line: &str| {
        !line.contains(sign)
            && !is_rule(line)
            && line.contains(&ink[..])
            && line.chars().all(|c| c.is_whitespace() || c == '|' || ink.contains(&c))
    };
    let is_longer = lines.clone().nth(side).is_some_and(is_row);
    if !is_even || ink.len() > 5 || ink.iter().any(|c| ('2'..='9').contains(c)) || is_wider || is_longer {
        return None;
    }
    let sign = sign.to_string();
    let row = |&queen: &usize| (0..side).map(|x| if x == queen { sign.as_str() } else { "" }).collect();
    Some((Grid::new(&columns.iter().map(row).collect::<Vec<_>>())?, start + side))
}
