use super::definition::{Definition, Family, Method, PlacedQueen, Pruning, TreeMethod, listings};
use crate::puzzle::phrase;

pub(crate) const DEFINITION: Definition = Definition {
    title: "Arc consistency",
    summary: "AC-3: also strikes squares that would empty a line",
    family: Family::LookAhead,
    listings: listings!("ac3"),
    method: Method::Tree(TreeMethod {
        pruning: Pruning::ArcConsistency,
        explain_placement: |PlacedQueen { square, line, .. }| {
            phrase!["A queen goes on ", square, ", and each open ", line.0.noun(), " loses what it attacks."]
        },
    }),
};
