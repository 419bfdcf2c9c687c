//! How a process ended.

use crate::{
    puzzle::Size,
    text::{Message, message},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Code(i32),
    #[cfg_attr(windows, allow(dead_code, reason = "Windows has no signals"))]
    Signal(i32),
    /// The process was ended because it reached this limit.
    Limit(Limit),
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    /// Processor time.
    Cpu,
    WallClock,
    Memory,
    /// The amount of output.
    Output,
    /// The size of the scratch folder, or the number of its entries.
    Files,
    /// The number of processes.
    Processes,
}

impl Limit {
    /// The message that a run reached this limit, with the board's size if it is known.
    pub(super) fn describe(self, size: Option<Size>) -> Message {
        let limit = match self {
            Self::Cpu => "cpu",
            Self::WallClock => "clock",
            Self::Memory => "memory",
            Self::Output => "output",
            Self::Files => "files",
            Self::Processes => "processes",
        };
        match size {
            Some(size) => message!("limit-reached-on-size", limit, size),
            None => message!("limit-reached", limit),
        }
    }
}
