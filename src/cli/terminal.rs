//! Formats and prints messages for the command line.

use std::io::{self, Write};

use super::locale::chosen_locale;
use crate::{
    draw::fonts::fallback,
    puzzle::Notation,
    text::{Message, Wording, message},
};

/// The wording of everything that the command line prints.
pub(super) fn wording(notation: Option<Notation>) -> Wording {
    Wording { locale: chosen_locale(), notation: notation.unwrap_or_default() }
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

/// Says so if a picture has had a character that no font has.
pub(super) fn warn_of_missing_glyphs() {
    if let Some(problem) = fallback::missing_glyph_problem() {
        print_message(&message!("sentence", phrase = problem));
    }
}

/// Replaces the characters that a terminal would interpret.
pub(super) fn replace_terminal_controls(text: &str) -> String {
    text.replace(is_terminal_control, "\u{fffd}")
}

/// Whether `character` is a control character, or a Unicode mark that changes the text direction.
pub(super) fn is_terminal_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
