//! Plain data that describes a step, for the views. Nothing here knows how a search works.

mod calls;
mod detail;
mod feedback;
mod listing;
mod moment;
mod question;
mod race;
mod rule;
pub(super) mod sentences;
mod source_info;
mod tree;
pub(crate) mod welcome;

pub(crate) use calls::{CallMark, CallSpan, CallTree, TimeRange, TimeUnit, single_call_depth};
pub(crate) use detail::{
    CandidateStatus, ConflictPlot, Domain, LocalSearchDetail, MomentDetail, ProgramDetail, TreeDetail,
    index_list,
};
pub(crate) use feedback::AnswerFeedback;
pub(crate) use listing::Listing;
pub(crate) use moment::{Call, CallState, CurrentLine, Moment};
pub(crate) use question::{NextLineReason, Question, QuestionKind, UpcomingLine};
pub(crate) use race::{RaceResult, Racer};
pub(crate) use source_info::{SolutionCoverage, SourceInfo};
pub(crate) use tree::{
    NodeAppearance, NodeKind, NodeProgress, NodeSource, SourceNode, SubtreeSize, TreeLayout, TreeNode,
    TreeOptions,
};
