//! `forward-check`: backtracks as soon as any line without a queen has no free square.

use super::{
    definition::{Definition, Family, LineOrder, Method, Pruning, TreeMethod, listings},
    pseudocode::{self, PseudocodeLine},
    sentences::explain_placement_with_look_ahead,
};
use crate::{search::Setup, text::message};

pub(crate) const DEFINITION: Definition = Definition {
    title: || message!("strategy-forward-check"),
    summary: || message!("strategy-forward-check-summary"),
    family: Family::LookAhead,
    pseudocode,
    listings: listings!("forward_check", "ForwardCheck.java"),
    method: Method::Tree(TreeMethod {
        pruning: Pruning::LookAhead(LineOrder::First),
        explain_placement: explain_placement_with_look_ahead,
    }),
};

fn pseudocode(setup: &Setup) -> Vec<PseudocodeLine> {
    let propagation_pseudocode = Vec::new();
    pseudocode::look_ahead_pseudocode(
        setup,
        propagation_pseudocode,
        pseudocode::choose_first_open_line(setup),
    )
}
