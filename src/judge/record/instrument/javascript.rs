//! The probes of a JavaScript program. `assets/recorders/javascript` has what they call.
//!
//! Not translated: this file's string literals are source code.

use super::changes::{Change, quoted};
use crate::judge::source::{Kind, Node, Recursion, Rewriter, SyntaxTree};

pub(super) fn add_probes(tree: &SyntaxTree, rewriter: &mut Rewriter) {
    let recursion = Recursion::of(tree);
    for node in tree.nodes().filter(|node| node.is_evaluated()) {
        let line = node.line_number();
        match node.kind() {
            Kind::Function => add_function_probes(node, recursion.is_recursive(node), rewriter),
            Kind::Declaration if is_in_function_or_top_level(node) => {
                let probes: String = node.children().map(bound_probe).collect();
                // An `export` must stay next to what it exports.
                let is_exported = tree.text[..node.span().start].trim_end().ends_with("export");
                let prefix = if is_exported { String::new() } else { format!("__queens__.at({line}); ") };
                rewriter.wrap(node.span(), &prefix, &format!(";{probes}"));
            }
            _ if node.is_simple_statement() && is_in_function_or_top_level(node) => {
                rewriter.wrap(node.span(), &format!("{{__queens__.at({line}); "), "}");
            }
            _ if node.is_loop() => add_loop_probes(node, rewriter),
            _ => add_change_probes(node, rewriter),
        }
        if node
            .parent()
            .is_some_and(|parent| !parent.is(Kind::Conditional) && parent.condition() == Some(node))
            && !node.is(Kind::Empty)
        {
            rewriter.wrap(node.span(), &format!("(__queens__.at({line}), "), ")");
        }
    }
}

/// Whether the node is a statement, and not a field of a class.
fn is_in_function_or_top_level(node: Node) -> bool {
    let owner = node.parent().filter(|parent| parent.is(Kind::Block)).map(Node::parent);
    owner.is_some_and(|owner| {
        owner.is_none_or(|owner| !owner.is(Kind::OtherStatement) || owner.text().starts_with(['s', 't']))
    })
}

/// Reports a declarator's or a parameter's value, unless its name is a pattern.
fn bound_probe(declarator: Node) -> String {
    let name = declarator.label();
    if name.starts_with(['[', '{']) {
        String::new()
    } else {
        format!("__queens__.bound(0, \"{name}\", {name});")
    }
}

fn add_function_probes(function: Node, is_recursive: bool, rewriter: &mut Rewriter) {
    let Some(body) = function.last_child() else { return };
    let name = function.function_name();
    // The calls of a generator or an async function do not nest.
    let can_pause =
        body.subtree().any(|node| node.is(Kind::Prefix) && matches!(node.label(), "yield" | "await"));
    let (prefix, suffix) = if name.is_empty() || can_pause {
        (function.parameters().map(bound_probe).collect(), "")
    } else {
        let parameters: Vec<&str> = function.parameters().map(Node::label).collect();
        let entry =
            format!("__queens__.enter({}, {is_recursive}, {{{}}});", quoted(name), parameters.join(", "));
        (entry + " try {", "} finally { __queens__.leave(); }")
    };
    if body.is(Kind::Block) {
        rewriter.wrap(body.inner_span(), &prefix, suffix);
    } else {
        let line = body.line_number();
        rewriter.wrap(
            body.span(),
            &format!("{{{prefix} __queens__.at({line}); return ("),
            &format!("); {suffix}}}"),
        );
    }
}

fn add_loop_probes(node: Node, rewriter: &mut Rewriter) {
    let Some(body) = node.last_child() else { return };
    let line = node.line_number();
    let variables = node.children().filter(|part| part.is(Kind::Declaration)).flat_map(Node::children);
    let probes: String = variables.map(bound_probe).collect();
    rewriter.wrap_block(body, &format!("__queens__.turn({line}); {probes}"), "");
    if !node.has_statement_label() {
        rewriter.wrap(node.span(), &format!("{{__queens__.startLoop({line}); "), "}");
    }
}

fn add_change_probes(expression: Node, rewriter: &mut Rewriter) {
    let is_class_field = expression.has_parent(Kind::ExpressionStatement)
        && !is_in_function_or_top_level(expression.statement());
    if is_class_field {
        return;
    }
    // A swap such as `[a[i], a[j]] = [a[j], a[i]]`.
    if let Some(pattern) = expression.write_target().filter(|target| target.is(Kind::Brackets))
        && let Some(variable) =
            pattern.children().find(|item| item.is(Kind::Index)).and_then(Node::root_variable)
    {
        let name = variable.text();
        rewriter.wrap(
            expression.span(),
            "__queens__.changed((",
            &format!("), \"{name}\", {name}, false, false)"),
        );
    }
    let Some(change) = Change::made_by(expression) else { return };
    let name = change.quoted_name();
    let variable = change.variable.text();
    if expression.write_target() == Some(change.variable) {
        return rewriter.wrap(expression.span(), "__queens__.bound((", &format!("), {name}, {variable})"));
    }
    if expression.called_name() == "push" && change.place == change.variable {
        rewriter.wrap(expression.span(), "__queens__.appended((", &format!("), {variable})"));
    }
    if let Some(index) = change.index {
        rewriter.wrap(index.span(), "__queens__.noteIndex((", "))");
    }
    let details = format!("{}, {}", change.index.is_some(), change.clears_item);
    rewriter.wrap(expression.span(), "__queens__.changed((", &format!("), {name}, {variable}, {details})"));
}
