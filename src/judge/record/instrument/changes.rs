//! Finds the expressions that may change a board, or a board's flags.
//!
//! Not translated: this file's string literals are words to recognise in source code.

use crate::judge::source::{Kind, Node};

/// The functions that change the collection which their first argument is in.
const CHANGING_FUNCTIONS: [&str; 13] = [
    "swap",
    "memset",
    "memcpy",
    "strcpy",
    "fill",
    "fill_n",
    "iota",
    "next_permutation",
    "prev_permutation",
    "rotate",
    "reverse",
    "shuffle",
    "random_shuffle",
];

pub(super) struct Change<'a> {
    /// The variable that holds the collection.
    pub variable: Node<'a>,
    /// What is written to, such as `board[row][column]`.
    pub place: Node<'a>,
    /// The index that is assigned to, if the variable is a plain list.
    pub index: Option<Node<'a>>,
    /// Whether the new value is a constant, which probably clears the item, as in `board[row] = -1`.
    pub clears_item: bool,
}

impl<'a> Change<'a> {
    pub(super) fn made_by(expression: Node<'a>) -> Option<Self> {
        let place = expression.changed_place().or_else(|| first_argument_if_changed(expression))?;
        let variable = place.root_variable().or_else(|| pointer_in_dereference(place))?;
        let item = if place.is(Kind::Member) { place.child(0) } else { place };
        let is_item_of_list = item.is(Kind::Index) && item.child(0) == variable;
        let clears_item = expression.label() == "=" && expression.child(1).is_literal();
        let index = item.index().filter(|_| is_item_of_list && expression.write_target().is_some());
        (!is_half_of_square(expression, place)).then_some(Self { variable, place, index, clears_item })
    }

    /// The variable's name as a string literal.
    pub(super) fn quoted_name(&self) -> String {
        quoted(self.variable.text().trim_start_matches("this->").trim_start_matches("this."))
    }
}

/// Source text as a string literal that needs no escapes, in C or in JSON.
pub(super) fn quoted(code: &str) -> String {
    format!("\"{}\"", code.replace(|c: char| c.is_control() || matches!(c, '"' | '\\'), ""))
}

fn first_argument_if_changed(call: Node) -> Option<Node> {
    let first_argument =
        CHANGING_FUNCTIONS.contains(&call.called_name()).then(|| call.arguments().next())??;
    let is_address_or_offset = matches!(first_argument.kind(), Kind::Prefix | Kind::Binary);
    Some(if is_address_or_offset { first_argument.child(0) } else { first_argument })
}

/// The `board` of `*(board + row * n + column)`.
fn pointer_in_dereference(place: Node) -> Option<Node> {
    let is_dereference = place.is(Kind::Prefix) && place.label() == "*" && place.child(0).is_parenthesized();
    place.subtree().find(|node| node.is(Kind::Name)).filter(|_| is_dereference)
}

/// Whether this sets `queens[k].row`, and the next statement sets `queens[k].column`.
fn is_half_of_square(expression: Node, place: Node) -> bool {
    let next_statement = expression.statement().later_siblings().next();
    let next_place = next_statement.and_then(|statement| statement.last_child()?.write_target());
    let is_field_of_item = |node: Node| node.is(Kind::Member) && node.child(0).is(Kind::Index);
    next_place.is_some_and(|next_place| {
        is_field_of_item(place)
            && is_field_of_item(next_place)
            && place.child(0).text() == next_place.child(0).text()
    })
}
