//! Playback of one run.
//!
//! A [`Timeline`] moves through the steps of a `Source`, which is a `built_in` search or a `recorded` program. It gives
//! views plain `data` about each step, so no view holds a `Search` or knows what kind of source it shows. To add a
//! kind, implement `Source` and give [`Timeline`] a constructor for it.

mod built_in;
mod call_finder;
mod data;
mod extent;
mod lookups;
mod movement;
mod recorded;
mod routes;
mod source;
mod state;

pub(crate) use built_in::{
    completable_board, domains_of, exercise_questions, moment_of_search, sentence_for_step, source_info_of,
};
pub(crate) use data::{
    AnswerFeedback, Call, CallMark, CallSpan, CallState, CallTree, CandidateStatus, ConflictPlot,
    CurrentLine, Domain, Listing, LocalSearchDetail, Moment, MomentDetail, NodeAppearance, NodeKind,
    NodeProgress, ProgramDetail, Question, QuestionKind, RaceResult, Racer, SolutionCoverage, SourceInfo,
    SubtreeSize, TimeRange, TimeUnit, TreeDetail, TreeLayout, TreeNode, single_call_depth, welcome,
};
pub(crate) use extent::SearchLength;
pub(crate) use movement::{Direction, Movement, StepLimits};
pub(crate) use recorded::{explain as explain_recorded, trace_line};
pub(crate) use routes::RouteBatch;
pub(crate) use state::Timeline;

#[cfg(test)]
mod tests;
