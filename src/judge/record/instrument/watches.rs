//! The probes that report a program's tests, the values in them, and the turns of its loops. Each report has the id of
//! its node in the syntax tree.
//!
//! Not translated: this file's string literals are source code.

use crate::{
    judge::source::{Kind, Node, Rewriter, SyntaxTree},
    options::Language,
};

/// The methods that look something up in a collection.
const LOOKUP_METHODS: [&str; 10] =
    ["contains", "containsKey", "has", "includes", "count", "find", "get", "test", "at", "charAt"];

/// The functions that report a value and a test's result, and the code that reports a turn with no value.
fn probe_names(language: Language) -> [&'static str; 3] {
    match language {
        Language::Python => ["__queens__.watch_value", "__queens__.watch_test", ""],
        Language::Java => ["QueensWatch.watchValue", "QueensWatch.watchValue", "null"],
        Language::C | Language::Cpp => ["QUEENS_WATCH", "queens_watch_test", "(queens_address)0"],
        Language::JavaScript => ["__queens__.watch", "__queens__.watchTest", "null"],
    }
}

pub(super) fn add_probes(tree: &SyntaxTree, rewriter: &mut Rewriter) {
    let [value_probe, test_probe, no_value] = probe_names(tree.language);
    let to_boolean = if matches!(tree.language, Language::C | Language::Cpp) { "!!" } else { "" };
    for node in tree.nodes().filter(|node| node.is_evaluated()) {
        let id = node.id;
        if node.is_test() {
            rewriter.wrap(node.span(), &format!("{test_probe}({id}, {to_boolean}("), "))");
        } else if is_value_in_test(node) {
            rewriter.wrap(node.span(), &format!("{value_probe}({id}, ("), "))");
        } else if tree.language == Language::Python {
            if matches!(node.kind(), Kind::ForEach | Kind::Comprehension) {
                rewriter.wrap(node.child(1).span(), &format!("__queens__.watch_each({id}, ("), "))");
            }
        } else if let Some(body) = node.last_child().filter(|_| node.is_loop()) {
            let value = node.loop_variable().unwrap_or(no_value);
            rewriter.wrap_block(body, &format!("{value_probe}({id}, {value}); "), "");
        }
    }
}

/// Whether the node is one side of a comparison, or is an index or a key that a test looks up.
fn is_value_in_test(node: Node) -> bool {
    let Some(parent) = node.parent().filter(|_| !node.is_literal() && !node.is_comparison()) else {
        return false;
    };
    if parent.is_comparison() {
        return !parent.label().ends_with("in") || parent.child(0) == node;
    }
    let is_lookup = |lookup: Node| {
        lookup.index() == Some(node)
            || LOOKUP_METHODS.contains(&lookup.called_name())
                && lookup.receiver().is_some()
                && lookup.child(1).sole_item() == Some(node)
    };
    let mut expressions_around = node.ancestors().take_while(|ancestor| !ancestor.is(Kind::Block));
    parent.parent().is_some_and(is_lookup)
        && !node.is(Kind::Function)
        && expressions_around.any(Node::is_test)
}
