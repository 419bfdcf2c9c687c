//! What a step means: its sentence, its line of code, its place in the tree, and the questions it raises.

mod listing;
mod moment;
mod question;
mod sentence;
mod stack;
mod tree;

pub use listing::{Listing, Role};
pub use moment::Moment;
pub use question::{Answer, Ask, Question, Verdict, exercise};
pub use sentence::{blurb, title};
pub use stack::{Call, CallState};
pub use tree::{Outcome, Progress, TreeLayout, TreeNode, Unfolding};
