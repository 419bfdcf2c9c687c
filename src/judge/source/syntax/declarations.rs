//! Parses functions, and declarations of variables.
//!
//! Not translated: this file's string literals are words to recognise in source code.

use super::{Kind, expressions::Precedence, parser::Parser};
use crate::{judge::source::tokens::TokenKind, options::Language};

impl Parser<'_> {
    /// The index just past the `<…>` of a type, if that is what starts at `start`.
    pub(super) fn end_of_type_arguments(&self, start: usize) -> Option<usize> {
        let mut depth = 0;
        let mut index = start;
        loop {
            let token = self.tokens.get(index)?;
            match token.text {
                "<" => depth += 1,
                _ if depth == 0 => return None,
                ">" | ">>" | ">>>" => depth -= token.text.len() as i32,
                "," | "::" | "." | "?" | "*" | "&" | "[" | "(" | "+" | "-" => {}
                _ if token.kind != TokenKind::Symbol => {}
                _ => return None,
            }
            index = self.index_after(index);
            if depth <= 0 {
                return Some(index);
            }
        }
    }

    /// The index of the first declarator, if the next tokens declare a variable.
    pub(super) fn first_declarator_index(&self) -> Option<usize> {
        if self.language == Language::JavaScript {
            return matches!(self.peek(), "let" | "const" | "var").then_some(self.position + 1);
        }
        if matches!(self.peek(), "new" | "delete" | "not") {
            return None;
        }
        let mut index = self.position;
        while self.is_word_at(index) {
            index = self.end_of_type_name(index);
            let name_index = (index..).find(|&index| !matches!(self.text_at(index), "*" | "&" | "&&"))?;
            let is_name_last =
                matches!(self.text_at(name_index + 1), "=" | ";" | "," | "[" | "(" | "{" | ":");
            let is_java_array_type = self.language == Language::Java
                && self.text_at(name_index + 1) == "["
                && self.is_word_at(self.end_of_type_name(name_index));
            if self.is_word_at(name_index) && is_name_last && !is_java_array_type {
                return Some(index);
            }
            index = name_index;
        }
        None
    }

    /// The index just past a name such as `int`, `std::vector<int>` or Java's `int[]`.
    fn end_of_type_name(&self, start: usize) -> usize {
        let mut index = start + 1;
        loop {
            index = match (self.text_at(index), self.language) {
                ("::", _) | (".", Language::Java) if self.is_word_at(index + 1) => index + 2,
                ("[", Language::Java) if self.text_at(index + 1) == "]" => index + 2,
                ("<", _) if let Some(end) = self.end_of_type_arguments(index) => end,
                _ => return index,
            };
        }
    }

    /// A declaration. `ends_statement` is false in the header of a loop, whose semicolon is not part of it.
    pub(super) fn declaration(&mut self, first_declarator_index: usize, ends_statement: bool) -> usize {
        let start = std::mem::replace(&mut self.position, first_declarator_index);
        let type_span = self.span_since(start);
        let mut declarators = vec![self.declarator()];
        while self.accept(",") {
            declarators.push(self.declarator());
        }
        if ends_statement {
            self.accept(";");
        }
        self.finish_labelled(Kind::Declaration, start, type_span, declarators)
    }

    fn declarator(&mut self) -> usize {
        let start = self.position;
        while matches!(self.peek(), "*" | "&" | "&&") {
            self.advance();
        }
        // In JavaScript the name may be a pattern in brackets.
        let name_index = self.position;
        self.position = self.index_after(name_index);
        let name = self.span_since(name_index);
        let mut parts = Vec::new();
        while matches!(self.peek(), "[" | "(" | "{") && self.language != Language::JavaScript {
            parts.push(self.brackets());
        }
        if self.accept("=") {
            let value_start = self.position;
            let value = self.expression(Precedence::Lowest);
            parts.push(self.finish(Kind::Initializer, value_start, vec![value]));
        }
        self.finish_labelled(Kind::Declarator, start, name, parts)
    }

    /// Whether the next tokens are the header of a function with a body in braces.
    pub(super) fn is_at_function(&self) -> bool {
        let parameters_index = self.parameters_index();
        let is_javascript = self.language == Language::JavaScript;
        let may_start_here = match self.peek() {
            _ if !self.is_in_function && !is_javascript => true,
            "function" | "async" => is_javascript,
            // A method of a JavaScript class.
            _ => is_javascript && self.text_at(self.index_after(parameters_index)) == "{",
        };
        may_start_here
            && self.text_at(parameters_index) == "("
            && self.text_at(self.find_from(parameters_index, &["{", ";", "="])) == "{"
    }

    /// The index of the round bracket that would open the parameters, if the next tokens were a function's header.
    fn parameters_index(&self) -> usize {
        let mut index = self.position;
        loop {
            index = match self.text_at(index) {
                "operator" => return self.find_from(index + 2, &["(", ";"]),
                "<" if let Some(end) = self.end_of_type_arguments(index) => end,
                "*" | "&" | "::" | "~" | "." | "[" if self.language != Language::JavaScript => {
                    self.index_after(index)
                }
                "*" => index + 1,
                _ if self.is_word_at(index) => index + 1,
                _ => return index,
            };
        }
    }

    pub(super) fn function(&mut self) -> usize {
        let start = self.position;
        self.position = self.parameters_index();
        let has_name = self.position > start && !matches!(self.text_at(self.position - 1), "function" | "*");
        let name = if has_name { self.span_since(self.position - 1) } else { 0..0 };
        let mut parts = self.parameters();
        self.position = self.find_from(self.position, &["{"]);
        // A C++ constructor may initialise its members with braces too.
        while self.language == Language::Cpp
            && matches!(self.text_at(self.index_after(self.position)), "," | "{")
        {
            self.position = self.find_from(self.index_after(self.position), &["{"]);
        }
        parts.push(self.function_body());
        self.finish_labelled(Kind::Function, start, name, parts)
    }

    /// The lambda or function expression that starts at the next token, if one does.
    pub(super) fn function_expression(&mut self) -> Option<usize> {
        let start = self.position;
        let after_parameters = self.text_at(self.index_after(start));
        let mut parts = match (self.language, self.peek(), after_parameters) {
            (Language::JavaScript, "function", _) => return Some(self.function()),
            (Language::Python, "lambda", _) => {
                self.position = self.find_from(start, &[":"]) + 1;
                Vec::new()
            }
            (Language::Cpp, "[", "(" | "{") => {
                self.position = self.index_after(start);
                let parameters = if self.peek() == "(" { self.parameters() } else { Vec::new() };
                self.position = self.find_from(self.position, &["{"]);
                parameters
            }
            (Language::JavaScript, _, "=>") | (Language::Java, _, "->") => {
                let parameters =
                    if self.peek() == "(" { self.parameters() } else { vec![self.parameter(start + 1)] };
                self.advance();
                parameters
            }
            _ => return None,
        };
        parts.push(self.function_body());
        Some(self.finish(Kind::Function, start, parts))
    }

    fn function_body(&mut self) -> usize {
        let was_in_function = std::mem::replace(&mut self.is_in_function, true);
        let has_block = self.peek() == "{" && self.language != Language::Python;
        let body = if has_block { self.body() } else { self.expression(Precedence::Lowest) };
        self.is_in_function = was_in_function;
        body
    }

    /// The parameters in the round brackets that open at the next token.
    pub(super) fn parameters(&mut self) -> Vec<usize> {
        let end = self.index_after(self.position);
        let mut parameters = Vec::new();
        self.advance();
        while self.position + 1 < end {
            let mut comma_index = self.position;
            while comma_index + 1 < end && self.text_at(comma_index) != "," {
                comma_index =
                    self.end_of_type_arguments(comma_index).unwrap_or(self.index_after(comma_index));
            }
            parameters.push(self.parameter(comma_index));
            self.advance();
        }
        self.position = end;
        parameters
    }

    /// The parameter that ends before the token at `end`. Its label is empty if it has no name.
    fn parameter(&mut self, end: usize) -> usize {
        let start = self.position;
        let has_types = !matches!(self.language, Language::Python | Language::JavaScript);
        let mut word_indices = std::iter::successors(Some(start), |&index| Some(self.index_after(index)))
            .take_while(|&index| index < end && self.text_at(index) != "=")
            .filter(|&index| self.is_word_at(index));
        let name_index = if has_types {
            let is_last_token =
                |&index: &usize| index + 1 == end || matches!(self.text_at(index + 1), "[" | "=");
            word_indices.skip(1).last().filter(is_last_token)
        } else {
            word_indices.next()
        };
        let name = name_index.map_or(0..0, |index| self.tokens[index].start..self.tokens[index].end());
        self.position = end;
        self.finish_labelled(Kind::Parameter, start, name, Vec::new())
    }
}
