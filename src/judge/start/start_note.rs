//! A note for the user on how a program was started.

use crate::text::{Message, ToMessage, message};

#[derive(Clone, Debug)]
pub(in crate::judge) enum StartNote {
    /// The program was started by this call.
    Call(String),
    SizeAsInput,
    /// The size was given on standard input, after a test case count of 1.
    SizeAsOnlyTestCase,
    SizeAsArgument,
    InputFile(String),
    OutputFile(String),
    /// The hard-coded size was edited. `line` is its line number in the source, or `None` if every occurrence of the
    /// number was edited.
    SizeEdited {
        side: u8,
        line: Option<u32>,
    },
    NoSizeFound,
    #[cfg(not(target_arch = "wasm32"))]
    CommandReceivesSize,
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
            Self::InputFile(name) => message!("note-input-file", name),
            Self::OutputFile(name) => message!("note-output-file", name),
            &Self::SizeEdited { side, line: Some(line) } => message!("note-size-edited-on-line", side, line),
            &Self::SizeEdited { side, line: None } => message!("note-size-edited-everywhere", side),
            Self::NoSizeFound => message!("note-no-size-found"),
            #[cfg(not(target_arch = "wasm32"))]
            Self::CommandReceivesSize => message!("note-command-given-size"),
            #[cfg(not(target_arch = "wasm32"))]
            Self::CommandIgnoresSize => message!("note-command-ignores-size"),
        }
    }
}
