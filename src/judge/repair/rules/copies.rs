//! Edits for a value that is shared where it should be copied, or copied where it should be shared.
//!
//! Not translated: this file's string literals are source code.

use super::edit_list::EditList;
use crate::{
    judge::source::{Kind, Node},
    options::Language,
};

pub(super) fn add_edits(edits: &mut EditList, node: Node) {
    match (node.kind(), node.language()) {
        (Kind::Parameter, Language::Cpp)
            if !node.label().is_empty() && !node.text().contains(['&', '*', '[']) =>
        {
            let name_start = node.label_span().start;
            let is_changed = edits.names.uses_of(node.label()).any(|name| {
                let mut changes =
                    name.ancestors().filter_map(Node::changed_place).filter_map(Node::root_variable);
                name.enclosing_function() == node.parent() && changes.any(|changed| changed == name)
            });
            if is_changed {
                edits.replace_span(name_start..node.label_span().end, &format!("&{}", node.label()), 1);
            }
        }
        (Kind::Binary, Language::Python) if node.label() == "*" && node.child(0).label() == "[" => {
            if let Some(row) = node.child(0).sole_item().filter(|row| !row.is_literal()) {
                edits.replace(node, &format!("[{} for _ in range({})]", row.text(), node.child(1).text()), 1);
            }
        }
        (Kind::Call, Language::JavaScript) if node.called_name() == "fill" => {
            if let Some(row) = node.child(1).sole_item().filter(|row| !row.is_literal()) {
                edits.replace(node.child(1), &format!("().map(() => {})", row.text()), 1);
            }
        }
        (Kind::Call, _) if matches!(node.called_name(), "append" | "add" | "push") => {
            node.child(1).sole_item().into_iter().for_each(|value| copy(edits, value));
        }
        (Kind::Assignment, _) if node.label() == "=" && node.child(1).is_variable() => {
            copy(edits, node.child(1))
        }
        (Kind::Assignment, _) if node.label() == "=" && node.child(1).is(Kind::Index) => {
            copy_row(edits, node.child(1))
        }
        (Kind::Initializer, _) if node.child(0).is_variable() => copy(edits, node.child(0)),
        (Kind::Prefix, _) if node.label() == "yield" => copy(edits, node.child(0)),
        _ => {}
    }
}

/// Replaces a collection, or a copy of one, by a copy of it and by a copy of its rows too.
fn copy(edits: &mut EditList, value: Node) {
    let Some(name) = value.subtree().map(Node::text).find(|text| edits.names.collections.contains(text))
    else {
        return;
    };
    let copies = match value.language() {
        Language::Python => [format!("{name}[:]"), format!("[row[:] for row in {name}]")],
        Language::Java => [format!("new ArrayList<>({name})"), format!("{name}.clone()")],
        Language::JavaScript => [format!("[...{name}]"), format!("{name}.map((row) => [...row])")],
        Language::C | Language::Cpp => return,
    };
    for code in copies {
        edits.replace(value, &code, 1);
    }
}

fn copy_row(edits: &mut EditList, row: Node) {
    let is_row = row.child(0).is_variable() && edits.names.dimension_count(row.child(0).text()) == 2;
    let copying = match row.language() {
        Language::Python => "[:]",
        Language::Java => ".clone()",
        Language::JavaScript => ".slice()",
        Language::C | Language::Cpp => return,
    };
    if is_row {
        edits.replace(row, &format!("{}{copying}", row.text()), 1);
    }
}
