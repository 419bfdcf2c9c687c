//! Approximate and abbreviated numbers.

use super::message::{Argument, Message, message};

impl Message {
    /// Rounds to two significant digits: `980`, `19 billion`, `2.6 × 10³²`.
    pub(crate) fn roughly(number: f64) -> Self {
        Self::verbatim(Argument::Rough(number))
    }

    /// A number in about four characters, up to a quadrillion: `227`, `1.2k`, `19B`.
    pub(crate) fn abbreviated(number: u64) -> Self {
        Self::verbatim(Argument::Abbreviated(number))
    }
}

/// The message for an [`Argument::Rough`], in a language that has words for these `powers` of ten.
pub(super) fn rough_number(number: f64, powers: &str) -> Message {
    let scientific = format!("{number:.1e}");
    let rounded: f64 = scientific.parse().unwrap_or(number);
    match (scientific.split_once('e'), in_largest_unit(rounded, powers)) {
        _ if number < 100.0 => Message::verbatim(Argument::Decimal(number, 0)),
        (None, _) => Message::verbatim(scientific),
        (Some((mantissa, exponent)), _) if rounded >= 1e15 => {
            let mantissa = Argument::Decimal(mantissa.parse().unwrap_or_default(), 1);
            message!("number-scientific", mantissa, exponent = superscript(exponent))
        }
        (_, Some((count, power))) => {
            message!(
                "number-in-words",
                power,
                count = Argument::Decimal(count, u8::from(count.fract() != 0.0))
            )
        }
        (_, None) => Message::verbatim(rounded as u64),
    }
}

/// The message for an [`Argument::Abbreviated`], in a language that has signs for these `powers` of ten.
pub(super) fn abbreviated_number(number: u64, powers: &str) -> Message {
    let Some((count, power)) = in_largest_unit(number as f64, powers) else {
        return Message::verbatim(number);
    };
    let count = match count {
        ..9.95 => Argument::Decimal(count, 1),
        _ => Argument::Decimal(count.floor().max(10.0), 0),
    };
    message!("number-short", power, count)
}

/// The number in units of the largest power of ten in `powers` that it reaches, and that power.
fn in_largest_unit(number: f64, powers: &str) -> Option<(f64, u8)> {
    let powers = powers.split_whitespace().filter_map(|power| power.parse::<u8>().ok());
    powers.map(|power| (number / 10_f64.powi(power.into()), power)).rfind(|&(count, _)| count >= 1.0)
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
