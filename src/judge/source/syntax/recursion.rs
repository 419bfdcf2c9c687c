//! Which of a program's functions call themselves, and where.
//!
//! Not translated: this file's string literals are words to recognise in source code.

use super::{Kind, Node, SyntaxTree};

/// A program's own `print` or `abs` often calls the method of that name on one of these.
const LIBRARY_OBJECTS: [&str; 6] = ["System.out", "System.err", "console", "Math", "math", "Arrays"];

pub(in crate::judge) struct Recursion<'a> {
    functions: Vec<Node<'a>>,
    /// The calls that lead back to the function that makes them.
    pub calls: Vec<Node<'a>>,
}

impl<'a> Recursion<'a> {
    pub(in crate::judge) fn of(tree: &'a SyntaxTree) -> Self {
        let functions =
            tree.nodes_of(Kind::Function).filter(|node| !node.function_name().is_empty()).collect();
        let mut recursion = Self { functions, calls: Vec::new() };
        let edges: Vec<[Node; 3]> = tree
            .nodes_of(Kind::Call)
            .filter_map(|call| Some([named_function_around(call)?, call, recursion.callee(call)?]))
            .collect();
        for &function in &recursion.functions {
            let mut reached = vec![function];
            let mut index = 0;
            while let Some(&reached_function) = reached.get(index) {
                for &[caller, call, callee] in
                    edges.iter().filter(|&&[.., callee]| callee == reached_function)
                {
                    if caller == function {
                        recursion.calls.push(call);
                    } else if caller != callee && !reached.contains(&caller) {
                        reached.push(caller);
                    }
                }
                index += 1;
            }
        }
        recursion
    }

    /// The program's own function that this call calls. Overloads are told apart by their number of parameters.
    pub(in crate::judge) fn callee(&self, call: Node) -> Option<Node<'a>> {
        let is_library_call = call.receiver().is_some_and(|object| LIBRARY_OBJECTS.contains(&object.text()));
        let namesakes = self
            .functions
            .iter()
            .copied()
            .filter(|node| node.function_name() == call.called_name() && !is_library_call);
        namesakes.min_by_key(|function| function.parameters().count().abs_diff(call.arguments().len()))
    }

    pub(in crate::judge) fn is_recursive(&self, function: Node) -> bool {
        self.calls
            .iter()
            .any(|&call| named_function_around(call).is_some_and(|caller| caller.id == function.id))
    }

    pub(in crate::judge) fn recursive_functions(&self) -> impl Iterator<Item = Node<'a>> {
        self.functions.iter().copied().filter(|&function| self.is_recursive(function))
    }
}

fn named_function_around(node: Node) -> Option<Node> {
    node.ancestors().find(|ancestor| ancestor.is(Kind::Function) && !ancestor.function_name().is_empty())
}
