//! The edits that undo the mistakes which students make in one line.

mod conditions;
mod copies;
mod edit_list;
mod loops;
mod marks;
mod moves;
mod names;
mod numbers;
mod omissions;
mod operators;
mod parentheses;
mod returns;

use self::edit_list::EditList;
use super::edit::Edit;
use crate::judge::source::SyntaxTree;

/// A program with more nodes than this has too many edits for any useful share of them to be tried.
const MAX_NODES: usize = 6000;

pub(super) fn possible_edits(tree: &SyntaxTree) -> Vec<Edit> {
    if tree.nodes().count() > MAX_NODES {
        return Vec::new();
    }
    let mut edits = EditList::new(tree);
    for node in tree.nodes() {
        operators::add_edits(&mut edits, node);
        numbers::add_edits(&mut edits, node);
        conditions::add_edits(&mut edits, node);
        copies::add_edits(&mut edits, node);
        returns::add_edits(&mut edits, node);
        moves::add_edits(&mut edits, node);
        loops::add_edits(&mut edits, node);
        omissions::add_edits(&mut edits, node);
        parentheses::add_edits(&mut edits, node);
    }
    marks::add_edits(&mut edits);
    edits.finish()
}
