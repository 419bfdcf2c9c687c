//! An error that a compiler or a running program has reported.

use crate::text::{Message, ToMessage, east_asian::without_full_width, message, shortened_to_one_line};

const MAX_CAUSE_LENGTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProgramError {
    pub cause: ErrorCause,
    /// The line in the main source, or 0 if it is unknown.
    pub line_number: u32,
}

impl ProgramError {
    /// `text` is the toolchain's error message.
    pub(super) fn new(text: &str, line_number: u32) -> Self {
        Self { cause: ErrorCause::from_toolchain_message(text), line_number }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ErrorCause {
    /// The toolchain's own error message.
    ToolchainMessage(String),
    SegmentationFault,
    /// An arithmetic exception, such as an integer division by zero.
    ArithmeticException,
    IllegalInstruction,
    Abort,
    /// Any other crash on Windows.
    OtherWindowsCrash,
    /// Any other signal, by its number.
    #[cfg(not(target_arch = "wasm32"))]
    Signal(i32),
    /// No error message was printed.
    NoMessage,
}

impl ErrorCause {
    /// Shortens a toolchain's message and drops its final punctuation, so that a sentence can quote it.
    pub(super) fn from_toolchain_message(text: &str) -> Self {
        Self::ToolchainMessage(
            shortened_to_one_line(text, MAX_CAUSE_LENGTH).trim_end_matches(['.', '?']).to_owned(),
        )
    }

    /// What to type instead, if Python has rejected a mark that an input method typed in its full-width form.
    pub(crate) fn full_width_hint(&self) -> Option<Message> {
        let Self::ToolchainMessage(text) = self else { return None };
        let typed = text.split('\'').nth(1)?.parse::<char>().ok()?;
        let wanted = without_full_width(typed);
        (wanted != typed).then(|| message!("program-full-width", typed, wanted))
    }

    pub(super) fn of_last_line(stderr: &str) -> Option<Self> {
        stderr.lines().rfind(|line| !line.trim().is_empty()).map(Self::from_toolchain_message)
    }
}

impl ToMessage for ErrorCause {
    fn to_message(&self) -> Message {
        match self {
            Self::ToolchainMessage(text) => Message::verbatim(text),
            Self::SegmentationFault => message!("crash-segmentation-fault"),
            Self::ArithmeticException => message!("crash-arithmetic"),
            Self::IllegalInstruction => message!("crash-illegal-instruction"),
            Self::Abort => message!("crash-abort"),
            Self::OtherWindowsCrash => message!("crash-fatal"),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Signal(signal) => message!("crash-signal", signal = *signal),
            Self::NoMessage => message!("crash-unstated"),
        }
    }
}
