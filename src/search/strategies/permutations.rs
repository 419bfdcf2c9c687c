//! `permutations`: tries every board with one queen per row and per column.

use super::{
    definition::{Definition, Family, Method, PlacedQueen, Pruning, TreeMethod, listings},
    pseudocode::{self, PseudocodeLine},
};
use crate::{
    search::Setup,
    text::{Message, message},
};

pub(crate) const DEFINITION: Definition = Definition {
    title: || message!("strategy-permutations"),
    summary: || message!("strategy-permutations-summary"),
    family: Family::TryEverything,
    pseudocode,
    listings: listings!("permutations"),
    method: Method::Tree(TreeMethod { pruning: Pruning::SkipUsedIndices, explain_placement }),
};

fn explain_placement(queen: PlacedQueen) -> Message {
    message!("step-place-on-unused-index", square = queen.coordinate(), scan = queen.setup.scan())
}

fn pseudocode(setup: &Setup) -> Vec<PseudocodeLine> {
    let diagonal_test_text = message!("pseudocode-return-if-diagonal");
    let loop_heading =
        message!("pseudocode-for-unused-index", index = pseudocode::index_variable_name(setup));
    let mut code_lines = pseudocode::heading_and_full_board_test(setup, diagonal_test_text);
    code_lines.push(pseudocode::loop_in_value_order(setup, loop_heading));
    code_lines.extend(pseudocode::place_recurse_and_remove_lines(setup));
    code_lines
}
