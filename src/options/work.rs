//! The user's own program or log, and their settings for it.

use std::sync::Arc;

use super::{Language, OtherLanguage, source_lines::SourceLines};
use crate::{
    puzzle::Size,
    text::{Message, message},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct UserProgramOrLog {
    pub kind: WorkKind,
    pub text: Arc<str>,
    pub hints: RunHints,
    /// A run of the program that a link has brought, as the link writes it.
    pub saved_run: Option<Arc<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WorkKind {
    Program(Language),
    /// A program in a language that cannot be run, and so can only be watched through its log.
    OtherLanguageProgram(OtherLanguage),
    Log,
}

impl Default for WorkKind {
    fn default() -> Self {
        Self::Program(Language::Python)
    }
}

/// The user's settings for a program or a log. Whatever is `None` is inferred from the run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RunHints {
    pub size: Option<Size>,
    pub wanted_solutions: Option<WantedSolutions>,
    /// The variable that holds the board.
    pub board_variable: Option<String>,
    /// The expression that starts the search.
    pub call: Option<String>,
}

/// How many solutions a program should find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WantedSolutions {
    One,
    All,
}

impl WorkKind {
    /// The title of a text that has no file name.
    pub(crate) fn title(self) -> Message {
        if self == Self::Log { message!("title-of-log") } else { message!("title-of-program") }
    }

    /// Detects the language of a text that is clearly a program.
    pub(crate) fn of_source(text: &str) -> Option<Self> {
        let source_lines = SourceLines::of(text);
        match (Language::likeliest(&source_lines), OtherLanguage::likeliest(&source_lines)) {
            // A TypeScript program also matches the patterns that detect JavaScript.
            (Some((Language::JavaScript, _)), Some((other_language @ OtherLanguage::TypeScript, _))) => {
                Some(Self::OtherLanguageProgram(other_language))
            }
            (Some((language, match_count)), Some((_, other_match_count)))
                if match_count >= other_match_count =>
            {
                Some(Self::Program(language))
            }
            (_, Some((other_language, _))) => Some(Self::OtherLanguageProgram(other_language)),
            (Some((language, _)), None) => Some(Self::Program(language)),
            (None, None) => Language::of_fragment(&source_lines).map(Self::Program),
        }
    }
}
