//! Parses the statements of the languages that use braces: C, C++, Java and JavaScript.
//!
//! Not translated: this file's string literals are words to recognise in source code.

use super::{Kind, expressions::Precedence, parser::Parser};
use crate::options::Language;

const CLASS_KEYWORDS: [&str; 7] = ["class", "struct", "union", "interface", "enum", "record", "namespace"];

impl Parser<'_> {
    /// The statements before the token at `end`.
    pub(super) fn statements_until(&mut self, end: usize) -> Vec<usize> {
        let mut statements = Vec::new();
        while self.position < end {
            let start = self.position;
            self.skip_labels();
            if self.position < end {
                statements.push(self.nested(Self::statement));
            }
            self.position = self.position.max(start + 1);
        }
        statements
    }

    /// Skips what may come before a statement: labels, `public:`, annotations, `template <…>` and `export`.
    fn skip_labels(&mut self) {
        loop {
            let next = self.position + 1;
            self.position = match self.peek() {
                "case" | "default" if self.is_in_function || self.text_at(next) == ":" => {
                    self.find_from(next, &[":", "->"]) + 1
                }
                "export" | "default" if self.language == Language::JavaScript => next,
                "@" if self.text_at(next + 1) == "(" => self.index_after(next + 1),
                "@" => next + 1,
                "template" if let Some(end) = self.end_of_type_arguments(next) => end,
                _ if self.is_word_at(self.position) && self.text_at(next) == ":" => next + 1,
                _ => return,
            };
        }
    }

    /// A block in braces, or a single statement as a block.
    pub(super) fn body(&mut self) -> usize {
        let start = self.position;
        if self.peek() != "{" {
            let statement = self.nested(Self::statement);
            return self.finish(Kind::Block, start, vec![statement]);
        }
        let end = self.index_after(start);
        let opening_brace = self.advance();
        let statements = self.statements_until(end - 1);
        self.position = end.max(self.position);
        self.finish_labelled(Kind::Block, start, opening_brace, statements)
    }

    fn statement(&mut self) -> usize {
        let start = self.position;
        let (kind, children) = match self.peek() {
            "{" => return self.body(),
            "for" => return self.for_loop(),
            "if" => {
                let mut parts = vec![self.condition(), self.body()];
                parts.extend(self.accept("else").then(|| self.body()));
                (Kind::If, parts)
            }
            "while" => (Kind::While, vec![self.condition(), self.body()]),
            "do" => {
                self.advance();
                let body = self.body();
                let condition = self.condition();
                self.accept(";");
                (Kind::DoWhile, vec![condition, body])
            }
            "return" => {
                self.advance();
                let ends_at_line = self.language == Language::JavaScript && self.is_at_line_start();
                let has_value = !matches!(self.peek(), ";" | "}") && !ends_at_line;
                (
                    Kind::Return,
                    has_value.then(|| self.expression_list(Precedence::Lowest)).into_iter().collect(),
                )
            }
            "break" | "continue" => {
                self.advance();
                self.position += usize::from(self.is_word_at(self.position) && !self.is_at_line_start());
                (Kind::Jump, Vec::new())
            }
            "switch" | "try" => (Kind::OtherStatement, self.blocks_of_switch_or_try()),
            ";" | "goto" | "throw" | "using" | "import" | "package" | "assert" | "friend"
            | "static_assert" => {
                return self.skip_statement();
            }
            _ => return self.definition_or_expression(),
        };
        if matches!(kind, Kind::Return | Kind::Jump) {
            self.accept(";");
        }
        self.finish(kind, start, children)
    }

    fn definition_or_expression(&mut self) -> usize {
        let start = self.position;
        if let Some(body_index) = self.class_body_index() {
            return self.class(body_index);
        }
        if self.peek() == "typedef" {
            return self.skip_statement();
        }
        if self.is_at_function() {
            return self.function();
        }
        if let Some(index) = self.first_declarator_index() {
            return self.declaration(index, true);
        }
        if self.is_at_macro_loop() {
            let name = self.skip_to(start + 1, Kind::Name);
            let arguments = self.brackets();
            let parts = vec![self.finish(Kind::Call, start, vec![name, arguments]), self.body()];
            return self.finish(Kind::MacroLoop, start, parts);
        }
        let expression = self.expression_list(Precedence::Lowest);
        if self.accept(";") || self.language == Language::JavaScript {
            return self.finish(Kind::ExpressionStatement, start, vec![expression]);
        }
        // It was not an expression after all.
        self.position = self.find_from(self.position, &[";", "{"]);
        self.accept(";");
        let unknown = self.finish(Kind::Other, start, vec![expression]);
        self.finish(Kind::OtherStatement, start, vec![unknown])
    }

    fn skip_statement(&mut self) -> usize {
        let start = self.position;
        let is_over = |parser: &Self| {
            let ends_at_line = parser.language == Language::JavaScript && parser.position > start;
            matches!(parser.peek(), ";" | "}" | "") || ends_at_line && parser.is_at_line_start()
        };
        while !is_over(self) {
            self.position = self.index_after(self.position);
        }
        self.accept(";");
        self.finish(Kind::OtherStatement, start, Vec::new())
    }

    /// The condition in round brackets that follows the next token.
    fn condition(&mut self) -> usize {
        self.position = self.find_from(self.position, &["("]);
        let end = self.index_after(self.position);
        self.advance();
        let condition = self.header_part(end - 1);
        self.position = end;
        condition
    }

    /// The part of a statement's header that ends before the token at `end`.
    fn header_part(&mut self, end: usize) -> usize {
        let start = self.position;
        let expression = self.expression_list(Precedence::Lowest);
        if std::mem::replace(&mut self.position, end) == end {
            expression
        } else {
            self.finish(Kind::Other, start, vec![expression])
        }
    }

    fn for_loop(&mut self) -> usize {
        let start = self.position;
        let open_index = self.find_from(start, &["("]);
        let close_index = self.index_after(open_index) - 1;
        self.position = open_index + 1;
        let first_semicolon = self.find_from(self.position, &[";"]);
        let is_for_each = first_semicolon >= close_index;
        let first_end =
            if is_for_each { self.find_from(self.position + 1, &[":", "of", "in"]) } else { first_semicolon };
        let first = match self.first_declarator_index() {
            Some(index) => self.declaration(index, false),
            None if is_for_each => self.skip_to(first_end, Kind::Other),
            None => self.header_part(first_end),
        };
        self.position = first_end + 1;
        let mut parts = vec![first];
        if !is_for_each {
            parts.push(self.header_part(self.find_from(self.position, &[";"])));
            self.advance();
        }
        parts.push(self.header_part(close_index));
        self.position = close_index.max(start) + 1;
        parts.push(self.body());
        self.finish(if is_for_each { Kind::ForEach } else { Kind::For }, start, parts)
    }

    fn blocks_of_switch_or_try(&mut self) -> Vec<usize> {
        let mut blocks = Vec::new();
        while blocks.is_empty() || matches!(self.peek(), "catch" | "finally") {
            self.position = self.find_from(self.position, &["{"]);
            blocks.push(self.body());
        }
        blocks
    }

    /// Whether the next tokens are a call that is followed by a statement, and not by a semicolon or an operator.
    fn is_at_macro_loop(&self) -> bool {
        let after_call = self.index_after(self.position + 1);
        matches!(self.language, Language::C | Language::Cpp)
            && self.is_word_at(self.position)
            && self.text_at(self.position + 1) == "("
            && (self.text_at(after_call) == "{" || self.is_word_at(after_call))
    }

    /// The index of the brace that opens a class's body, if the next tokens are its header.
    fn class_body_index(&self) -> Option<usize> {
        let keyword_index = (self.position..)
            .take_while(|&index| self.is_word_at(index))
            .find(|&index| CLASS_KEYWORDS.contains(&self.text_at(index)))?;
        let is_record = self.text_at(keyword_index) == "record" && self.language == Language::Java;
        let has_name = self.is_word_at(keyword_index + 1) || self.text_at(keyword_index + 1) == "{";
        let ends: &[&str] = if is_record { &["{", ";", "="] } else { &["{", ";", "=", "("] };
        Some(self.find_from(keyword_index, ends)).filter(|&index| has_name && self.text_at(index) == "{")
    }

    fn class(&mut self, body_index: usize) -> usize {
        let start = std::mem::replace(&mut self.position, body_index);
        let was_in_function = std::mem::replace(&mut self.is_in_function, false);
        let body = self.body();
        self.is_in_function = was_in_function;
        let header = &self.tokens[start..body_index];
        let declares_variables = matches!(self.language, Language::C | Language::Cpp)
            && header.iter().all(|token| token.text != "namespace");
        if declares_variables {
            self.position = self.find_from(self.position, &[";"]);
            self.accept(";");
        }
        self.finish(Kind::OtherStatement, start, vec![body])
    }
}
