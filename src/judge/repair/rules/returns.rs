//! Edits of how a call or a loop ends, and of what becomes of a recursive call's result.
//!
//! Not translated: this file's string literals are source code.

use super::edit_list::EditList;
use crate::judge::source::{Kind, Node};

pub(super) fn add_edits(edits: &mut EditList, node: Node) {
    match node.kind() {
        Kind::Jump => {
            let other = if node.text().starts_with("break") { "continue" } else { "break" };
            edits.replace_statement(node, other, 1);
            edits.replace_statement(node, &format!("return {}", edits.boolean(false)), 3);
        }
        Kind::Return if node.enclosing_loop().is_some() => {
            edits.replace_statement(node, "continue", 2);
            edits.replace_statement(node, "break", 3);
        }
        Kind::Function => add_missing_returns(edits, node),
        Kind::If if is_base_case(edits, node) => complete_base_case(edits, node),
        _ => {}
    }
    let is_bare_return = node.is(Kind::Return) && node.last_child().is_none();
    if is_bare_return
        && node.enclosing_function().is_some_and(|function| returned_values(function).next().is_some())
    {
        for value in [edits.boolean(true), "1"] {
            edits.replace_statement(node, &format!("return {value}"), 2);
        }
    }
    if let Some(call) =
        node.last_child().filter(|call| node.is_simple_statement() && edits.recursion.calls.contains(call))
    {
        use_result(edits, node, call.text());
    }
}

pub(super) fn is_base_case(edits: &EditList, statement: Node) -> bool {
    statement.is(Kind::If)
        && statement.enclosing_loop().is_none()
        && statement.enclosing_function().is_some_and(|function| edits.recursion.is_recursive(function))
}

fn returned_values<'a>(function: Node<'a>) -> impl Iterator<Item = Node<'a>> {
    let returns = function
        .subtree()
        .filter(move |node| node.is(Kind::Return) && node.enclosing_function() == Some(function));
    returns.filter_map(Node::last_child)
}

/// The variables that start at 0, and so may count the solutions.
fn counters<'a>(edits: &EditList<'a>, place: Node) -> Vec<&'a str> {
    let counter_of = |node: Node<'a>| match node.kind() {
        _ if node.statement().is_loop() => None,
        Kind::Declarator
            if node
                .initial_value()
                .map_or(node.enclosing_function().is_none(), |value| value.text() == "0") =>
        {
            Some(node.label())
        }
        Kind::Assignment if node.child(1).text() == "0" && node.child(0).is_variable() => {
            Some(node.child(0).text())
        }
        _ => None,
    };
    let counters = edits.tree.nodes().filter_map(counter_of);
    counters
        .filter(|name| edits.names.numbers.contains(name) && edits.names.is_visible(name, place))
        .collect()
}

fn use_result(edits: &mut EditList, statement: Node, call: &str) {
    let success = format!("return {}", edits.boolean(true));
    let returns_value =
        statement.enclosing_function().is_some_and(|function| returned_values(function).next().is_some());
    edits.replace_statement(statement, call, 2);
    if !returns_value {
        return;
    }
    let passing_on =
        if edits.is_python() { format!("if {call}: {success}") } else { format!("if ({call}) {success}") };
    edits.replace_statement(statement, &passing_on, 2);
    edits.replace_statement(statement, &format!("return {call}"), 3);
    for counter in counters(edits, statement) {
        edits.replace_statement(statement, &format!("{counter} += {call}"), 2);
    }
}

fn add_missing_returns(edits: &mut EditList, function: Node) {
    let last_statement = function.last_child().filter(|body| body.is(Kind::Block)).and_then(Node::last_child);
    let Some(last_statement) = last_statement.filter(|statement| !statement.is(Kind::Return)) else { return };
    if returned_values(function).next().is_some() {
        for value in
            [edits.boolean(true), edits.boolean(false)].into_iter().chain(counters(edits, last_statement))
        {
            edits.insert_after(last_statement, &format!("return {value}"), 1);
        }
    }
}

fn complete_base_case(edits: &mut EditList, base_case: Node) {
    let body = base_case.child(1);
    let helpers =
        body.subtree().filter(|node| node.is(Kind::Call)).filter_map(|call| edits.recursion.callee(call));
    let helper_bodies: Vec<Node> = helpers
        .filter(|&helper| !edits.recursion.is_recursive(helper))
        .filter_map(Node::last_child)
        .filter(|body| body.is(Kind::Block))
        .collect();
    for block in [body].into_iter().chain(helper_bodies) {
        for counter in counters(edits, block) {
            edits.insert_in(block, &format!("{counter} += 1"), 2);
        }
    }
    let Some(last_statement) = body.last_child().filter(|statement| !statement.is(Kind::Return)) else {
        return;
    };
    let returns_value =
        base_case.enclosing_function().is_some_and(|function| returned_values(function).next().is_some());
    let returns = if returns_value {
        vec![format!("return {}", edits.boolean(true)), "return 1".to_owned()]
    } else {
        vec!["return".to_owned()]
    };
    for code in returns {
        edits.insert_after(last_statement, &code, 1);
    }
}
