//! Which of a program's variables are numbers and which are collections, judged by how they are used, and where each
//! can be named.
//!
//! Not translated: this file's string literals are words to recognise in source code.

use crate::{
    judge::{
        repair::size_placeholders::NUMBER_PREFIX,
        source::{Kind, Node, SyntaxTree},
    },
    options::Language,
};

const LENGTH_NAMES: [&str; 3] = ["len", "size", "length"];

pub(super) struct Names<'a> {
    /// Every use of a variable, as a whole: `self.board`, and not also `self`.
    uses: Vec<Node<'a>>,
    declarations: Vec<Node<'a>>,
    pub numbers: Vec<&'a str>,
    pub collections: Vec<&'a str>,
}

impl<'a> Names<'a> {
    pub(super) fn of(tree: &'a SyntaxTree) -> Self {
        let uses: Vec<Node> = tree.nodes().filter(|&node| is_whole_variable(node)).collect();
        let declarations: Vec<Node> =
            tree.nodes().filter(|node| matches!(node.kind(), Kind::Declarator | Kind::Parameter)).collect();
        let names_where =
            |is_use: fn(Node) -> bool| uses.iter().filter(move |&&node| is_use(node)).map(|node| node.text());
        let collections = distinct(names_where(is_used_as_collection));
        let declared_numbers =
            declarations.iter().filter(|node| node.declares_integer()).map(|node| node.label());
        let numbers = distinct(
            names_where(is_used_as_number).filter(|name| !collections.contains(name)).chain(declared_numbers),
        );
        let is_given_to_number =
            |node: &&Node| receiving_variable(**node).is_some_and(|name| numbers.contains(&name));
        let given_numbers = uses.iter().filter(is_given_to_number).map(|node| node.text());
        let numbers = distinct(numbers.iter().copied().chain(given_numbers));
        Self { uses, declarations, numbers, collections }
    }

    pub(super) fn is_number(&self, node: Node) -> bool {
        let node = node.without_parentheses();
        match node.kind() {
            Kind::Number => true,
            Kind::Binary => {
                matches!(node.label(), "+" | "-" | "*")
                    && node.children().all(|part| self.is_number(part) || part.is(Kind::Index))
            }
            Kind::Call => LENGTH_NAMES.contains(&node.called_name()),
            Kind::Member if LENGTH_NAMES.contains(&node.label()) => true,
            _ => self.numbers.contains(&node.text()),
        }
    }

    /// Whether the variable with this name can be used at `place`.
    pub(super) fn is_visible(&self, name: &str, place: Node) -> bool {
        let is_own_member = name.starts_with("self.") || name.starts_with("this");
        let name = name.split(['.', '-']).next().filter(|_| !is_own_member).unwrap_or(name);
        let mut declarations =
            self.declarations.iter().copied().filter(|node| node.label() == name).peekable();
        let is_in_function_around =
            |node: Node| node.enclosing_function().is_none_or(|function| function.contains(place));
        if place.ancestors().any(|node| node.is(Kind::MacroLoop) && node.loop_variable() == Some(name)) {
            true
        } else if declarations.peek().is_some() && place.language() != Language::Python {
            declarations.any(|declaration| is_in_scope(declaration, place))
        } else {
            // A name in capitals is a constant, which may be a macro.
            let is_constant = !name.chars().any(char::is_lowercase);
            let is_near = self.uses_of(name).chain(declarations).any(is_in_function_around);
            (is_constant || is_own_member || is_near) && !self.uses_of(name).any(is_macro_loop_variable)
        }
    }

    /// Whether all the variables of an expression from elsewhere can be used at `place`.
    pub(super) fn can_be_copied_to(&self, expression: Node, place: Node) -> bool {
        expression
            .subtree()
            .filter(|&node| is_whole_variable(node))
            .all(|node| self.is_visible(node.text(), place))
    }

    pub(super) fn numbers_at(&self, place: Node) -> Vec<&'a str> {
        self.numbers.iter().copied().filter(|name| self.is_visible(name, place)).collect()
    }

    pub(super) fn uses_of(&self, name: &str) -> impl Iterator<Item = Node<'a>> {
        self.uses.iter().copied().filter(move |node| node.text() == name)
    }

    /// The most subscripts that this variable is used with.
    pub(super) fn dimension_count(&self, name: &str) -> usize {
        self.uses_of(name)
            .map(|node| node.ancestors().take_while(|outer| outer.is(Kind::Index)).count())
            .max()
            .unwrap_or(0)
    }
}

fn is_in_scope(declaration: Node, place: Node) -> bool {
    let owner = declaration
        .parent()
        .and_then(|parent| if declaration.is(Kind::Parameter) { Some(parent) } else { parent.parent() });
    let is_member = declaration.enclosing_function().is_none() && owner != Some(place.tree().root());
    let is_static =
        |node: Node| node.text().split(['(', '=']).next().is_some_and(|header| header.contains("static "));
    let needs_object = is_member && place.language() == Language::Java && !is_static(declaration.statement());
    if needs_object && place.enclosing_function().is_some_and(is_static) {
        return false;
    }
    owner.is_some_and(|owner| owner.contains(place))
        && (is_member || declaration.span().end <= place.span().start)
}

/// Whether the node is the `i` of `rep(i, n)`.
pub(super) fn is_macro_loop_variable(node: Node) -> bool {
    node.ancestors()
        .nth(2)
        .is_some_and(|owner| owner.is(Kind::MacroLoop) && owner.child(0).arguments().next() == Some(node))
}

pub(super) fn is_whole_variable(node: Node) -> bool {
    let is_length = |member: Node| LENGTH_NAMES.contains(&member.label());
    let is_part_of_longer = node
        .parent()
        .is_some_and(|parent| parent.is(Kind::Member) && parent.is_variable() && !is_length(parent));
    node.is_variable() && !is_part_of_longer && !(node.is(Kind::Member) && is_length(node))
}

/// The `i` of `i = row`, given the `row`.
fn receiving_variable(value: Node<'_>) -> Option<&str> {
    let parent = value.parent()?;
    match parent.kind() {
        Kind::Initializer => parent.parent().map(Node::label),
        Kind::Assignment => Some(parent.child(0).text()),
        _ => None,
    }
}

fn is_used_as_collection(variable: Node) -> bool {
    variable.parent().is_some_and(|parent| match parent.kind() {
        Kind::Index => true,
        Kind::Member => parent.parent().is_some_and(|call| call.changed_place() == Some(variable)),
        Kind::Binary => parent.label().ends_with("in") && parent.child(1) == variable,
        _ => false,
    })
}

fn is_used_as_number(variable: Node) -> bool {
    variable.text().starts_with(NUMBER_PREFIX)
        || variable.parent().is_some_and(|parent| match parent.kind() {
            Kind::Binary => {
                matches!(parent.label(), "-" | "<" | "<=" | ">" | ">=")
                    || parent.label() != "<<" && parent.children().any(|side| side.is(Kind::Number))
            }
            Kind::Brackets => parent
                .parent()
                .is_some_and(|owner| owner.index() == Some(variable) || owner.called_name() == "range"),
            Kind::ForEach | Kind::Comprehension => {
                parent.child(0) == variable && parent.child(1).called_name() == "range"
            }
            Kind::Postfix => true,
            Kind::Assignment => parent.child(1).is(Kind::Number),
            _ => false,
        })
}

pub(super) fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut distinct_names = Vec::new();
    for name in names {
        if !distinct_names.contains(&name) {
            distinct_names.push(name);
        }
    }
    distinct_names
}
