//! `mrv` (minimum remaining values): forward checking that fills the line with the fewest free squares first.

use super::{
    definition::{Definition, Family, LineOrder, Method, PlacedQueen, Pruning, TreeMethod, listings},
    pseudocode::{self, PseudocodeLine},
};
use crate::{
    search::Setup,
    text::{Message, message},
};

pub(crate) const DEFINITION: Definition = Definition {
    title: || message!("strategy-mrv"),
    summary: || message!("strategy-mrv-summary"),
    family: Family::LookAhead,
    pseudocode,
    listings: listings!("mrv", "Mrv.java"),
    method: Method::Tree(TreeMethod {
        pruning: Pruning::LookAhead(LineOrder::FewestFreeSquares),
        explain_placement,
    }),
};

fn explain_placement(queen: PlacedQueen) -> Message {
    message!(
        "step-place-in-tightest-line",
        line = queen.line_name(),
        choices = queen.free_square_count,
        square = queen.coordinate()
    )
}

fn pseudocode(setup: &Setup) -> Vec<PseudocodeLine> {
    let scan = setup.scan();
    let choice_of_line = message!("pseudocode-choose-fewest-free", line = scan.axis_name(), scan);
    pseudocode::look_ahead_pseudocode(setup, Vec::new(), choice_of_line)
}
