//! Flags as the keys and values of a link.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::words::Named;

/// A flag's value as one of an enum's names.
pub(crate) fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|value| value.name())).try_map(|name| T::from_name(&name))
}

/// A link's key, and its value if a flag gave one.
pub(crate) type Flag = (&'static str, Option<String>);

pub(crate) fn named(key: &'static str, value: Option<impl Named>) -> Flag {
    (key, value.map(|value| value.name().to_owned()))
}

pub(crate) fn switch(key: &'static str, is_on: bool) -> Flag {
    (key, is_on.then(String::new))
}
