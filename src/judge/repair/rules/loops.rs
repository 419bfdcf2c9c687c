//! Edits for a loop whose variables are not started afresh, not stepped, or shared with the recursion.
//!
//! Not translated: this file's string literals are source code.

use super::{
    edit_list::EditList,
    names::{distinct, is_whole_variable},
};
use crate::{
    judge::source::{Kind, Node},
    options::Language,
};

pub(super) fn add_edits(edits: &mut EditList, node: Node) {
    if node.is_loop() {
        add_missing_start(edits, node);
        add_missing_step(edits, node);
    }
    match node.kind() {
        Kind::For => declare_variable(edits, node),
        Kind::ForEach if node.language() == Language::JavaScript => {
            let keyword_span = node.child(0).span().end..node.child(1).span().start;
            if edits.tree.text.get(keyword_span.clone()).is_some_and(|keyword| keyword.trim() == "in") {
                edits.replace_span(keyword_span, " of ", 1);
            }
        }
        Kind::If if node.children().len() == 2 && node.text().starts_with("if") => {
            let stepped = written_variables(node.child(1));
            if node.child(0).subtree().any(|part| stepped.contains(&part.text())) {
                edits.replace_span(node.span().start..node.span().start + "if".len(), "while", 3);
            }
        }
        _ => {}
    }
}

fn written_variables(node: Node<'_>) -> Vec<&str> {
    let targets = node.subtree().filter_map(Node::write_target).filter(|target| target.is_variable());
    distinct(targets.map(Node::text))
}

/// The variable that this node gives a value to, and that value.
fn definition(node: Node<'_>) -> Option<(&str, Node<'_>)> {
    match node.kind() {
        Kind::Declarator => Some((node.label(), node.initial_value()?)),
        Kind::Assignment if node.label() == "=" && node.child(0).is_variable() => {
            Some((node.child(0).text(), node.child(1)))
        }
        _ => None,
    }
}

/// The statements between the loop before this one and this one.
fn statements_just_before(a_loop: Node) -> Vec<Node> {
    let earlier: Vec<Node> = a_loop.earlier_siblings().collect();
    earlier.into_iter().rev().take_while(|statement| !statement.is_loop()).collect()
}

/// The variables that get a value in the loop's header, or just before it.
fn started_variables(a_loop: Node<'_>) -> Vec<&str> {
    let header = a_loop.children().next().filter(|_| a_loop.is(Kind::For));
    let nodes = statements_just_before(a_loop).into_iter().chain(header).flat_map(Node::subtree);
    nodes.filter_map(definition).map(|(name, _)| name).collect()
}

/// Gives a flag or an index its first value again, where the loop would otherwise go on from the last time.
fn add_missing_start(edits: &mut EditList, a_loop: Node) {
    let Some(function) = a_loop.enclosing_function() else { return };
    let started = started_variables(a_loop);
    for name in written_variables(a_loop).into_iter().filter(|name| !started.contains(name)) {
        if !edits.names.is_visible(name, a_loop) {
            continue;
        }
        let definitions = function.subtree().filter_map(definition).filter(|&(defined, _)| defined == name);
        let (inner, outer): (Vec<Node>, Vec<Node>) =
            definitions.map(|(_, value)| value).partition(|&value| a_loop.contains(value));
        let flag_values = inner.iter().filter_map(|value| match value.text() {
            "true" | "True" | "1" => Some(edits.boolean(false)),
            "false" | "False" | "0" => Some(edits.boolean(true)),
            _ => None,
        });
        let earlier_values =
            outer.iter().filter(|&&value| value.is_pure() && edits.names.can_be_copied_to(value, a_loop));
        let zero = edits.names.numbers.contains(&name).then_some("0");
        for value in distinct(earlier_values.map(|value| value.text()).chain(flag_values).chain(zero)) {
            for neighbour in statements_just_before(a_loop).into_iter().chain([a_loop]) {
                edits.insert_before(neighbour, &format!("{name} = {value}"), 2);
            }
        }
    }
}

/// Steps a number that is set up for the loop, or that its condition compares, and that it never changes.
fn add_missing_step(edits: &mut EditList, a_loop: Node) {
    let Some(body) = a_loop.last_child() else { return };
    let written = written_variables(a_loop);
    let condition = a_loop.condition().into_iter().flat_map(Node::subtree);
    let compared = condition.filter(|node| node.is_comparison()).map(|comparison| comparison.child(0));
    let started = started_variables(a_loop);
    let read = body.subtree().filter(|&node| started.contains(&node.text()) && edits.names.is_number(node));
    let unchanged = compared.chain(read).filter(|&node| is_whole_variable(node)).map(Node::text);
    for name in distinct(unchanged.filter(|name| !written.contains(name))) {
        for (assignment, step) in [("+=", "++"), ("-=", "--")] {
            if a_loop.is(Kind::For) && !a_loop.child(2).is(Kind::Empty) {
                let other_step = a_loop.child(2).last_child().filter(|_| a_loop.child(2).is(Kind::Tuple));
                let other_step = other_step.unwrap_or(a_loop.child(2));
                edits.replace(other_step, &format!("{}, {name}{step}", other_step.text()), 2);
            }
            edits.insert_in(
                body,
                &format!("{name} {assignment} 1"),
                if a_loop.is(Kind::While) { 1 } else { 2 },
            );
        }
    }
}

/// Gives the loop a variable of its own, where it shares one with the calls that it makes.
fn declare_variable(edits: &mut EditList, for_loop: Node) {
    let start = for_loop.child(0);
    let Some(name) = start.write_target().filter(|target| target.is(Kind::Name)).map(Node::text) else {
        return;
    };
    let is_local_declaration = |node: Node| {
        matches!(node.kind(), Kind::Declarator | Kind::Parameter)
            && node.label() == name
            && !node.statement().label().contains("static")
    };
    let is_local =
        for_loop.enclosing_function().is_none_or(|function| function.subtree().any(is_local_declaration));
    if !is_local {
        let keyword = if for_loop.language() == Language::JavaScript { "let" } else { "int" };
        edits.replace_span(for_loop.span().start..start.span().start, &format!("for ({keyword} "), 1);
    }
}
