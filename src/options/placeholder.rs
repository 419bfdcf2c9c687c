use crate::text::{Message, ToMessage, message};

/// The placeholder for a flag's value in the help. A variant is named after the word that is shown, as `How` is for
/// `--pick <HOW>`.
#[derive(Clone, Copy)]
pub(crate) enum Placeholder {
    /// A single letter that stands for a number, such as `K`.
    Letter(char),
    Base,
    Expression,
    Factor,
    File,
    Format,
    FrameSize,
    How,
    Language,
    Lines,
    List,
    Name,
    Locale,
    Order,
    Path,
    Plot,
    Position,
    ProgramOrLog,
    Questions,
    Sizes,
    Speed,
    Squares,
    StepsPerSecond,
    Strategy,
    Symbol,
    Text,
    Theme,
    Url,
    Variable,
    View,
    Where,
}

impl ToMessage for Placeholder {
    fn to_message(&self) -> Message {
        match *self {
            Self::Letter(letter) => Message::verbatim(letter),
            Self::Base => message!("placeholder-base"),
            Self::Expression => message!("placeholder-expression"),
            Self::Factor => message!("placeholder-factor"),
            Self::File => message!("placeholder-file"),
            Self::FrameSize => message!("placeholder-frame-size"),
            Self::Format => message!("placeholder-format"),
            Self::How => message!("placeholder-how"),
            Self::Language => message!("placeholder-language"),
            Self::Lines => message!("placeholder-lines"),
            Self::List => message!("placeholder-list"),
            Self::Name => message!("placeholder-name"),
            Self::Locale => message!("placeholder-locale"),
            Self::Order => message!("placeholder-order"),
            Self::Path => message!("placeholder-path"),
            Self::Plot => message!("placeholder-plot"),
            Self::Position => message!("placeholder-position"),
            Self::ProgramOrLog => message!("placeholder-program-or-log"),
            Self::Questions => message!("placeholder-questions"),
            Self::Sizes => message!("placeholder-sizes"),
            Self::Speed => message!("placeholder-speed"),
            Self::Squares => message!("placeholder-squares"),
            Self::StepsPerSecond => message!("placeholder-steps-per-second"),
            Self::Strategy => message!("placeholder-strategy"),
            Self::Symbol => message!("placeholder-symbol"),
            Self::Text => message!("placeholder-text"),
            Self::Theme => message!("placeholder-theme"),
            Self::Url => message!("placeholder-url"),
            Self::Variable => message!("placeholder-variable"),
            Self::View => message!("placeholder-view"),
            Self::Where => message!("placeholder-where"),
        }
    }
}
