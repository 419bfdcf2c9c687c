//! Approximate and abbreviated numbers.

use super::message::{Argument, Message, message};

impl Message {
    /// Rounds to two significant digits: `980`, `19 billion`, `2.6 × 10³²`.
    pub(crate) fn roughly(number: f64) -> Self {
        let scientific = format!("{number:.1e}");
        let rounded: f64 = scientific.parse().unwrap_or(number);
        let in_units_of =
            |unit: f64| Argument::Decimal(rounded / unit, u8::from((rounded / unit).fract() != 0.0));
        match scientific.split_once('e') {
            _ if number < 100.0 => Self::verbatim(Argument::Decimal(number, 0)),
            _ if rounded < 1e6 => Self::verbatim(rounded as u64),
            _ if rounded < 1e9 => message!("number-millions", count = in_units_of(1e6)),
            _ if rounded < 1e12 => message!("number-billions", count = in_units_of(1e9)),
            _ if rounded < 1e15 => message!("number-trillions", count = in_units_of(1e12)),
            Some((mantissa, exponent)) => Self::verbatim(format!("{mantissa} × 10{}", superscript(exponent))),
            None => Self::verbatim(scientific),
        }
    }

    /// A number in at most four characters, up to a quadrillion: `227`, `1.2k`, `19B`.
    pub(crate) fn abbreviated(number: u64) -> Self {
        let in_units_of = |unit: f64| match number as f64 / unit {
            count @ ..9.95 => Argument::Decimal(count, 1),
            count => Argument::Decimal(count.floor().max(10.0), 0),
        };
        match number {
            ..1000 => Self::verbatim(number),
            1000..1_000_000 => message!("number-short-thousands", count = in_units_of(1e3)),
            1_000_000..1_000_000_000 => message!("number-short-millions", count = in_units_of(1e6)),
            1_000_000_000..1_000_000_000_000 => message!("number-short-billions", count = in_units_of(1e9)),
            _ => message!("number-short-trillions", count = in_units_of(1e12)),
        }
    }
}

impl Argument {
    /// A non-negative number, rounded to two significant digits or to a whole number: `120`, `1.5`, `0.033`, `0`.
    pub(crate) fn two_significant_digits(number: f64) -> Self {
        let decimal_places = if number > 0.0 { (1.0 - number.log10().floor()).clamp(0.0, 6.0) } else { 0.0 };
        Self::Decimal(number, decimal_places as u8)
    }
}

/// The digits as superscripts: `³²`.
pub(crate) fn superscript(digits: &str) -> String {
    digits.chars().filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize)).collect()
}
