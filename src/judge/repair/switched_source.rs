//! One source that holds many edits, of which a number chooses one as it starts. Compiling each edit by itself would
//! take minutes.
//!
//! Not translated: this file's string literals are source code.

use std::{collections::BTreeMap, ops::Range};

use super::{
    edit::{Edit, Position, Splice},
    ticks::{add_ticks, ticking_blocks},
};
use crate::{
    judge::source::{Kind, Node, Rewriter, SyntaxTree},
    options::Language,
};

/// Each edit's code starts a line, after this comment with its number. The unedited code has no number.
const MARKER_START: &str = "/*edit ";

/// The innermost part of the program around a splice that a condition can choose at run time.
fn site_of<'a>(tree: &'a SyntaxTree, splice: &Splice) -> Option<Node<'a>> {
    let covers_splice =
        |node: &Node| node.span().start <= splice.span.start && splice.span.end <= node.span().end;
    if splice.position != Position::Instead {
        let is_statement =
            |node: &Node| node.span() == splice.span && node.parent().is_some_and(Node::has_braces);
        return tree.nodes().find(is_statement);
    }
    let site = tree
        .nodes()
        .filter(covers_splice)
        .find(|&node| node.is_simple_statement() || is_expression_site(node))?;
    let has_function = site.subtree().any(|node| node.is(Kind::Function));
    let is_field_value = tree.language != Language::C && !site.is_simple_statement();
    (!has_function && (site.is_evaluated() || is_field_value)).then_some(site)
}

fn is_expression_site(node: Node) -> bool {
    let Some(parent) = node.parent().filter(|_| !node.is(Kind::Empty) && node.label() != "{") else {
        return false;
    };
    let is_variable = |declarator: Option<Node>| {
        let shared_type =
            declarator.filter(|node| node.is(Kind::Declarator)).and_then(Node::parent).map(Node::label);
        // In C and C++ these may have to be constants.
        let may_be_constant = |text: &str| text.contains("const") || text.contains("static");
        shared_type.is_some_and(|text| node.language() == Language::Java || !may_be_constant(text))
    };
    match parent.kind() {
        Kind::Initializer => is_variable(parent.parent()),
        // The limits of a macro's loop.
        Kind::Brackets if parent.parent().is_some_and(|call| call.has_parent(Kind::MacroLoop)) => {
            node.earlier_siblings().next().is_some()
        }
        // The arguments of a C++ constructor. The parameters of a function's declaration have types and no commas between.
        Kind::Brackets => {
            let are_arguments = parent.label() == "(" && parent.children().all(is_whole_argument);
            are_arguments
                && node.language() == Language::Cpp
                && node.is_evaluated()
                && is_variable(parent.parent())
        }
        Kind::For | Kind::Tuple if is_loop_update(node) => true,
        Kind::If | Kind::While | Kind::DoWhile | Kind::For => parent.condition() == Some(node),
        _ => false,
    }
}

fn is_whole_argument(node: Node) -> bool {
    node.tree().text[node.span().end..].trim_start().starts_with([',', ')'])
        && !matches!(node.text(), "int" | "void")
}

/// Whether the node is one assignment among the first or the last part of a `for`.
fn is_loop_update(node: Node) -> bool {
    let part = node.parent().filter(|parent| parent.is(Kind::Tuple)).unwrap_or(node);
    let is_in_header =
        part.parent().is_some_and(|parent| parent.is(Kind::For) && parent.condition() != Some(part));
    is_in_header && node.write_target().is_some()
}

pub(super) fn can_be_switched(tree: &SyntaxTree, edit: &Edit) -> bool {
    edit.splices.iter().all(|splice| site_of(tree, splice).is_some())
}

/// The source with all these edits, each of which `can_be_switched`, and with ticks.
pub(super) fn switched_source<'a>(
    tree: &SyntaxTree,
    edits: impl Iterator<Item = (usize, &'a Edit)>,
) -> String {
    let switch =
        if tree.language == Language::Java { "queens_trial.QueensTrial.edit" } else { "queens_edit" };
    let mut splices_by_site: BTreeMap<usize, Vec<(usize, &Splice)>> = BTreeMap::new();
    for (number, edit) in edits {
        for (splice, site) in edit.splices.iter().filter_map(|splice| Some((splice, site_of(tree, splice)?)))
        {
            splices_by_site.entry(site.id).or_default().push((number, splice));
        }
    }
    let mut rewriter = Rewriter::new(tree.text);
    for (site, splices) in splices_by_site.iter().filter_map(|(&id, splices)| Some((tree.node(id)?, splices)))
    {
        let options = |position: Position, write: &dyn Fn(&str, String) -> String| -> String {
            let at_position = splices.iter().filter(|(_, splice)| splice.position == position);
            at_position
                .map(|(number, splice)| {
                    let code = write(&format!("{switch} == {number}"), edited_site(site, splice));
                    format!("\n{MARKER_START}{number}*/{code}")
                })
                .collect()
        };
        let unedited = format!("\n{MARKER_START}*/");
        if site.has_parent(Kind::Block) {
            let replacements =
                options(Position::Instead, &|condition, code| format!("if ({condition}) {{{code}}} else"));
            if !replacements.is_empty() {
                rewriter.wrap(site.span(), &format!("{{{replacements}{unedited}"), "}");
            }
            let [before, after] = [Position::Before, Position::After].map(|position| {
                options(position, &|condition, code| format!("if ({condition}) {{{code}}}")) + &unedited
            });
            rewriter.wrap(site.span(), &before, &after);
        } else {
            let replacements =
                options(Position::Instead, &|condition, code| format!("{condition} ? ({code}) :"));
            // Java allows only a call or an assignment there.
            let needs_call = tree.language == Language::Java && is_loop_update(site);
            let function = if needs_call { "queens_trial.QueensTrial.ignore" } else { "" };
            rewriter.wrap(site.span(), &format!("{function}({replacements}{unedited}("), "))");
        }
    }
    add_ticks(&ticking_blocks(tree), &mut rewriter);
    if tree.language == Language::Java {
        allow_missing_returns(tree, &mut rewriter);
        allow_missing_assignments(tree, &mut rewriter);
    }
    rewriter.finish()
}

/// The site's text with the splice, or the statement that the splice inserts.
fn edited_site(site: Node, splice: &Splice) -> String {
    if splice.position != Position::Instead {
        return splice.text.trim().to_owned();
    }
    let Range { start, end } = site.span();
    let text = site.tree().text;
    [&text[start..splice.span.start], &splice.text, &text[splice.span.end..end]].concat()
}

/// If one edit removed a method's last `return`, Java would refuse the whole source.
fn allow_missing_returns(tree: &SyntaxTree, rewriter: &mut Rewriter) {
    for function in tree.nodes_of(Kind::Function).filter(|function| !function.label().is_empty()) {
        let returns_value = function.subtree().any(|node| {
            node.is(Kind::Return)
                && node.last_child().is_some()
                && node.enclosing_function() == Some(function)
        });
        if let Some(body) = function.last_child().filter(|_| returns_value) {
            rewriter.wrap(body.inner_span(), "if (true) {", "} throw new Error();");
        }
    }
}

/// Likewise if one edit removed a variable's first assignment.
fn allow_missing_assignments(tree: &SyntaxTree, rewriter: &mut Rewriter) {
    let is_unset = |node: &Node| {
        node.initial_value().is_none() && node.statement().is(Kind::Declaration) && node.is_evaluated()
    };
    for declarator in tree.nodes_of(Kind::Declarator).filter(is_unset) {
        let value = match declarator.statement().label() {
            words if words.contains("final") => continue,
            _ if declarator.last_child().is_some() => " = null",
            "int" | "long" | "short" | "byte" | "char" | "double" | "float" => " = 0",
            "boolean" => " = false",
            _ => " = null",
        };
        rewriter.wrap(declarator.span(), "", value);
    }
}

/// The numbers of the edits whose code is on the lines that a compiler's errors name.
pub(super) fn edits_with_errors(switched_source: &str, file_name: &str, compiler_output: &str) -> Vec<usize> {
    let mut current_edit = None;
    let edit_by_line: Vec<Option<usize>> = switched_source
        .lines()
        .map(|line| {
            if let Some((number, _)) = line.strip_prefix(MARKER_START).and_then(|rest| rest.split_once('*')) {
                current_edit = number.parse().ok();
            }
            current_edit
        })
        .collect();
    let edit_named_in = |message: &str| {
        let (_, position) = message.split_once(&format!("{file_name}:"))?;
        let line_number: usize = position.split(':').next()?.parse().ok()?;
        *edit_by_line.get(line_number.checked_sub(1)?)?
    };
    let is_about_error = |message: &&str| {
        ["error", "required from here", "requested here"].iter().any(|words| message.contains(words))
    };
    compiler_output.lines().filter(is_about_error).filter_map(edit_named_in).collect()
}
