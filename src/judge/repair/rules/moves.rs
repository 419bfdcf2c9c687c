//! Edits for a statement that is in the wrong place or should not be there.
//!
//! Not translated: this file's string literals are source code.

use super::{
    edit_list::{EditList, insertion, removal},
    returns::is_base_case,
};
use crate::judge::{
    repair::edit::{Cost, Position},
    source::{Kind, Node},
};

pub(super) fn add_edits(edits: &mut EditList, node: Node) {
    if node.has_parent(Kind::Block) && node.is_evaluated() {
        restore_commented_code(edits, node);
    }
    if !node.is_simple_statement()
        || !node.is_evaluated()
        || node.subtree().any(|inner| inner.is(Kind::Block))
    {
        return;
    }
    edits.add(
        node.line_number(),
        if node.is(Kind::ExpressionStatement) { 4 } else { 3 },
        vec![removal(node)],
    );
    let is_last = node.later_siblings().next().is_none();
    let owners = node
        .ancestors()
        .take_while(|outer| !outer.is(Kind::Function))
        .filter(|outer| outer.has_parent(Kind::Block));
    for (distance, owner) in owners.take(3).enumerate() {
        if is_last {
            move_to(edits, node, owner, Position::After, 2);
        }
        if distance == 0 && node.earlier_siblings().next().is_none() {
            move_to(edits, node, owner, Position::Before, 3);
        }
    }
    if let Some(previous) = node.earlier_siblings().last() {
        move_to(edits, node, previous, Position::Before, 4);
        for inner in std::iter::successors(last_statement_in(&previous), last_statement_in).take(2) {
            move_to(edits, node, inner, Position::After, 2);
        }
    }
    if let Some(next) = node.later_siblings().next() {
        move_to(edits, node, next, Position::After, 4);
        let body = if next.is(Kind::If) {
            Some(next.child(1))
        } else {
            next.last_child().filter(|_| next.is_loop())
        };
        if let Some(first_inner) = body.and_then(|body| body.children().next()) {
            move_to(
                edits,
                node,
                first_inner,
                Position::Before,
                if is_base_case(edits, next) { 2 } else { 3 },
            );
        }
    }
}

fn last_statement_in<'a>(statement: &Node<'a>) -> Option<Node<'a>> {
    statement.last_child().filter(|block| block.is(Kind::Block))?.last_child()
}

fn move_to(edits: &mut EditList, statement: Node, neighbour: Node, position: Position, cost: Cost) {
    let leaves_its_loop = statement.is(Kind::Jump) && neighbour.enclosing_loop().is_none();
    let is_visible = edits.names.can_be_copied_to(statement, neighbour)
        || statement.last_child().is_none_or(Node::is_literal);
    if let Some(splice) = insertion(neighbour, position, &edits.statement(statement.text()))
        .filter(|_| is_visible && !leaves_its_loop)
    {
        edits.add(statement.line_number(), cost, vec![removal(statement), splice]);
    }
}

/// Puts back a statement that has been made a comment, on the line before or after this one.
fn restore_commented_code(edits: &mut EditList, statement: Node) {
    let code_on = |line_number: u32| {
        let line = edits.line(line_number)?;
        let code = line.strip_prefix(if edits.is_python() { "#" } else { "//" })?.trim();
        let is_statement = if edits.is_python() { code.contains(['(', '=']) } else { code.ends_with(';') };
        (is_statement && !code.contains(['{', '}'])).then_some(code)
    };
    let [code_before, code_after] =
        [statement.line_number() - 1, statement.last_line_number() + 1].map(code_on);
    code_before.into_iter().for_each(|code| edits.insert_before(statement, code, 2));
    code_after.into_iter().for_each(|code| edits.insert_after(statement, code, 2));
}
