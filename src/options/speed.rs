use std::{fmt, str::FromStr};

use super::ValueError;
use crate::text::excerpt;

/// How fast the search plays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Speed {
    /// Starts slowly enough for each step to be read, and then accelerates.
    #[default]
    Auto,
    /// Steps per second of wall time.
    StepsPerSecond(f64),
    /// As fast as the machine goes.
    Max,
}

impl FromStr for Speed {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        match (text.trim().to_lowercase().as_str(), text.trim().parse::<f64>()) {
            ("auto", _) => Ok(Self::Auto),
            ("max", _) => Ok(Self::Max),
            (_, Ok(rate)) if rate.is_finite() && rate > 0.0 => Ok(Self::StepsPerSecond(rate)),
            _ => Err(ValueError::NotASpeed(excerpt(text))),
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Auto => f.write_str("auto"),
            Self::StepsPerSecond(rate) => rate.fmt(f),
            Self::Max => f.write_str("max"),
        }
    }
}
