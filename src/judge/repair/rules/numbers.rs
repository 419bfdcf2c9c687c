//! Edits of a number: one that is off by one, the wrong variable, or an array that is too short.
//!
//! Not translated: this file's string literals are source code.

use super::{
    edit_list::EditList,
    names::{is_macro_loop_variable, is_whole_variable},
};
use crate::{
    judge::{
        repair::{edit::Cost, size_placeholders::NUMBER_PREFIX},
        source::{Kind, Node},
    },
    options::Language,
};

pub(super) fn add_edits(edits: &mut EditList, node: Node) {
    if is_macro_loop_variable(node) {
        return;
    }
    if let Some(value) = literal_value(node) {
        return replace_literal(edits, node, value);
    }
    match node.kind() {
        Kind::Binary
            if matches!(node.label(), "+" | "-" | "*") && !node.subtree().any(|part| part.is(Kind::Text)) =>
        {
            drop_operand(edits, node)
        }
        Kind::Call => add_call_edits(edits, node),
        Kind::Declarator if node.initial_value().is_none() && node.is_evaluated() => initialise(edits, node),
        _ => {}
    }
    if is_whole_sum(node) {
        replace_by_similar_sums(edits, node);
    }
    if is_whole_variable(node) && edits.names.is_number(node) {
        replace_variable(edits, node);
    }
    if edits.names.is_number(node) && !node.is(Kind::Number)
        || node.is(Kind::Index) && node.statement().prints()
    {
        shift_by_one(edits, node);
    }
    if edits.names.is_number(node) && (is_length_of_new_list(node) || is_end_of_filling_loop(node)) {
        let length =
            if node.is(Kind::Binary) { format!("({})", node.text()) } else { node.text().to_owned() };
        edits.replace(node, &format!("2 * {length}"), 2);
        edits.replace(node, &format!("({} + 1)", node.text()), 2);
    }
}

fn literal_value(node: Node) -> Option<i64> {
    let is_part_of_negative = node.parent().is_some_and(Node::is_literal);
    // The cells of a board that is written out are too many, and are all alike.
    let is_in_long_list =
        node.parent().is_some_and(|parent| parent.is(Kind::Brackets) && parent.children().len() > 3);
    (node.is_literal() && !is_part_of_negative && !is_in_long_list)
        .then(|| node.text().parse::<i32>().ok())?
        .map(i64::from)
}

fn replace_literal(edits: &mut EditList, literal: Node, value: i64) {
    let is_sum_operand =
        literal.parent().is_some_and(|parent| parent.is(Kind::Binary) && matches!(parent.label(), "+" | "-"));
    let is_step_to_zero = |new_value: i64| is_sum_operand && new_value <= 0;
    for (new_value, cost) in
        [(value - 1, if value == 1 { 1 } else { 2 }), (value + 1, 2), (0, 3), (1, 3), (-1, 3)]
    {
        if !is_step_to_zero(new_value) {
            edits.replace(literal, &new_value.to_string(), cost);
        }
    }
    if is_length_of_new_list(literal) {
        edits.replace(literal, &(2 * value).to_string(), 2);
    }
    for name in edits.names.numbers_at(literal) {
        edits.replace(literal, name, if value > 1 { 3 } else { 5 });
        if value > 2 && name.starts_with(NUMBER_PREFIX) && !is_sum_operand {
            edits.replace(literal, &format!("{name} - 1"), 4);
        }
    }
}

fn drop_operand(edits: &mut EditList, operation: Node) {
    let [left, right] = [operation.child(0), operation.child(1)];
    if edits.names.is_number(right) && !left.is(Kind::Brackets) || left.is_parenthesized() {
        edits.replace(operation, left.text(), if right.is(Kind::Number) { 1 } else { 3 });
    }
    if edits.names.is_number(left) && operation.label() != "-" && !right.is(Kind::Number) {
        edits.replace(operation, right.text(), if left.is(Kind::Number) { 1 } else { 4 });
    }
}

fn is_whole_sum(node: Node) -> bool {
    let is_sum = |node: Node| node.is(Kind::Binary) && matches!(node.label(), "+" | "-");
    is_sum(node) && !node.parent().is_some_and(is_sum) && node.is_pure()
}

/// A line that is pasted often keeps the other diagonal's sum.
fn replace_by_similar_sums(edits: &mut EditList, sum: Node) {
    let has_variables_of = |one: Node, other: Node| {
        let mut variables = other.subtree().filter(|&part| is_whole_variable(part));
        variables.all(|variable| one.subtree().any(|part| part.text() == variable.text()))
    };
    if sum.subtree().filter(|&part| is_whole_variable(part)).count() < 2 {
        return;
    }
    for other in edits.tree.nodes().filter(|&other| is_whole_sum(other)) {
        if has_variables_of(sum, other) && has_variables_of(other, sum) {
            edits.replace(sum, other.text(), 2);
        }
    }
}

fn add_call_edits(edits: &mut EditList, call: Node) {
    let arguments: Vec<Node> = call.arguments().collect();
    match (call.called_name(), &arguments[..]) {
        ("range", _) if !edits.is_python() => {}
        ("range", [end]) => edits.replace(*end, &format!("1, {}", end.text()), 3),
        ("range", [start, end]) => {
            edits.replace_span(
                start.span().start..end.span().end,
                end.text(),
                if start.is_literal() { 1 } else { 2 },
            );
            edits.replace(*end, &format!("{}, -1", end.text()), 2);
        }
        ("range", [start, end, _]) => {
            edits.replace(call, &format!("range({}, {})", start.text(), end.text()), 2)
        }
        ("pop", [_]) => edits.replace(call.child(1), "()", 2),
        ("remove", [index])
            if let Some(list) = call.receiver().filter(|_| call.language() == Language::Java) =>
        {
            edits.replace(*index, &format!("{}.size() - 1", list.text()), 2);
        }
        _ => {}
    }
}

/// Gives a value to a variable of C or C++ that would otherwise start with whatever was in its memory.
fn initialise(edits: &mut EditList, declarator: Node) {
    let is_array = declarator.last_child().is_some_and(|part| part.label() == "[");
    let is_read = |name: &str| {
        edits.names.uses_of(name).all(|node| node.parent().is_none_or(|parent| parent.label() != "="))
    };
    if matches!(declarator.language(), Language::C | Language::Cpp) {
        if is_array {
            edits.replace(declarator, &format!("{} = {{0}}", declarator.text()), 3);
        } else if declarator.declares_integer() && is_read(declarator.label()) {
            edits.replace(declarator, &format!("{} = 0", declarator.text()), 3);
        }
    }
}

fn replace_variable(edits: &mut EditList, variable: Node) {
    let is_introduced = variable.parent().is_some_and(|parent| {
        matches!(parent.kind(), Kind::ForEach | Kind::Comprehension) && parent.child(0) == variable
    });
    let is_written = variable.parent().and_then(Node::write_target) == Some(variable);
    let is_address = variable.parent().is_some_and(|parent| parent.is(Kind::Prefix) && parent.label() == "&");
    if is_introduced || is_address {
        return;
    }
    let function = variable.enclosing_function();
    for name in edits.names.numbers_at(variable) {
        let is_near = edits.names.uses_of(name).any(|other| other.enclosing_function() == function);
        // One that is never assigned may be a constant.
        let can_be_written =
            edits.names.uses_of(name).any(|other| other.parent().and_then(Node::write_target) == Some(other));
        if can_be_written || !is_written {
            edits.replace(variable, name, if is_near { 3 } else { 5 });
        }
    }
    let is_in_sum = variable.has_parent(Kind::Binary) && !variable.parent().is_some_and(Node::is_comparison);
    if is_written || is_in_sum && !variable.statement().prints() {
        return;
    }
    edits.replace(variable, "0", if variable.has_parent(Kind::Initializer) { 3 } else { 4 });
    // The position of a queen in its list is taken for the queen's own column.
    for list in edits.names.collections.clone() {
        let is_list_index =
            variable.parent().and_then(Node::parent).is_some_and(|owner| owner.is(Kind::Index));
        if edits.names.dimension_count(list) == 1 && edits.names.is_visible(list, variable) && !is_list_index
        {
            edits.replace(variable, &format!("{list}[{}]", variable.text()), 5);
        }
    }
}

fn shift_by_one(edits: &mut EditList, number: Node) {
    let Some(parent) = number.parent() else { return };
    let owner = parent.parent().filter(|_| parent.is(Kind::Brackets) && !parent.is_parenthesized());
    let cost: Cost = match (parent.kind(), owner.map(Node::kind)) {
        (Kind::Binary, _)
            if parent.is_comparison() && (parent.child(1) == number || parent.child(1).is_literal()) =>
        {
            3
        }
        (Kind::Binary, _) if parent.label() == "<<" && number.statement().prints() => 4,
        (_, Some(Kind::Call)) if number.statement().prints() => 4,
        (_, Some(Kind::Call)) => 2,
        (_, Some(Kind::Index)) | (Kind::Initializer | Kind::Return, _) => 3,
        (Kind::Assignment, _) if parent.child(1) == number => 3,
        _ => return,
    };
    for operator in ['+', '-'] {
        edits.replace(number, &format!("{} {operator} 1", number.text()), cost);
    }
    // A diagonal's number may be negative.
    if number.label() == "-" && owner.is_some_and(|owner| owner.is(Kind::Index)) {
        for name in edits.names.numbers_at(number) {
            edits.replace(number, &format!("{} + {name} - 1", number.text()), 4);
        }
    }
}

/// Whether the number says how long an array or a list is made.
fn is_length_of_new_list(number: Node) -> bool {
    let Some(parent) = number.parent() else { return false };
    let is_repeat_count = parent.label() == "*" && parent.is(Kind::Binary) && parent.child(0).label() == "[";
    let is_allocation = |owner: Node| {
        owner.is(Kind::Declarator)
            || owner.text().starts_with("new ")
            || matches!(owner.called_name(), "Array" | "resize" | "assign" | "calloc")
            || owner.called_name().starts_with("vector")
    };
    is_repeat_count
        || parent.children().next() == Some(number)
            && parent.is(Kind::Brackets)
            && parent.parent().is_some_and(is_allocation)
}

/// Whether the number ends a loop or a comprehension that gives the items of a list their first value.
fn is_end_of_filling_loop(number: Node) -> bool {
    let Some(parent) = number.parent().filter(|parent| parent.last_child() == Some(number)) else {
        return false;
    };
    let header = if parent.is_comparison() {
        Some(parent)
    } else {
        parent.parent().filter(|call| call.called_name() == "range")
    };
    let sets_item =
        |node: Node| node.is(Kind::Assignment) && node.child(0).is(Kind::Index) && node.child(1).is_literal();
    header.and_then(Node::parent).is_some_and(|owner| match owner.kind() {
        Kind::Comprehension => true,
        Kind::For | Kind::ForEach => {
            owner.last_child().is_some_and(|body| body.children().len() < 4 && body.subtree().any(sets_item))
        }
        _ => false,
    })
}
