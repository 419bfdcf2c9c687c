//! Counts the steps, tests and solutions in the subtree below one node, without stepping through that subtree. Seeking
//! and the `count` subcommand are built on this.

mod figures;
mod kernel;
mod line_order;
pub(super) mod look_ahead;
mod mirror;
mod open_lines;
mod propagating;
mod stack;
mod untested;
mod vector;

pub(crate) use figures::Subtree;
pub use kernel::Kernel;
pub(crate) use mirror::MirrorCache;
