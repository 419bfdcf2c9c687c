//! clap's errors as messages, since its own text is only in English.

use std::error::Error as _;

use clap::{
    Error,
    error::{ContextKind, ErrorKind},
};

use super::failure::Failure;
use crate::text::{Message, message, shortened_to_one_line};

/// The failure for a mistake in the arguments. For the help, the version or a rare mistake, it lets clap print and exit.
pub(super) fn failure_or_exit(error: Error) -> Failure {
    let context = |kind| error.get(kind).map(|value| shortened_to_one_line(&value.to_string(), 200));
    let flag = context(ContextKind::InvalidArg).unwrap_or_default();
    let value = context(ContextKind::InvalidValue).unwrap_or_default();
    let valid_values = context(ContextKind::ValidValue).filter(|values| !values.is_empty());
    let earlier_flag = context(ContextKind::PriorArg).unwrap_or_default();
    let subcommand = context(ContextKind::InvalidSubcommand);
    let cause = match (error.kind(), valid_values, error.source()) {
        (ErrorKind::UnknownArgument, ..) => message!("usage-unexpected", argument = flag),
        (ErrorKind::InvalidSubcommand, ..) => {
            message!("usage-unknown-command", name = subcommand.unwrap_or_default())
        }
        (ErrorKind::InvalidValue, Some(values), _) if !value.is_empty() => {
            message!("usage-not-one-of", flag, value, values)
        }
        (ErrorKind::InvalidValue, ..) => message!("usage-no-value", flag),
        (ErrorKind::ValueValidation, _, Some(cause)) => {
            message!("usage-bad-value", flag, value, cause = cause.to_string())
        }
        (ErrorKind::TooManyValues, ..) => message!("usage-takes-no-value", flag),
        (ErrorKind::MissingRequiredArgument, ..) => message!("usage-missing", arguments = flag),
        (ErrorKind::ArgumentConflict, ..) if flag == earlier_flag => message!("usage-repeated", flag),
        (ErrorKind::ArgumentConflict, ..) if !earlier_flag.is_empty() => {
            message!("usage-conflict", first = subcommand.unwrap_or(flag), second = earlier_flag)
        }
        _ => error.exit(),
    };
    let suggestion_kinds =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let advice: Message = match suggestion_kinds.into_iter().find_map(context).filter(|name| !name.is_empty())
    {
        Some(name) => message!("usage-suggestion", name),
        None => message!("usage-see-help"),
    };
    Failure::BadInput(message!("usage-error", cause, advice))
}
