//! Edits for a statement that is left out, where the rest of the program shows what it was: a function that is never
//! called, a list that is never filled, or a test that decides nothing.
//!
//! Not translated: this file's string literals are source code.

use super::{edit_list::EditList, names::distinct, returns::is_base_case};
use crate::{
    judge::source::{Kind, Node},
    options::Language,
};

pub(super) fn add_edits(edits: &mut EditList, node: Node) {
    match node.kind() {
        Kind::Function if edits.is_python() => declare_outer_variables(edits, node),
        Kind::If => {
            fill_empty_body(edits, node.child(1));
            if is_base_case(edits, node) || is_beside_recursion(edits, node) {
                call_unused_functions(edits, node.child(1));
                keep_solution(edits, node.child(1));
            }
        }
        Kind::Call if edits.recursion.calls.contains(&node) => place_queen(edits, node),
        Kind::ExpressionStatement if edits.recursion.calls.is_empty() => restart_next_row(edits, node),
        _ => {}
    }
}

/// Whether this is the `if` of `if (row == n) print(); else solve(row + 1);`.
fn is_beside_recursion(edits: &EditList, statement: Node) -> bool {
    let other_branch = statement.children().nth(2);
    other_branch.is_some_and(|branch| edits.recursion.calls.iter().any(|&call| branch.contains(call)))
}

/// In Python, `count += 1` makes `count` a local variable.
fn declare_outer_variables(edits: &mut EditList, function: Node) {
    let Some(first_statement) = function.last_child().and_then(|body| body.children().next()) else { return };
    let own_nodes = function.subtree().filter(|node| node.enclosing_function() == Some(function));
    let assigned = own_nodes.filter_map(Node::write_target).filter(|target| target.is(Kind::Name));
    for name in distinct(assigned.map(Node::text)) {
        let is_parameter = function.parameters().any(|parameter| parameter.label() == name);
        let outer_assignment = edits.names.uses_of(name).find(|&other| {
            other.parent().and_then(Node::write_target) == Some(other)
                && other
                    .enclosing_function()
                    .is_none_or(|outer| outer != function && outer.contains(function))
        });
        if let Some(outer) = outer_assignment.filter(|_| !is_parameter) {
            let keyword = if outer.enclosing_function().is_some() { "nonlocal" } else { "global" };
            edits.insert_before(first_statement, &format!("{keyword} {name}"), 1);
        }
    }
}

fn fill_empty_body(edits: &mut EditList, body: Node) {
    let Some(filler) = body.last_child().filter(|statement| statement.text() == "pass") else { return };
    let [no, yes] = [false, true].map(|value| format!("return {}", edits.boolean(value)));
    let jumps = ["continue", "break"].into_iter().filter(|_| body.enclosing_loop().is_some());
    for code in jumps.chain([&*no, &*yes, "return"]) {
        edits.replace_statement(filler, code, 1);
    }
}

/// Calls each function that nothing calls, with the variables that have the names of its parameters.
fn call_unused_functions(edits: &mut EditList, body: Node) {
    let tree = edits.tree;
    let is_called = |name: &str| tree.nodes_of(Kind::Call).any(|call| call.called_name() == name);
    for function in tree.nodes_of(Kind::Function) {
        let name = function.function_name();
        if matches!(name, "" | "main" | "__init__") || is_called(name) {
            continue;
        }
        let arguments: Vec<&str> = function.parameters().map(Node::label).collect();
        let is_method = function.children().any(|parameter| parameter.label() == "self");
        if arguments.iter().all(|argument| edits.names.is_visible(argument, body)) {
            let receiver = if is_method { "self." } else { "" };
            edits.insert_in(body, &format!("{receiver}{name}({})", arguments.join(", ")), 1);
        }
    }
}

/// The lists that the search can reach and never changes.
fn unchanged_lists<'a>(edits: &EditList<'a>, place: Node) -> Vec<&'a str> {
    let changed_places =
        edits.tree.nodes().filter(|node| node.enclosing_function() == place.enclosing_function());
    let changed: Vec<&str> = changed_places
        .filter_map(Node::changed_place)
        .filter_map(Node::root_variable)
        .map(Node::text)
        .collect();
    let lists = edits.names.collections.iter().copied();
    lists.filter(|list| !changed.contains(list) && edits.names.is_visible(list, place)).collect()
}

/// Adds a copy of the board to a list that starts empty and stays so.
fn keep_solution(edits: &mut EditList, body: Node) {
    let tree = edits.tree;
    let empty_list_names = tree.nodes().filter_map(|node| match node.kind() {
        Kind::Declarator if node.initial_value()?.text() == "[]" => Some(node.label()),
        Kind::Assignment if node.child(1).text() == "[]" => Some(node.child(0).text()),
        _ => None,
    });
    let is_ever_changed = |name: &str| {
        tree.nodes_of(Kind::Call).filter_map(Node::changed_place).any(|place| place.text() == name)
    };
    for list in empty_list_names.filter(|name| !is_ever_changed(name)) {
        for board in edits.names.collections.clone() {
            let code = match tree.language {
                Language::Python => format!("{list}.append({board}[:])"),
                _ => format!("{list}.push([...{board}])"),
            };
            if edits.names.is_visible(board, body) {
                edits.insert_in(body, &code, 2);
            }
        }
    }
}

/// Writes the queen into a list that the search never changes.
fn place_queen(edits: &mut EditList, call: Node) {
    let Some((a_loop, function)) = call.enclosing_loop().zip(call.enclosing_function()) else { return };
    let column = a_loop.loop_variable().unwrap_or_else(|| a_loop.child(0).text());
    let rows: Vec<&str> = function.parameters().map(Node::label).collect();
    let statements = [call.statement()].into_iter().chain(call.ancestors().filter(|node| node.is(Kind::If)));
    let statements: Vec<Node> = statements.filter(|&statement| a_loop.contains(statement)).collect();
    for list in unchanged_lists(edits, call) {
        for row in rows.iter().filter(|row| edits.names.numbers.contains(row)).copied().collect::<Vec<_>>() {
            let codes = match edits.names.dimension_count(list) {
                1 => vec![format!("{list}[{row}] = {column}"), format!("{list}[{column}] = {row}")],
                2 => vec![format!("{list}[{row}][{column}] = 1")],
                _ => Vec::new(),
            };
            for (code, &statement) in
                codes.iter().flat_map(|code| statements.iter().map(move |node| (code, node)))
            {
                edits.insert_before(statement, code, 2);
            }
        }
    }
}

/// A search without recursion must follow `row++` by `queens[row] = 0`, or it goes on from that row's last column.
fn restart_next_row(edits: &mut EditList, statement: Node) {
    let Some(row) = statement.last_child().and_then(Node::write_target).filter(|target| target.is_variable())
    else {
        return;
    };
    let written_items = edits.tree.nodes().filter_map(Node::write_target);
    let queens = written_items.filter(|item| item.index().is_some_and(|index| index.text() == row.text()));
    for queen in
        distinct(queens.filter(|&item| edits.names.can_be_copied_to(item, statement)).map(Node::text))
    {
        for start in ["0", "-1"] {
            edits.insert_after(statement, &format!("{queen} = {start}"), 2);
        }
    }
}
