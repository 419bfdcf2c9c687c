//! Parses expressions, by the precedence of their operators.
//!
//! Not translated: this file's string literals are words to recognise in source code.

use super::{
    Kind,
    parser::{NEWLINE, Parser},
};
use crate::{judge::source::tokens::TokenKind, options::Language};

/// How tightly an operator binds, from the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedence {
    /// Looser than any operator.
    Lowest,
    Assignment,
    Conditional,
    Or,
    And,
    PythonComparison,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Order,
    Shift,
    Sum,
    Product,
    Power,
}

const PRIMITIVE_TYPES: [&str; 10] =
    ["int", "long", "short", "char", "bool", "float", "double", "void", "unsigned", "size_t"];

impl Parser<'_> {
    /// An expression, or several with commas between them.
    pub(super) fn expression_list(&mut self, looser_than: Precedence) -> usize {
        let start = self.position;
        let mut items = vec![self.expression(looser_than)];
        while self.accept(",") {
            items.push(self.expression(looser_than));
        }
        if let [only_item] = items[..] { only_item } else { self.finish(Kind::Tuple, start, items) }
    }

    /// An expression that ends at the first operator whose precedence is `ends_at` or looser.
    pub(super) fn expression(&mut self, ends_at: Precedence) -> usize {
        self.nested(|parser| {
            let start = parser.position;
            let mut left = parser.prefixed();
            while let Some(precedence) = parser.next_precedence().filter(|&next| next > ends_at) {
                left = parser.operation(start, left, precedence);
            }
            left
        })
    }

    pub(super) fn next_precedence(&self) -> Option<Precedence> {
        let is_python = self.language == Language::Python;
        Some(match self.peek() {
            "=" | "+=" | "-=" | "*=" | "/=" | "%=" | "|=" | "&=" | "^=" | "<<=" | ">>=" | "//=" | "**="
            | ":=" => Precedence::Assignment,
            "?" => Precedence::Conditional,
            "if" if is_python => Precedence::Conditional,
            "||" | "??" | "or" => Precedence::Or,
            "&&" | "and" => Precedence::And,
            "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "is" | "not" if is_python => {
                Precedence::PythonComparison
            }
            "|" => Precedence::BitOr,
            "^" => Precedence::BitXor,
            "&" => Precedence::BitAnd,
            "==" | "!=" | "===" | "!==" => Precedence::Equality,
            "<" | "<=" | ">" | ">=" | "instanceof" => Precedence::Order,
            "in" if self.language == Language::JavaScript => Precedence::Order,
            "<<" | ">>" | ">>>" => Precedence::Shift,
            "+" | "-" => Precedence::Sum,
            "*" | "/" | "%" | "//" => Precedence::Product,
            "**" => Precedence::Power,
            _ => return None,
        })
    }

    /// The operation whose operator is next, and whose left operand starts at `start`.
    fn operation(&mut self, start: usize, left: usize, precedence: Precedence) -> usize {
        let operator_index = self.position;
        self.advance();
        if matches!([self.text_at(operator_index), self.peek()], ["not", "in"] | ["is", "not"]) {
            self.advance();
        }
        let operator = self.span_since(operator_index);
        match precedence {
            Precedence::Assignment => {
                let value = self.expression(Precedence::Lowest);
                self.finish_labelled(Kind::Assignment, start, operator, vec![left, value])
            }
            Precedence::Conditional => {
                let middle = self.expression(Precedence::Lowest);
                self.accept(if self.language == Language::Python { "else" } else { ":" });
                let last = self.expression(Precedence::Assignment);
                let is_condition_in_middle = self.language == Language::Python;
                let children =
                    if is_condition_in_middle { [middle, left, last] } else { [left, middle, last] };
                self.finish(Kind::Conditional, start, children.into())
            }
            _ => {
                let right = self.expression(precedence);
                self.finish_labelled(Kind::Binary, start, operator, vec![left, right])
            }
        }
    }

    /// An operand with its prefix operators.
    fn prefixed(&mut self) -> usize {
        let start = self.position;
        let is_python = self.language == Language::Python;
        let is_javascript = self.language == Language::JavaScript;
        let operand_ends_at = match self.peek() {
            "not" if is_python => Precedence::And,
            "yield" if is_python || is_javascript => Precedence::Lowest,
            "typeof" | "await" | "async" if is_python || is_javascript => Precedence::Power,
            "delete" | "sizeof" if !is_python => Precedence::Power,
            "!" | "not" | "~" | "-" | "+" | "++" | "--" | "*" | "**" | "&" | "..." => Precedence::Power,
            "(" if self.is_at_cast() => Precedence::Power,
            _ => return self.postfixed(),
        };
        self.position = self.index_after(start);
        let operator = self.span_since(start);
        if self.text_at(start) == "yield" {
            self.accept(if is_python { "from" } else { "*" });
        }
        let operand = self.expression(operand_ends_at);
        self.finish_labelled(Kind::Prefix, start, operator, vec![operand])
    }

    fn is_at_cast(&self) -> bool {
        let after = self.index_after(self.position);
        let inside = &self.tokens[self.position + 1..(after - 1).max(self.position + 1)];
        let has_only_type_tokens = inside
            .iter()
            .all(|token| token.is_word() || matches!(token.text, "*" | "<" | ">" | "::" | "[" | "]"));
        let ends_as_type =
            inside.last().is_some_and(|last| last.text == "*" || PRIMITIVE_TYPES.contains(&last.text));
        let is_before_name =
            self.is_word_at(after) && !matches!(self.text_at(after), "and" | "or" | "instanceof");
        let has_casts = !matches!(self.language, Language::Python | Language::JavaScript);
        let is_argument_of_sizeof = self.text_at(self.position.wrapping_sub(1)) == "sizeof";
        has_casts && has_only_type_tokens && (ends_as_type || is_before_name) && !is_argument_of_sizeof
    }

    /// An operand with its calls, subscripts and members.
    fn postfixed(&mut self) -> usize {
        let start = self.position;
        let mut operand = self.primary();
        while self.position > start {
            operand = match self.peek() {
                "(" | "[" => {
                    let kind = if self.peek() == "(" { Kind::Call } else { Kind::Index };
                    let brackets = self.brackets();
                    self.finish(kind, start, vec![operand, brackets])
                }
                "." | "?." | "->" | "::" if self.is_at_member() => {
                    self.advance();
                    let name = self.advance();
                    self.skip_type_arguments();
                    self.finish_labelled(Kind::Member, start, name, vec![operand])
                }
                "++" | "--" if self.language != Language::Python && !self.is_at_line_start() => {
                    let operator = self.advance();
                    self.finish_labelled(Kind::Postfix, start, operator, vec![operand])
                }
                // A C++ value such as `Point{1, 2}`, or a Java array or anonymous class.
                "{" if self.text_at(start) == "new" && self.language == Language::Java
                    || self.language == Language::Cpp && self.text_at(self.position - 1) != ")" =>
                {
                    self.position = self.index_after(self.position);
                    self.finish(Kind::Other, start, vec![operand])
                }
                _ => break,
            };
        }
        operand
    }

    fn is_at_member(&self) -> bool {
        let is_slice = self.language == Language::Python && self.peek() == "::";
        !is_slice && self.is_word_at(self.position + 1)
    }

    fn primary(&mut self) -> usize {
        let start = self.position;
        if let Some(function) = self.function_expression() {
            return function;
        }
        let Some(token) = self.tokens.get(start) else { return self.skip_to(start, Kind::Empty) };
        match (token.kind, token.text) {
            (_, "(" | "[" | "{") => self.brackets(),
            (_, ")" | "]" | "}" | ";" | "," | ":" | "=" | NEWLINE) => self.skip_to(start, Kind::Empty),
            (_, "new") if self.language != Language::Python && self.language != Language::C => {
                self.skip_to(self.find_from(start, &["(", "[", "{", ";"]), Kind::Other)
            }
            (TokenKind::Word, _) => {
                self.advance();
                self.skip_type_arguments();
                self.finish(Kind::Name, start, Vec::new())
            }
            (TokenKind::Number, _) => self.skip_to(start + 1, Kind::Number),
            (TokenKind::StringLiteral, _) => self.skip_to(start + 1, Kind::Text),
            (TokenKind::Symbol, _) => self.skip_to(start + 1, Kind::Other),
        }
    }

    /// Skips the `<int>` of `vector<int>(n)`.
    fn skip_type_arguments(&mut self) {
        let end = self.end_of_type_arguments(self.position).filter(|_| self.language == Language::Cpp);
        if let Some(end) = end.filter(|&end| matches!(self.text_at(end), "(" | "::" | "{")) {
            self.position = end;
        }
    }

    /// The brackets that open at the next token, with the items in them.
    pub(super) fn brackets(&mut self) -> usize {
        let start = self.position;
        let end = self.index_after(start);
        let opening_bracket = self.advance();
        let mut items = Vec::new();
        while self.position + 1 < end {
            match self.peek() {
                "," | ":" | "::" | ";" | "=" | ")" | "]" | "}" | NEWLINE => self.position += 1,
                "for" if self.language == Language::Python => items.push(self.comprehension()),
                _ if self.text_at(start) == "{" && self.is_at_object_method() => items.push(self.function()),
                _ => items.push(self.expression(Precedence::Lowest)),
            }
        }
        self.position = end.max(self.position);
        self.finish_labelled(Kind::Brackets, start, opening_bracket, items)
    }

    fn is_at_object_method(&self) -> bool {
        self.language == Language::JavaScript
            && self.peek() != "function"
            && self.text_at(self.position + 1) == "("
            && self.text_at(self.index_after(self.position + 1)) == "{"
    }

    fn comprehension(&mut self) -> usize {
        let start = self.position;
        self.advance();
        let mut parts = vec![self.expression_list(Precedence::PythonComparison)];
        self.accept("in");
        parts.push(self.expression(Precedence::Conditional));
        while self.accept("if") {
            parts.push(self.expression(Precedence::Conditional));
        }
        self.finish(Kind::Comprehension, start, parts)
    }
}
