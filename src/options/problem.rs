//! An invalid value of an option, and its error message.

use super::{Key, ValueError};
use crate::text::{Message, Named, ToMessage, display_as_message, message};

/// An option's value that could not be used. The option keeps its default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OptionProblem {
    pub key: Key,
    pub error: ValueError,
}

impl OptionProblem {
    /// Says what is wrong with the value. Unlike the full message, it is not prefixed with the option's key.
    pub(crate) fn cause(&self) -> Message {
        match &self.error {
            ValueError::UnknownName(error) => error.for_option(self.key.name()),
            error => error.to_message(),
        }
    }
}

impl ToMessage for OptionProblem {
    fn to_message(&self) -> Message {
        message!("option-problem", key = self.key.name(), cause = self.cause())
    }
}

display_as_message!(OptionProblem);
