//! What one line of prose in a program's output says about the answer.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{
    count::{CountCertainty, CountClaim, count_at},
    outcome::{SearchOutcome, outcome_of},
    tokens::{Token, tokens},
    vocabulary::{Meaning, is_word_for_last},
};
use crate::puzzle::{
    MAX_SIDE,
    read::{SizeCertainty, StatedSize, span_in, stated_size},
};

/// The most bytes that are read of a line of text. The rest is ignored.
const MAX_LINE_BYTES: usize = 400;

/// The role of a board, according to the words before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum BoardRole {
    #[default]
    Unstated,
    /// The board is called a solution or a result.
    OwnAnswer,
    /// The board is a step of a search.
    Intermediate,
    /// The board is labelled as the expected answer, so it is not the program's own.
    ExpectedAnswer,
}

#[derive(Default)]
pub(super) struct Statement {
    pub size: Option<StatedSize>,
    pub counts: Vec<CountClaim>,
    pub role: BoardRole,
    /// A hash of the words in the line's last clause, which tells boards with different labels apart.
    pub words_hash: Option<u64>,
    /// The board's number in a series: 3 in `Solution 3`.
    pub board_number: Option<u64>,
    /// How many boards the text says that it shows: 3 in `the first 3`.
    pub stated_board_limit: Option<u64>,
    /// Whether the line has a word from a random search, such as `generation`.
    pub mentions_random_search: bool,
    /// Whether the line has a word such as `unique`, which may mean solutions up to symmetry.
    pub mentions_unique: bool,
    /// Whether the line mentions the first queen, which suggests a given.
    pub mentions_first_queen: bool,
    /// Whether the line is a heading such as `The solutions are`.
    pub is_solutions_heading: bool,
    pub outcome: Option<SearchOutcome>,
}

impl Statement {
    pub(super) fn of(text_line: &str) -> Self {
        let text_line = &text_line[..text_line.floor_char_boundary(MAX_LINE_BYTES)];
        let all_tokens = tokens(text_line);
        let has_meaning = |meaning| all_tokens.iter().any(|token| token.meaning() == Some(meaning));
        let mut size = size_in(text_line, &all_tokens);
        let tokens: Vec<Token> = all_tokens
            .iter()
            .copied()
            .filter(|token| !size.as_ref().is_some_and(|size| is_part_of_size(size, token, text_line)))
            .collect();
        let mut counts: Vec<CountClaim> =
            (0..tokens.len()).filter_map(|index| count_at(&tokens, index)).collect();
        let says_no_solution = says_no_solution(&tokens)
            && counts
                .iter()
                .all(|count| count.certainty < CountCertainty::Stated || count.value > 0 && count.value <= 3);
        if says_no_solution {
            size = size.or_else(|| size_without_solution(&tokens));
            counts =
                vec![CountClaim { says_no_solution: true, ..CountClaim::new(0, CountCertainty::Stated) }];
        } else if let Some((labelled_size, count)) = size_with_empty_value(text_line, &tokens) {
            size = Some(labelled_size);
            counts = vec![count];
        } else if counts.is_empty() {
            counts.extend(empty_value_as_count(text_line, &tokens));
        }
        if let Some(size) = size.as_ref().filter(|size| {
            size.certainty == SizeCertainty::Assigned && text_line[size.span.end..].trim().is_empty()
        }) {
            counts.push(CountClaim {
                follows_prompt: true,
                ..CountClaim::new(size.side as u64, CountCertainty::Unlabelled)
            });
        }
        let number_after = |meaning| {
            tokens
                .windows(2)
                .find(|pair| pair[0].meaning() == Some(meaning))
                .and_then(|pair| pair[1].integer_value())
        };
        let has_word = |word| tokens.iter().any(|token| token.text.eq_ignore_ascii_case(word));
        Self {
            size,
            role: if says_no_solution { BoardRole::Intermediate } else { board_role(&tokens) },
            words_hash: words_hash(&tokens),
            board_number: number_after(Meaning::Solution).filter(|_| counts.is_empty()),
            stated_board_limit: number_after(Meaning::First),
            mentions_random_search: has_meaning(Meaning::RandomSearch),
            mentions_unique: has_meaning(Meaning::Unique),
            mentions_first_queen: has_meaning(Meaning::First)
                && all_tokens.iter().any(|token| token.text.eq_ignore_ascii_case("queen")),
            is_solutions_heading: tokens.iter().all(Token::is_word)
                && (has_word("solutions") || has_word("all") && has_word("ways")),
            outcome: if says_no_solution { Some(SearchOutcome::GaveUp) } else { outcome_of(&tokens) },
            counts,
        }
    }
}

/// The board size that the line states, unless its number turns out to count something.
fn size_in(text_line: &str, tokens: &[Token]) -> Option<StatedSize> {
    if tokens.iter().all(Token::is_word) {
        return None;
    }
    let size = stated_size(text_line)?;
    let has_meaning = |meaning| tokens.iter().any(|token| token.meaning() == Some(meaning));
    // `Placed 3 queens` names no size.
    if size.certainty == SizeCertainty::Mentioned
        && has_meaning(Meaning::Intermediate)
        && !has_meaning(Meaning::Solution)
    {
        return None;
    }
    // After a prompt whose reply was not echoed, `4 solutions` is a count and not the size.
    if let Some(first_noun_index) = tokens.iter().position(|token| token.meaning() == Some(Meaning::Solution))
        && let [.., number, noun] = &tokens[..=first_noun_index]
        && is_part_of_size(&size, number, text_line)
        && noun.gap_before == " "
        && !text_line[span_in(text_line, noun.text).end..].contains(|c: char| c == ':' || c.is_ascii_digit())
    {
        return None;
    }
    Some(size)
}

fn is_part_of_size(size: &StatedSize, token: &Token, text_line: &str) -> bool {
    size.span.contains(&span_in(text_line, token.text).start)
}

/// The size that is said to have no solution: 3 in `No solution for 3`.
fn size_without_solution(tokens: &[Token]) -> Option<StatedSize> {
    let side =
        tokens.windows(2).filter(|pair| pair[0].text == "for").find_map(|pair| pair[1].integer_value())?;
    Some(StatedSize { side: side as usize, certainty: SizeCertainty::Mentioned, span: 0..0 })
}

/// Hashes the words of the last clause. Single letters are ignored, since they may be column labels. `First` and
/// `last` number a board within one series, so they hash alike.
fn words_hash(tokens: &[Token]) -> Option<u64> {
    let is_word = |token: &&Token| token.is_word() && token.text.len() > 1;
    let clauses = tokens.chunk_by(|_, next| !next.gap_before.contains([':', '?']) || !next.is_word());
    let clause = clauses.rev().find(|clause| clause.iter().any(|token| is_word(&token)))?;
    let mut hasher = DefaultHasher::new();
    for word in clause.iter().filter(is_word) {
        let is_ordinal = word.meaning() == Some(Meaning::First) || is_word_for_last(word.text);
        (!is_ordinal).then_some(word.text).hash(&mut hasher);
    }
    Some(hasher.finish())
}

fn board_role(tokens: &[Token]) -> BoardRole {
    let has_meaning = |meaning| tokens.iter().any(|token| token.meaning() == Some(meaning));
    let is_table_heading = has_meaning(Meaning::Measurement)
        && tokens.iter().all(Token::is_word)
        && tokens.iter().any(|token| token.text.eq_ignore_ascii_case("time"));
    if has_meaning(Meaning::Expected) && tokens.iter().all(Token::is_word) {
        BoardRole::ExpectedAnswer
    } else if has_meaning(Meaning::Intermediate) || has_meaning(Meaning::Negation) || is_table_heading {
        BoardRole::Intermediate
    } else if has_meaning(Meaning::Solution) || has_meaning(Meaning::Result) {
        BoardRole::OwnAnswer
    } else if has_meaning(Meaning::SearchEffort) || has_meaning(Meaning::RandomSearch) {
        BoardRole::Intermediate
    } else {
        BoardRole::Unstated
    }
}

/// Whether the tokens say that there is no solution.
fn says_no_solution(tokens: &[Token]) -> bool {
    let means = |token: &Token, meaning| token.meaning() == Some(meaning);
    let is_one_of = |index: usize, words: &[&str]| {
        tokens.get(index).is_some_and(|token| words.iter().any(|word| token.text.eq_ignore_ascii_case(word)))
    };
    let is_noun_negated = |noun_index: usize| {
        let nearby_indices = noun_index.saturating_sub(5)..tokens.len().min(noun_index + 5);
        // `No. of solutions` labels a count, and `not a solution` is about one board.
        let is_negation = |index: usize| {
            let can_negate_noun = means(&tokens[index], Meaning::Negation)
                || means(&tokens[index], Meaning::LeadingNegation) && index < noun_index;
            can_negate_noun
                && !is_one_of(index + 1, &["of", "a", "the"])
                && !tokens.get(index + 1).is_some_and(|next| {
                    next.gap_before.starts_with('.')
                        || means(next, Meaning::More)
                        || means(next, Meaning::SearchEffort)
                })
        };
        nearby_indices.into_iter().any(is_negation)
    };
    let is_solution_word = |&index: &usize| {
        means(&tokens[index], Meaning::Solution)
            || is_one_of(index, &["way", "possible", "solvable", "answer", "placement", "configuration"])
    };
    tokens.iter().any(|token| means(token, Meaning::Unsolvable))
        || (0..tokens.len()).filter(is_solution_word).any(is_noun_negated)
}

/// Reads a return value that means "nothing found", such as `[]` or `False`, as a count of 0.
fn empty_value_as_count(text_line: &str, tokens: &[Token]) -> Option<CountClaim> {
    let value = text_line.rsplit([':', '?', '=']).next()?.trim().to_lowercase();
    let certainty = match value.as_str() {
        "[]" | "[ ]" | "()" | "{}" | "false" | "-1" => CountCertainty::Unlabelled,
        "none" | "null" | "nil" | "[[]]" | "no" => CountCertainty::UnknownLabel,
        _ => return None,
    };
    let is_not_about_answer = tokens.iter().any(|token| {
        matches!(token.meaning(), Some(Meaning::SearchEffort | Meaning::Intermediate | Meaning::Expected))
    });
    (!is_not_about_answer)
        .then_some(CountClaim { is_false_or_empty_value: true, ..CountClaim::new(0, certainty) })
}

/// Reads a line such as `6: []`, where the number may be a size.
fn size_with_empty_value(text_line: &str, tokens: &[Token]) -> Option<(StatedSize, CountClaim)> {
    let side =
        text_line.split_once(':')?.0.trim().parse().ok().filter(|side| (2..=MAX_SIDE).contains(side))?;
    Some((
        StatedSize { side, certainty: SizeCertainty::Assigned, span: 0..0 },
        empty_value_as_count(text_line, tokens)?,
    ))
}
