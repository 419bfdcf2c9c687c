//! A syntax tree with the same shape in every language.
//!
//! The parser is only given programs that their own toolchain accepts, so it reports no errors. What it does not know
//! becomes an `Other` node.

mod braced;
mod declarations;
mod expressions;
mod kind;
mod parser;
mod python;
mod queries;
mod recursion;
mod tree;

pub(in crate::judge) use kind::Kind;
pub(in crate::judge) use recursion::Recursion;
pub(in crate::judge) use tree::{Node, SyntaxTree};

#[cfg(test)]
mod tests;
