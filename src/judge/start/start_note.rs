//! A note for the user on how a program was started.

use crate::text::{Message, ToMessage, message};

#[derive(Clone, Debug)]
pub(in crate::judge) enum StartNote {
    /// The program was started by this call.
    Call(String),
    /// The size was given on standard input.
    SizeAsInput,
    /// The size was given on standard input, after a test case count of 1.
    SizeAsOnlyTestCase,
    /// The size was given as a command-line argument.
    SizeAsArgument,
    /// The size was written to the file with this name.
    SizeInInputFile(String),
    /// The file with this name was taken as the output, where the program printed nothing.
    OutputFile(String),
    /// The hard-coded size was edited.
    SizeEdited {
        /// The board size that is written in the source.
        original_size: u8,
        /// The edited line of the source, or `None` if every occurrence of the number was edited.
        line_number: Option<u32>,
    },
    /// No single size was found in the source, so the program was run only as it is written.
    NoSizeFound,
    /// The user's shell command was given the size as its input.
    #[cfg(not(target_arch = "wasm32"))]
    CommandReceivesSize,
    /// The user's shell command prints the same at every size.
    #[cfg(not(target_arch = "wasm32"))]
    CommandIgnoresSize,
}

impl ToMessage for StartNote {
    fn to_message(&self) -> Message {
        match self {
            Self::Call(call) => message!("note-started-by-call", call),
            Self::SizeAsInput => message!("note-size-as-input"),
            Self::SizeAsOnlyTestCase => message!("note-size-as-only-case"),
            Self::SizeAsArgument => message!("note-size-as-argument"),
            Self::SizeInInputFile(name) => message!("note-input-file", name),
            Self::OutputFile(name) => message!("note-output-file", name),
            &Self::SizeEdited { original_size: side, line_number: Some(line) } => {
                message!("note-size-edited-on-line", side, line)
            }
            &Self::SizeEdited { original_size: side, line_number: None } => {
                message!("note-size-edited-everywhere", side)
            }
            Self::NoSizeFound => message!("note-no-size-found"),
            #[cfg(not(target_arch = "wasm32"))]
            Self::CommandReceivesSize => message!("note-command-given-size"),
            #[cfg(not(target_arch = "wasm32"))]
            Self::CommandIgnoresSize => message!("note-command-ignores-size"),
        }
    }
}
