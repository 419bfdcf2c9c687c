//! What to show, its defaults, and its text as a link.

mod fields;
mod link;
mod panels;
mod speed;
mod tour;

pub use fields::{Fields, Problem, read_number};
pub use panels::{Panel, Panels};
pub use speed::Speed;
pub use tour::{Stop, Tour};

use crate::{
    puzzle::{Board, Notation},
    search::{Setup, Strategy},
    words::named_enum,
};

/// The most questions in one exercise.
pub const MAX_QUESTIONS: u8 = 50;

/// All that a link or the window's flags can ask for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub setup: Setup,
    /// A board to open in Edit. If it breaks the rules, the setup has an empty one.
    pub draft: Option<Board>,
    pub step: u64,
    pub to: Option<u64>,
    pub speed: Speed,
    pub play: bool,
    pub looping: bool,
    pub skip_rejections: bool,
    pub pause_at_solutions: bool,
    pub present: bool,
    pub panels: Panels,
    pub hide_attacks: bool,
    /// Whether the tree shows rejected squares.
    pub pruned: bool,
    pub compare: Option<Strategy>,
    pub finish: Finish,
    /// Without one, the rival has done as much work as the main search.
    pub rival_step: Option<u64>,
    pub predict: Option<u8>,
    pub tour: Option<Tour>,
    /// `None` leaves the reader's own preference.
    pub notation: Option<Notation>,
    /// `None` leaves the reader's own preference.
    pub language: Option<Language>,
}

named_enum! {
    /// The language of the code panel.
    #[derive(Default)]
    pub enum Language as "code language" {
        #[default]
        Pseudocode = "pseudocode",
        Java = "java",
        Python = "python",
        Rust = "rust",
    }
}

named_enum! {
    /// Where a race between two strategies ends.
    #[derive(Default)]
    pub enum Finish as "finish" {
        #[default]
        FirstSolution = "first",
        End = "end",
    }
}
