//! Rejects a flag that would have no effect. A flag that a subcommand never uses is not declared for it at all.

use super::Failure;
use crate::{
    options::{Need, StrategyAbility},
    search::Strategy,
    text::{Message, Named, message},
};

/// The name of a flag's field, and whether the user gave the flag.
pub(super) type FlagPresence = (&'static str, bool);

/// The type of a flag's field, whose value shows whether the user gave the flag.
pub(super) trait MayBeGiven {
    fn is_given(&self) -> bool;
}

impl MayBeGiven for bool {
    fn is_given(&self) -> bool {
        *self
    }
}

impl<T> MayBeGiven for Option<T> {
    fn is_given(&self) -> bool {
        self.is_some()
    }
}

/// `given!(self: view, theme)` is a [`FlagPresence`] for each of those fields of a subcommand.
macro_rules! given {
    ($flags:ident: $($field:ident),+) => {
        [$((stringify!($field), $crate::cli::needs::MayBeGiven::is_given(&$flags.$field))),+]
    };
}
pub(super) use given;

/// Fails if any of `flags` is given although `need`, the condition for it to have an effect, is not met.
pub(super) fn require(
    flags: impl IntoIterator<Item = FlagPresence>,
    need: Need,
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
        Need::Strategy(ability),
        chosen_strategies.iter().any(|&strategy| ability.belongs_to(strategy)),
    )
}

fn unmet_need_message(flag: &str, need: Need) -> Message {
    match need {
        Need::Strategy(ability) => {
            let strategies_with_ability =
                Strategy::ALL.iter().filter(|&&strategy| ability.belongs_to(strategy));
            let strategies = Message::with_commas(strategies_with_ability.map(|strategy| strategy.name()));
            message!("needs-strategy", flag, strategies)
        }
        Need::Position => message!("needs-position", flag),
        Need::PositionOrBlock => message!("needs-position-or-block", flag),
        Need::CompareFlag => message!("needs-compare", flag),
        Need::Search => message!("needs-search", flag),
        Need::BuiltInSearch => message!("needs-built-in-search", flag),
        Need::TextFormat => message!("needs-text-format", flag),
        Need::OutputFlag => message!("needs-output", flag),
        Need::Picture => message!("needs-picture", flag),
        Need::StillPicture => message!("needs-still-picture", flag),
        Need::Gif => message!("needs-gif", flag),
        Need::GifOrStrip => message!("needs-gif-or-strip", flag),
        Need::BoardsInPicture => message!("needs-boards-in-picture", flag),
        Need::TreeView => message!("needs-tree-view", flag),
        Need::WorksheetView => message!("needs-worksheet-view", flag),
        Need::NotWorksheetView => message!("needs-not-worksheet-view", flag),
        Need::Shading => message!("needs-shading", flag),
        Need::CodePanel => message!("needs-code-panel", flag),
        Need::NamedSquares => message!("needs-named-squares", flag),
        Need::OfFlag => message!("needs-of", flag),
        Need::RunFlag => message!("needs-run", flag),
        Need::Program => message!("needs-program", flag),
        Need::NoCommandFlag => message!("needs-no-command", flag),
        Need::AnswerFile => message!("needs-file-of-answers", flag),
    }
}
