//! Decides whether a number in a line of a program's output counts solutions.

use super::{
    tokens::Token,
    vocabulary::Meaning::{
        self, Expected, First, Intermediate, Measurement, RandomSearch, SearchEffort, Solution, Total, Unique,
    },
};

/// A number that may be the number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CountClaim {
    pub value: u64,
    pub certainty: CountCertainty,
    /// Whether the label may mean that rotations and reflections are excluded, as "distinct" may.
    pub may_count_symmetry_classes: bool,
    /// Whether the label can only mean that rotations and reflections are excluded, as with "fundamental".
    pub must_count_classes: bool,
    /// Whether the claim is “no solution” in words.
    pub says_no_solution: bool,
    /// Whether the claim is a value such as `False` or `[]` instead of a number.
    pub is_false_or_empty_value: bool,
    /// Whether the same label occurred earlier with another number, as with a running counter.
    pub has_repeated_label: bool,
    /// Whether the number is in brackets after another, and so may be a remark about that one.
    pub is_in_brackets: bool,
    /// Whether the number follows a prompt. Typed input is not echoed, so the number may be the program's first result.
    pub follows_prompt: bool,
    pub line_number: usize,
    /// How many of the text's boards come before the number.
    pub preceding_board_count: usize,
}

/// How surely a number counts solutions, from the least to the most certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CountCertainty {
    /// The label is not recognised, so the number is used only if it is correct.
    UnknownLabel,
    /// The number counts some kind of solutions, as in `non-attacking solutions` or `partial solutions`.
    QualifiedLabel,
    /// The text's only number, after a prompt. It is a count only if the size is known and is a different number.
    AfterPrompt,
    /// The number has no label, or only a generic one such as `Output:`.
    Unlabelled,
    /// The words call the number a count of solutions, as in `92 solutions` or `Total: 92`.
    Stated,
}

impl CountClaim {
    pub(super) fn new(value: u64, certainty: CountCertainty) -> Self {
        Self {
            value,
            certainty,
            may_count_symmetry_classes: false,
            must_count_classes: false,
            says_no_solution: false,
            is_false_or_empty_value: false,
            has_repeated_label: false,
            is_in_brackets: false,
            follows_prompt: false,
            line_number: 0,
            preceding_board_count: 0,
        }
    }
}

/// Meanings which show that a number counts something other than solutions.
const OTHER_QUANTITIES: [Meaning; 4] = [Measurement, SearchEffort, RandomSearch, Intermediate];

/// Interprets the token at `index` as a count, using the words of its clause.
pub(super) fn count_at(tokens: &[Token], index: usize) -> Option<CountClaim> {
    let value = tokens[index].integer_value()?;
    // `solutions(4)` is a call.
    if index > 0 && tokens[index].gap_before == "(" {
        return None;
    }
    let clause = Clause::around(tokens, index);
    let count = CountClaim::new(value, clause.certainty()?);
    Some(CountClaim {
        may_count_symmetry_classes: clause.words().any(|word| word.meaning() == Some(Unique)),
        must_count_classes: clause.must_count_classes(),
        is_in_brackets: clause.is_in_brackets(),
        ..count
    })
}

/// A number, and the words around it that say what it counts.
struct Clause<'a, 'b> {
    /// All tokens of the line of text.
    tokens: &'b [Token<'a>],
    /// The number's index in `tokens`.
    number_index: usize,
    preceding_words: &'b [Token<'a>],
    following_words: &'b [Token<'a>],
    /// Whether the number follows `:`, `=` or `->`.
    follows_colon: bool,
    /// Whether `following_words` describe this number. They do not in `SolutionLister: 92 Nodes: 2057`, where the word after
    /// the first number labels the second.
    owns_following_words: bool,
}

impl<'a, 'b> Clause<'a, 'b> {
    fn around(tokens: &'b [Token<'a>], index: usize) -> Self {
        let gap = tokens[index].gap_before;
        let following_words = words_after(tokens, index);
        let follows_colon = gap.contains([':', '=']) || gap.contains("->");
        let next_token = tokens.get(index + 1 + following_words.len());
        let following_words_label_next_number =
            next_token.is_some_and(|token| !token.is_word() && token.gap_before.contains([':', '=']));
        let owns_following_words = !follows_colon || !following_words_label_next_number;
        Self {
            tokens,
            number_index: index,
            preceding_words: words_before(tokens, index),
            following_words,
            follows_colon,
            owns_following_words,
        }
    }

    /// How certain it is that the number counts solutions, or `None` if it does not. The first rule that applies
    /// decides.
    fn certainty(&self) -> Option<CountCertainty> {
        if introduces_count(&self.tokens[..self.number_index]) {
            return Some(CountCertainty::Stated);
        }
        if self.is_labelled_as_other_quantity() || self.is_ordinal() {
            return None;
        }
        match self.unit_meaning() {
            Some(Solution) => self.certainty_before_solution_word(),
            Some(unit) if self.is_unit_of_other_quantity(unit) => None,
            _ => self.certainty_from_label(),
        }
    }

    /// The certainty of a number that is followed by a word for solutions, as in `92 solutions`.
    fn certainty_before_solution_word(&self) -> Option<CountCertainty> {
        let Self { preceding_words, following_words, .. } = *self;
        // `3 solutions so far`.
        if following_words.iter().any(|word| word.text == "far") {
            return Some(CountCertainty::QualifiedLabel);
        }
        // `1500 solutions evaluated`, but not `92 solutions in 2057 steps`.
        let has_preposition =
            following_words.iter().any(|word| matches!(word.text, "in" | "after" | "with" | "using"));
        if has_meaning(&following_words[..following_words.len().min(3)], &[SearchEffort, Intermediate])
            && !has_preposition
        {
            return None;
        }
        // `Lab 5 Solution`.
        let may_be_title = match (preceding_words, following_words) {
            ([name], [noun]) => !is_generic_word(name) && noun.text.starts_with(char::is_uppercase),
            _ => false,
        };
        Some(if may_be_title { CountCertainty::UnknownLabel } else { CountCertainty::Stated })
    }

    /// The certainty of a number without a unit, which only the words before it can explain.
    fn certainty_from_label(&self) -> Option<CountCertainty> {
        let Self { preceding_words, following_words, follows_colon, .. } = *self;
        // `Solutions checked: 17`.
        if preceding_words.iter().any(names_other_quantity) {
            return self.label_names_solutions().then_some(CountCertainty::QualifiedLabel);
        }
        if has_meaning(preceding_words, &[Solution]) {
            return certainty_after_solution_word(preceding_words, follows_colon);
        }
        // `Total: 92`.
        let is_label_generic = preceding_words.iter().all(is_generic_word);
        if self.follows_word_meaning(Total) || is_label_generic && has_meaning(preceding_words, &[Total]) {
            let is_restricted =
                self.owns_following_words && following_words.first().is_some_and(may_restrict_count);
            return Some(if is_restricted { CountCertainty::QualifiedLabel } else { CountCertainty::Stated });
        }
        // One of several numbers is not a count, unless a word marks it as the result.
        let numbers = self.tokens.iter().filter(|token| !token.is_word() && !token.gap_before.ends_with('#'));
        if numbers.count() > 1 && !self.follows_word_meaning(Meaning::Result) {
            return None;
        }
        // `92`, or `Output: 92`.
        if following_words.is_empty() && is_label_generic {
            return Some(CountCertainty::Unlabelled);
        }
        // `Lab 5` is a name.
        let follows_unknown_word =
            preceding_words.last().is_some_and(|word| word.text.is_ascii() && !is_generic_word(word));
        let is_name = follows_unknown_word && !follows_colon && following_words.is_empty();
        (!is_name).then_some(CountCertainty::UnknownLabel)
    }

    /// The meaning of the noun after the number, as in `17 nodes`.
    fn unit_meaning(&self) -> Option<Meaning> {
        if !self.owns_following_words {
            return None;
        }
        let words = self.following_words.iter().take(3).filter(|word| word.text != "in");
        words.filter_map(Token::meaning).find(|meaning| !matches!(meaning, Unique | Total | Meaning::Result))
    }

    /// Whether the unit makes the number another quantity: it does in `17 nodes`, but not in `92 in total time`.
    fn is_unit_of_other_quantity(&self, unit: Meaning) -> bool {
        let Some(next_word) = self.following_words.first() else { return false };
        OTHER_QUANTITIES.contains(&unit)
            && next_word.text != "in"
            && (!self.follows_colon || next_word.meaning() == Some(unit))
    }

    /// Whether the words before the number make it another quantity, as in `Nodes: 17` or `first 3`.
    fn is_labelled_as_other_quantity(&self) -> bool {
        if has_meaning(self.preceding_words, &[Expected]) || self.follows_word_meaning(First) {
            return true;
        }
        let Some(last_word) = self.preceding_words.last() else { return false };
        let counts_solutions = self.follows_colon && self.label_names_solutions()
            || last_word.text == "in" && self.unit_meaning() == Some(Solution);
        names_other_quantity(last_word) && !counts_solutions
    }

    /// Whether the number only numbers an item, as in `#3` or `3. Solution`.
    fn is_ordinal(&self) -> bool {
        let has_hash = self.tokens[self.number_index].gap_before.ends_with('#');
        let has_list_punctuation =
            self.following_words.first().is_some_and(|word| word.gap_before.starts_with(['.', ')', ':']));
        !self.follows_colon && (has_hash || has_list_punctuation)
    }

    /// Whether the label is about solutions. `Time to find all solutions` is not, since `Time` comes first.
    fn label_names_solutions(&self) -> bool {
        let is_plural = |word: &Token| word.meaning() == Some(Solution) && word.text.ends_with(['s', 'S']);
        let noun_index = self.preceding_words.iter().position(is_plural);
        noun_index.is_some_and(|index| !has_meaning(&self.preceding_words[..index], &[Measurement]))
    }

    fn must_count_classes(&self) -> bool {
        // Between two numbers, a word may belong to either.
        let is_only_number = self.tokens.iter().filter(|token| !token.is_word()).count() == 1;
        is_only_number
            && self.words().any(|word| word.text.eq_ignore_ascii_case("fundamental"))
            && self.words().all(|word| is_generic_word(word) || word.meaning() == Some(Solution))
    }

    fn is_in_brackets(&self) -> bool {
        let follows_number = self.tokens[..self.number_index].iter().any(|token| !token.is_word());
        follows_number && self.tokens[self.number_index].gap_before.contains('(')
    }

    /// Whether the word just before the number has this meaning.
    fn follows_word_meaning(&self, meaning: Meaning) -> bool {
        self.preceding_words.last().is_some_and(|word| word.meaning() == Some(meaning))
    }

    fn words(&self) -> impl Iterator<Item = &'b Token<'a>> {
        let following_words = if self.owns_following_words { self.following_words } else { &[] };
        self.preceding_words.iter().chain(following_words)
    }
}

fn has_meaning(words: &[Token], meanings: &[Meaning]) -> bool {
    words.iter().filter_map(Token::meaning).any(|meaning| meanings.contains(&meaning))
}

fn names_other_quantity(word: &Token) -> bool {
    word.meaning().is_some_and(|meaning| OTHER_QUANTITIES.contains(&meaning)) && !is_part_of_puzzle_name(word)
}

/// The certainty of a number that follows a word for solutions.
/// `SolutionLister: 92` and `The number of solutions is 92` are counts, but `Solution 3` numbers a board.
fn certainty_after_solution_word(preceding_words: &[Token], follows_colon: bool) -> Option<CountCertainty> {
    let noun_index = preceding_words.iter().rposition(|word| word.meaning() == Some(Solution))?;
    let is_one_of =
        |word: &Token, list: &[&str]| list.iter().any(|other| word.text.eq_ignore_ascii_case(other));
    let has_counting_word =
        preceding_words.iter().any(|word| word.meaning() == Some(Total) || is_one_of(word, &["count"]))
            || preceding_words[..noun_index].iter().any(|word| is_one_of(word, &["number", "no", "num"]));
    let is_plural = preceding_words[noun_index].text.ends_with(['s', 'S']);
    let is_singular = is_one_of(&preceding_words[noun_index], &["solution", "sol", "soln", "arrangement"]);
    let ends_in_verb =
        is_one_of(&preceding_words[preceding_words.len() - 1], &["is", "are", "found", "es", "sont", "ist"]);
    let ends_in_total = preceding_words.last().is_some_and(|word| word.meaning() == Some(Total));
    let noun_is_last_word = noun_index + 1 == preceding_words.len();
    if is_singular && !has_counting_word {
        follows_colon.then_some(CountCertainty::UnknownLabel)
    } else if preceding_words.get(noun_index + 1).is_some_and(may_restrict_count) {
        Some(CountCertainty::QualifiedLabel)
    } else if follows_colon
        || ends_in_verb
        || ends_in_total
        || noun_is_last_word && (is_plural || has_counting_word)
    {
        Some(CountCertainty::Stated)
    } else {
        (!noun_is_last_word).then_some(CountCertainty::UnknownLabel)
    }
}

/// Whether the tokens end like `Solution 2 of` or `expected 4, got`, after which a count follows.
fn introduces_count(preceding_tokens: &[Token]) -> bool {
    let [.., noun, number, linking_word] = preceding_tokens else { return false };
    let is_count =
        matches!((noun.meaning(), linking_word.text), (Some(Solution), "of") | (Some(Expected), "got"));
    is_count && number.integer_value().is_some()
}

/// Whether the word may limit a count to some kind of solutions: the word is not in the vocabulary, and is too long to
/// be a preposition or an article.
fn may_restrict_count(word: &Token) -> bool {
    word.meaning().is_none()
        && word.text.chars().count() > 5
        && !word.text.eq_ignore_ascii_case("possible")
        && !is_part_of_puzzle_name(word)
}

/// Whether the word only introduces an answer, like `total` or `is`.
fn is_generic_word(word: &Token) -> bool {
    let fillers = ["is", "are", "the", "number", "of"];
    matches!(word.meaning(), Some(Total | Unique | Meaning::Result))
        || fillers.iter().any(|filler| word.text.eq_ignore_ascii_case(filler))
}

/// Whether `queens` is part of the puzzle's name, as in `Solutions for 8 queens: 92`.
fn is_part_of_puzzle_name(word: &Token) -> bool {
    word.text.eq_ignore_ascii_case("queens")
        || word.text.eq_ignore_ascii_case("queen") && word.gap_before.ends_with(['-', ' '])
}

/// The words before the token at `index`, back to the previous number or the start of its clause. A prompt is a
/// separate clause.
fn words_before<'a, 'b>(tokens: &'b [Token<'a>], index: usize) -> &'b [Token<'a>] {
    let mut start = index;
    while start > 0
        && tokens[start - 1].is_word()
        && !tokens[start].gap_before.contains([',', ';', '|', '!', '?'])
        && (start == index
            || !tokens[start].gap_before.contains(": ") && !tokens[start].gap_before.contains('\t'))
    {
        start -= 1;
    }
    &tokens[start..index]
}

fn words_after<'a, 'b>(tokens: &'b [Token<'a>], index: usize) -> &'b [Token<'a>] {
    let is_in_clause =
        |token: &&Token| token.is_word() && !token.gap_before.contains([',', ';', '|', '(', '!']);
    &tokens[index + 1..index + 1 + tokens[index + 1..].iter().take_while(is_in_clause).count()]
}
