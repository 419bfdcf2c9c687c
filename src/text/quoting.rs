//! Shortens user input so that a message can quote it.

/// The start of a user's text, short and free of control characters, to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    shortened_to_one_line(text, 32)
}

/// The text on one line, cut to at most `max_characters` and followed by `…` if it was longer.
pub(crate) fn shortened_to_one_line(text: &str, max_characters: usize) -> String {
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut prefix: String = characters.by_ref().take(max_characters).collect();
    if characters.next().is_some() {
        prefix.push('…');
    }
    prefix
}
