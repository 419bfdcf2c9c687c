//! Counts the steps, tests and solutions in the subtree below one node, without stepping through that subtree. Seeking
//! and the `count` subcommand are built on this.

mod arc_consistency;
mod figures;
mod fixed_order_pass;
mod full_board_testing;
mod kernel;
pub(super) mod look_ahead;
mod look_ahead_pass;
mod mirror;
mod stack;
mod vector;

pub(crate) use figures::SubtreeTotals;
pub use kernel::Kernel;
pub(crate) use mirror::MirrorCache;
