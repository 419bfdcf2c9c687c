//! Finds the classes and the functions among a source's tokens.
//!
//! Not translated: this file's string literals are words to recognise in source code.

use std::ops::Range;

use super::tokens::{Token, closing_bracket_index, split_at_commas};
use crate::options::Language;

const NON_FUNCTION_KEYWORDS: [&str; 10] =
    ["if", "for", "while", "switch", "catch", "try", "synchronized", "return", "function", "with"];
const CLASS_KEYWORDS: [&str; 5] = ["class", "struct", "interface", "enum", "record"];

pub(in crate::judge) struct Class<'a> {
    pub name: &'a str,
    /// The class's tokens, from its keyword to the end of its body.
    pub token_range: Range<usize>,
}

pub(in crate::judge) struct Parameter<'a> {
    pub name: &'a str,
    pub has_default: bool,
    /// Whether the parameter has an integer type, or no declared type.
    pub may_be_number: bool,
}

pub(in crate::judge) struct Function<'a> {
    /// A constructor has its class's name.
    pub name: &'a str,
    /// The names of the enclosing classes, outermost first.
    pub class_names: Vec<&'a str>,
    /// The words before the function's name, such as `static` and `void`.
    pub modifiers: Vec<&'a str>,
    /// The parameters, without `self`.
    pub parameters: Vec<Parameter<'a>>,
    /// The function's tokens, from its name to the end of its body.
    pub token_range: Range<usize>,
}

impl Function<'_> {
    pub(in crate::judge) fn is_constructor(&self) -> bool {
        self.class_names.last() == Some(&self.name)
    }

    pub(in crate::judge) fn has_modifier(&self, modifier: &str) -> bool {
        self.modifiers.contains(&modifier)
    }
}

pub(super) fn find_classes<'a>(tokens: &[Token<'a>], language: Language) -> Vec<Class<'a>> {
    let class_at = |index: usize| {
        let name = tokens
            .get(index + 1)
            .filter(|name| name.is_word() && CLASS_KEYWORDS.contains(&tokens[index].text))?;
        let end = if language == Language::Python {
            end_of_indented_block(tokens, index)?
        } else {
            let ends_class_header = |token: &Token| matches!(token.text, "{" | ";" | "=");
            let open_bracket_index = index + tokens[index..].iter().position(ends_class_header)?;
            let has_parameters =
                tokens[index..open_bracket_index].iter().any(|token| matches!(token.text, "(" | ")"));
            let is_definition =
                tokens[open_bracket_index].text == "{" && (!has_parameters || tokens[index].text == "record");
            if !is_definition {
                return None;
            }
            closing_bracket_index(tokens, open_bracket_index) + 1
        };
        Some(Class { name: name.text, token_range: index..end })
    };
    (0..tokens.len()).filter_map(class_at).collect()
}

pub(super) fn find_functions<'a>(
    tokens: &[Token<'a>],
    classes: &[Class<'a>],
    language: Language,
) -> Vec<Function<'a>> {
    let function_at = |index: usize| {
        let (open_bracket_index, end) = match language {
            _ if !tokens[index].is_word() => None,
            Language::Python => python_function_bounds(tokens, index),
            _ => braced_function_bounds(tokens, index),
        }?;
        let enclosing_classes = classes.iter().filter(|class| class.token_range.contains(&index));
        let mut class_names: Vec<&str> = enclosing_classes.map(|class| class.name).collect();
        if index >= 2 && tokens[index - 1].text == "::" {
            class_names.push(tokens[index - 2].text);
        }
        let name = match tokens[index].text {
            "__init__" | "constructor" => class_names.last()?,
            name => name,
        };
        let preceding_tokens =
            tokens[..index].iter().rev().take_while(|token| !matches!(token.text, ";" | "{" | "}" | ":"));
        let modifiers = preceding_tokens.take(12).map(|token| token.text).collect();
        let parameter_ranges = split_at_commas(tokens, open_bracket_index).into_iter();
        let parameters =
            parameter_ranges.filter_map(|range| parse_parameter(&tokens[range], language)).collect();
        Some(Function { name, class_names, modifiers, parameters, token_range: index..end })
    };
    (0..tokens.len()).filter_map(function_at).collect()
}

/// The indices of the opening bracket of the parameters and of the end of the body, if `index` is a function's name.
fn python_function_bounds(tokens: &[Token], index: usize) -> Option<(usize, usize)> {
    let keyword_index =
        index.checked_sub(1).filter(|&previous_index| tokens[previous_index].text == "def")?;
    (tokens.get(index + 1)?.text == "(").then_some((index + 1, end_of_indented_block(tokens, keyword_index)?))
}

/// Like `python_function_bounds`, for the languages that use braces.
fn braced_function_bounds(tokens: &[Token], index: usize) -> Option<(usize, usize)> {
    let text_at = |index: usize| tokens.get(index).map_or("", |token| token.text);
    if NON_FUNCTION_KEYWORDS.contains(&text_at(index)) || index > 0 && text_at(index - 1) == "new" {
        return None;
    }
    // JavaScript and C++ also assign functions to names.
    let open_bracket_index = match [text_at(index + 1), text_at(index + 2)] {
        ["(", _] => index + 1,
        ["=", "("] => index + 2,
        ["=" | ":", "function"] => {
            (index + 3..index + 5).find(|&open_bracket_index| text_at(open_bracket_index) == "(")?
        }
        ["=", "["] => closing_bracket_index(tokens, index + 2) + 1,
        ["=", _] if text_at(index + 3) == "=>" && text_at(index + 4) == "{" => {
            return Some((index + 1, closing_bracket_index(tokens, index + 4) + 1));
        }
        _ => return None,
    };
    if text_at(open_bracket_index) != "(" {
        return None;
    }
    let close_bracket_index = closing_bracket_index(tokens, open_bracket_index);
    let is_in_signature = |token: &&Token| match text_at(close_bracket_index + 1) {
        // A C++ constructor's initialisers.
        ":" => !matches!(token.text, "{" | "}" | ";"),
        "throws" | "const" | "noexcept" | "override" | "->" => {
            token.is_word() || matches!(token.text, "," | "." | "->")
        }
        _ => token.text == "=>",
    };
    let body_start = close_bracket_index
        + 1
        + tokens[close_bracket_index + 1..].iter().take_while(is_in_signature).count();
    (text_at(body_start) == "{").then(|| (open_bracket_index, closing_bracket_index(tokens, body_start) + 1))
}

/// The index just past the indented block that belongs to the Python statement containing the token at `index`.
fn end_of_indented_block(tokens: &[Token], index: usize) -> Option<usize> {
    let indent = tokens[..=index].iter().rev().find_map(|token| token.indent)?;
    let is_outside_block = |token: &Token| token.indent.is_some_and(|token_indent| token_indent <= indent);
    Some(
        tokens[index + 1..]
            .iter()
            .position(is_outside_block)
            .map_or(tokens.len(), |length| index + 1 + length),
    )
}

fn parse_parameter<'a>(tokens: &[Token<'a>], language: Language) -> Option<Parameter<'a>> {
    let declaration = tokens.split(|token| token.text == "=").next()?;
    let has_default = declaration.len() < tokens.len();
    if matches!(language, Language::Python | Language::JavaScript) {
        let name = declaration.iter().find(|token| token.is_word())?.text;
        return (!matches!(name, "self" | "cls")).then_some(Parameter {
            name,
            has_default,
            may_be_number: true,
        });
    }
    // Commas also separate template arguments, so skip a fragment with unbalanced angle brackets.
    let symbol_count =
        |symbol: &str| declaration.iter().map(|token| token.text.matches(symbol).count()).sum::<usize>();
    let before_array_brackets =
        declaration.split(|token| token.text == "[" && language != Language::Java).next()?;
    let (name, type_tokens) = before_array_brackets
        .split_last()
        .filter(|(_, type_tokens)| !type_tokens.is_empty() && symbol_count("<") <= symbol_count(">"))?;
    let name = if name.is_word() { name } else { type_tokens.iter().rfind(|token| token.is_word())? };
    let is_integer_type_word = |token: &Token| {
        matches!(token.text, "int" | "long" | "unsigned" | "size_t" | "const" | "final" | "Integer")
    };
    Some(Parameter {
        name: name.text,
        has_default,
        may_be_number: type_tokens.iter().all(is_integer_type_word) && symbol_count("[") == 0,
    })
}
