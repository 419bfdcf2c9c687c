//! Boards written as grids of symbols: where each symbol occurs, and whether it means a queen, a block or a free
//! square.

mod meaning;
mod symbols;

pub(crate) use symbols::Grid;
pub(super) use symbols::{BLOCK, are_standard_symbols, is_free_symbol, is_known_queen, is_unambiguous_queen};
