//! Detects whether a program's output says that its search succeeded or failed.

use super::{tokens::Token, vocabulary::Meaning};

/// Prefixes of the names for a cost, which is 0 at a solution.
const COST_PREFIXES: [&str; 10] = [
    "conflict",
    "attack",
    "cost",
    "heuristic",
    "objective",
    "collision",
    "clash",
    "violation",
    "energy",
    "threat",
];
const FAILURE_PREFIXES: [&str; 6] = ["fail", "stuck", "unable", "local", "limit", "unsolved"];
/// Words which suggest that a board is only the best one reached.
const BEST_SO_FAR_PREFIXES: [&str; 4] = ["best", "final", "fitness", "score"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SearchOutcome {
    #[default]
    Unstated,
    Solved,
    GaveUp,
}

/// The outcome that a line of text reports, or `None` if it leaves the previous outcome unchanged.
pub(super) fn outcome_of(tokens: &[Token]) -> Option<SearchOutcome> {
    let starts_with_any = |token: &Token, prefixes: &[&str]| {
        prefixes.iter().any(|prefix| {
            token.text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
        })
    };
    let has_word_starting_with =
        |prefixes: &[&str]| tokens.iter().any(|token| starts_with_any(token, prefixes));
    let has_meaning = |meaning| tokens.iter().any(|token| token.meaning() == Some(meaning));
    // `h` is the usual name of a heuristic's value.
    let cost_name_index =
        tokens.iter().rposition(|token| starts_with_any(token, &COST_PREFIXES) || token.text == "h");
    // `None` if no cost is named, and `Some(None)` if no number follows its name.
    let stated_cost =
        cost_name_index.map(|index| tokens[index + 1..].iter().take(3).find_map(Token::integer_value));
    match stated_cost {
        Some(Some(0)) => Some(SearchOutcome::Solved),
        Some(Some(_)) => Some(SearchOutcome::GaveUp),
        _ if has_word_starting_with(&FAILURE_PREFIXES) || has_meaning(Meaning::Negation) => {
            Some(SearchOutcome::GaveUp)
        }
        Some(None) => Some(SearchOutcome::Unstated),
        None if has_word_starting_with(&BEST_SO_FAR_PREFIXES) => Some(SearchOutcome::Unstated),
        None => (has_meaning(Meaning::Solution)
            || has_word_starting_with(&["solved", "success", "found", "answer"]))
        .then_some(SearchOutcome::Solved),
    }
}
