//! One source file's tokens, classes and functions, and which functions use which.

use std::ops::Range;

use super::{
    functions::{Class, Function, find_classes, find_functions},
    tokens::{Token, bracket_depth_change, tokenize},
};
use crate::options::Language;

/// The most tokens that are read from a source. The analysis is quadratic, and no N queens program comes near this
/// length.
const MAX_TOKENS: usize = 30_000;

pub(in crate::judge) struct SourceOutline<'a> {
    pub language: Language,
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub classes: Vec<Class<'a>>,
    pub functions: Vec<Function<'a>>,
}

impl<'a> SourceOutline<'a> {
    pub(in crate::judge) fn new(text: &'a str, language: Language) -> Self {
        let mut tokens = tokenize(text, language);
        tokens.truncate(MAX_TOKENS);
        let classes = find_classes(&tokens, language);
        let functions = find_functions(&tokens, &classes, language);
        Self { language, text, tokens, classes, functions }
    }

    /// The text of a token, or an empty string if the index is out of range.
    pub(in crate::judge) fn text_at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The text of the token before `index`, or an empty string if there is none.
    pub(in crate::judge) fn text_before(&self, index: usize) -> &'a str {
        self.text_at(index.wrapping_sub(1))
    }

    pub(in crate::judge) fn has_unmatched_bracket(&self) -> bool {
        self.tokens.iter().map(bracket_depth_change).sum::<i32>() != 0
    }

    pub(in crate::judge) fn mentions(&self, words: &[&str]) -> bool {
        self.mentions_in(0..self.tokens.len(), words)
    }

    pub(in crate::judge) fn mentions_in(&self, range: Range<usize>, words: &[&str]) -> bool {
        self.tokens[range].iter().any(|token| words.contains(&token.text))
    }

    /// The indices at which this sequence of tokens starts.
    pub(in crate::judge) fn find_sequence(&self, sequence: &[&str]) -> impl Iterator<Item = usize> {
        let starts_here = move |&position: &usize| {
            sequence.iter().zip(position..).all(|(text, position)| self.text_at(position) == *text)
        };
        (0..self.tokens.len()).filter(starts_here)
    }

    /// The token range of the statement, or of a block's header such as `if (x) {`, that holds the token at `index`.
    pub(in crate::judge) fn statement_around(&self, index: usize) -> Range<usize> {
        let statements_end_at_newline = matches!(self.language, Language::Python | Language::JavaScript);
        // Only the first token on a source line has an `indent`.
        let starts_statement = |&position: &usize| {
            statements_end_at_newline && self.tokens[position].indent.is_some()
                || self.language != Language::Python && matches!(self.text_before(position), ";" | "{" | "}")
        };
        let start = (0..=index).rev().find(starts_statement).unwrap_or(0);
        start..(index + 1..self.tokens.len()).find(starts_statement).unwrap_or(self.tokens.len())
    }

    /// The name that the statement around this token assigns to.
    pub(in crate::judge) fn assigned_name(&self, index: usize) -> Option<&'a str> {
        let equals_index =
            (self.statement_around(index).start..index).find(|&position| self.text_at(position) == "=")?;
        let has_type_annotation =
            self.language == Language::Python && self.text_at(equals_index.wrapping_sub(2)) == ":";
        Some(self.text_at(equals_index.wrapping_sub(if has_type_annotation { 3 } else { 1 })))
    }

    /// Whether a statement has a symbol outside all of its brackets.
    pub(in crate::judge) fn has_symbol_outside_brackets(
        &self,
        statement: Range<usize>,
        is_wanted: fn(&str) -> bool,
    ) -> bool {
        let mut depth = 0;
        self.tokens[statement].iter().any(|token| {
            depth += bracket_depth_change(token);
            depth == 0 && is_wanted(token.text)
        })
    }

    /// The innermost function around a token.
    pub(in crate::judge) fn function_at(&self, index: usize) -> Option<&Function<'a>> {
        self.functions.iter().rfind(|function| function.token_range.contains(&index))
    }

    pub(in crate::judge) fn is_top_level(&self, index: usize) -> bool {
        self.function_at(index).is_none()
            && !self.classes.iter().any(|class| class.token_range.contains(&index))
    }

    pub(in crate::judge) fn main_function(&self) -> Option<&Function<'a>> {
        self.functions.iter().find(|function| function.name == "main")
    }

    /// The functions whose names are used at `token_indices`, and all the functions that those use in turn.
    pub(in crate::judge) fn functions_reached_from(
        &self,
        token_indices: impl Iterator<Item = usize>,
    ) -> Vec<&Function<'a>> {
        let mut reached_functions: Vec<&Function> = Vec::new();
        let mut pending_positions: Vec<usize> = token_indices.collect();
        while let Some(position) = pending_positions.pop() {
            for function in self.functions.iter().filter(|function| function.name == self.text_at(position)) {
                if function.token_range.start != position
                    && !reached_functions.iter().any(|earlier| std::ptr::eq(*earlier, function))
                {
                    reached_functions.push(function);
                    pending_positions.extend(function.token_range.clone());
                }
            }
        }
        reached_functions
    }

    pub(in crate::judge) fn is_recursive(&self, function: &Function) -> bool {
        let call_positions =
            function.token_range.clone().filter(|&position| self.text_at(position + 1) == "(");
        !function.is_constructor()
            && self.functions_reached_from(call_positions).iter().any(|other| std::ptr::eq(*other, function))
    }

    /// Whether the function, or one that it uses, is recursive.
    pub(in crate::judge) fn leads_to_recursion(&self, function: &Function) -> bool {
        self.functions_reached_from(function.token_range.clone()).iter().any(|other| self.is_recursive(other))
    }
}
