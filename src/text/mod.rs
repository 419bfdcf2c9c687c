//! All user-facing text. Code builds a [`Message`], which is plain data, and a [`Wording`] formats it where it is
//! shown. The text itself is in the Fluent files of `assets/locales`.

mod catalog;
pub(crate) mod east_asian;
mod locale;
mod message;
mod named;
mod notation;
mod number_format;
mod numbers;
mod quoting;
mod wording;

pub(crate) use locale::Locale;
pub(crate) use message::{Argument, Message, ToMessage, display_as_message, message};
pub use named::{Named, UnknownName};
pub(crate) use notation::Coordinate;
pub use notation::Notation;
#[cfg(any(feature = "app", not(target_arch = "wasm32")))]
pub(crate) use numbers::superscript;
pub(crate) use quoting::{excerpt, shortened_to_one_line};
pub(crate) use wording::Wording;
