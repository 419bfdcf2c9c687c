//! Forms that give a whole board on one line: a list of indices, and FEN.

use super::{
    Found, ReadError, size_of,
    text::{Line, number},
};
use crate::{
    puzzle::{Scan, Square},
    words::{counted, excerpt},
};

/// Whether the lines are numbers, and not just the noughts and ones of a grid.
pub(super) fn is_list(lines: &[Line]) -> bool {
    let tokens = || lines.iter().flat_map(Line::tokens);
    let only_bits = tokens().all(|token| token.bytes().all(|byte| matches!(byte, b'0' | b'1')));
    let is_lone = tokens().count() == 1 && tokens().all(|token| token.len() == 1);
    tokens().all(|token| number(token).is_some()) && (is_lone || !only_bits)
}

pub(super) fn read_list(lines: &[Line], scan: Scan) -> Result<Found, ReadError> {
    let first = &lines[0];
    let is_column = lines.iter().all(|line| line.tokens().count() == 1 && line.tokens().all(is_one_index));
    let is_wrapped = first.text.contains(['[', '(']) && !first.text.contains([']', ')']);
    if lines.len() > 1 && !is_column && !is_wrapped {
        return Err(ReadError::several_boards(&lines[1]));
    }
    let tokens: Vec<&str> = lines.iter().flat_map(Line::tokens).collect();
    let values: Vec<usize> = match tokens[..] {
        [digits] => digits.chars().map_while(|digit| Some(digit.to_digit(10)? as usize)).collect(),
        _ => tokens.into_iter().filter_map(number).collect(),
    };
    let side = usize::from(size_of(values.len(), first)?);
    let base = usize::from(!values.contains(&0));
    let queens = values.iter().zip(0..).map(|(&value, line)| match value - base {
        index if index < side => Ok(scan.square(line, index as u8)),
        _ => {
            let range = format!("a list of {side} from {base} goes up to {}", side - 1 + base);
            Err(ReadError::at(first, format!("number {} is {value}, but {range}", line + 1)))
        }
    });
    Found::whole(queens.collect::<Result<_, _>>()?, first)
}

fn is_one_index(token: &str) -> bool {
    number(token).is_some_and(|value| value <= 64)
}

/// Whether this one line is a solution or a FEN, and too long to be that by chance.
pub(super) fn is_whole_board(line: &Line, scan: Scan) -> bool {
    let lines = std::slice::from_ref(line);
    let found = if is_fen(line) {
        read_fen(lines).ok()
    } else {
        is_list(lines).then(|| read_list(lines, scan).ok()).flatten()
    };
    found.and_then(|found| found.size).is_some_and(|size| size.get() >= 4)
}

pub(super) fn is_fen(line: &Line) -> bool {
    line.tokens().next().is_some_and(|field| field.contains('/'))
}

pub(super) fn read_fen(lines: &[Line]) -> Result<Found, ReadError> {
    let line = &lines[0];
    if let Some(second) =
        lines.get(1).or(line.tokens().skip(1).any(|field| field.contains('/')).then_some(line))
    {
        return Err(ReadError::several_boards(second));
    }
    let ranks: Vec<&str> =
        line.tokens().next().unwrap_or_default().trim_end_matches('/').split('/').collect();
    let size = size_of(ranks.len(), line)?;
    let mut found = Found { size: Some(size), ..Found::default() };
    for (rank, y) in ranks.into_iter().zip(0..) {
        let fault =
            |cause| ReadError::at(line, format!("row {} of the FEN, “{}”, {cause}", y + 1, excerpt(rank)));
        let mut x = 0_usize;
        for piece in rank.split_inclusive(|c: char| !c.is_ascii_digit()) {
            let (gap, symbol) =
                piece.split_at(piece.find(|c: char| !c.is_ascii_digit()).unwrap_or(piece.len()));
            x = x.saturating_add(number(gap).unwrap_or(0));
            match symbol {
                "" => continue,
                "q" => found.queens.push(Square::new(x.min(64) as u8, y)),
                "." => {}
                other => {
                    return Err(fault(format!("has “{other}”, and only queens (Q) can stand on this board")));
                }
            }
            x = x.saturating_add(1);
        }
        if x != usize::from(size) {
            return Err(fault(format!("has {}, but the board is {size}", counted(x as u64, "square"))));
        }
    }
    Ok(found)
}
