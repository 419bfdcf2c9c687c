//! Formats and prints messages for the command line.

use std::io::{self, Write};

use crate::{
    puzzle::Notation,
    text::{Message, Wording},
};

/// The wording of everything that the command line prints. The help is formatted before any argument is parsed, so any
/// choice of interface language must be made here.
pub(super) fn wording(notation: Option<Notation>) -> Wording {
    Wording::new(notation.unwrap_or_default())
}

/// Formats a message that mentions no square, and so needs no notation.
pub(super) fn text(message: &Message) -> String {
    wording(None).text(message)
}

/// Prints a message to standard error. It must mention no square, since the default notation is used.
pub(super) fn print_message(message: &Message) {
    print_message_with(wording(None), message);
}

pub(super) fn print_message_with(wording: Wording, message: &Message) {
    // Ignore the error, since standard error may be closed.
    _ = writeln!(io::stderr(), "{}", wording.text(message));
}
