//! Which lines of a program give a line its values.

use super::search_shape::SearchShape;
use crate::judge::source::{Kind, Node};

const MAX_LINES: usize = 8;

/// This line, and then those that its values come from, the nearest first.
pub(super) fn lines_feeding(shape: &SearchShape, line_number: u32) -> Vec<u32> {
    let source_lines: Vec<&str> = shape.tree.text.lines().collect();
    let mut lines = vec![line_number];
    let mut index = 0;
    while let Some(&line) = lines.get(index).filter(|_| lines.len() < MAX_LINES) {
        // Going by the line's words also finds the variables in a template string.
        let text = source_lines.get((line as usize).wrapping_sub(1)).unwrap_or(&"");
        let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let function =
            shape.tree.nodes().find(|node| node.line_number() == line).and_then(Node::enclosing_function);
        let gives_value = |node: &Node| {
            given_name(*node).is_some_and(|name| !name.is_empty() && words.contains(&name))
                && !is_other_functions_counter(*node, function)
        };
        for source in shape.tree.nodes().filter(gives_value) {
            if !lines.contains(&source.line_number()) {
                lines.push(source.line_number());
            }
        }
        index += 1;
    }
    lines.truncate(MAX_LINES);
    lines
}

/// The name of the variable that this node gives a value, or of the function that it returns from.
fn given_name(node: Node<'_>) -> Option<&str> {
    match node.kind() {
        Kind::Return => node.last_child().and(node.enclosing_function()).map(Node::function_name),
        Kind::Declarator => node.last_child().map(|_| node.label()),
        Kind::ForEach if node.child(0).is(Kind::Name) => Some(node.child(0).text()),
        _ => node.changed_place()?.root_variable()?.text().rsplit(['.', '>']).next(),
    }
}

/// Whether the node sets the variable of a loop in another function, which only shares its name.
fn is_other_functions_counter(node: Node, function: Option<Node>) -> bool {
    node.statement().is_loop() && node.enclosing_function() != function
}
