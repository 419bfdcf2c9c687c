//! All that the user can ask for.

mod actions;

use std::collections::VecDeque;

pub use actions::{Action, Group, Keyboard, Shortcut};
use bevy::prelude::Resource;

use crate::{
    lesson::Answer,
    options::{Finish, Language, Options, Panel, Speed},
    picture::Request,
    puzzle::{Board, Notation, Puzzle, Scan, Size, Square},
    scene::Theme,
    search::{Goal, Strategy},
    words::named_enum,
};

/// The commands that wait for the next frame.
#[derive(Resource, Default)]
pub struct Inbox(pub VecDeque<Command>);

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Shows what a link or the flags ask for.
    Open(Box<Options>),
    OpenLink(String),
    /// A link, a tour, a position, or several boards to check.
    Paste(String),
    Mode(Mode),
    Configure(Configure),
    Play(Play),
    Look(Look),
    Edit(Edit),
    Check(Check),
    Tour(Tour),
    Predict(Predict),
    Job(Job),
    Copy(Clip),
    /// A slide clicker's buttons.
    Click(Direction),
    /// Leaves whatever is on top.
    Escape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Watch,
    Edit,
    Compare,
    Predict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
}

/// Changes what is searched, and so starts the search afresh.
#[derive(Clone, Debug, PartialEq)]
pub enum Configure {
    Size(Size),
    /// One size up or down.
    Resize(Direction),
    Puzzle(Box<Puzzle>),
    Strategy(Strategy),
    NextStrategy,
    Scan(Scan),
    OtherScan,
    Seed(u64),
    Rival(Option<Strategy>),
    Finish(Finish),
}

impl Configure {
    /// The board's size after this command.
    pub fn size(&self, before: Size) -> Size {
        match self {
            Self::Size(size) => *size,
            Self::Resize(Direction::Forward) => Size::new(usize::from(before) + 1).unwrap_or(before),
            Self::Resize(Direction::Back) => Size::new(usize::from(before) - 1).unwrap_or(before),
            Self::Puzzle(puzzle) => puzzle.size(),
            _ => before,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Play {
    /// Plays forward, or pauses if playing.
    Toggle,
    ToggleBackwards,
    Pause,
    Step(Direction),
    /// To the nearest step that is not a rejection.
    QueenMove(Direction),
    Solution(Direction),
    NextBacktrack,
    StepOver,
    StepOut,
    Restart,
    Seek(Goal),
    /// A seek that names no number, so that passing the end is no fault.
    Drag(Goal),
    CancelJump,
    Speed(Speed),
    Faster,
    Slower,
    ToggleSkipRejections,
    TogglePauseAtSolutions,
    ToggleLoop,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    TogglePanel(Panel),
    /// Opens this panel and closes the others, where there is room for only one.
    OnlyPanel(Option<Panel>),
    Dialog(Option<Dialog>),
    TogglePresent,
    FullScreen,
    ToggleAttacks,
    TogglePruned,
    /// `None` follows the system.
    Theme(Option<Theme>),
    OtherTheme,
    /// `None` follows the system.
    ReducedMotion(Option<bool>),
    /// One notch in or out, or back to 100%.
    Zoom(Option<Direction>),
    Notation(Notation),
    Language(Language),
    Clicker(Clicker),
    Site(String),
    DismissNotices,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// The top bar's contents, on a screen too small for it.
    Menu,
    Help,
    Settings,
    Share,
    Export,
    Position,
    Tour,
    GoToStep,
    GoToRoute,
}

named_enum! {
    /// How far a slide clicker goes outside a tour.
    #[derive(Default)]
    pub enum Clicker as "clicker stride" {
        #[default]
        Step = "step",
        QueenMove = "queen-move",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Uses a tool on a square, or takes away what that tool put there.
    Apply(Tool, Square),
    Choose(Tool),
    Undo,
    Redo,
    Clear,
    Replace(Box<Board>),
    Ask(Inquiry),
    StopAsking,
    /// Leaves the editor and plays.
    Run,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Queen,
    Block,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inquiry {
    CanBeCompleted,
    Ways,
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    /// Puts the gallery's entry with this place on the board.
    Select(usize),
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Tour {
    Start(Box<crate::options::Tour>),
    Go(Direction),
    Leave,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Predict {
    /// Sets an exercise of this many questions.
    Start(u8),
    Answer(Answer),
    Next,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    /// Makes a file with this path, or in the page with this name.
    Export(Request, String),
    CopyRoutes,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clip {
    Link,
    /// An `<iframe>` that shows the link.
    Embed,
    /// An exercise's result.
    Result,
}

macro_rules! into_command {
    ($($kind:ident),+) => {$(
        impl From<$kind> for Command {
            fn from(command: $kind) -> Self {
                Self::$kind(command)
            }
        }
    )+};
}
into_command!(Mode, Configure, Play, Look, Edit, Check, Tour, Predict, Job);
