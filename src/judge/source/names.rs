//! Guesses from a variable's name whether the variable holds the board's size.

/// How certain it is that a name means the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::judge) enum SizeNameCertainty {
    /// `size` or `MAX`, which may be the size of anything.
    Ambiguous,
    /// `n` or `boardSize`.
    Unambiguous,
}

const BOARD_SIZE_WORDS: [&str; 14] = [
    "n",
    "nq",
    "queen",
    "queens",
    "nqueens",
    "numqueens",
    "board",
    "boardsize",
    "chess",
    "chessboard",
    "grid",
    "dim",
    "dimension",
    "side",
];
const AMBIGUOUS_WORDS: [&str; 19] = [
    "size", "sz", "num", "number", "no", "nb", "of", "total", "count", "width", "len", "length", "table",
    "max", "default", "rows", "cols", "columns", "the",
];

impl SizeNameCertainty {
    /// Classifies a name. Returns `None` if it does not look like a size.
    pub(in crate::judge) fn of(name: &str) -> Option<Self> {
        let words = words_of(name);
        let is_board_size_word = |word: &String| BOARD_SIZE_WORDS.contains(&word.as_str());
        if words.is_empty()
            || !words.iter().all(|word| is_board_size_word(word) || AMBIGUOUS_WORDS.contains(&word.as_str()))
        {
            return None;
        }
        let names_a_maximum = words.iter().any(|word| word == "max");
        Some(if words.iter().any(is_board_size_word) && !names_a_maximum {
            Self::Unambiguous
        } else {
            Self::Ambiguous
        })
    }
}

/// The words of a name in snake or camel case, in lower case.
pub(in crate::judge) fn words_of(name: &str) -> Vec<String> {
    let mut spaced_name = String::new();
    let mut follows_lower_case = false;
    for character in name.chars() {
        if follows_lower_case && character.is_uppercase() {
            spaced_name.push(' ');
        }
        follows_lower_case = character.is_lowercase();
        spaced_name.push(if character.is_alphabetic() { character } else { ' ' });
    }
    spaced_name.split_whitespace().map(str::to_lowercase).collect()
}
