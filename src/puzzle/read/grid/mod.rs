//! Drawn boards: where each symbol occurs, and what it means.

mod meaning;
mod symbols;

pub(crate) use symbols::Grid;
pub(super) use symbols::{BLOCK, are_standard_symbols, is_free_symbol, is_known_queen, is_unambiguous_queen};
