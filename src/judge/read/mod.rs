//! What a solver's output claims: its boards, counts and sizes, and what is left unread.
//!
//! ```text
//! text ─▶ scanner ─▶ boards ─────┬─▶ claims ─▶ sections, one for each size ─▶ purpose ─▶ Output
//!            └─────▶ statements ─┘
//! ```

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
pub(crate) use cues::Cues;
pub(crate) use outcome::SearchOutcome;
pub(crate) use output::{Output, ProgramFacts, Section};
pub(crate) use printed::printed_grids;
pub(crate) use published::{published_size, published_total};
pub(crate) use sections::SizeSource;
