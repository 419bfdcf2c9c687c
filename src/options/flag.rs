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
    Watch,
}

/// An option's flag, for the subcommands that share one help text.
pub(crate) struct Flag {
    pub subcommands: &'static [Subcommand],
    pub help: Message,
    /// The section of the help. `None` lists the flag with the subcommand's own flags.
    pub heading: Option<Heading>,
    /// The flag's long name. `None` uses the name of the option's key.
    pub name: Option<&'static str>,
    pub short: Option<char>,
    pub placeholder: Option<Placeholder>,
    pub source: ValueSource,
    pub shown_default: ShownDefault,
    /// Values that the help omits, because the subcommand rejects them with an explanation.
    pub hidden_values: Vec<&'static str>,
    /// The names of the flags that cannot be given with this one.
    pub conflicts: &'static [&'static str],
    needs: Vec<(&'static [Subcommand], Need)>,
}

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

pub(crate) enum ShownDefault {
    None,
    /// The value in `Options::default()`.
    FromDefaultOptions,
    /// A default that the subcommand applies itself when the option is unset.
    Other(String),
}

/// The sections of the help, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Heading {
    Search,
    ReadingBoards,
    SomeStrategies,
}

/// A condition without which a flag would have no effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Strategy(Ability),
    Position,
    PositionOrBlock,
    Compare,
    /// The link shows a search, not a board in the editor.
    Search,
    BuiltInSearch,
    TextFormat,
    Output,

    Picture,
    StillPicture,
    Gif,
    GifOrStrip,
    BoardsInPicture,
    TreeView,
    WorksheetView,
    NotWorksheetView,
    /// The picture shades attacked squares, which it does not with `--no-caption`.
    Shading,
    CodePanel,
    /// The picture or its caption names squares.
    NamedSquares,

    /// `--of` names a program or a log to replay.
    Of,
    /// `--run` is given.
    Run,
    /// The file is a program, not a log.
    Program,
    /// `--command` is not given.
    NoCommand,
    /// At least one file holds answers, and is not a program.
    AnswerFile,
}

/// Something that only some strategies do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ability {
    Takes(Tuning),
    WalksTree,
    LooksAhead,
    Rejects,
    Prunes,
}

impl Ability {
    pub(crate) fn belongs_to(self, strategy: Strategy) -> bool {
        match self {
            Self::Takes(tuning) => strategy.takes(tuning),
            Self::WalksTree => strategy.is_tree(),
            Self::LooksAhead => strategy.looks_ahead(),
            Self::Rejects => strategy.has_rejections(),
            Self::Prunes => strategy.pruning().is_some_and(|pruning| pruning != Pruning::Nothing),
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
        source: ValueSource::Argument,
        shown_default: ShownDefault::None,
        hidden_values: Vec::new(),
        conflicts: &[],
        needs: Vec::new(),
    }
}

impl Flag {
    pub(super) fn under(self, heading: Heading) -> Self {
        Self { heading: Some(heading), ..self }
    }

    pub(super) fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub(super) fn short(self, letter: char) -> Self {
        Self { short: Some(letter), ..self }
    }

    /// Sets the placeholder for the flag's value in the help.
    pub(super) fn takes(self, placeholder: Placeholder) -> Self {
        Self { placeholder: Some(placeholder), ..self }
    }

    pub(super) fn source(self, source: ValueSource) -> Self {
        Self { source, ..self }
    }

    /// Adds the value in `Options::default()` to the flag's help.
    pub(super) fn shows_default(self) -> Self {
        Self { shown_default: ShownDefault::FromDefaultOptions, ..self }
    }

    /// Adds `value` as the default to the flag's help.
    pub(super) fn shows_as_default(self, value: impl LinkValue) -> Self {
        Self { shown_default: ShownDefault::Other(value.write().unwrap_or_default()), ..self }
    }

    pub(super) fn hiding(self, values: impl Iterator<Item = &'static str>) -> Self {
        Self { hidden_values: values.collect(), ..self }
    }

    pub(super) fn conflicts_with(self, flags: &'static [&'static str]) -> Self {
        Self { conflicts: flags, ..self }
    }

    /// Makes the flag an error unless all of these conditions hold.
    pub(super) fn needs(self, needs: &[Need]) -> Self {
        let subcommands = self.subcommands;
        self.needs_in(subcommands, needs)
    }

    /// Like [`Self::needs`], but only in some of the flag's subcommands.
    pub(super) fn needs_in(mut self, subcommands: &'static [Subcommand], needs: &[Need]) -> Self {
        self.needs.extend(needs.iter().map(|&need| (subcommands, need)));
        self
    }

    /// Marks a flag that only strategies with this tuning accept.
    pub(super) fn tunes(self, tuning: Tuning) -> Self {
        self.under(Heading::SomeStrategies).needs(&[Need::Strategy(Ability::Takes(tuning))])
    }

    pub(crate) fn needs_of(&self, subcommand: Subcommand) -> Vec<Need> {
        let applicable_needs = self.needs.iter().filter(|(subcommands, _)| subcommands.contains(&subcommand));
        applicable_needs.map(|&(_, need)| need).collect()
    }
}
