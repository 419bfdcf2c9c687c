//! The `brute-force` strategy: tries every board with one queen in each row or column.

use super::{
    definition::{Definition, Family, Method, PlacedQueen, Pruning, TreeMethod, listings},
    pseudocode::{self, PseudocodeLine},
};
use crate::{
    search::Setup,
    text::{Message, message},
};

pub(crate) const DEFINITION: Definition = Definition {
    title: || message!("strategy-brute-force"),
    summary: || message!("strategy-brute-force-summary"),
    family: Family::TryEverything,
    pseudocode,
    listings: listings!("brute_force"),
    method: Method::Tree(TreeMethod { pruning: Pruning::KeepEverySquare, explain_placement }),
};

fn explain_placement(queen: PlacedQueen) -> Message {
    message!("step-place-untested", square = queen.coordinate())
}

fn pseudocode(setup: &Setup) -> Vec<PseudocodeLine> {
    let attack_test_text = message!("pseudocode-return-if-attack");
    let mut code_lines = pseudocode::heading_and_full_board_test(setup, attack_test_text);
    code_lines.push(pseudocode::loop_over_every_index(setup));
    code_lines.extend(pseudocode::place_recurse_and_remove_lines(setup));
    code_lines
}
