//! The probes of a C or C++ program. `assets/recorders/c` has what they call.
//!
//! Not translated: this file's string literals are source code.

use super::changes::{Change, quoted};
use crate::{
    judge::source::{Kind, Node, Recursion, Rewriter, SyntaxTree},
    options::Language,
};

/// The recorder has its own versions of these, which remember each array's length.
const ALLOCATION_FUNCTIONS: [&str; 4] = ["malloc", "calloc", "realloc", "free"];

pub(super) fn add_probes(tree: &SyntaxTree, rewriter: &mut Rewriter) {
    let recursion = Recursion::of(tree);
    for node in tree.nodes() {
        let line = node.line_number();
        match node.kind() {
            Kind::Function if node.last_child().is_some_and(Node::is_evaluated) => {
                add_function_probes(node, recursion.is_recursive(node), rewriter);
            }
            Kind::Declaration if node.parent() == Some(tree.root()) => register_global_arrays(node, rewriter),
            _ if !node.is_evaluated() || is_in_local_class(node) => {}
            Kind::Declaration => add_declaration_probes(node, rewriter),
            Kind::Index => add_bounds_check(node, rewriter),
            Kind::Name
                if ALLOCATION_FUNCTIONS.contains(&node.text()) && is_library_call(node, &recursion) =>
            {
                rewriter.wrap(node.span(), "queens_", "");
            }
            // The recorder reads what is printed from C's stream, so C++'s must stay in step with it.
            Kind::Call if node.called_name() == "sync_with_stdio" => {
                rewriter.replace(node.child(1).inner_span(), "true")
            }
            _ if node.is_simple_statement() => {
                let suffix =
                    if node.prints() { format!(" queens_printed({line});}}") } else { "}".to_owned() };
                rewriter.wrap(node.span(), &format!("{{queens_at({line}); "), &suffix);
            }
            _ if node.is_loop() => add_loop_probes(node, rewriter),
            _ => add_change_probe(node, rewriter),
        }
        let is_condition = node.parent().is_some_and(|parent| parent.condition() == Some(node));
        let is_plain =
            !matches!(node.kind(), Kind::Empty | Kind::Other) && !node.has_parent(Kind::Conditional);
        if is_condition && is_plain && node.is_evaluated() {
            rewriter.wrap(node.span(), &format!("queens_at({line}), "), "");
        }
    }
}

/// Whether the node is in the body of a class that a function defines, and not in one of its methods.
fn is_in_local_class(node: Node) -> bool {
    let mut owners = node.ancestors().take_while(|ancestor| !ancestor.is(Kind::Function));
    owners.any(|owner| {
        owner.is(Kind::OtherStatement) && !["switch", "try"].iter().any(|word| owner.text().starts_with(word))
    })
}

fn is_library_call(name: Node, recursion: &Recursion) -> bool {
    let is_declared =
        name.tree().nodes_of(Kind::Declarator).any(|declarator| declarator.label() == name.text());
    name.parent().is_some_and(|call| call.is(Kind::Call) && recursion.callee(call).is_none()) && !is_declared
}

fn add_function_probes(function: Node, is_recursive: bool, rewriter: &mut Rewriter) {
    let Some(body) = function.last_child() else { return };
    let name = function.function_name();
    if !name.starts_with(|c: char| c.is_alphabetic() || c == '_') {
        return;
    }
    let mut probes = format!("QUEENS_ENTER({}, {}); ", quoted(name), u8::from(is_recursive));
    let mut value_probes = String::new();
    for parameter in function.parameters() {
        let name = parameter.label();
        if parameter.declares_integer() {
            probes += &format!("queens_parameter(\"{name}\", 1, {name}); ");
        } else {
            probes += &format!("queens_parameter(\"{name}\", 0, 0); ");
            if is_recursive && function.language() == Language::Cpp {
                value_probes += &format!("QUEENS_DECLARED({name}, {}); ", is_own_value(parameter));
            }
        }
    }
    rewriter.wrap(body.inner_span(), &format!("{probes}queens_entered(); {value_probes}"), "");
}

/// Whether a parameter or a variable has a value of its own, and does not refer or point to another's.
fn is_own_value(declarator: Node) -> bool {
    let before_name = &declarator.tree().text[declarator.span().start..declarator.label_span().start];
    let is_array_parameter = declarator.is(Kind::Parameter) && declarator.text().contains('[');
    !before_name.contains(['*', '&']) && !is_array_parameter
}

fn is_array(declarator: Node) -> bool {
    declarator.children().next().is_some_and(|part| part.label() == "[")
}

fn register_global_arrays(declaration: Node, rewriter: &mut Rewriter) {
    let arrays = declaration.children().filter(|&declarator| is_array(declarator));
    let probes: String =
        arrays.map(|array| format!("queens_array({0}, sizeof {0}, 0); ", array.label())).collect();
    if !probes.is_empty() && !declaration.label().contains("extern") {
        let function =
            format!("__attribute__((constructor)) static void queens_arrays_{}(void)", declaration.id);
        rewriter.wrap(declaration.span(), "", &format!(" {function} {{ {probes}}}"));
    }
}

fn add_declaration_probes(declaration: Node, rewriter: &mut Rewriter) {
    // A `register` variable has no address.
    if declaration.label().starts_with("register ") {
        let start = declaration.span().start;
        rewriter.replace(start..start + "register".len(), "");
    }
    if declaration.has_parent(Kind::Block) {
        let prefix = format!("queens_at({}); ", declaration.line_number());
        rewriter.wrap(
            declaration.span(),
            &prefix,
            &declaration.children().map(declarator_probes).collect::<String>(),
        );
    }
}

fn integer_probe(name: &str) -> String {
    format!(" queens_local_integer(\"{name}\", &{name}, sizeof {name});")
}

fn declarator_probes(declarator: Node) -> String {
    let name = declarator.label();
    let shared_type = declarator.parent().map_or("", Node::label);
    if declarator.declares_integer() {
        return integer_probe(name);
    }
    let mut probes = String::new();
    if is_array(declarator) {
        let has_plain_items = declarator.language() == Language::C
            || shared_type.split_whitespace().all(|word| matches!(word, "int" | "long" | "char" | "bool"));
        let is_uninitialised = has_plain_items
            && !shared_type.contains("static")
            && declarator.children().all(|part| part.label() == "[");
        probes += &format!(" queens_array({name}, sizeof {name}, {});", u8::from(is_uninitialised));
    }
    let may_be_function = declarator.text().ends_with("()") && declarator.initial_value().is_none();
    if declarator.language() == Language::Cpp && !may_be_function && !shared_type.contains("extern") {
        probes += &format!(" QUEENS_DECLARED({name}, {});", is_own_value(declarator));
    }
    probes
}

fn add_loop_probes(node: Node, rewriter: &mut Rewriter) {
    let Some(body) = node.last_child() else { return };
    let line = node.line_number();
    let variables = node.children().filter(|part| part.is(Kind::Declaration)).flat_map(Node::children);
    let integers = variables.filter(|variable| variable.declares_integer()).map(Node::label);
    let macro_variable = node.loop_variable().filter(|_| node.is(Kind::MacroLoop));
    let probes: String = integers.chain(macro_variable).map(integer_probe).collect();
    rewriter.wrap_block(body, &format!("queens_turn({line});{probes} "), "");
    rewriter.wrap(node.span(), &format!("{{queens_start_loop({line}); "), "}");
}

fn add_bounds_check(subscript: Node, rewriter: &mut Rewriter) {
    let list = subscript.child(0);
    // The address just past an array's end may be taken.
    let is_address_taken =
        subscript.parent().is_some_and(|parent| parent.is(Kind::Prefix) && parent.label() == "&");
    let is_stored = list.root_variable().is_some() && list.is_pure() && !list.text().contains(['\n', ',']);
    if let Some(index) =
        subscript.index().filter(|index| is_stored && !is_address_taken && index.label() != "{")
    {
        let arguments = format!("{}, {}, {}", list.text(), quoted(list.text()), subscript.line_number());
        rewriter.wrap(index.span(), &format!("QUEENS_INDEX({arguments}, "), ")");
    }
}

fn add_change_probe(expression: Node, rewriter: &mut Rewriter) {
    let Some(change) = Change::made_by(expression) else { return };
    let variable = change.variable.text();
    let details = format!(
        "{}, {}, {}, {}",
        change.quoted_name(),
        expression.line_number(),
        u8::from(change.index.is_some()),
        u8::from(change.clears_item)
    );
    let (prefix, suffix) = if expression.language() == Language::Cpp {
        if is_integer_variable(change.variable) {
            return;
        }
        (format!("(QUEENS_CHANGE({variable}, {details}), "), ")".to_owned())
    } else {
        let writer = match dimension_count(&change) {
            1 => "QUEENS_LIST",
            2 => "QUEENS_TABLE",
            _ => return,
        };
        let probe = format!("{writer}({variable}); queens_changed({details});");
        if expression.is(Kind::Call) && expression.has_parent(Kind::ExpressionStatement) {
            ("({ ".to_owned(), format!("; {probe} }})"))
        } else {
            ("({ __auto_type queens_result = (".to_owned(), format!("); {probe} queens_result; }})"))
        }
    };
    if let Some(index) = change.index.filter(|index| index.label() != "{") {
        rewriter.wrap(index.span(), "QUEENS_WRITTEN_INDEX(", ")");
    }
    rewriter.wrap(expression.span(), &prefix, &suffix);
}

/// Whether every declaration of this name is of an integer.
fn is_integer_variable(variable: Node) -> bool {
    let nodes = variable.tree().nodes();
    let mut declarations = nodes.filter(|node| {
        matches!(node.kind(), Kind::Declarator | Kind::Parameter) && node.label() == variable.text()
    });
    declarations.clone().next().is_some() && declarations.all(Node::declares_integer)
}

/// The most subscripts that the changed variable has in its function. C has no way to ask its type.
fn dimension_count(change: &Change) -> usize {
    let is_dereference = change.place.is(Kind::Prefix);
    let is_whole_variable = change.place == change.variable && !change.variable.has_parent(Kind::Brackets);
    let uses = change.variable.enclosing_function().into_iter().flat_map(Node::subtree);
    let subscripts = uses.filter(|node| {
        node.root_variable().is_some_and(|variable| variable.text() == change.variable.text())
    });
    let count = subscripts.map(|node| node.indices().len()).max().unwrap_or(0);
    if is_whole_variable { 0 } else { count.max(usize::from(is_dereference)) }
}
