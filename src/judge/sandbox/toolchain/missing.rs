//! Why there is no toolchain, and what to do about it on this system.

use crate::{
    options::Language,
    text::{Message, ToMessage, message},
};

/// Why no toolchain can be used. `found` is a name with its version, as in "Python 3.8.2".
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MissingToolchain {
    NotFound(Language),
    TooOld { language: Language, found: String },
    JavaRuntimeWithoutCompiler { found: String },
    CommandNotFound(String),
}

impl ToMessage for MissingToolchain {
    fn to_message(&self) -> Message {
        Message::sentences(match self {
            Self::NotFound(language) => [not_found(*language), how_to_install(*language)],
            Self::TooOld { language, found } => {
                [message!("toolchain-too-old", found), how_to_install(*language)]
            }
            Self::JavaRuntimeWithoutCompiler { found } => {
                [message!("toolchain-only-runtime", found), how_to_install(Language::Java)]
            }
            Self::CommandNotFound(command) => return message!("toolchain-no-command", command),
        })
    }
}

fn not_found(language: Language) -> Message {
    match language {
        Language::Python => message!("toolchain-no-python"),
        Language::Java => message!("toolchain-no-java"),
        Language::C => message!("toolchain-no-c"),
        Language::Cpp => message!("toolchain-no-cpp"),
        Language::JavaScript => message!("toolchain-no-node"),
    }
}

fn how_to_install(language: Language) -> Message {
    let system = std::env::consts::OS;
    match language {
        Language::Python => message!("install-python", system),
        Language::Java => message!("install-java", system),
        Language::C | Language::Cpp => message!("install-compiler", system),
        Language::JavaScript => message!("install-node"),
    }
}
