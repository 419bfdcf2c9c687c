//! Why the web page could not run a script.

use serde::Deserialize;

use super::program_error::ErrorCause;
use crate::{
    options::Language,
    text::{Message, message},
};

/// What kept the interpreter from running. `web/types.d.ts` has the same type.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum PageFailure {
    /// The site was built without it.
    NotInBuild,
    /// It could not be downloaded.
    NotFetched,
    /// Its files are missing from the site.
    NotOnSite,
    /// It did not start in time, or failed without an error message.
    NotStarted,
    /// The error message of the browser or of Pyodide.
    Error(String),
}

impl PageFailure {
    pub(super) fn describe(&self, language: Language) -> Message {
        let language = language.to_string();
        match self {
            Self::NotInBuild => message!("page-script-not-in-build", language),
            Self::NotFetched => message!("page-script-not-fetched", language),
            Self::NotOnSite => message!("page-script-not-on-site", language),
            Self::NotStarted => message!("page-script-not-started", language),
            Self::Error(text) => {
                message!("page-script-error", cause = &ErrorCause::from_toolchain_message(text))
            }
        }
    }
}
