//! The user's own program or log, and what they have said about it.

use std::sync::Arc;

use crate::puzzle::Size;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct OwnWork {
    pub kind: WorkKind,
    pub text: Arc<str>,
    pub hints: Hints,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum WorkKind {
    #[default]
    Python,
    Java,
    Log,
}

/// What is left out is worked out from the run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hints {
    pub size: Option<Size>,
    pub wanted: Option<Wanted>,
    /// The variable that holds the board.
    pub board: Option<String>,
    /// The expression that starts the search.
    pub call: Option<String>,
}

/// How many solutions a program should find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    One,
    All,
}

impl WorkKind {
    /// For a text that has no file's name.
    pub(crate) fn title(self) -> &'static str {
        if self == Self::Log { "Your log" } else { "Your program" }
    }

    /// The language of a text that is plainly a program.
    pub(crate) fn of_source(text: &str) -> Option<Self> {
        let has_line = |is_sign: fn(&str) -> bool| text.lines().take(2000).map(str::trim).any(is_sign);
        let is_python = |line: &str| {
            let opens_block = ["def ", "for ", "while ", "class "].iter().any(|word| line.starts_with(word));
            let code = line.split('#').next().unwrap_or_default().trim_end();
            line.starts_with("def ") && line.contains('(')
                || opens_block && code.ends_with("):")
                || line.starts_with("print(")
        };
        let is_java =
            |line: &str| line.split_whitespace().take(3).any(|word| word == "class") && !line.contains(':');
        match () {
            () if has_line(is_python) => Some(Self::Python),
            () if has_line(is_java) && text.contains(';') && !text.contains("#include") => Some(Self::Java),
            () => None,
        }
    }

    /// The language that a file's name says, or else a log.
    pub(crate) fn of_file(name: &str) -> Self {
        match name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).as_deref() {
            Some("py") => Self::Python,
            Some("java") => Self::Java,
            _ => Self::Log,
        }
    }
}
