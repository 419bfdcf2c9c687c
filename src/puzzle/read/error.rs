use std::fmt;

/// The longest text that is read.
pub const MAX_INPUT_BYTES: usize = 1 << 20;

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(super) line: Option<usize>,
    pub(super) cause: String,
    pub(super) has_several_boards: bool,
}

impl ReadError {
    pub(super) fn new(cause: impl fmt::Display) -> Self {
        // The cause quotes the user's text, and may be shown on a terminal.
        Self {
            line: None,
            cause: cause.to_string().replace(char::is_control, "\u{fffd}"),
            has_several_boards: false,
        }
    }

    pub(super) fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    /// The line of the text at fault, from 1, if the fault lies in one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Whether all that is wrong is that the text has more boards than one.
    pub(crate) fn has_several_boards(&self) -> bool {
        self.has_several_boards
    }

    /// The message without the advice after its semicolon, if that names a flag.
    pub(crate) fn without_flags(&self) -> String {
        let message = self.to_string();
        let cause =
            message.rsplit_once("; ").filter(|(_, advice)| advice.contains(" --") || advice.contains(" -n"));
        cause.map_or(message.as_str(), |(cause, _)| cause).to_owned()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for ReadError {}

pub(super) fn check_length(text: &str) -> Result<(), ReadError> {
    match text.len() {
        ..=MAX_INPUT_BYTES => Ok(()),
        _ => Err(ReadError::new("the text is over 1 MiB, and no position is that long")),
    }
}
