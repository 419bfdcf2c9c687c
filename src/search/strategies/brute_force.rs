//! `brute-force`: tries every board with one queen per line.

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

fn explain_placement(placed: PlacedQueen) -> Message {
    message!("step-place-untested", square = placed.coordinate())
}

fn pseudocode(setup: &Setup) -> Vec<PseudocodeLine> {
    let test_text = message!("pseudocode-return-if-attack");
    let mut lines = pseudocode::test_full_board(setup, test_text);
    lines.push(pseudocode::loop_over_every_index(setup));
    lines.extend(pseudocode::try_square(setup));
    lines
}
