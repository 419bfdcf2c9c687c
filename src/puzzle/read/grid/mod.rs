//! Boards written as grids of symbols: where each symbol occurs, and whether it means a queen, a block or a free
//! square.

mod meaning;
mod symbols;

pub(crate) use symbols::Grid;
pub(super) use symbols::{
    BLOCK_SYMBOL, are_standard_symbols, is_free_symbol, is_possible_queen_symbol, is_unambiguous_queen_symbol,
};
