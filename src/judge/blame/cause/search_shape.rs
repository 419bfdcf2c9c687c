//! The parts of a backtracking search, as they are found in a program's source.

use crate::judge::{
    record::{Recording, StepAction},
    source::{Kind, Node, Recursion, SyntaxTree},
};

pub(super) struct SearchShape<'a> {
    pub tree: &'a SyntaxTree<'a>,
    pub recursion: Recursion<'a>,
    /// The loops that go through the squares of a row or column.
    pub square_loops: Vec<Node<'a>>,
    /// Those loops, and the functions that they call, but for the recursive ones.
    square_test_scopes: Vec<Node<'a>>,
}

impl<'a> SearchShape<'a> {
    pub(super) fn of(tree: &'a SyntaxTree, recording: &Recording) -> Self {
        let recursion = Recursion::of(tree);
        let mut square_loops: Vec<Node> =
            recursion.calls.iter().filter_map(|call| call.enclosing_loop()).collect();
        if square_loops.is_empty() {
            let mut steps = (1..).map_while(|number| recording.step(number));
            let placing_line =
                steps.find(|step| matches!(step.action, StepAction::Place(_))).map(|step| step.source_line);
            let placement = tree.nodes().find(|node| Some(node.line_number()) == placing_line);
            square_loops.extend(placement.and_then(Node::enclosing_loop));
        }
        // A comprehension's element is not inside its `for`.
        let scope_of =
            |node: &Node<'a>| node.parent().filter(|_| node.is(Kind::Comprehension)).unwrap_or(*node);
        let mut square_test_scopes: Vec<Node> = square_loops.iter().map(scope_of).collect();
        let mut index = 0;
        while let Some(&scope) = square_test_scopes.get(index) {
            for callee in scope.subtree().filter_map(|node| recursion.callee(node)) {
                if !recursion.is_recursive(callee) && !square_test_scopes.contains(&callee) {
                    square_test_scopes.push(callee);
                }
            }
            index += 1;
        }
        Self { tree, recursion, square_loops, square_test_scopes }
    }

    /// Whether this test compares values itself, and does not pass on the answers of other tests.
    pub(super) fn is_simple_test(&self, test: Node) -> bool {
        let holds_other_test = test.subtree().any(|node| node != test && node.is_test());
        let is_own_call = self.recursion.callee(test.without_parentheses()).is_some();
        !holds_other_test && !is_own_call
    }

    /// Whether the node is in a loop over squares, or in a helper that such a loop calls.
    pub(super) fn is_in_square_loop(&self, node: Node) -> bool {
        self.square_test_scopes.iter().any(|scope| scope.contains(node))
    }

    /// Whether this test has a say in whether a queen may go on a square. A loop's bound does not.
    pub(super) fn is_square_test(&self, test: Node) -> bool {
        let is_in_loop_condition =
            test.enclosing_loop().and_then(Node::condition).is_some_and(|node| node.contains(test));
        let is_loop_bound = is_in_loop_condition && !test.subtree().any(|node| node.is(Kind::Index));
        self.is_in_square_loop(test) && self.is_simple_test(test) && !is_loop_bound
    }

    pub(super) fn square_tests(&self) -> impl Iterator<Item = Node<'a>> {
        self.tree.nodes().filter(|&node| node.is_test() && self.is_square_test(node))
    }

    /// The loop in which this test goes through other squares or queens, if there is one.
    pub(super) fn scanning_loop(&self, test: Node<'a>) -> Option<Node<'a>> {
        test.enclosing_loop().filter(|enclosing| !self.square_loops.contains(enclosing))
    }

    /// The tests that a recursive function makes outside its loops.
    pub(super) fn base_case_tests(&self) -> impl Iterator<Item = Node<'a>> {
        let nodes = self.recursion.recursive_functions().flat_map(Node::subtree);
        nodes.filter(|&node| node.is_test() && node.enclosing_loop().is_none() && self.is_simple_test(node))
    }

    pub(super) fn printing_statements(&self) -> impl Iterator<Item = Node<'a>> {
        self.tree.nodes_of(Kind::ExpressionStatement).filter(|statement| statement.prints())
    }

    pub(super) fn last_print(&self) -> Option<Node<'a>> {
        self.printing_statements().last()
    }
}
