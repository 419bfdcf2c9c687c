//! Reads a program's output into an `Output`: the boards, counts and sizes that it claims, and the text that was not
//! understood.
//!
//! 1. The scanner in `puzzle::read` finds the boards, and `statement` reads each line of prose.
//! 2. `claims` lists the boards, counts and sizes in order.
//! 3. `sections` groups those claims by board size.
//! 4. `purpose` separates the boards that are answers from those that show steps of a search.

mod answers;
mod claims;
mod count;
mod count_table;
mod cues;
mod label;
mod lookalikes;
mod outcome;
mod output;
mod printed;
mod published;
mod purpose;
mod raw_board;
mod sections;
mod segments;
mod selection;
mod statement;
mod tokens;
mod vocabulary;

pub(crate) use answers::{AnswerBoard, AnswerBoards};
pub(crate) use claims::KnownAnswer;
pub(crate) use count::{CountCertainty, CountClaim};
pub(crate) use cues::OutputHints;
pub(crate) use outcome::SearchOutcome;
pub(crate) use output::{Output, ProgramFacts, Section};
pub(crate) use printed::printed_grids;
pub(crate) use published::{published_total, size_with_published_total};
pub(crate) use sections::SizeSource;
