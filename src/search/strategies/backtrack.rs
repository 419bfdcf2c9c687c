use super::definition::{Definition, Family, Method, PlacedQueen, Pruning, TreeMethod, listings};
use crate::puzzle::phrase;

pub(crate) const DEFINITION: Definition = Definition {
    title: "Backtracking",
    summary: "Tests each square in turn, and goes back when stuck",
    family: Family::Backtrack,
    listings: listings!("backtrack", "Backtrack"),
    method: Method::Tree(TreeMethod {
        pruning: Pruning::TestEachSquare,
        explain_placement: |PlacedQueen { square, .. }| phrase![square, " is free, so a queen goes there."],
    }),
};
