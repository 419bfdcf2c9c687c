//! `ac3`: forward checking, with arc consistency between the rows or columns that have no queen.

use super::{
    definition::{Definition, Family, Method, Pruning, TreeMethod, listings},
    pseudocode::{self, LineRole, PseudocodeLine, pseudocode_line},
    sentences::explain_placement_with_look_ahead,
};
use crate::{search::Setup, text::message};

pub(crate) const DEFINITION: Definition = Definition {
    title: || message!("strategy-ac3"),
    summary: || message!("strategy-ac3-summary"),
    family: Family::LookAhead,
    pseudocode,
    listings: listings!("ac3"),
    method: Method::Tree(TreeMethod {
        pruning: Pruning::ArcConsistency,
        explain_placement: explain_placement_with_look_ahead,
    }),
};

fn pseudocode(setup: &Setup) -> Vec<PseudocodeLine> {
    let propagation = vec![
        pseudocode_line(1, None, message!("pseudocode-while-inconsistent")),
        pseudocode_line(3, None, message!("pseudocode-while-inconsistent-continued", scan = setup.scan())),
        pseudocode_line(2, LineRole::Test, message!("pseudocode-strike")),
    ];
    pseudocode::look_ahead_pseudocode(setup, propagation, pseudocode::choose_first_open_line(setup))
}
