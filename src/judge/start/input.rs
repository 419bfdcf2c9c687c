//! Finds where a program asks for its size: on standard input, or as an argument.
//!
//! Not translated: this file's string literals are names to recognise in source code.

use super::{size::HardCodedSize, start_note::StartNote};
use crate::{
    judge::source::{SizeNameCertainty, SourceOutline, closing_bracket_index, split_at_commas, words_of},
    options::Language,
    puzzle::Size,
};

const JAVA_NUMBER_READERS: [&str; 5] = ["nextInt", "nextLong", "nextShort", "nextByte", "readInt"];
const NUMBER_PARSERS: [&str; 12] = [
    "int", "eval", "parseInt", "valueOf", "Number", "atoi", "atol", "stoi", "strtol", "sscanf", "scanf",
    "cin",
];
const TEST_CASE_COUNT_NAMES: [&str; 8] = ["t", "tc", "tt", "test", "tests", "testcases", "testcase", "cases"];

/// How a program asks for its size.
pub(super) struct SizeInput {
    method: InputMethod,
    /// Whether the size is surely what the program asks for, and all that it asks for.
    pub is_certain: bool,
    /// The prompt that the program prints.
    pub prompt: Option<String>,
}

enum InputMethod {
    Stdin,
    /// On standard input after the number of test cases, as for an online judge.
    StdinAsOnlyTestCase,
    Argument,
    /// After the command-line option with this name.
    NamedOption(String),
}

/// A place that reads standard input.
struct InputRead<'a> {
    /// The variable that receives the input.
    variable: Option<&'a str>,
    is_parsed_as_number: bool,
    value_count: usize,
    prompt: Option<&'a str>,
}

impl SizeInput {
    pub(super) fn find(outlines: &[SourceOutline], hard_coded_size: Option<&HardCodedSize>) -> Option<Self> {
        let has_named_size_constant = hard_coded_size.is_some_and(HardCodedSize::has_unambiguous_name);
        let reads: Vec<InputRead> = outlines.iter().flat_map(stdin_reads).collect();
        let size_inputs = outlines
            .iter()
            .filter_map(|outline| size_from_arguments(outline, has_named_size_constant))
            .chain(size_from_stdin(
                &reads,
                hard_coded_size.is_some_and(|hard_coded_size| hard_coded_size.is_certain),
            ));
        // If the program also has a hard-coded size, the input may be anything, so require more evidence.
        let mut size_inputs: Vec<Self> = size_inputs
            .filter(|size_input| {
                size_input.is_certain
                    || !has_named_size_constant
                    || size_input.prompt.as_deref().is_some_and(asks_for_size)
            })
            .collect();
        size_inputs.sort_by_cached_key(|size_input| usize::from(!size_input.is_certain));
        size_inputs.into_iter().next()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn reads_stdin(outlines: &[SourceOutline]) -> bool {
        const OTHER_READERS: [&str; 9] =
            ["stdin", "input", "fileinput", "cin", "getchar", "gets", "scanf", "readline", "Scanner"];
        let may_read = |outline: &SourceOutline| {
            outline.mentions(&OTHER_READERS)
                || outline.find_sequence(&["System", ".", "in"]).next().is_some()
                || outline.find_sequence(&["open", "(", "0"]).next().is_some()
        };
        outlines.iter().any(|outline| may_read(outline) || !stdin_reads(outline).is_empty())
    }

    /// Whether the program reads a number, whatever that may be for.
    pub(super) fn reads_number(outlines: &[SourceOutline]) -> bool {
        outlines.iter().flat_map(stdin_reads).any(|read| read.is_parsed_as_number)
    }

    /// Whether the size is certainly the only value on standard input.
    pub(super) fn is_size_sole_input(&self) -> bool {
        self.is_certain && matches!(self.method, InputMethod::Stdin | InputMethod::StdinAsOnlyTestCase)
    }

    pub(super) fn arguments(&self, size: Size) -> Vec<String> {
        match &self.method {
            InputMethod::Argument => vec![size.get().to_string()],
            InputMethod::NamedOption(name) => vec![name.clone(), size.get().to_string()],
            InputMethod::Stdin | InputMethod::StdinAsOnlyTestCase => Vec::new(),
        }
    }

    /// The text to supply on standard input.
    pub(super) fn stdin_text(&self, size: Size) -> String {
        format!(
            "{}{}\n",
            if matches!(self.method, InputMethod::StdinAsOnlyTestCase) { "1\n" } else { "" },
            size.get()
        )
    }

    pub(super) fn start_note(&self) -> StartNote {
        match self.method {
            InputMethod::Stdin => StartNote::SizeAsInput,
            InputMethod::StdinAsOnlyTestCase => StartNote::SizeAsOnlyTestCase,
            InputMethod::Argument | InputMethod::NamedOption(_) => StartNote::SizeAsArgument,
        }
    }
}

fn asks_for_size(prompt: &str) -> bool {
    let words = words_of(prompt);
    let has_any_word = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    has_any_word(&["size", "queens", "n", "dimension", "dimensions"])
        && !has_any_word(&["position", "first", "column", "row", "population"])
}

fn size_from_stdin(reads: &[InputRead], has_certain_hard_coded_size: bool) -> Option<SizeInput> {
    let is_test_case_count = |read: &InputRead| {
        read.variable.is_some_and(|name| TEST_CASE_COUNT_NAMES.contains(&words_of(name).concat().as_str()))
    };
    let reads_case_count = reads.iter().any(is_test_case_count);
    let other_reads: Vec<&InputRead> = reads.iter().filter(|read| !is_test_case_count(read)).collect();
    let size_read = other_reads.iter().find(|read| read.is_parsed_as_number).or(other_reads.first())?;
    let is_named_as_size = size_read.variable.and_then(SizeNameCertainty::of).is_some()
        || size_read.prompt.is_some_and(asks_for_size);
    // Several reads into the same variable count as one value, since a program may ask again after bad input.
    let reads_one_value =
        other_reads.iter().all(|read| read.value_count == 1 && read.variable == size_read.variable);
    Some(SizeInput {
        method: if reads_case_count { InputMethod::StdinAsOnlyTestCase } else { InputMethod::Stdin },
        is_certain: reads_one_value
            && (is_named_as_size || size_read.is_parsed_as_number && !has_certain_hard_coded_size),
        prompt: size_read.prompt.map(str::to_owned),
    })
}

/// The reads of standard input in functions that are used. A read that only waits for a key press is excluded.
fn stdin_reads<'a>(outline: &'a SourceOutline<'a>) -> Vec<InputRead<'a>> {
    let is_in_used_function = |token_index: usize| {
        outline.function_at(token_index).is_none_or(|function| {
            function.name == "main"
                || function.is_constructor()
                || outline.find_sequence(&[function.name]).count() > 1
                || !outline.mentions(&["main", "__name__"]) && outline.language != Language::Python
        })
    };
    (0..outline.tokens.len())
        .filter(|&token_index| is_stdin_read(outline, token_index) && is_in_used_function(token_index))
        .map(|token_index| input_read_at(outline, token_index))
        .collect()
}

fn is_stdin_read(outline: &SourceOutline, token_index: usize) -> bool {
    let word = outline.text_at(token_index);
    let next_word = outline.text_at(token_index + 1);
    let only_waits_for_key = || {
        outline.assigned_name(token_index).is_none()
            && !is_parsed_as_number(outline, token_index)
            && outline.text_at(outline.statement_around(token_index).start) != "return"
    };
    match outline.language {
        Language::Python => {
            let is_aliased_or_imported = outline.assigned_name(token_index) == Some("input")
                || outline.mentions_in(outline.statement_around(token_index), &["import"]);
            let is_input_call = matches!(word, "input" | "raw_input")
                && next_word == "("
                && outline.text_before(token_index) != "def";
            let is_reassigned = next_word == "=";
            is_input_call && !only_waits_for_key()
                || word == "stdin" && !is_aliased_or_imported && !is_reassigned
        }
        Language::Java => {
            let has_no_arguments = next_word == "(" && outline.text_at(token_index + 2) == ")";
            let is_read_method = JAVA_NUMBER_READERS.contains(&word)
                || matches!(word, "nextLine" | "readLine")
                || word == "next" && is_parsed_as_number(outline, token_index);
            let opens_stdin_or_file = outline.find_sequence(&["System", ".", "in"]).next().is_some()
                || outline.mentions(&["File", "FileReader", "FileInputStream"]);
            is_read_method && has_no_arguments && opens_stdin_or_file && !only_waits_for_key()
        }
        Language::C | Language::Cpp => {
            word == "cin" && next_word == ">>" || matches!(word, "scanf" | "scanf_s") || word == "fgets"
        }
        Language::JavaScript => {
            matches!(word, "stdin" | "'/dev/stdin'" | "\"/dev/stdin\"")
                || word == "readFileSync" && outline.text_at(token_index + 2) == "0"
        }
    }
}

/// Whether the statement around `token_index` converts text to a number.
fn is_parsed_as_number(outline: &SourceOutline, token_index: usize) -> bool {
    let has_unary_plus =
        outline.language == Language::JavaScript && outline.text_at(token_index.wrapping_sub(3)) == "+";
    let statement = outline.statement_around(token_index);
    has_unary_plus
        || outline.mentions_in(statement.clone(), &NUMBER_PARSERS)
        || outline.mentions_in(statement, &JAVA_NUMBER_READERS)
}

fn input_read_at<'a>(outline: &'a SourceOutline<'a>, token_index: usize) -> InputRead<'a> {
    let statement = outline.statement_around(token_index);
    let (variable, value_count) = match outline.text_at(token_index) {
        "cin" => {
            let variable_token_indices = (token_index + 2..statement.end).take_while(|&index| {
                outline.tokens[index].is_word() || matches!(outline.text_at(index), "." | "->")
            });
            (
                variable_token_indices.last().map(|index| outline.text_at(index)),
                (token_index..statement.end).filter(|&index| outline.text_at(index) == ">>").count(),
            )
        }
        "scanf" | "scanf_s" => {
            let argument_ranges =
                split_at_commas(&outline.tokens, (token_index + 1).min(outline.tokens.len() - 1));
            (
                argument_ranges.get(1).map(|range| outline.text_before(range.end)),
                argument_ranges.len().saturating_sub(1),
            )
        }
        _ => (
            outline.assigned_name(token_index),
            if outline.mentions_in(statement.clone(), &["split"]) { 2 } else { 1 },
        ),
    };
    // The prompt is in the call, or in one of the few statements before it.
    let preceding_tokens = outline.tokens[statement.start.saturating_sub(24)..statement.start].iter().rev();
    let call_tokens =
        outline.tokens[token_index..statement.end].iter().filter(|_| outline.language == Language::Python);
    let prompt = call_tokens
        .chain(preceding_tokens)
        .filter_map(|token| token.string_content())
        .find(|text| *text != "__main__" && text.len() > 2);
    InputRead {
        variable,
        is_parsed_as_number: is_parsed_as_number(outline, token_index),
        value_count,
        prompt,
    }
}

fn size_from_arguments(outline: &SourceOutline, has_named_size_constant: bool) -> Option<SizeInput> {
    let size_input = |method, is_certain| SizeInput { method, is_certain, prompt: None };
    if let Some(name) = argparse_size_argument_name(outline) {
        return Some(size_input(
            if name.starts_with('-') {
                InputMethod::NamedOption(name.to_owned())
            } else {
                InputMethod::Argument
            },
            true,
        ));
    }
    let main_parameter = || outline.main_function()?.parameters.last().map(|parameter| parameter.name);
    let (argv_name, first_argument_subscript) = match outline.language {
        Language::Python => (
            outline
                .find_sequence(&["argv"])
                .find_map(|token_index| argv_alias(outline, token_index))
                .unwrap_or("argv"),
            1,
        ),
        Language::Java => (main_parameter()?, 0),
        Language::C | Language::Cpp => (main_parameter()?, 1),
        Language::JavaScript => ("argv", 2),
    };
    let use_token_indices: Vec<usize> = outline
        .find_sequence(&[argv_name, "["])
        .filter(|&token_index| outline.text_at(token_index + 2) != "]")
        .collect();
    let subscript_at =
        |token_index: usize| outline.tokens.get(token_index + 2).and_then(|token| token.integer());
    let may_be_size = |&token_index: &usize| {
        subscript_at(token_index).is_none_or(|index| index >= first_argument_subscript)
            && !is_compared_with_string(outline, token_index)
    };
    let use_token_indices: Vec<usize> = use_token_indices.into_iter().filter(may_be_size).collect();
    if use_token_indices.is_empty()
        && (outline.language != Language::JavaScript || !outline.mentions(&["argv"]))
    {
        return None;
    }
    let is_size = |token_index: usize| {
        let is_named_as_size = outline.assigned_name(token_index).and_then(SizeNameCertainty::of).is_some();
        is_named_as_size || is_parsed_as_number(outline, token_index) && !has_named_size_constant
    };
    Some(size_input(
        InputMethod::Argument,
        use_token_indices.iter().any(|&token_index| is_size(token_index))
            && use_token_indices
                .iter()
                .all(|&token_index| subscript_at(token_index) == Some(first_argument_subscript)),
    ))
}

/// Whether the command-line argument at `argv_token_index` is only compared with a string, as in `argv[1] == "-v"`.
fn is_compared_with_string(outline: &SourceOutline, argv_token_index: usize) -> bool {
    let after_subscript = closing_bracket_index(&outline.tokens, argv_token_index + 1) + 1;
    let is_string = |token_index: usize| {
        outline.tokens.get(token_index).is_some_and(|token| token.string_content().is_some())
    };
    matches!(outline.text_at(after_subscript), "==" | "!=") && is_string(after_subscript + 1)
        || outline.text_at(after_subscript + 1).starts_with("equals") && is_string(after_subscript + 3)
        || outline.text_at(argv_token_index.wrapping_sub(2)) == "strcmp"
}

/// The variable that `argv` is assigned to, as in `words = sys.argv`.
fn argv_alias<'a>(outline: &SourceOutline<'a>, token_index: usize) -> Option<&'a str> {
    outline
        .assigned_name(token_index)
        .filter(|_| outline.statement_around(token_index).end == token_index + 1)
}

/// The name of an `argparse` argument that is the size.
fn argparse_size_argument_name<'a>(outline: &'a SourceOutline<'a>) -> Option<&'a str> {
    outline.find_sequence(&["add_argument", "("]).find_map(|token_index| {
        let argument_ranges = split_at_commas(&outline.tokens, token_index + 1);
        let names: Vec<&str> = argument_ranges
            .iter()
            .filter_map(|range| outline.tokens.get(range.start)?.string_content())
            .collect();
        names.iter().any(|name| SizeNameCertainty::of(name).is_some()).then(|| names[0])
    })
}
