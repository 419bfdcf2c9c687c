//! Edits for an expression that binds otherwise than it was meant to.
//!
//! Not translated: this file's string literals are source code.

use super::edit_list::{EditList, text_with};
use crate::judge::source::{Kind, Node};

pub(super) fn add_edits(edits: &mut EditList, node: Node) {
    if !node.is(Kind::Binary) || node.statement().prints() {
        return;
    }
    let [left, right] = [node.child(0), node.child(1)];
    if right.is(Kind::Binary) && are_confused(node, right) {
        enclose(edits, node, [left, right.child(0)]);
    }
    if left.is(Kind::Binary)
        && (are_confused(node, left) || left.label() == "-" && matches!(node.label(), "+" | "-"))
    {
        enclose(edits, node, [left.child(1), right]);
    }
    let first = node.subtree().find(|part| part.is(Kind::Prefix) && part.span().start == node.span().start);
    if let Some(negation) = first.filter(|first| first.is_negation() || first.label() == "~")
        && (node.is_and_or() || is_bitwise(node))
    {
        enclose(edits, node, [negation.child(0), right]);
    }
}

fn is_bitwise(operation: Node) -> bool {
    matches!(operation.label(), "&" | "|" | "^" | "<<" | ">>")
}

/// Whether people forget which of these two operators binds first.
fn are_confused(outer: Node, inner: Node) -> bool {
    outer.label() != inner.label()
        && (outer.is_and_or() && inner.is_and_or() || is_bitwise(outer) || is_bitwise(inner))
}

/// Puts parentheses around the part of `expression` from one operand to another.
fn enclose(edits: &mut EditList, expression: Node, [first, last]: [Node; 2]) {
    let group = first.span().start..last.span().end;
    let enclosed = format!("({})", &edits.tree.text[group.clone()]);
    edits.replace(expression, &text_with(expression, group, &enclosed), 2);
}
