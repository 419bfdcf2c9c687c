//! What a node of the syntax tree means, in the same terms for every language.
//!
//! Not translated: this file's string literals are words to recognise in source code.

use std::ops::Range;

use super::{Kind, Node};
use crate::options::Language;

const CONSTANTS: [&str; 9] =
    ["true", "false", "True", "False", "null", "None", "NULL", "nullptr", "undefined"];
const INTEGER_TYPE_WORDS: [&str; 14] = [
    "int", "long", "short", "unsigned", "signed", "size_t", "uint32_t", "uint64_t", "ll", "const", "final",
    "static", "private", "register",
];
/// The methods that change the collection that they are called on.
const MUTATING_METHODS: [&str; 30] = [
    "add",
    "addLast",
    "append",
    "assign",
    "clear",
    "delete",
    "discard",
    "emplace",
    "emplace_back",
    "erase",
    "fill",
    "flip",
    "insert",
    "pop",
    "pop_back",
    "pop_front",
    "push",
    "push_back",
    "push_front",
    "put",
    "remove",
    "removeLast",
    "replace",
    "reset",
    "resize",
    "set",
    "shift",
    "splice",
    "unshift",
    "update",
];
const PRINT_NAMES: [&str; 11] = [
    "print", "println", "printf", "cout", "puts", "putchar", "log", "pprint", "stdout", "cprintf", "printf_s",
];

impl<'a> Node<'a> {
    pub(in crate::judge) fn is_loop(self) -> bool {
        matches!(self.kind(), Kind::While | Kind::DoWhile | Kind::For | Kind::ForEach | Kind::MacroLoop)
    }

    /// Whether this is a statement that holds no others and declares nothing.
    pub(in crate::judge) fn is_simple_statement(self) -> bool {
        matches!(self.kind(), Kind::ExpressionStatement | Kind::Return | Kind::Jump)
    }

    /// The statement that this node is, or is a part of.
    pub(in crate::judge) fn statement(self) -> Self {
        [self].into_iter().chain(self.ancestors()).find(|node| node.has_parent(Kind::Block)).unwrap_or(self)
    }

    pub(in crate::judge) fn enclosing_function(self) -> Option<Self> {
        self.ancestors().find(|node| node.is(Kind::Function))
    }

    /// The nearest loop around this node, within its function.
    pub(in crate::judge) fn enclosing_loop(self) -> Option<Self> {
        self.ancestors().take_while(|node| !node.is(Kind::Function)).find_map(|node| match node.kind() {
            Kind::Brackets => node.children().rfind(|item| item.is(Kind::Comprehension)),
            _ => node.is_loop().then_some(node),
        })
    }

    /// Whether this node is evaluated as the program runs, and was parsed with confidence.
    pub(in crate::judge) fn is_evaluated(self) -> bool {
        let runs_top_level = matches!(self.language(), Language::Python | Language::JavaScript);
        let is_opaque = |node: Self| match node.kind() {
            Kind::Other => true,
            Kind::Prefix => node.label() == "sizeof",
            Kind::Function => node.tree().text
                [node.span().start..node.label_span().end.max(node.span().start)]
                .contains("constexpr"),
            _ => false,
        };
        (runs_top_level || self.enclosing_function().is_some()) && !self.ancestors().any(is_opaque)
    }

    /// The white space before this node, if the node starts its line.
    pub(in crate::judge) fn indentation(self) -> Option<&'a str> {
        let before = &self.tree().text[..self.span().start];
        Some(before.rsplit('\n').next()?).filter(|line_start| line_start.trim().is_empty())
    }

    /// Whether this statement follows a label, which a `continue` may name.
    pub(in crate::judge) fn has_statement_label(self) -> bool {
        self.tree().text[..self.span().start].trim_end().ends_with(':')
    }

    pub(in crate::judge) fn has_braces(self) -> bool {
        self.is(Kind::Block) && self.label() == "{"
    }

    /// The bytes of a block or of brackets, without the brackets themselves.
    pub(in crate::judge) fn inner_span(self) -> Range<usize> {
        let Range { start, end } = self.span();
        if self.label().is_empty() || end < start + 2 {
            start..end
        } else {
            start + 1..self.tree().text.floor_char_boundary(end - 1)
        }
    }

    /// The condition of an `if`, a loop or a conditional expression.
    pub(in crate::judge) fn condition(self) -> Option<Self> {
        match self.kind() {
            Kind::If | Kind::While | Kind::DoWhile | Kind::Conditional => Some(self.child(0)),
            Kind::For => Some(self.child(1)),
            _ => None,
        }
    }

    /// What a loop of a language with braces counts with: its variable, or else the first thing that it compares.
    pub(in crate::judge) fn loop_variable(self) -> Option<&'a str> {
        let variable = match self.kind() {
            Kind::ForEach if self.child(0).is(Kind::Declaration) => {
                let declarator = self.child(0).child(0);
                let is_pattern = declarator.label().starts_with(['[', '{']);
                return (!is_pattern).then(|| declarator.label());
            }
            Kind::For | Kind::While => {
                self.condition()?.subtree().find(|node| node.is_comparison())?.child(0)
            }
            Kind::MacroLoop if self.child(0).arguments().len() > 1 => {
                self.child(0).arguments().next().filter(|node| node.is(Kind::Name))?
            }
            _ => return None,
        };
        let is_always_evaluated = self.is(Kind::MacroLoop)
            || self.condition().is_some_and(|condition| condition.span().start == variable.span().start);
        (is_always_evaluated && variable.is_pure() && !variable.is_literal()).then(|| variable.text())
    }

    /// The arguments of a call, or the items of a subscript.
    pub(in crate::judge) fn arguments(
        self,
    ) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        self.child(1).children()
    }

    /// The index of a subscript that is not a slice.
    pub(in crate::judge) fn index(self) -> Option<Self> {
        self.is(Kind::Index).then(|| self.child(1).sole_item())?
    }

    /// What these brackets hold, if that is one expression and nothing more.
    pub(in crate::judge) fn sole_item(self) -> Option<Self> {
        self.last_child().filter(|item| item.text() == self.tree().text[self.inner_span()].trim())
    }

    pub(in crate::judge) fn is_parenthesized(self) -> bool {
        let is_arguments = self.parent().is_some_and(|parent| {
            parent.is(Kind::Call) && parent.child(1) == self || parent.is(Kind::Declarator)
        });
        self.is(Kind::Brackets) && self.label() == "(" && !is_arguments && self.sole_item().is_some()
    }

    pub(in crate::judge) fn without_parentheses(self) -> Self {
        let inner = |node: &Self| node.last_child().filter(|_| node.is_parenthesized());
        std::iter::successors(Some(self), inner).last().unwrap_or(self)
    }

    /// The last name in a call's function: `solve` for `self.solve(0)`. It is empty for anything but a call.
    pub(in crate::judge) fn called_name(self) -> &'a str {
        match self.children().next().filter(|_| self.is(Kind::Call)) {
            Some(callee) if callee.is(Kind::Member) => callee.label(),
            Some(callee) => callee.text(),
            None => "",
        }
    }

    /// The object that a method is called on.
    pub(in crate::judge) fn receiver(self) -> Option<Self> {
        (self.is(Kind::Call) && self.child(0).is(Kind::Member)).then(|| self.child(0).child(0))
    }

    /// A function's own name, or else the name that it is assigned to. It is empty if there is neither.
    pub(in crate::judge) fn function_name(self) -> &'a str {
        match self.parent() {
            Some(parent) if self.label().is_empty() && parent.is(Kind::Initializer) => {
                parent.parent().map_or("", Self::label)
            }
            Some(parent) if self.label().is_empty() && parent.is(Kind::Assignment) => {
                parent.child(0).text().rsplit('.').next().unwrap_or_default()
            }
            _ => self.label(),
        }
    }

    /// A function's parameters that have a name, but for Python's `self`.
    pub(in crate::judge) fn parameters(self) -> impl Iterator<Item = Self> + Clone {
        self.children()
            .filter(|node| node.is(Kind::Parameter) && !matches!(node.label(), "" | "self" | "cls"))
    }

    pub(in crate::judge) fn is_literal(self) -> bool {
        match self.kind() {
            Kind::Number | Kind::Text => true,
            Kind::Name => CONSTANTS.contains(&self.text()),
            Kind::Prefix => self.label() == "-" && self.child(0).is(Kind::Number),
            _ => false,
        }
    }

    /// Whether this is a variable or a chain of members, such as `self.board`, and is not being called.
    pub(in crate::judge) fn is_variable(self) -> bool {
        let is_called = self.parent().is_some_and(|parent| parent.is(Kind::Call) && parent.child(0) == self);
        let is_chain = self.subtree().all(|node| matches!(node.kind(), Kind::Name | Kind::Member));
        is_chain && !is_called && !self.is_literal()
    }

    /// Whether evaluating this a second time changes nothing.
    pub(in crate::judge) fn is_pure(self) -> bool {
        self.subtree().all(|node| {
            !matches!(node.kind(), Kind::Call | Kind::Function | Kind::Other) && node.write_target().is_none()
        })
    }

    pub(in crate::judge) fn is_comparison(self) -> bool {
        self.is(Kind::Binary)
            && matches!(self.label(), "==" | "!=" | "===" | "!==" | "<" | "<=" | ">" | ">=" | "in" | "not in")
    }

    pub(in crate::judge) fn is_and_or(self) -> bool {
        self.is(Kind::Binary) && matches!(self.label(), "&&" | "||" | "and" | "or")
    }

    pub(in crate::judge) fn is_negation(self) -> bool {
        self.is(Kind::Prefix) && matches!(self.label(), "!" | "not")
    }

    /// Whether this is one indivisible yes-or-no question: a comparison, or a part of a condition.
    pub(in crate::judge) fn is_test(self) -> bool {
        let joins_tests = |node: Self| node.is_and_or() || node.is_negation() || node.is_parenthesized();
        if joins_tests(self)
            || self.is_literal()
            || matches!(self.kind(), Kind::Empty | Kind::Other | Kind::Tuple)
        {
            return false;
        }
        if self.is_comparison() {
            // In Python, `0 <= x < n` is one comparison.
            return self.language() != Language::Python || !self.parent().is_some_and(Self::is_comparison);
        }
        let outermost = self.ancestors().take_while(|node| node.is_parenthesized()).last().unwrap_or(self);
        outermost.parent().is_some_and(|parent| {
            let is_filter =
                parent.is(Kind::Comprehension) && parent.children().skip(2).any(|node| node == outermost);
            joins_tests(parent) || parent.condition() == Some(outermost) || is_filter
        })
    }

    /// What this assignment, `++` or `--` writes to.
    pub(in crate::judge) fn write_target(self) -> Option<Self> {
        let is_step =
            matches!(self.kind(), Kind::Prefix | Kind::Postfix) && matches!(self.label(), "++" | "--");
        let is_keyword_argument = self.language() == Language::Python && self.has_parent(Kind::Brackets);
        (is_step || self.is(Kind::Assignment) && !is_keyword_argument)
            .then(|| self.child(0).without_parentheses())
    }

    /// What this expression changes, by writing to it or by calling one of its methods.
    pub(in crate::judge) fn changed_place(self) -> Option<Self> {
        self.write_target()
            .or_else(|| self.receiver().filter(|_| MUTATING_METHODS.contains(&self.called_name())))
    }

    /// The variable that this place is in: `self.board` for `self.board[row][column]`.
    pub(in crate::judge) fn root_variable(self) -> Option<Self> {
        let holder = |node: &Self| match node.kind() {
            Kind::Index | Kind::Member => Some(node.child(0).without_parentheses()),
            _ => node.receiver().filter(|_| matches!(node.called_name(), "at" | "get" | "back" | "begin")),
        };
        std::iter::successors(Some(self), holder).find(|node| node.is_variable())
    }

    /// The indices of a chain of subscripts, in the order written.
    pub(in crate::judge) fn indices(self) -> Vec<Self> {
        let subscripts =
            std::iter::successors(Some(self), |node| node.is(Kind::Index).then(|| node.child(0)));
        let mut indices: Vec<Self> = subscripts.filter_map(Self::index).collect();
        indices.reverse();
        indices
    }

    pub(in crate::judge) fn prints(self) -> bool {
        self.subtree().any(|node| match node.kind() {
            Kind::Name => PRINT_NAMES.contains(&node.text()),
            Kind::Member => PRINT_NAMES.contains(&node.label()),
            _ => false,
        })
    }

    /// Whether this declarator or parameter has a plain integer type.
    pub(in crate::judge) fn declares_integer(self) -> bool {
        let text = self.tree().text;
        let shared_type = self.parent().filter(|parent| parent.is(Kind::Declaration)).map_or("", Self::label);
        let Some(before_name) = text.get(self.span().start..self.label_span().start) else { return false };
        let mut words = shared_type.split_whitespace().chain(before_name.split_whitespace());
        let is_array_or_function = text[self.label_span().end..].trim_start().starts_with(['[', '(']);
        let has_type = words.clone().any(|word| !matches!(word, "const" | "static" | "final"));
        has_type && words.all(|word| INTEGER_TYPE_WORDS.contains(&word)) && !is_array_or_function
    }

    /// The value that this declarator is given after its `=`.
    pub(in crate::judge) fn initial_value(self) -> Option<Self> {
        Some(self.last_child().filter(|node| node.is(Kind::Initializer))?.child(0))
    }
}
