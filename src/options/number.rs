//! Parses whole numbers, with or without thousands separators.

use crate::text::{Message, ToMessage, display_as_message, east_asian::without_full_width, excerpt, message};

/// A text that is not a whole number from 0 to `max`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NumberError {
    text: String,
    max: u64,
}

/// Parses a step number, route number or seed, with or without the separators that the app shows.
pub(crate) fn read_number(text: &str) -> Result<u64, NumberError> {
    read_number_up_to(text, u64::MAX)
}

pub(super) fn read_number_up_to(text: &str, max: u64) -> Result<u64, NumberError> {
    let ascii_text: String = text.trim().chars().map(without_full_width).collect();
    let digit_groups: Vec<&str> = ascii_text.split([',', '_', ' ', '\u{a0}', '\u{202f}']).collect();
    let has_valid_groups = digit_groups[1..].iter().all(|group| group.len() == 3);
    let number = digit_groups.concat().parse().ok().filter(|&number| has_valid_groups && number <= max);
    number.ok_or_else(|| NumberError { text: excerpt(text), max })
}

impl ToMessage for NumberError {
    fn to_message(&self) -> Message {
        message!("not-a-whole-number", text = &self.text, max = self.max)
    }
}

display_as_message!(NumberError);

impl std::error::Error for NumberError {}
