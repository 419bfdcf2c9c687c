//! Detects whether a search reports success or failure.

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

/// The outcome that a line reports, or `None` if it leaves the previous outcome unchanged.
pub(super) fn outcome_of(tokens: &[Token]) -> Option<SearchOutcome> {
    let starts_with_any = |token: &Token, stems: &[&str]| {
        stems
            .iter()
            .any(|stem| token.text.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem)))
    };
    let has_word_from = |stems: &[&str]| tokens.iter().any(|token| starts_with_any(token, stems));
    let has_meaning = |meaning| tokens.iter().any(|token| token.meaning() == Some(meaning));
    let cost_name_index =
        tokens.iter().rposition(|token| starts_with_any(token, &COST_PREFIXES) || token.text == "h");
    match cost_name_index.map(|index| tokens[index + 1..].iter().take(3).find_map(Token::integer_value)) {
        Some(Some(0)) => Some(SearchOutcome::Solved),
        Some(Some(_)) => Some(SearchOutcome::GaveUp),
        _ if has_word_from(&FAILURE_PREFIXES) || has_meaning(Meaning::Negation) => {
            Some(SearchOutcome::GaveUp)
        }
        Some(None) => Some(SearchOutcome::Unstated),
        None if has_word_from(&BEST_SO_FAR_PREFIXES) => Some(SearchOutcome::Unstated),
        None => (has_meaning(Meaning::Solution) || has_word_from(&["solved", "success", "found", "answer"]))
            .then_some(SearchOutcome::Solved),
    }
}
