//! Settings that only some strategies have.

use std::{fmt, str::FromStr};

use strum::{IntoStaticStr, VariantArray};

use crate::text::{Message, ToMessage, display_as_message, excerpt, message};

/// A group of settings. A strategy accepts either all of a group's settings or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tuning {
    /// The [`ValueOrder`] of a tree search.
    ValueOrder,
    /// The initial board of a local search.
    InitialBoard,
    /// The [`Climb`] settings of `hill-climb`.
    HillClimb,
    /// The cooling [`Schedule`] of `anneal`.
    CoolingSchedule,
}

/// The order in which a tree search tries the squares of a line. On a tie, the lowest index comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ValueOrder {
    /// From index 0 upward.
    #[default]
    Ascending,
    /// By distance from the line's middle.
    MiddleOut,
    /// By how many of the squares that remain on the other lines without a queen the new queen would attack.
    LeastConstraining,
}

/// How a hill climb chooses among the moves that reduce the number of attacking pairs of queens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Pick {
    /// A move that reduces the number of attacking pairs most.
    #[default]
    Steepest,
    /// Any improving move, at random.
    Stochastic,
    /// The first improving move found when trying moves in random order.
    FirstChoice,
}

/// How `hill-climb` moves, and when it gives up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Climb {
    /// Which of the improving moves is made.
    pub pick: Pick,
    /// The maximum number of consecutive sideways moves, which leave the number of attacking pairs unchanged.
    pub sideways: u32,
    /// The maximum number of restarts after getting stuck.
    pub restarts: u32,
}

/// The cooling schedule of the `anneal` strategy, which is simulated annealing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// The temperature for the first move tried.
    pub temperature: Decimal,
    /// What the temperature is multiplied by after each move tried.
    pub cooling: Decimal,
    /// The number of moves tried after which the search gives up.
    pub tries: u32,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { temperature: Decimal(2_000_000), cooling: Decimal(995_000), tries: 200_000 }
    }
}

/// A number from 0 to 1,000 with up to six decimal places. Unlike a float, it is `Eq`, and is unchanged by being
/// written to a link and read back. It is stored in millionths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decimal(u32);

impl Decimal {
    /// The nearest `Decimal` to this number.
    pub const fn new(number: f64) -> Self {
        Self((number.clamp(0.0, 1000.0) * 1e6 + 0.5) as u32)
    }

    /// The nearest float.
    pub fn get(self) -> f64 {
        f64::from(self.0) / 1e6
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl FromStr for Decimal {
    type Err = DecimalError;

    fn from_str(text: &str) -> Result<Self, DecimalError> {
        let number = text.trim().parse().ok().filter(|&number| Self::new(number).get() == number);
        number.map(Self::new).ok_or_else(|| DecimalError { text: excerpt(text) })
    }
}

/// A text that is not a [`Decimal`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DecimalError {
    text: String,
}

impl ToMessage for DecimalError {
    fn to_message(&self) -> Message {
        message!("not-a-decimal", text = &self.text)
    }
}

display_as_message!(DecimalError);

impl std::error::Error for DecimalError {}
