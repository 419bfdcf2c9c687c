//! An error that a compiler or a running program has reported.

use crate::text::{Message, ToMessage, message, shortened};

const MAX_CAUSE_LENGTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProgramError {
    pub cause: ErrorCause,
    /// The line in the main source, or 0 if it is unknown.
    pub line: u32,
}

impl ProgramError {
    /// `text` is the toolchain's error message.
    pub(super) fn new(text: &str, line: u32) -> Self {
        Self { cause: ErrorCause::reported(text), line }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ErrorCause {
    /// The toolchain's own error message.
    Reported(String),
    SegmentationFault,
    /// An arithmetic exception, such as an integer division by zero.
    Arithmetic,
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
    pub(super) fn reported(text: &str) -> Self {
        Self::Reported(shortened(text, MAX_CAUSE_LENGTH).trim_end_matches(['.', '?']).to_owned())
    }

    pub(super) fn of_last_line(stderr: &str) -> Option<Self> {
        stderr.lines().rfind(|line| !line.trim().is_empty()).map(Self::reported)
    }
}

impl ToMessage for ErrorCause {
    fn to_message(&self) -> Message {
        match self {
            Self::Reported(text) => Message::verbatim(text),
            Self::SegmentationFault => message!("crash-segmentation-fault"),
            Self::Arithmetic => message!("crash-arithmetic"),
            Self::IllegalInstruction => message!("crash-illegal-instruction"),
            Self::Abort => message!("crash-abort"),
            Self::OtherWindowsCrash => message!("crash-fatal"),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Signal(signal) => message!("crash-signal", signal = *signal),
            Self::NoMessage => message!("crash-unstated"),
        }
    }
}
