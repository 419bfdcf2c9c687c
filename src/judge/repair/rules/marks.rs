//! Edits for a mark that is not made, not undone or not tested. A mark is what a search changes before its recursive
//! call: the queen itself, or the flag of a column or a diagonal.
//!
//! Not translated: this file's string literals are source code.

use super::{
    conditions::join_test,
    edit_list::{EditList, text_with},
    names::{distinct, is_whole_variable},
    operators::key_used_with,
};
use crate::{
    judge::source::{Kind, Node},
    options::Language,
};

pub(super) fn add_edits(edits: &mut EditList) {
    for call in search_calls(edits) {
        let statements = statements_around(call);
        let marks: Vec<Node> =
            statements.iter().flat_map(|node| node.earlier_siblings()).flat_map(changes_in).collect();
        let undos: Vec<Node> =
            statements.iter().flat_map(|node| node.later_siblings()).flat_map(changes_in).collect();
        for &mark in marks.iter().filter(|&&mark| !has_counterpart(mark, &undos)) {
            let neighbours =
                statements.iter().flat_map(|&node| [node].into_iter().chain(node.later_siblings()));
            for neighbour in neighbours.filter(|node| !node.is(Kind::Return)) {
                // Undos are written together.
                let is_apart = !undos.is_empty() && !undos.iter().any(|&undo| neighbour.contains(undo));
                for code in opposites(edits, mark) {
                    edits.insert_after(neighbour, &code, if is_apart { 2 } else { 1 });
                    if !is_apart && !undos.is_empty() {
                        edits.insert_before(neighbour, &code, 1);
                    }
                }
            }
        }
        for &undo in undos.iter().filter(|&&undo| !has_counterpart(undo, &marks)) {
            for code in opposites(edits, undo) {
                for neighbour in statements.iter().flat_map(|&node| node.earlier_siblings().chain([node])) {
                    edits.insert_before(neighbour, &code, if marks.is_empty() { 1 } else { 2 });
                }
                for mark in &marks {
                    edits.insert_after(mark.statement(), &code, 1);
                }
            }
        }
        for &mark in &marks {
            add_missing_test(edits, mark, &marks);
        }
    }
    complete_helpers(edits);
}

/// The recursive calls, and those of a loop that places the first queen itself.
fn search_calls<'a>(edits: &EditList<'a>) -> Vec<Node<'a>> {
    let recursion = &edits.recursion;
    let starts_search = |call: Node| {
        call.enclosing_loop().is_some()
            && recursion.callee(call).is_some_and(|callee| recursion.is_recursive(callee))
    };
    edits
        .tree
        .nodes_of(Kind::Call)
        .filter(|&call| recursion.calls.contains(&call) || starts_search(call))
        .collect()
}

/// The call's statement, and each `if` around it within its loop.
fn statements_around(call: Node) -> Vec<Node> {
    let outer_statements = call.ancestors().take_while(|node| !node.is_loop() && !node.is(Kind::Function));
    outer_statements.filter(|node| node.has_parent(Kind::Block)).collect()
}

/// The changes that a statement makes: one, or several in `a[i] = b[j] = true`.
fn changes_in(statement: Node) -> Vec<Node> {
    let Some(expression) = statement.last_child().filter(|_| statement.is(Kind::ExpressionStatement)) else {
        return Vec::new();
    };
    let is_change =
        |node: &Node| node.changed_place().is_some() || *node == expression && node.is(Kind::Call);
    expression.subtree().filter(is_change).filter(|_| !statement.prints()).collect()
}

fn changed_name(change: Node<'_>) -> &str {
    change.changed_place().and_then(Node::root_variable).map_or(change.called_name(), Node::text)
}

fn has_counterpart(change: Node, others: &[Node]) -> bool {
    others.iter().any(|&other| changed_name(other) == changed_name(change))
}

/// The expressions that may take this change back, or make the change that it takes back.
fn opposites<'a>(edits: &EditList<'a>, change: Node<'a>) -> Vec<String> {
    let with_label = |label: &str| vec![text_with(change, change.label_span(), label)];
    match (change.kind(), change.label()) {
        (Kind::Call, _) => opposite_calls(edits, change),
        (_, "++") => with_label("--"),
        (_, "--") => with_label("++"),
        (_, "+=") => with_label("-="),
        (_, "-=") => with_label("+="),
        (_, "|=" | "^=") => with_label("^="),
        // A swap undoes itself.
        _ if matches!(change.child(0).kind(), Kind::Tuple | Kind::Brackets) => vec![change.text().to_owned()],
        _ => other_values(edits, change)
            .iter()
            .map(|value| format!("{} = {value}", change.child(0).text()))
            .collect(),
    }
}

/// The values that an item may have when it does not have the one that this assignment gives it.
fn other_values<'a>(edits: &EditList<'a>, assignment: Node<'a>) -> Vec<&'a str> {
    let value = assignment.subtree().rfind(|node| !node.is(Kind::Assignment)).unwrap_or(assignment);
    let values = match value.text() {
        "true" | "True" => vec![edits.boolean(false)],
        "false" | "False" => vec![edits.boolean(true)],
        _ if value.is(Kind::Text) => {
            let literals = edits.tree.nodes_of(Kind::Text).map(Node::text);
            distinct(
                literals.filter(|text| text.chars().count() <= 4 && text.get(..1) == value.text().get(..1)),
            )
        }
        _ if value.is_literal() => [vec!["0", "1", "-1"], edits.names.numbers_at(assignment)].concat(),
        _ => vec!["0", "-1"],
    };
    values.into_iter().filter(|&other| other != value.text()).collect()
}

fn opposite_calls(edits: &EditList, call: Node) -> Vec<String> {
    let arguments = call.child(1).text();
    let Some(receiver) = call.receiver().filter(|_| edits.recursion.callee(call).is_none()).map(Node::text)
    else {
        return opposite_own_calls(edits, call);
    };
    let with_arguments = |method: &str| format!("{receiver}.{method}{arguments}");
    let without_arguments = |method: &str| format!("{receiver}.{method}()");
    match (call.called_name(), call.language()) {
        ("append" | "push", _) => vec![without_arguments("pop")],
        ("push_back" | "emplace_back", _) => vec![without_arguments("pop_back")],
        ("addLast", _) => vec![without_arguments("removeLast")],
        ("add", Language::Java) => {
            vec![with_arguments("remove"), format!("{receiver}.remove({receiver}.size() - 1)")]
        }
        ("add", Language::JavaScript) => vec![with_arguments("delete")],
        ("add", _) => vec![with_arguments("remove")],
        ("insert", _) => vec![with_arguments("erase")],
        ("remove" | "delete" | "discard", _) => vec![with_arguments("add")],
        ("erase", _) => vec![with_arguments("insert")],
        ("set", _) => vec![with_arguments("reset")],
        _ => Vec::new(),
    }
}

/// The same call, which may swap or toggle, that call with its last argument changed, and the program's other
/// functions with the same arguments.
fn opposite_own_calls(edits: &EditList, call: Node) -> Vec<String> {
    let mut calls = vec![call.text().to_owned()];
    if let Some(last) = call.arguments().next_back().filter(|argument| argument.is_literal()) {
        let is_set = matches!(last.text(), "true" | "True" | "1");
        let values = [edits.boolean(!is_set), "0", "-1"];
        calls.extend(values.map(|value| text_with(call, last.span(), value)));
    }
    let name_end = call.child(0).span().end;
    for function in
        edits.tree.nodes_of(Kind::Function).filter(|function| !function.function_name().is_empty())
    {
        if function.parameters().count() == call.arguments().len() && !edits.recursion.is_recursive(function)
        {
            calls.push(text_with(
                call,
                name_end - call.called_name().len()..name_end,
                function.function_name(),
            ));
        }
    }
    calls
}

/// Tests a collection that is marked and never tested, as the other marks are tested.
fn add_missing_test(edits: &mut EditList, mark: Node, marks: &[Node]) {
    let Some(variable) = mark.changed_place().and_then(Node::root_variable) else { return };
    let is_in_test = |node: &Node| node.ancestors().any(Node::is_test);
    let Some(key) = key_used_with(variable)
        .filter(|_| !edits.names.uses_of(variable.text()).any(|node| is_in_test(&node)))
    else {
        return;
    };
    let is_other_mark = |node: &Node| {
        is_whole_variable(*node) && marks.iter().any(|&other| changed_name(other) == node.text())
    };
    for other in edits.tree.nodes().filter(is_other_mark) {
        let Some((test, other_key)) = other.ancestors().find(|node| node.is_test()).zip(key_used_with(other))
        else {
            continue;
        };
        let whole_test = test.parent().filter(|parent| parent.is_negation()).unwrap_or(test);
        let new_test = with_two_replaced(whole_test, [(other, variable.text()), (other_key, key.text())]);
        if edits.names.can_be_copied_to(key, test) {
            join_test(edits, whole_test, &new_test, 2);
        }
    }
}

fn with_two_replaced(node: Node, mut replacements: [(Node, &str); 2]) -> String {
    replacements.sort_by_cached_key(|(part, _)| part.span().start);
    let [(first, first_text), (second, second_text)] = replacements;
    let between = &node.tree().text[first.span().end..second.span().start];
    text_with(node, first.span().start..second.span().end, &[first_text, between, second_text].concat())
}

/// Where one helper makes the marks and another undoes them, gives each the changes that only the other has.
fn complete_helpers(edits: &mut EditList) {
    let bodies =
        edits.tree.nodes_of(Kind::Function).filter(|&function| !edits.recursion.is_recursive(function));
    let changes_of = |body: Node<'_>| body.children().flat_map(changes_in).count();
    let bodies: Vec<Node> = bodies
        .filter_map(Node::last_child)
        .filter(|&body| body.is(Kind::Block) && changes_of(body) > 0)
        .collect();
    for (&body, &other_body) in bodies.iter().flat_map(|body| bodies.iter().map(move |other| (body, other))) {
        let own_changes: Vec<Node> = body.children().flat_map(changes_in).collect();
        let (shared, lacking): (Vec<Node>, Vec<Node>) = other_body
            .children()
            .flat_map(changes_in)
            .partition(|&change| has_counterpart(change, &own_changes));
        if let ([change], true) = (&lacking[..], shared.len() == own_changes.len()) {
            for code in opposites(edits, *change) {
                edits.insert_in(body, &code, 1);
            }
        }
    }
}
