//! What a text without boards says: how many solutions there are, and for which size.

use super::text::{is_one_of, number, numbers_with_gaps, words};
use crate::puzzle::Size;

const NOUNS: [&str; 10] = [
    "solutions",
    "solution",
    "ways",
    "arrangements",
    "placements",
    "configurations",
    "boards",
    "answers",
    "results",
    "sols",
];
const LEADS: [&str; 6] = ["total", "count", "answer", "result", "output", "ans"];
const DENIALS: [&str; 6] = ["no solution", "not exist", "no arrangement", "no way", "unsolvable", "no valid"];

/// The number of solutions, if the text gives just one.
pub(super) fn count_in(text: &str, size: Option<Size>) -> Option<u64> {
    let sole = |mut counts: Vec<u64>| {
        counts.dedup();
        (counts.len() == 1).then(|| counts[0])
    };
    let stated: Vec<u64> = text.lines().filter_map(stated_count).collect();
    if !stated.is_empty() {
        return sole(stated);
    }
    let mut bare: Vec<u64> =
        text.lines().filter_map(|line| grouped_number(line.trim().trim_matches('"'))).collect();
    // A judge's program may echo its input first.
    if bare.len() == 2 && Some(bare[0]) == size.map(|size| size.get().into()) {
        bare.remove(0);
    }
    sole(bare)
}

/// `14200` or `14,200`.
fn grouped_number(text: &str) -> Option<u64> {
    let mut groups = text.strip_suffix(".0").unwrap_or(text).split([',', '_']);
    let first = groups.next()?.parse().ok()?;
    groups.try_fold(first, |number: u64, group| {
        number.checked_mul(1000)?.checked_add(group.parse().ok().filter(|_| group.len() == 3)?)
    })
}

/// `92 distinct solutions`, `Number of solutions for 8 queens: 92` or `No solution`.
fn stated_count(line: &str) -> Option<u64> {
    let tokens: Vec<&str> = line
        .split([' ', '\t', ':', '=', '(', ')', '\r'])
        .map(|token| token.trim_matches([',', '.', '!', '"', ';']))
        .filter(|token| !token.is_empty())
        .collect();
    let is_noun = |token: &&str| is_one_of(token, &NOUNS);
    let is_size = |at: usize| {
        tokens.get(at + 1).is_some_and(|next| is_one_of(next, &["queens", "queen", "x", "×"]))
            || at > 0 && is_one_of(tokens[at - 1], &["n", "size", "x", "×"])
    };
    let mut numbers =
        (0..tokens.len()).filter(|&at| !is_size(at)).filter_map(|at| Some((at, grouped_number(tokens[at])?)));
    let is_counted = |&(at, _): &(usize, u64)| {
        tokens[at + 1..].iter().take(3).take_while(|token| grouped_number(token).is_none()).any(is_noun)
    };
    let is_led = |&(at, _): &(usize, u64)| {
        tokens.get(at + 1).is_none_or(|next| is_one_of(next, &["in", "found"]))
            && leads_to_count(&tokens[..at])
    };
    let count =
        (tokens.len() <= 40).then(|| numbers.clone().find(is_counted).or_else(|| numbers.find(is_led)))?;
    count
        .map(|(_, count)| count)
        .or_else(|| DENIALS.iter().any(|denial| line.to_lowercase().contains(denial)).then_some(0))
}

/// `Total:` or `The number of solutions is`, but not `Solution`, which numbers one, nor `Time for all solutions:`.
fn leads_to_count(tokens: &[&str]) -> bool {
    let has_plural = tokens.iter().any(|token| is_one_of(token, &NOUNS) && token.ends_with('s'));
    let counts_other_things = tokens.iter().any(|token| is_one_of(token, &["time", "nodes", "steps"]));
    let last = tokens.iter().rfind(|token| !is_one_of(token, &["is", "of"]));
    has_plural && !counts_other_things || last.is_some_and(|token| is_one_of(token, &LEADS))
}

/// `N = 6`, `6 queens` or `6x6`, if the text names just one size.
pub(super) fn size_in(text: &str) -> Option<Size> {
    let in_line = |line: &str| {
        let numbers: Vec<(&str, i32)> = numbers_with_gaps(line).take(20).collect();
        let is_named =
            |&&(gap, _): &&(&str, i32)| words(gap).last().is_some_and(|word| is_one_of(word, &["n", "size"]));
        let square = numbers
            .windows(2)
            .find(|two| two[0].1 == two[1].1 && is_one_of(two[1].0.trim(), &["x", "×"]))
            .map(|two| &two[0]);
        let lower = line.to_lowercase();
        let queens = lower
            .split_once("queens")
            .and_then(|(before, _)| number(before.trim_end_matches([' ', '-']).rsplit([' ', '(']).next()?));
        numbers.iter().find(is_named).or(square).map(|&(_, side)| side).or(queens)
    };
    let mut sides: Vec<i32> = text.lines().filter_map(in_line).collect();
    sides.dedup();
    Size::new(usize::try_from(*sides.first().filter(|_| sides.len() == 1)?).ok()?).ok()
}
