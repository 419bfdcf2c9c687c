//! Rejects a flag that would have no effect. A flag that a subcommand never uses is not declared for it at all.

use super::Failure;
use crate::{
    options::{FlagNeed, StrategyAbility},
    search::Strategy,
    text::{Message, Named, message},
};

/// The name of a flag's field, and whether the user gave the flag.
pub(super) type FlagPresence = (&'static str, bool);

/// The type of a flag's field, whose value shows whether the user gave the flag.
pub(super) trait FlagField {
    fn is_given(&self) -> bool;
}

impl FlagField for bool {
    fn is_given(&self) -> bool {
        *self
    }
}

impl<T> FlagField for Option<T> {
    fn is_given(&self) -> bool {
        self.is_some()
    }
}

/// `given!(self: view, theme)` is a [`FlagPresence`] for each of those fields of a subcommand.
macro_rules! given {
    ($flags:ident: $($field:ident),+) => {
        [$((stringify!($field), $crate::cli::needs::FlagField::is_given(&$flags.$field))),+]
    };
}
pub(super) use given;

/// Fails if any of `flags` is given although `need`, the condition for it to have an effect, is not met.
pub(super) fn require(
    flags: impl IntoIterator<Item = FlagPresence>,
    need: FlagNeed,
    is_need_met: bool,
) -> Result<(), Failure> {
    match flags.into_iter().find(|&(_, is_given)| is_given && !is_need_met) {
        Some((field, _)) => Err(Failure::BadInput(unmet_need_message(&field.replace('_', "-"), need))),
        None => Ok(()),
    }
}

/// Like [`require`], for flags that need one of `chosen_strategies` to have an ability.
pub(super) fn require_strategy(
    flags: impl IntoIterator<Item = FlagPresence>,
    ability: StrategyAbility,
    chosen_strategies: &[Strategy],
) -> Result<(), Failure> {
    require(
        flags,
        FlagNeed::Strategy(ability),
        chosen_strategies.iter().any(|&strategy| ability.belongs_to(strategy)),
    )
}

fn unmet_need_message(flag: &str, need: FlagNeed) -> Message {
    match need {
        FlagNeed::Strategy(ability) => {
            let strategies_with_ability =
                Strategy::ALL.iter().filter(|&&strategy| ability.belongs_to(strategy));
            let strategies = Message::with_commas(strategies_with_ability.map(|strategy| strategy.name()));
            message!("needs-strategy", flag, strategies)
        }
        FlagNeed::Position => message!("needs-position", flag),
        FlagNeed::PositionOrBlock => message!("needs-position-or-block", flag),
        FlagNeed::CoordinatesToReadOrWrite => message!("needs-coordinates", flag),
        FlagNeed::CompareFlag => message!("needs-compare", flag),
        FlagNeed::NoEditedBoard => message!("needs-search", flag),
        FlagNeed::BuiltInSearch => message!("needs-built-in-search", flag),
        FlagNeed::TextFormat => message!("needs-text-format", flag),
        FlagNeed::OutputFlag => message!("needs-output", flag),
        FlagNeed::Picture => message!("needs-picture", flag),
        FlagNeed::StillPicture => message!("needs-still-picture", flag),
        FlagNeed::Gif => message!("needs-gif", flag),
        FlagNeed::GifOrStrip => message!("needs-gif-or-strip", flag),
        FlagNeed::BoardsInPicture => message!("needs-boards-in-picture", flag),
        FlagNeed::Film => message!("needs-film", flag),
        FlagNeed::NotFilm => message!("needs-not-film", flag),
        FlagNeed::NoTour => message!("needs-no-tour", flag),
        FlagNeed::TreeView => message!("needs-tree-view", flag),
        FlagNeed::WorksheetView => message!("needs-worksheet-view", flag),
        FlagNeed::NotWorksheetView => message!("needs-not-worksheet-view", flag),
        FlagNeed::AttackShading => message!("needs-shading", flag),
        FlagNeed::CodePanel => message!("needs-code-panel", flag),
        FlagNeed::NamedSquares => message!("needs-named-squares", flag),
        FlagNeed::ProgramOrLog => message!("needs-of", flag),
        FlagNeed::RunFlag => message!("needs-run", flag),
        FlagNeed::Program => message!("needs-program", flag),
        FlagNeed::NoCommandFlag => message!("needs-no-command", flag),
        FlagNeed::AnswerFile => message!("needs-file-of-answers", flag),
    }
}
