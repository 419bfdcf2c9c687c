//! Facts from a program's source that affect how its output is interpreted.
//!
//! Not translated: this file's string literals are names to recognise in source code.

use crate::{
    judge::source::{Function, SourceOutline, words_of},
    options::Language,
};

const RANDOM_FUNCTIONS: [&str; 14] = [
    "rand",
    "randint",
    "randrange",
    "shuffle",
    "choice",
    "choices",
    "sample",
    "uniform",
    "urandom",
    "permutation",
    "mt19937",
    "default_random_engine",
    "random_device",
    "random_shuffle",
];
const LOCAL_SEARCH_WORDS: [&str; 6] = ["hill", "climb", "climbing", "anneal", "annealing", "temperature"];
const PRINT_WORDS: [&str; 8] = ["print", "println", "printf", "cout", "puts", "putchar", "log", "pprint"];
const FILE_WORDS: [&str; 12] = [
    "fopen",
    "freopen",
    "ifstream",
    "ofstream",
    "fstream",
    "FileReader",
    "FileWriter",
    "FileInputStream",
    "FileOutputStream",
    "File",
    "Files",
    "writeFileSync",
];
const LOOP_WORDS: [&str; 9] =
    ["for", "while", "goto", "forEach", "map", "filter", "reduce", "permutations", "stream"];

#[derive(Clone, Debug, Default)]
pub(in crate::judge) struct SourceFacts {
    /// Whether the program uses random numbers.
    pub uses_random_numbers: bool,
    /// Whether the program looks like one that moves the queens of a full board.
    pub may_be_local_search: bool,
    /// Whether the program has no loop and no recursion.
    pub has_no_loop_or_recursion: bool,
    /// Whether the program prints inside its search or in a loop after it, so that empty output means it found nothing.
    pub prints_what_it_finds: bool,
    /// Whether the program puts a queen on a fixed square, which may leave a small board with no solution.
    pub has_fixed_queen: bool,
    pub uses_files: bool,
    /// Whether the hard-coded size is certainly the board's.
    pub is_hard_coded_size_certain: bool,
    /// The whole numbers in the program's code and strings.
    pub numbers_in_source: Vec<u64>,
    /// The last line of text that the program prints when it asks for the size.
    pub prompt: Option<String>,
}

impl SourceFacts {
    pub(super) fn of(outlines: &[SourceOutline]) -> Self {
        let any_source = |test: fn(&SourceOutline) -> bool| outlines.iter().any(test);
        let non_word_tokens =
            outlines.iter().flat_map(|outline| &outline.tokens).filter(|token| !token.is_word());
        let digit_runs = non_word_tokens.flat_map(|token| token.text.split(|c: char| !c.is_ascii_digit()));
        Self {
            uses_random_numbers: any_source(uses_random_numbers),
            may_be_local_search: any_source(may_be_local_search),
            has_no_loop_or_recursion: !any_source(|outline| {
                outline.mentions(&LOOP_WORDS)
                    || outline.functions.iter().any(|function| outline.is_recursive(function))
            }),
            prints_what_it_finds: any_source(prints_what_it_finds),
            has_fixed_queen: any_source(has_fixed_queen),
            uses_files: any_source(uses_files),
            numbers_in_source: digit_runs.filter_map(|digits| digits.parse().ok()).collect(),
            ..Self::default()
        }
    }
}

fn uses_random_numbers(outline: &SourceOutline) -> bool {
    (0..outline.tokens.len()).any(|index| {
        // A variable may be named `choice`, so require a call, a member access or a distinctive name.
        let looks_like_library_use = matches!(outline.text_at(index + 1), "(" | ".")
            || outline.text_at(index).contains('_')
            || outline.text_at(index) == "mt19937";
        let is_random_function = RANDOM_FUNCTIONS.contains(&outline.text_at(index))
            || outline.text_at(index).to_lowercase().ends_with("random");
        is_random_function && looks_like_library_use
    })
}

fn may_be_local_search(outline: &SourceOutline) -> bool {
    let names = outline.tokens.iter().filter(|token| token.is_word());
    let has_telling_name =
        names.flat_map(|name| words_of(name.text)).any(|word| LOCAL_SEARCH_WORDS.contains(&word.as_str()));
    let has_recursion = outline.functions.iter().any(|function| outline.is_recursive(function));
    has_telling_name || uses_random_numbers(outline) && !has_recursion
}

fn prints_what_it_finds(outline: &SourceOutline) -> bool {
    let runs_at_startup = |index: &usize| {
        outline.is_top_level(*index)
            || outline.function_at(*index).is_some_and(|function| function.name == "main")
    };
    let startup_token_indices: Vec<usize> = (0..outline.tokens.len()).filter(runs_at_startup).collect();
    let reachable_functions = outline.functions_reached_from(startup_token_indices.iter().copied());
    let has_print_call =
        |function: &&Function| outline.mentions_in(function.token_range.clone(), &PRINT_WORDS);
    let prints_in_recursion = reachable_functions.iter().any(|function| {
        outline.is_recursive(function)
            && outline.functions_reached_from(function.token_range.clone()).iter().any(has_print_call)
    });
    let prints_in_or_after_loop = |token_indices: Vec<usize>| {
        let mut words_from_first_loop_on = token_indices
            .into_iter()
            .map(|index| outline.text_at(index))
            .skip_while(|word| !LOOP_WORDS.contains(word));
        words_from_first_loop_on.any(|word| PRINT_WORDS.contains(&word))
    };
    let has_recursion = reachable_functions.iter().any(|function| outline.is_recursive(function));
    prints_in_recursion
        || has_recursion
            && (prints_in_or_after_loop(startup_token_indices)
                || reachable_functions
                    .iter()
                    .any(|function| prints_in_or_after_loop(function.token_range.clone().collect())))
}

/// Whether the source assigns a queen to a constant square, as in `board[0][0] = 1`.
fn has_fixed_queen(outline: &SourceOutline) -> bool {
    let is_number = |index: usize| outline.tokens.get(index).is_some_and(|token| token.integer().is_some());
    outline.find_sequence(&["]", "["]).any(|index| {
        let is_constant_square = is_number(index.wrapping_sub(1))
            && outline.text_at(index.wrapping_sub(2)) == "["
            && is_number(index + 2);
        is_constant_square
            && outline.text_at(index + 4) == "="
            && !matches!(outline.text_at(index + 5), "{" | "0")
    })
}

fn uses_files(outline: &SourceOutline) -> bool {
    let is_file_use = |index: usize| {
        FILE_WORDS.contains(&outline.text_at(index)) && !matches!(outline.text_at(index + 1), ">" | ";")
    };
    match outline.language {
        // `open(0)` reads standard input.
        Language::Python => {
            outline.find_sequence(&["open", "("]).any(|index| outline.text_at(index + 2) != "0")
        }
        _ => (0..outline.tokens.len()).any(is_file_use),
    }
}
