//! Finds where a program asks for its size: on standard input, or as an argument.
//!
//! Not translated: this file's string literals are names to recognise in source code.

use super::{size::HardCodedSize, start_note::StartNote};
use crate::{
    judge::source::{Outline, SizeNameKind, closing_bracket_index, split_at_commas, words_of},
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
    Option(String),
}

/// A place that reads standard input.
struct InputRead<'a> {
    variable: Option<&'a str>,
    is_number: bool,
    value_count: usize,
    prompt: Option<&'a str>,
}

impl SizeInput {
    pub(super) fn find(outlines: &[Outline], hard_coded_size: Option<&HardCodedSize>) -> Option<Self> {
        let has_hard_coded_size = hard_coded_size.is_some_and(HardCodedSize::has_unambiguous_name);
        let reads: Vec<InputRead> = outlines.iter().flat_map(stdin_reads).collect();
        let size_inputs = outlines
            .iter()
            .filter_map(|outline| size_from_arguments(outline, has_hard_coded_size))
            .chain(size_from_stdin(
                &reads,
                hard_coded_size.is_some_and(|hard_coded_size| hard_coded_size.is_certain),
            ));
        // If the program also has a hard-coded size, the input may be anything, so require more evidence.
        let mut size_inputs: Vec<Self> = size_inputs
            .filter(|size_input| {
                size_input.is_certain
                    || !has_hard_coded_size
                    || size_input.prompt.as_deref().is_some_and(asks_for_size)
            })
            .collect();
        size_inputs.sort_by_key(|size_input| !size_input.is_certain);
        size_inputs.into_iter().next()
    }

    /// Whether the program reads a number, whatever that may be for.
    pub(super) fn reads_number(outlines: &[Outline]) -> bool {
        outlines.iter().flat_map(stdin_reads).any(|read| read.is_number)
    }

    /// Whether the size is certainly the only value on standard input.
    pub(super) fn is_only_stdin_value(&self) -> bool {
        self.is_certain && matches!(self.method, InputMethod::Stdin | InputMethod::StdinAsOnlyTestCase)
    }

    pub(super) fn arguments(&self, size: Size) -> Vec<String> {
        match &self.method {
            InputMethod::Argument => vec![size.get().to_string()],
            InputMethod::Option(name) => vec![name.clone(), size.get().to_string()],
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

    pub(super) fn note(&self) -> StartNote {
        match self.method {
            InputMethod::Stdin => StartNote::SizeAsInput,
            InputMethod::StdinAsOnlyTestCase => StartNote::SizeAsOnlyTestCase,
            InputMethod::Argument | InputMethod::Option(_) => StartNote::SizeAsArgument,
        }
    }
}

fn asks_for_size(prompt: &str) -> bool {
    let words = words_of(prompt);
    let has_any_word = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    has_any_word(&["size", "queens", "n", "dimension", "dimensions"])
        && !has_any_word(&["position", "first", "column", "row", "population"])
}

fn size_from_stdin(reads: &[InputRead], has_hard_coded_size: bool) -> Option<SizeInput> {
    let is_test_case_count = |read: &InputRead| {
        read.variable.is_some_and(|name| TEST_CASE_COUNT_NAMES.contains(&words_of(name).concat().as_str()))
    };
    let reads_case_count = reads.iter().any(is_test_case_count);
    let other_reads: Vec<&InputRead> = reads.iter().filter(|read| !is_test_case_count(read)).collect();
    let size_read = other_reads.iter().find(|read| read.is_number).or(other_reads.first())?;
    let is_named_as_size = size_read.variable.and_then(SizeNameKind::of).is_some()
        || size_read.prompt.is_some_and(asks_for_size);
    // A loop that asks again reads the same variable.
    let reads_one_value =
        other_reads.iter().all(|read| read.value_count == 1 && read.variable == size_read.variable);
    Some(SizeInput {
        method: if reads_case_count { InputMethod::StdinAsOnlyTestCase } else { InputMethod::Stdin },
        is_certain: reads_one_value && (is_named_as_size || size_read.is_number && !has_hard_coded_size),
        prompt: size_read.prompt.map(str::to_owned),
    })
}

/// The reads of standard input in functions that are used. A read that only waits for a key press is excluded.
fn stdin_reads<'a>(outline: &'a Outline<'a>) -> Vec<InputRead<'a>> {
    let is_in_used_function = |position: usize| {
        outline.function_at(position).is_none_or(|function| {
            function.name == "main"
                || function.is_constructor()
                || outline.find_sequence(&[function.name]).count() > 1
                || !outline.mentions(&["main", "__name__"]) && outline.language != Language::Python
        })
    };
    (0..outline.tokens.len())
        .filter(|&position| is_stdin_read(outline, position) && is_in_used_function(position))
        .map(|position| input_read_at(outline, position))
        .collect()
}

fn is_stdin_read(outline: &Outline, position: usize) -> bool {
    let word = outline.text_at(position);
    let next_word = outline.text_at(position + 1);
    let only_waits_for_key = || {
        outline.assigned_name(position).is_none()
            && !is_parsed_as_number(outline, position)
            && outline.text_at(outline.statement_around(position).start) != "return"
    };
    match outline.language {
        Language::Python => {
            let is_alias = outline.assigned_name(position) == Some("input")
                || outline.mentions_in(outline.statement_around(position), &["import"]);
            let is_call = matches!(word, "input" | "raw_input")
                && next_word == "("
                && outline.text_before(position) != "def";
            let is_redirected = next_word == "=";
            is_call && !only_waits_for_key() || word == "stdin" && !is_alias && !is_redirected
        }
        Language::Java => {
            let has_no_arguments = next_word == "(" && outline.text_at(position + 2) == ")";
            let is_reader = JAVA_NUMBER_READERS.contains(&word)
                || matches!(word, "nextLine" | "readLine")
                || word == "next" && is_parsed_as_number(outline, position);
            let opens_input = outline.find_sequence(&["System", ".", "in"]).next().is_some()
                || outline.mentions(&["File", "FileReader", "FileInputStream"]);
            is_reader && has_no_arguments && opens_input && !only_waits_for_key()
        }
        Language::C | Language::Cpp => {
            word == "cin" && next_word == ">>" || matches!(word, "scanf" | "scanf_s") || word == "fgets"
        }
        Language::JavaScript => {
            matches!(word, "stdin" | "'/dev/stdin'" | "\"/dev/stdin\"")
                || word == "readFileSync" && outline.text_at(position + 2) == "0"
        }
    }
}

/// Whether the statement around `position` converts text to a number.
fn is_parsed_as_number(outline: &Outline, position: usize) -> bool {
    let has_unary_plus =
        outline.language == Language::JavaScript && outline.text_at(position.wrapping_sub(3)) == "+";
    let statement = outline.statement_around(position);
    has_unary_plus
        || outline.mentions_in(statement.clone(), &NUMBER_PARSERS)
        || outline.mentions_in(statement, &JAVA_NUMBER_READERS)
}

fn input_read_at<'a>(outline: &'a Outline<'a>, position: usize) -> InputRead<'a> {
    let statement = outline.statement_around(position);
    let (variable, value_count) = match outline.text_at(position) {
        "cin" => {
            let target_positions = (position + 2..statement.end).take_while(|&token| {
                outline.tokens[token].is_word() || matches!(outline.text_at(token), "." | "->")
            });
            (
                target_positions.last().map(|token| outline.text_at(token)),
                (position..statement.end).filter(|&token| outline.text_at(token) == ">>").count(),
            )
        }
        "scanf" | "scanf_s" => {
            let items = split_at_commas(&outline.tokens, (position + 1).min(outline.tokens.len() - 1));
            (items.get(1).map(|item| outline.text_before(item.end)), items.len().saturating_sub(1))
        }
        _ => (
            outline.assigned_name(position),
            if outline.mentions_in(statement.clone(), &["split"]) { 2 } else { 1 },
        ),
    };
    // The prompt is in the call, or in one of the few statements before it.
    let preceding_tokens = outline.tokens[statement.start.saturating_sub(24)..statement.start].iter().rev();
    let call_tokens =
        outline.tokens[position..statement.end].iter().filter(|_| outline.language == Language::Python);
    let prompt = call_tokens
        .chain(preceding_tokens)
        .filter_map(|token| token.string_content())
        .find(|text| *text != "__main__" && text.len() > 2);
    InputRead { variable, is_number: is_parsed_as_number(outline, position), value_count, prompt }
}

fn size_from_arguments(outline: &Outline, has_hard_coded_size: bool) -> Option<SizeInput> {
    let size_input = |method, is_certain| SizeInput { method, is_certain, prompt: None };
    if let Some(name) = size_option(outline) {
        return Some(size_input(
            if name.starts_with('-') { InputMethod::Option(name.to_owned()) } else { InputMethod::Argument },
            true,
        ));
    }
    let main_parameter = || outline.main_function()?.parameters.last().map(|parameter| parameter.name);
    let (list_name, first_argument_index) = match outline.language {
        Language::Python => (
            outline
                .find_sequence(&["argv"])
                .find_map(|position| argv_alias(outline, position))
                .unwrap_or("argv"),
            1,
        ),
        Language::Java => (main_parameter()?, 0),
        Language::C | Language::Cpp => (main_parameter()?, 1),
        Language::JavaScript => ("argv", 2),
    };
    let use_positions: Vec<usize> = outline
        .find_sequence(&[list_name, "["])
        .filter(|&position| outline.text_at(position + 2) != "]")
        .collect();
    let subscript_at = |position: usize| outline.tokens.get(position + 2).and_then(|token| token.integer());
    let may_be_size = |&position: &usize| {
        subscript_at(position).is_none_or(|index| index >= first_argument_index)
            && !is_compared_with_word(outline, position)
    };
    let use_positions: Vec<usize> = use_positions.into_iter().filter(may_be_size).collect();
    if use_positions.is_empty() && (outline.language != Language::JavaScript || !outline.mentions(&["argv"]))
    {
        return None;
    }
    let is_size = |position: usize| {
        let is_named_as_size = outline.assigned_name(position).and_then(SizeNameKind::of).is_some();
        is_named_as_size || is_parsed_as_number(outline, position) && !has_hard_coded_size
    };
    Some(size_input(
        InputMethod::Argument,
        use_positions.iter().any(|&position| is_size(position))
            && use_positions.iter().all(|&position| subscript_at(position) == Some(first_argument_index)),
    ))
}

/// Whether the argument at `list_position` is only compared with a word, as in `argv[1] == "-v"`.
fn is_compared_with_word(outline: &Outline, list_position: usize) -> bool {
    let after_subscript = closing_bracket_index(&outline.tokens, list_position + 1) + 1;
    let is_string =
        |position: usize| outline.tokens.get(position).is_some_and(|token| token.string_content().is_some());
    matches!(outline.text_at(after_subscript), "==" | "!=") && is_string(after_subscript + 1)
        || outline.text_at(after_subscript + 1).starts_with("equals") && is_string(after_subscript + 3)
        || outline.text_at(list_position.wrapping_sub(2)) == "strcmp"
}

/// The variable that `argv` is assigned to, as in `words = sys.argv`.
fn argv_alias<'a>(outline: &Outline<'a>, position: usize) -> Option<&'a str> {
    outline.assigned_name(position).filter(|_| outline.statement_around(position).end == position + 1)
}

/// The name of an `argparse` argument that is the size.
fn size_option<'a>(outline: &'a Outline<'a>) -> Option<&'a str> {
    outline.find_sequence(&["add_argument", "("]).find_map(|position| {
        let items = split_at_commas(&outline.tokens, position + 1);
        let names: Vec<&str> =
            items.iter().filter_map(|item| outline.tokens.get(item.start)?.string_content()).collect();
        names.iter().any(|name| SizeNameKind::of(name).is_some()).then(|| names[0])
    })
}
