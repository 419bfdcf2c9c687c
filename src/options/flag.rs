//! The description of a command-line flag in the option table. `cli` turns it into a clap argument.

use super::{Placeholder, link_value::LinkValue};
use crate::{
    search::{Pruning, Strategy, Tuning},
    text::Message,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subcommand {
    /// `queens` with no subcommand.
    Window,
    Solve,
    Count,
    Trace,
    Show,
    Export,
    Stats,
    Check,
    Mark,
    Watch,
}

/// An option's flag. An option has one `Flag` for each group of subcommands in which its help text is the same.
pub(crate) struct Flag {
    pub subcommands: &'static [Subcommand],
    pub help: Message,
    /// The section of the help. `None` lists the flag with the subcommand's own flags.
    pub heading: Option<HelpHeading>,
    /// The flag's long name. `None` uses the name of the option's key.
    pub name: Option<&'static str>,
    pub short: Option<char>,
    pub placeholder: Option<Placeholder>,
    pub value_source: ValueSource,
    pub shown_default: ShownDefault,
    /// Values that the help omits, because the subcommand rejects them with an explanation.
    pub hidden_values: Vec<&'static str>,
    /// The names of the flags that cannot be given with this one.
    pub conflicting_flags: &'static [&'static str],
    /// The conditions under which the flag has an effect, each with the subcommands in which it applies.
    needs: Vec<(&'static [Subcommand], FlagNeed)>,
}

/// Where a flag's value comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ValueSource {
    Argument,
    /// An argument that may start with a hyphen, as a drawn board may.
    ArgumentAllowingHyphen,
    /// The text of the file that the argument names.
    File,
    /// Like `File`, but the argument may be omitted, which gives an empty value.
    OptionalFile,
}

/// The default value that a flag's help shows.
pub(crate) enum ShownDefault {
    None,
    /// The value in `Options::default()`.
    FromDefaultOptions,
    /// A default that the subcommand applies itself when the option is unset.
    SetBySubcommand(String),
}

/// The sections of the help, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HelpHeading {
    Search,
    ReadingBoards,
    StrategySpecific,
}

/// A condition without which a flag would have no effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FlagNeed {
    /// A chosen strategy has this ability.
    Strategy(StrategyAbility),
    /// A position is given, as with `--position`.
    Position,
    /// A position or `--block` is given.
    PositionOrBlock,
    /// A position or `--block` is given, or the output's format has coordinates.
    CoordinatesToReadOrWrite,
    /// `--compare` is given.
    CompareFlag,
    /// The link shows a search, not a board in the editor.
    NoEditedBoard,
    /// The search is a built-in strategy, not the user's program or log.
    BuiltInSearch,
    /// The output has the format `--format text`.
    TextFormat,
    /// `--output` is given.
    OutputFlag,

    /// The export is a picture or a GIF.
    Picture,
    /// The export is an SVG, a PNG or a PDF.
    StillPicture,
    Gif,
    /// The export is a GIF or `--view strip`.
    GifOrStrip,
    /// The export is a step's board, a strip of boards or a GIF.
    BoardsInPicture,
    Film,
    NotFilm,
    /// The film is not of a tour.
    NoTour,
    TreeView,
    WorksheetView,
    NotWorksheetView,
    /// The picture shades attacked squares and shows the step's marks, which it does not with `--no-caption`.
    AttackShading,
    /// `--panels` includes the code panel.
    CodePanel,
    /// The picture or its caption names squares.
    NamedSquares,

    /// The flag `--of` names a program or a log to replay.
    ProgramOrLog,
    /// `--run` is given.
    RunFlag,
    /// The file is a program, not a log.
    Program,
    /// `--command` is not given.
    NoCommandFlag,
    /// At least one file holds answers, and is not a program.
    AnswerFile,
}

/// Something that only some strategies do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StrategyAbility {
    TakesTuning(Tuning),
    WalksTree,
    LooksAhead,
    RejectsSquares,
    TestsEachSquare,
    Prunes,
}

impl StrategyAbility {
    pub(crate) fn belongs_to(self, strategy: Strategy) -> bool {
        match self {
            Self::TakesTuning(tuning) => strategy.accepts_tuning(tuning),
            Self::WalksTree => strategy.is_tree(),
            Self::LooksAhead => strategy.looks_ahead(),
            Self::RejectsSquares => strategy.has_rejections(),
            Self::TestsEachSquare => strategy.tests_each_square(),
            Self::Prunes => strategy.pruning().is_some_and(|pruning| pruning != Pruning::KeepEverySquare),
        }
    }
}

pub(super) fn flag(subcommands: &'static [Subcommand], help: Message) -> Flag {
    Flag {
        subcommands,
        help,
        heading: None,
        name: None,
        short: None,
        placeholder: None,
        value_source: ValueSource::Argument,
        shown_default: ShownDefault::None,
        hidden_values: Vec::new(),
        conflicting_flags: &[],
        needs: Vec::new(),
    }
}

impl Flag {
    pub(super) fn under_heading(self, heading: HelpHeading) -> Self {
        Self { heading: Some(heading), ..self }
    }

    pub(super) fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub(super) fn short(self, letter: char) -> Self {
        Self { short: Some(letter), ..self }
    }

    /// Sets the placeholder for the flag's value in the help.
    pub(super) fn with_placeholder(self, placeholder: Placeholder) -> Self {
        Self { placeholder: Some(placeholder), ..self }
    }

    pub(super) fn value_source(self, value_source: ValueSource) -> Self {
        Self { value_source, ..self }
    }

    /// Adds the value in `Options::default()` to the flag's help.
    pub(super) fn with_options_default_in_help(self) -> Self {
        Self { shown_default: ShownDefault::FromDefaultOptions, ..self }
    }

    /// Adds `value` as the default to the flag's help.
    pub(super) fn with_default_in_help(self, value: impl LinkValue) -> Self {
        Self { shown_default: ShownDefault::SetBySubcommand(value.write().unwrap_or_default()), ..self }
    }

    pub(super) fn hiding_values(self, values: impl Iterator<Item = &'static str>) -> Self {
        Self { hidden_values: values.collect(), ..self }
    }

    pub(super) fn conflicts_with(self, flags: &'static [&'static str]) -> Self {
        Self { conflicting_flags: flags, ..self }
    }

    /// Makes the flag an error unless all of these conditions hold.
    pub(super) fn needs(self, needs: &[FlagNeed]) -> Self {
        let subcommands = self.subcommands;
        self.needs_in(subcommands, needs)
    }

    /// Like [`Self::needs`], but only in some of the flag's subcommands.
    pub(super) fn needs_in(mut self, subcommands: &'static [Subcommand], needs: &[FlagNeed]) -> Self {
        self.needs.extend(needs.iter().map(|&need| (subcommands, need)));
        self
    }

    /// Makes the flag an error unless the strategy accepts `tuning`, and lists it with the strategy-specific flags.
    pub(super) fn needs_tuning(self, tuning: Tuning) -> Self {
        self.under_heading(HelpHeading::StrategySpecific)
            .needs(&[FlagNeed::Strategy(StrategyAbility::TakesTuning(tuning))])
    }

    pub(crate) fn needs_of(&self, subcommand: Subcommand) -> Vec<FlagNeed> {
        let applicable_needs = self.needs.iter().filter(|(subcommands, _)| subcommands.contains(&subcommand));
        applicable_needs.map(|&(_, need)| need).collect()
    }
}
