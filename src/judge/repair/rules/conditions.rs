//! Edits of a condition: a lost `abs`, a negation, and a test too many or too few.
//!
//! Not translated: this file's string literals are source code.

use super::edit_list::{EditList, text_with};
use crate::judge::{
    repair::edit::Cost,
    source::{Kind, Node},
};

pub(super) fn add_edits(edits: &mut EditList, node: Node) {
    if node.is_negation() || node.is(Kind::Prefix) && node.label() == "~" {
        edits.replace(node, node.child(0).text(), 2);
    } else if node.is_and_or() || node.is(Kind::Binary) && node.label() == "|" {
        for operand in node.children() {
            edits.replace(node, operand.text(), 4);
        }
    }
    if node.is_test() && !node.is(Kind::Binary) && !node.parent().is_some_and(Node::is_negation) {
        edits.replace(node, &format!("{}{}", if edits.is_python() { "not " } else { "!" }, node.text()), 2);
    }
    if node.is(Kind::Binary) && node.label() == "|" {
        add_missing_mask(edits, node);
    }
    if is_difference(node)
        && !is_in_abs(node)
        && (node.has_parent(Kind::Initializer) || node.has_parent(Kind::Assignment))
    {
        edits.replace(node, &edits.abs(node.text()), 2);
    }
    if node.is_comparison() && matches!(node.label(), "==" | "!=" | "===" | "!==") {
        add_abs(edits, node);
        add_missing_line_test(edits, node);
        pair_other_terms(edits, node);
    }
    if node.is(Kind::Brackets) && node.children().len() == 2 && !node.has_parent(Kind::Call) {
        add_missing_direction(edits, node);
    }
    // `if (x);` has an empty body.
    if node.text() == ";"
        && node.is(Kind::OtherStatement)
        && node.parent().is_some_and(|block| block.text() == ";")
    {
        edits.replace(node, "", 1);
    }
}

fn is_difference(node: Node) -> bool {
    node.is(Kind::Binary) && node.label() == "-" && !node.child(1).is_literal()
}

fn is_in_abs(node: Node) -> bool {
    node.ancestors().any(|outer| outer.called_name().ends_with("abs"))
}

/// The difference that this side of a comparison is, with or without `abs` around it.
fn difference_in(side: Node) -> Option<Node> {
    let inner = if side.called_name().ends_with("abs") { side.child(1).sole_item()? } else { side };
    Some(inner.without_parentheses()).filter(|&node| is_difference(node))
}

fn add_abs(edits: &mut EditList, comparison: Node) {
    let with_abs = |side: Node| match difference_in(side).filter(|&difference| !is_in_abs(difference)) {
        Some(difference) => edits.abs(difference.text()),
        None => side.text().to_owned(),
    };
    let [left, right] = [comparison.child(0), comparison.child(1)];
    let [new_left, new_right] = [with_abs(left), with_abs(right)];
    edits.replace(left, &new_left, 1);
    edits.replace(right, &new_right, 1);
    edits.replace(comparison, &format!("{new_left} {} {new_right}", comparison.label()), 2);
}

/// Turns `abs(r - c) == abs(r2 - c2)` into `abs(r - r2) == abs(c - c2)`.
fn pair_other_terms(edits: &mut EditList, comparison: Node) {
    let Some((left, right)) = difference_in(comparison.child(0)).zip(difference_in(comparison.child(1)))
    else {
        return;
    };
    let first_distance = |term: Node| edits.abs(&format!("{} - {}", left.child(0).text(), term.text()));
    let second_distance = |term: Node| edits.abs(&format!("{} - {}", left.child(1).text(), term.text()));
    let tests = [[0, 1], [1, 0]].map(|[first, second]| {
        let operator = comparison.label();
        format!("{} {operator} {}", first_distance(right.child(first)), second_distance(right.child(second)))
    });
    for test in tests {
        edits.replace(comparison, &test, 2);
    }
}

/// Joins another test to `test`, by the operator that already joins it to others, or else by each.
pub(super) fn join_test(edits: &mut EditList, test: Node, other_test: &str, cost: Cost) {
    let operators = match test.parent().filter(|parent| parent.is_and_or()) {
        Some(parent) => vec![parent.label()],
        None => edits.or_and().into(),
    };
    for operator in operators {
        let joined = format!("{} {operator} {other_test}", test.text());
        let needs_parentheses = test.parent().is_some_and(Node::is_negation);
        edits.replace(test, &if needs_parentheses { format!("({joined})") } else { joined }, cost);
    }
}

/// Given the test for a column or for one diagonal, adds that for another.
fn add_missing_line_test(edits: &mut EditList, comparison: Node) {
    let operator = comparison.label();
    let [left, right] = [comparison.child(0), comparison.child(1)].map(Node::without_parentheses);
    for difference in [left, right].into_iter().filter_map(difference_in) {
        let [first, second] = [difference.child(0).text(), difference.child(1).text()];
        join_test(edits, comparison, &format!("{first} {operator} {second}"), 3);
    }
    for distance in [left, right].into_iter().filter(|side| side.is(Kind::Name) && !side.is_literal()) {
        if left.is(Kind::Binary) || right.is(Kind::Binary) {
            join_test(edits, comparison, &format!("{} {operator} 0", distance.text()), 4);
        }
    }
    let [left_text, right_text] = [left.text(), right.text()];
    match (opposite(left), opposite(right)) {
        (Some(left), Some(right)) => join_test(edits, comparison, &format!("{left} {operator} {right}"), 3),
        (Some(left), None) => join_test(edits, comparison, &format!("{left} {operator} {right_text}"), 3),
        (None, Some(right)) => join_test(edits, comparison, &format!("{left_text} {operator} {right}"), 3),
        (None, None)
            if !left.is_literal() && !right.is_literal() && comparison.enclosing_loop().is_some() =>
        {
            let column_distance = edits.abs(&format!("{left_text} - {right_text}"));
            let numbers = edits.names.numbers_at(comparison);
            for (position, first) in numbers.iter().enumerate().take(8) {
                for second in &numbers[..position] {
                    let row_distance = edits.abs(&format!("{first} - {second}"));
                    join_test(edits, comparison, &format!("{column_distance} {operator} {row_distance}"), 4);
                }
            }
        }
        (None, None) => {}
    }
}

/// The same sum or difference with the other sign, as for the other diagonal.
fn opposite(node: Node) -> Option<String> {
    match (node.kind(), node.label()) {
        (Kind::Binary, "+") => Some(text_with(node, node.label_span(), "-")),
        (Kind::Binary, "-") => Some(text_with(node, node.label_span(), "+")),
        _ => None,
    }
}

/// Completes a list of the squares to look at, such as `(col, col + gap)`.
fn add_missing_direction(edits: &mut EditList, list: Node) {
    let last = list.child(1);
    for item in list.children() {
        let straight =
            item.children().next().filter(|_| item.is(Kind::Binary)).map(|first| first.text().to_owned());
        for missing in opposite(item).into_iter().chain(straight) {
            edits.replace(last, &format!("{}, {missing}", last.text()), 2);
        }
    }
}

/// Adds another of the function's parameters to the masks of the attacked squares.
fn add_missing_mask(edits: &mut EditList, masks: Node) {
    for parameter in masks.enclosing_function().into_iter().flat_map(Node::parameters) {
        edits.replace(masks, &format!("{} | {}", masks.text(), parameter.label()), 3);
    }
}
