//! What there is to say about a step, as plain data. Nothing here knows how a search works.

mod listing;
mod moment;
mod question;
mod tree;

pub(crate) use listing::Listing;
pub(crate) use moment::{Call, CallState, Candidate, CurrentLine, Moment, Role};
pub(crate) use question::{Ask, Feedback, Question, UpcomingLine};
pub(crate) use tree::{Child, NodeKind, NodeSource, Outcome, Progress, SubtreeSize, TreeLayout, TreeNode};
