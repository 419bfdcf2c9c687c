use super::definition::{Definition, Family, Method, PlacedQueen, Pruning, TreeMethod, listings};
use crate::puzzle::phrase;

pub(crate) const DEFINITION: Definition = Definition {
    title: "Brute force",
    summary: "Fills the board in every way, and tests it when full",
    family: Family::TryEverything,
    listings: listings!("brute_force"),
    method: Method::Tree(TreeMethod {
        pruning: Pruning::Nothing,
        explain_placement: |PlacedQueen { square, .. }| {
            phrase!["A queen goes on ", square, ", attacked or not."]
        },
    }),
};
