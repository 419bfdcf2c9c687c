//! The listings of `backtrack` that test a square with three arrays of flags, and not against each queen. The search
//! takes the same steps either way.

use super::{
    definition::{Listings, listings},
    pseudocode::{self, LineRole, PseudocodeLine, pseudocode_line},
};
use crate::{search::Setup, text::message};

pub(crate) const THREE_ARRAYS_LISTINGS: Listings = listings!("three_arrays", "ThreeArrays.java");

/// Unlike other pseudocode, this counts from 0 in every notation, because the arrays' indices depend on that.
pub(crate) fn three_arrays_pseudocode(setup: &Setup) -> Vec<PseudocodeLine> {
    let scan = setup.scan();
    vec![
        pseudocode_line(0, LineRole::Entry, message!("pseudocode-arrays-solve", scan)),
        pseudocode_line(1, LineRole::Solution, message!("pseudocode-arrays-return-if-full", scan)),
        pseudocode::loop_in_value_order(setup, message!("pseudocode-arrays-for-every-index", scan)),
        pseudocode_line(2, None, message!("pseudocode-arrays-sum", scan)),
        pseudocode_line(2, None, message!("pseudocode-arrays-diff", scan)),
        pseudocode_line(2, LineRole::Test, message!("pseudocode-arrays-if-any-set", scan)),
        pseudocode_line(3, None, message!("pseudocode-arrays-continue")),
        pseudocode_line(2, LineRole::Place, message!("pseudocode-arrays-set", scan)),
        pseudocode_line(2, LineRole::Call, message!("pseudocode-arrays-solve-next", scan)),
        pseudocode_line(2, LineRole::Remove, message!("pseudocode-arrays-clear", scan)),
    ]
}
