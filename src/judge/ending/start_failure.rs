//! Why a program could not start or was killed, for a reason unrelated to its search.

#[cfg(not(target_arch = "wasm32"))]
use super::host_failure::HostFailure;
#[cfg(any(target_arch = "wasm32", test))]
use super::page_failure::PageFailure;
use super::program_error::ErrorCause;
#[cfg(any(target_arch = "wasm32", test))]
use crate::options::Language;
use crate::{
    judge::{advice::WrongLanguage, note::Note},
    text::message,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StartFailure {
    WrongLanguage(WrongLanguage),
    /// The source is not valid UTF-8.
    NotUtf8 {
        line: u32,
    },
    /// The driver, which is the code that we add to call the program's search, has a call that does not compile.
    DriverCallDoesNotCompile(ErrorCause),
    JavaDriverCallDoesNotCompile(ErrorCause),
    /// The call that the driver makes raised an error in the driver itself.
    DriverCallFailed(ErrorCause),
    /// The JVM would not start the program, as when it finds no main class.
    JvmRefusedToStart(ErrorCause),
    /// The process was killed by the signal with this number.
    KilledBySignal(i32),
    /// A failure in building or running the program natively.
    #[cfg(not(target_arch = "wasm32"))]
    Host(HostFailure),
    /// The web page could not run a script in this language.
    #[cfg(any(target_arch = "wasm32", test))]
    Page(PageFailure, Language),
}

impl StartFailure {
    pub(in crate::judge) fn to_note(&self) -> Note {
        let message = match self {
            Self::WrongLanguage(wrong_language) => return wrong_language.to_note(),
            &Self::NotUtf8 { line } => message!("start-not-utf8", line),
            Self::DriverCallDoesNotCompile(cause) => message!("start-call-does-not-compile", cause),
            Self::JavaDriverCallDoesNotCompile(cause) => message!("start-java-call-does-not-compile", cause),
            Self::DriverCallFailed(cause) => message!("start-call-failed", cause),
            Self::JvmRefusedToStart(cause) => message!("start-java-refused", cause),
            &Self::KilledBySignal(signal) => message!("start-ended-by-signal", signal),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Host(failure) => failure.describe(),
            #[cfg(any(target_arch = "wasm32", test))]
            Self::Page(failure, language) => failure.describe(*language),
        };
        message.into()
    }
}
