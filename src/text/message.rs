//! A translatable message: the id of a Fluent message, and its arguments.

use std::{borrow::Cow, path::Path, sync::Arc};

use super::notation::Coordinate;

/// The id of the message that shows its single argument as it is, with no words around it.
const VERBATIM_ID: &str = "verbatim";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

/// The value of one of a message's variables.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Argument {
    /// Written with thousands separators. It can select a plural form.
    Integer(i128),
    /// Written to this many decimal places.
    Decimal(f64, u8),
    /// Rounded to two significant digits, with the language's words for large numbers.
    Rough(f64),
    /// Written as briefly as the language can.
    Abbreviated(u64),
    /// Written as it is: the user's own text, a name, or the key of one of the message's variants.
    Text(Cow<'static, str>),
    /// Written in the notation for squares that the user has chosen.
    Coordinate(Coordinate),
    /// Several coordinates, written like a list in source code: `[1, 3]`.
    CodeList(Vec<Coordinate>),
    /// The name of the user's notation, to select a variant of the message.
    Notation,
    Message(Message),
}

/// A value that can be shown to the user, such as an error or a note.
pub(crate) trait ToMessage {
    fn to_message(&self) -> Message;
}

/// Builds a [`Message`]: `message!("solutions-found", count = 92, size)`. The id is a literal, so that `tests/source`
/// can check it.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message::new(
            $id,
            vec![$((stringify!($name), $crate::text::message!(@argument $name $(= $value)?))),*],
        )
    };
    (@argument $name:ident = $value:expr) => { $crate::text::Argument::from($value) };
    (@argument $name:ident) => { $crate::text::Argument::from($name) };
}
pub(crate) use message;

/// Implements `Display` in English for [`ToMessage`] types, because `std::error::Error` requires `Display`.
macro_rules! display_as_message {
    ($($type:ty),+) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                let message = $crate::text::ToMessage::to_message(self);
                formatter.write_str(&$crate::text::Wording::default().text(&message))
            }
        }
    )+};
}
pub(crate) use display_as_message;

impl Message {
    /// The constructor behind [`message!`]. Use the macro instead, since a test checks the id in each use of it.
    pub(crate) fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { id, arguments }
    }

    /// A value that needs no translation: a number, a square, a formula, or the user's own text.
    pub(crate) fn verbatim(value: impl Into<Argument>) -> Self {
        Self::new(VERBATIM_ID, vec![("value", value.into())])
    }

    /// Joins the items as `a, b and c`.
    pub(crate) fn list<T: Into<Argument>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::joined_with_conjunction(items, |first, last| message!("list-and", first, last))
    }

    /// Joins the items as `a, b or c`.
    pub(crate) fn alternatives<T: Into<Argument>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::joined_with_conjunction(items, |first, last| message!("list-or", first, last))
    }

    /// Joins the items as `a, b, c`.
    pub(crate) fn with_commas<T: Into<Argument>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::joined(items, |first, last| message!("list-comma", first, last))
    }

    /// Joins whole sentences, leaving out empty ones.
    pub(crate) fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        let sentences = sentences.into_iter().filter(|sentence| !sentence.is_empty());
        Self::joined(sentences, |first, last| message!("sentences", first, last))
    }

    pub(crate) fn is_empty(&self) -> bool {
        matches!(self.verbatim_value(), Some(Argument::Text(text)) if text.is_empty())
    }

    pub(super) fn id(&self) -> &'static str {
        self.id
    }

    pub(super) fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }

    pub(super) fn verbatim_value(&self) -> Option<&Argument> {
        self.arguments.first().filter(|_| self.id == VERBATIM_ID).map(|(_, value)| value)
    }

    fn joined<T: Into<Argument>>(items: impl IntoIterator<Item = T>, join: fn(Self, Self) -> Self) -> Self {
        items.into_iter().map(Self::verbatim).reduce(join).unwrap_or_default()
    }

    fn joined_with_conjunction<T: Into<Argument>>(
        items: impl IntoIterator<Item = T>,
        join_last: fn(Self, Self) -> Self,
    ) -> Self {
        let mut items: Vec<Argument> = items.into_iter().map(Into::into).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => join_last(Self::with_commas(items), Self::verbatim(last)),
            only_item => Self::with_commas(only_item),
        }
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::verbatim("")
    }
}

/// Equality is total, because no argument is ever a NaN.
impl Eq for Message {}

impl ToMessage for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl<T: ToMessage> From<&T> for Argument {
    fn from(value: &T) -> Self {
        Self::Message(value.to_message())
    }
}

macro_rules! impl_argument_from {
    ($($value:ident: $($type:ty),+ => $argument:expr;)+) => {$($(
        impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        }
    )+)+};
}

impl_argument_from! {
    number: u8, u16, u32, u64, u128, usize, i8, i32, i64 => Self::Integer(number as i128);
    text: &str, &String, &Arc<str>, char => Self::Text(text.to_string().into());
    text: String => Self::Text(text.into());
    path: &Path => Self::Text(path.display().to_string().into());
    is_true: bool => Self::Text(if is_true { "yes" } else { "no" }.into());
    coordinate: Coordinate => Self::Coordinate(coordinate);
    message: Message => Self::Message(message);
}
