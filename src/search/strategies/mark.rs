//! The `mark` strategy: marks the attacked squares of a row or column, and visits only the free ones.

use super::{
    definition::{Definition, Family, Method, PlacedQueen, Pruning, TreeMethod, listings},
    pseudocode::{self, PseudocodeLine, pseudocode_line},
};
use crate::{
    search::Setup,
    text::{Message, message},
};

pub(crate) const DEFINITION: Definition = Definition {
    title: || message!("strategy-mark"),
    summary: || message!("strategy-mark-summary"),
    family: Family::Backtrack,
    pseudocode,
    listings: listings!("mark", "Mark.java"),
    method: Method::Tree(TreeMethod { pruning: Pruning::RuleOutInFirstLine, explain_placement }),
};

fn explain_placement(queen: PlacedQueen) -> Message {
    message!(
        "step-place-on-unmarked-square",
        line = queen.line_name(),
        choices = queen.free_square_count,
        square = queen.coordinate()
    )
}

fn pseudocode(setup: &Setup) -> Vec<PseudocodeLine> {
    let mark_text = message!("pseudocode-mark", scan = setup.scan());
    let loop_heading =
        message!("pseudocode-for-unmarked-index", index = pseudocode::index_variable_name(setup));
    let mut code_lines = vec![
        pseudocode::solve_function_heading(setup),
        pseudocode::return_if_full(setup),
        pseudocode_line(1, None, mark_text),
        pseudocode::loop_in_value_order(setup, loop_heading),
    ];
    code_lines.extend(pseudocode::place_recurse_and_remove_lines(setup));
    code_lines
}
