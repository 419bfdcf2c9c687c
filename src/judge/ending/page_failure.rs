//! Why the web page could not run Python.

use serde::Deserialize;

use super::program_error::ErrorCause;
use crate::text::{Message, message};

/// What kept Python from running. `web/types.d.ts` has the same type.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum PageFailure {
    /// The site was built without Python.
    NotInBuild,
    /// Python could not be downloaded.
    NotFetched,
    /// Python's files are missing from the site.
    NotOnSite,
    /// Python did not start in time, or failed without an error message.
    NotStarted,
    /// The error message of the browser or of Pyodide.
    Error(String),
}

impl PageFailure {
    pub(super) fn describe(&self) -> Message {
        match self {
            Self::NotInBuild => message!("page-python-not-in-build"),
            Self::NotFetched => message!("page-python-not-fetched"),
            Self::NotOnSite => message!("page-python-not-on-site"),
            Self::NotStarted => message!("page-python-not-started"),
            Self::Error(text) => {
                message!("page-python-error", cause = &ErrorCause::from_toolchain_message(text))
            }
        }
    }
}
