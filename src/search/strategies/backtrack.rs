//! `backtrack`: tests each square of a row or column in turn.

use super::{
    definition::{Definition, Family, Method, PlacedQueen, Pruning, TreeMethod, listings},
    pseudocode::{self, LineRole, PseudocodeLine, pseudocode_line},
};
use crate::{
    search::Setup,
    text::{Argument, Message, message},
};

pub(crate) const DEFINITION: Definition = Definition {
    title: || message!("strategy-backtrack"),
    summary: || message!("strategy-backtrack-summary"),
    family: Family::Backtrack,
    pseudocode,
    listings: listings!("backtrack", "Backtrack.java"),
    method: Method::Tree(TreeMethod { pruning: Pruning::TestEachSquare, explain_placement }),
};

fn explain_placement(placed: PlacedQueen) -> Message {
    message!("step-place-on-free-square", square = placed.coordinate())
}

fn pseudocode(setup: &Setup) -> Vec<PseudocodeLine> {
    let test_text = message!("pseudocode-skip-attacked", notation = Argument::Notation);
    let mut code_lines = vec![
        pseudocode::solve_function_heading(setup),
        pseudocode::return_if_full(setup),
        pseudocode::loop_over_every_index(setup),
        pseudocode_line(2, LineRole::Test, test_text),
    ];
    code_lines.extend(pseudocode::place_recurse_and_remove_lines(setup));
    code_lines
}
