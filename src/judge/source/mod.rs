//! Static analysis of a program's source, in the same way for every language.

mod functions;
mod names;
mod outline;
mod rewriter;
mod syntax;
mod tokens;

pub(super) use functions::Function;
pub(super) use names::{SizeNameCertainty, words_of};
pub(super) use outline::SourceOutline;
pub(super) use rewriter::Rewriter;
pub(super) use syntax::{Kind, Node, Recursion, SyntaxTree};
pub(super) use tokens::{closing_bracket_index, split_at_commas};
