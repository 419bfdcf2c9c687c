//! Edits that put one operator, word or operand in the place of another.
//!
//! Not translated: this file's string literals are source code.

use super::{
    edit_list::EditList,
    names::{distinct, is_whole_variable},
};
use crate::judge::{
    repair::edit::Cost,
    source::{Kind, Node},
};

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
/// Operators and words that are mistaken for each other, either way round.
#[rustfmt::skip]
const PAIRS: [(&str, &str, Cost); 31] = [
    ("<", "<=", 1), (">", ">=", 1), ("==", "!=", 2), ("===", "!==", 2), ("in", "not in", 2),
    ("+", "-", 2), ("++", "--", 2), ("+=", "-=", 2), ("+", "*", 4), ("/", "%", 3), ("//", "%", 3), ("<<", ">>", 2),
    ("&&", "||", 1), ("and", "or", 1), ("&", "|", 2), ("^", "|", 2), ("^", "&", 3), ("|=", "&=", 2), ("|=", "^=", 2),
    ("true", "false", 2), ("True", "False", 2), ("any", "all", 1), ("some", "every", 1), ("min", "max", 3),
    ("add", "remove", 2), ("add", "delete", 2), ("insert", "erase", 2), ("shift", "pop", 2),
    ("slice", "splice", 2), ("append", "extend", 2), ("permutations", "combinations", 2),
];

pub(super) fn add_edits(edits: &mut EditList, node: Node) {
    let is_stream_output = node.label() == "<<" && node.statement().prints();
    let word_span = match node.kind() {
        Kind::Name => node.span(),
        Kind::Binary | Kind::Assignment | Kind::Prefix | Kind::Postfix | Kind::Member
            if !is_stream_output =>
        {
            node.label_span()
        }
        Kind::Text => return replace_character(edits, node),
        Kind::Index => return swap_indices(edits, node),
        Kind::Call => return swap_arguments(edits, node),
        _ => return,
    };
    let word = &edits.tree.text[word_span.clone()];
    let is_text_sum = word == "+" && node.subtree().any(|part| part.is(Kind::Text));
    let is_arithmetic_pointer = node.is(Kind::Prefix) && matches!(word, "*" | "&");
    let is_other_word = matches!(node.kind(), Kind::Name | Kind::Member) && node.is_variable();
    for (first, second, cost) in
        PAIRS.into_iter().filter(|_| !is_text_sum && !is_arithmetic_pointer && !is_other_word)
    {
        if word == first || word == second {
            edits.replace_span(word_span.clone(), if word == first { second } else { first }, cost);
        }
    }
    if node.is_comparison() && (COMPARISONS.contains(&word) || word == "===") {
        let is_numeric = node.children().any(|side| edits.names.is_number(side) && !side.is_literal());
        for operator in COMPARISONS.into_iter().filter(|_| is_numeric) {
            edits.replace_span(word_span.clone(), operator, 3);
        }
    }
    add_assignment_edits(edits, node);
    swap_index_and_value(edits, node);
    if is_whole_variable(node) {
        replace_collection(edits, node);
    }
}

fn add_assignment_edits(edits: &mut EditList, node: Node) {
    match (node.kind(), node.label()) {
        (Kind::Assignment, "=") if node.is_test() => edits.replace_span(node.label_span(), "==", 1),
        (Kind::Binary, "==" | "===") if node.has_parent(Kind::ExpressionStatement) => {
            edits.replace_span(node.label_span(), "=", 1)
        }
        (Kind::Assignment, "=")
            if node.enclosing_function().is_some() && node.has_parent(Kind::ExpressionStatement) =>
        {
            let is_from_recursion = node.subtree().any(|part| edits.recursion.calls.contains(&part));
            if edits.names.is_number(node.child(0)) || is_from_recursion {
                edits.replace_span(node.label_span(), "+=", 2);
            }
            if is_from_recursion {
                let [target, value] = [0, 1].map(|position| node.child(position).text());
                edits.replace(node.child(1), &format!("{value} {} {target}", edits.or_and()[0]), 2);
            }
        }
        (Kind::Assignment, "+=") => edits.replace_span(node.label_span(), "=", 3),
        // `solve(row++)` changes the caller's own variable.
        (Kind::Prefix | Kind::Postfix, "++" | "--") if node.has_parent(Kind::Brackets) => {
            edits.replace(node, &format!("{} {} 1", node.child(0).text(), &node.label()[..1]), 1);
        }
        (Kind::Binary, "-") if node.children().all(|side| !side.is(Kind::Binary) && !side.is_literal()) => {
            edits.replace(node, &format!("{} - {}", node.child(1).text(), node.child(0).text()), 2);
        }
        _ => {}
    }
}

/// Replaces a character such as `'Q'` by the program's others.
fn replace_character(edits: &mut EditList, literal: Node) {
    let is_short = |node: &Node| node.text().chars().count() <= 4 && !node.text().contains('\\');
    let others = edits.tree.nodes_of(Kind::Text).filter(is_short).map(Node::text);
    let others = distinct(others.filter(|other| other.get(..1) == literal.text().get(..1)));
    for other in others.into_iter().take(5).filter(|_| is_short(&literal)) {
        edits.replace(literal, other, 3);
    }
}

fn swap_indices(edits: &mut EditList, subscript: Node) {
    if let [first, second] = subscript.indices()[..] {
        swap(edits, first, second, 2);
        walk_other_line(edits, subscript, [first, second]);
    }
}

/// Makes a loop that walks a column, as in `board[i][col]`, walk a row, and the reverse.
fn walk_other_line(edits: &mut EditList, subscript: Node, [first, second]: [Node; 2]) {
    let Some(a_loop) = subscript.enclosing_loop() else { return };
    let walker = a_loop.loop_variable().unwrap_or_else(|| a_loop.child(0).text());
    let board = subscript.child(0).child(0).text();
    for other in edits.names.numbers_at(subscript).into_iter().filter(|&name| name != walker) {
        match [first, second].map(|index| index.text() == walker) {
            [true, false] => edits.replace(subscript, &format!("{board}[{other}][{walker}]"), 3),
            [false, true] => edits.replace(subscript, &format!("{board}[{walker}][{other}]"), 3),
            _ => {}
        }
    }
}

/// Turns `queens[column] = row` into `queens[row] = column`.
fn swap_index_and_value(edits: &mut EditList, node: Node) {
    if node.is(Kind::Assignment)
        && let Some(index) = node.child(0).index()
        && node.child(1).is_variable()
    {
        swap(edits, index, node.child(1), 2);
    }
}

fn swap_arguments(edits: &mut EditList, call: Node) {
    let arguments: Vec<Node> = call.arguments().collect();
    if edits.recursion.callee(call).is_none() {
        return;
    }
    for pair in arguments.windows(2) {
        if edits.names.is_number(pair[0]) == edits.names.is_number(pair[1]) {
            swap(edits, pair[0], pair[1], 2);
        }
    }
}

fn swap(edits: &mut EditList, first: Node, second: Node, cost: Cost) {
    let between = &edits.tree.text[first.span().end..second.span().start];
    edits.replace_span(
        first.span().start..second.span().end,
        &[second.text(), between, first.text()].concat(),
        cost,
    );
}

/// Replaces a collection by another of the same shape, and its index by another that the program uses for it.
fn replace_collection(edits: &mut EditList, variable: Node) {
    let name = variable.text();
    if !edits.names.collections.contains(&name) || variable.has_parent(Kind::Assignment) {
        return;
    }
    let dimension_count = edits.names.dimension_count(name);
    for other in edits.names.collections.clone() {
        if edits.names.dimension_count(other) == dimension_count && edits.names.is_visible(other, variable) {
            edits.replace(variable, other, 3);
        }
    }
    let Some(key) = key_used_with(variable) else { return };
    let other_keys: Vec<Node> = edits.names.uses_of(name).filter_map(key_used_with).collect();
    for other_key in other_keys.into_iter().filter(|other| other.is(Kind::Binary) || key.is(Kind::Binary)) {
        if edits.names.can_be_copied_to(other_key, key) {
            edits.replace(key, other_key.text(), 2);
        }
    }
}

/// The index or the key that goes with this use of a collection: `k` in `a[k]`, `a.add(k)` or `k in a`.
pub(super) fn key_used_with(variable: Node) -> Option<Node> {
    let parent = variable.parent()?;
    match parent.kind() {
        Kind::Index => parent.index(),
        Kind::Member => {
            parent.parent().filter(|call| call.receiver() == Some(variable))?.child(1).sole_item()
        }
        Kind::Binary if parent.label().ends_with("in") => {
            Some(parent.child(0)).filter(|&key| key != variable)
        }
        _ => None,
    }
}
