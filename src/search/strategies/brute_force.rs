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
    method: Method::Tree(TreeMethod { pruning: Pruning::Nothing, explain_placement }),
};

fn explain_placement(queen: PlacedQueen) -> Message {
    message!("step-place-untested", square = queen.coordinate())
}

fn pseudocode(setup: &Setup) -> Vec<PseudocodeLine> {
    let attack_test_text = message!("pseudocode-return-if-attack");
    let mut code_lines = pseudocode::test_full_board(setup, attack_test_text);
    code_lines.push(pseudocode::loop_over_every_index(setup));
    code_lines.extend(pseudocode::try_square(setup));
    code_lines
}
