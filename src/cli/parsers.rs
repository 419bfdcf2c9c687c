//! Value parsers for the flags that a subcommand declares itself, outside the option table.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::terminal;
use crate::{
    options::read_number,
    text::{Named, ToMessage},
};

/// Parses a flag's value as one of an enum's names.
pub(super) fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|value| value.name())).try_map(|name| T::from_name(&name))
}

/// Like [`number`], for a flag that has its own, lower limit.
pub(super) fn small_number(value: &str) -> Result<u32, String> {
    Ok(number(value)?.try_into().unwrap_or(u32::MAX))
}

/// Parses a whole number, with or without commas. The error is text, because clap prints it.
pub(super) fn number(value: &str) -> Result<u64, String> {
    read_number(value).map_err(|error| terminal::text(&error.to_message()))
}
