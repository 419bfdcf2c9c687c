//! Finds the call that starts a program which only defines functions. The size is the call's only argument: no
//! others are invented.
//!
//! Not translated: this file's string literals are source code.

use crate::{
    judge::source::{Function, SizeNameCertainty, SourceOutline, words_of},
    options::Language,
    puzzle::Size,
};

/// A function may be the solver if its name contains one of these.
const SOLVER_WORDS: [&str; 8] = ["solve", "solution", "queen", "total", "main", "run", "count", "search"];
/// A function is a helper if its name starts with one of these words, unless it leads to a recursion.
const HELPER_WORDS: [&str; 13] = [
    "print", "test", "show", "display", "is", "has", "init", "create", "make", "place", "remove", "draw",
    "get",
];

pub(super) struct Call {
    /// The call's source, with `n` for the size.
    pub text: String,
    pub takes_size: bool,
    /// A size that is hard-coded in the call.
    pub fixed_size: Option<Size>,
    /// Whether the called function is surely the entry point.
    pub is_certainly_entry_point: bool,
}

impl Call {
    /// A call that the user gave with `--call`.
    pub(super) fn from_user_text(text: &str, language: Language) -> Self {
        let outline = SourceOutline::new(text, language);
        let largest_number =
            outline.tokens.iter().filter_map(|token| token.integer()).max().filter(|&side| side > 1);
        Self {
            text: text.to_owned(),
            takes_size: outline.mentions(&["n", "N"]),
            fixed_size: largest_number.and_then(|side| Size::new(side as usize).ok()),
            is_certainly_entry_point: true,
        }
    }
}

/// A call of the function that looks most like the entry point.
pub(super) fn find_call(outline: &SourceOutline) -> Option<Call> {
    let ranked_calls = outline.functions.iter().rev().filter_map(|function| {
        let call = call_of(outline, function)?;
        let uses_function = |other: &Function| {
            other.name != function.name && outline.mentions_in(other.token_range.clone(), &[function.name])
        };
        let has_no_caller = !outline.functions.iter().any(uses_function);
        let rank = [
            call.is_certainly_entry_point,
            has_no_caller,
            call.takes_size,
            function.name.to_lowercase().contains("solve"),
        ];
        Some((rank, call))
    });
    let find_constructor_call =
        || outline.functions.iter().find_map(|function| constructor_call(outline, function));
    ranked_calls.max_by_key(|(rank, _)| *rank).map(|(_, call)| call).or_else(find_constructor_call)
}

/// A call of a constructor that takes the size and runs the whole search.
fn constructor_call(outline: &SourceOutline, function: &Function) -> Option<Call> {
    // The driver prints the new object, so skip classes whose printed form could look like an answer.
    let defines_any = |names: &[&str]| outline.functions.iter().any(|other| names.contains(&other.name));
    let new_keyword = match outline.language {
        Language::Java if !defines_any(&["toString", "iterator"]) => "new ",
        Language::Python if !defines_any(&["__repr__", "__iter__"]) => "",
        _ => return None,
    };
    let takes_size = size_argument(function, false) == Some("n");
    (function.is_constructor() && takes_size && outline.leads_to_recursion(function)).then(|| Call {
        text: format!("{new_keyword}{}(n)", function.class_names.join(".")),
        takes_size,
        fixed_size: None,
        is_certainly_entry_point: false,
    })
}

/// A call of `function`, if it looks like a solver that needs no argument but the size.
fn call_of(outline: &SourceOutline, function: &Function) -> Option<Call> {
    let words = words_of(function.name);
    let name = words.concat();
    let is_nested = outline
        .functions
        .iter()
        .filter(|outer| outer.token_range.contains(&function.token_range.start))
        .count()
        > 1;
    let is_solver = SOLVER_WORDS.iter().any(|word| name.contains(word));
    let is_helper = HELPER_WORDS.contains(&words.first()?.as_str()) && !outline.leads_to_recursion(function);
    if is_nested || function.is_constructor() || !is_solver || is_helper {
        return None;
    }
    // Online judges such as LeetCode prescribe these names, and pass the size as the only argument.
    let is_online_judge_method = function.class_names == ["Solution"] && name.contains("queen")
        || matches!(name.as_str(), "solvenqueens" | "totalnqueens");
    let argument = size_argument(function, is_online_judge_method)?;
    let class_path = function.class_names.join(if outline.language == Language::Cpp { "::" } else { "." });
    let mut constructors = outline
        .functions
        .iter()
        .filter(|other| other.is_constructor() && other.class_names == function.class_names)
        .peekable();
    let constructor_argument = match constructors.peek() {
        Some(_) if !function.has_modifier("static") => {
            constructors.filter_map(|constructor| size_argument(constructor, false)).max()?
        }
        _ => "",
    };
    let receiver_prefix = match outline.language {
        _ if class_path.is_empty() => String::new(),
        Language::Java | Language::JavaScript if function.has_modifier("static") => format!("{class_path}."),
        Language::Java | Language::JavaScript => format!("new {class_path}({constructor_argument})."),
        _ => format!("{class_path}({constructor_argument})."),
    };
    Some(Call {
        text: format!("{receiver_prefix}{}({argument})", function.name),
        takes_size: !argument.is_empty() || !constructor_argument.is_empty(),
        fixed_size: None,
        is_certainly_entry_point: !outline.is_recursive(function)
            && (is_online_judge_method || outline.leads_to_recursion(function) && !argument.is_empty()),
    })
}

/// The argument to pass: `n` if the function takes just the size, or an empty string if it takes nothing.
fn size_argument(function: &Function, is_online_judge_method: bool) -> Option<&'static str> {
    let Some((first_parameter, other_parameters)) = function.parameters.split_first() else {
        return Some("");
    };
    let is_size = first_parameter.may_be_number
        && (is_online_judge_method || SizeNameCertainty::of(first_parameter.name).is_some());
    match other_parameters.iter().all(|other| other.has_default) {
        true if is_size => Some("n"),
        true if first_parameter.has_default => Some(""),
        _ => None,
    }
}
