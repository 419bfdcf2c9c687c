//! Parses Python's statements.
//!
//! Not translated: this file's string literals are words to recognise in source code.

use super::{
    Kind,
    expressions::Precedence,
    parser::{NEWLINE, Parser},
};

impl Parser<'_> {
    /// The statements up to the first that is indented by less than `indent`.
    pub(super) fn python_statements(&mut self, indent: usize) -> Vec<usize> {
        let mut statements = Vec::new();
        while !self.is_at_end() && self.next_indent().is_none_or(|next_indent| next_indent >= indent) {
            statements.push(self.nested(Self::python_statement));
        }
        statements
    }

    fn next_indent(&self) -> Option<usize> {
        self.tokens.get(self.position)?.indent
    }

    fn python_statement(&mut self) -> usize {
        let start = self.position;
        let indent = self.next_indent();
        let keyword = self.peek();
        let mut parts = Vec::new();
        let mut name = 0..0;
        let kind = match keyword {
            "if" | "elif" | "while" => {
                self.advance();
                parts.push(self.expression(Precedence::Lowest));
                if keyword == "while" { Kind::While } else { Kind::If }
            }
            "for" => {
                self.advance();
                parts.push(self.expression_list(Precedence::PythonComparison));
                self.accept("in");
                parts.push(self.expression_list(Precedence::Lowest));
                Kind::ForEach
            }
            "def" => {
                self.advance();
                name = self.advance();
                self.position = self.find_from(self.position, &["("]);
                parts = self.parameters();
                Kind::Function
            }
            _ if self.text_at(self.find_from(start, &[NEWLINE]).wrapping_sub(1)) == ":" => {
                Kind::OtherStatement
            }
            "else" | "try" | "except" | "finally" | "with" | "class" => Kind::OtherStatement,
            _ => return self.simple_statement(),
        };
        parts.push(self.suite());
        if kind == Kind::If && self.next_indent() == indent {
            let else_start = self.position;
            if self.peek() == "else" {
                parts.push(self.suite());
            } else if self.peek() == "elif" {
                let inner = self.nested(Self::python_statement);
                parts.push(self.finish(Kind::Block, else_start, vec![inner]));
            }
        }
        self.finish_labelled(kind, start, name, parts)
    }

    /// The block after the next colon.
    fn suite(&mut self) -> usize {
        self.position = self.find_from(self.position, &[":"]) + 1;
        let is_on_own_lines = self.accept(NEWLINE);
        let start = self.position;
        let indent = self.next_indent().filter(|_| is_on_own_lines).unwrap_or(usize::MAX);
        let statements = self.python_statements(indent);
        self.finish(Kind::Block, start, statements)
    }

    fn simple_statement(&mut self) -> usize {
        let start = self.position;
        let end = self.find_from(start, &[NEWLINE, ";"]);
        let (kind, children) = match self.peek() {
            "return" => {
                self.advance();
                let value = (self.position < end).then(|| self.expression_list(Precedence::Lowest));
                (Kind::Return, value.into_iter().collect())
            }
            "break" | "continue" => (Kind::Jump, Vec::new()),
            "pass" | "import" | "from" | "global" | "nonlocal" | "raise" | "assert" | "del" | "@" => {
                (Kind::OtherStatement, Vec::new())
            }
            _ => (Kind::ExpressionStatement, vec![self.nested(Self::python_assignment)]),
        };
        self.position = end.max(self.position).max(start + 1);
        let statement = self.finish(kind, start, children);
        self.accept(";");
        self.accept(NEWLINE);
        statement
    }

    /// An expression, or an assignment, whose sides may be tuples without brackets.
    fn python_assignment(&mut self) -> usize {
        let start = self.position;
        let target = self.expression_list(Precedence::Assignment);
        if self.peek() == ":" {
            self.position = self.find_from(self.position, &["=", NEWLINE, ";"]);
        }
        if self.next_precedence() != Some(Precedence::Assignment) {
            return target;
        }
        let operator = self.advance();
        let value = self.nested(Self::python_assignment);
        self.finish_labelled(Kind::Assignment, start, operator, vec![target, value])
    }
}
