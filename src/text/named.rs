//! Names for the values of enums.

use strum::VariantArray;

use super::{
    message::{Message, ToMessage, display_as_message, message},
    quoting::excerpt,
};

/// An enum whose values have fixed names in flags, links and stored preferences. Deriving strum's `IntoStaticStr` and
/// `VariantArray` implements this trait.
pub trait Named: Copy + PartialEq + 'static {
    /// Every value, in the order in which menus and help list them.
    const ALL: &'static [Self];

    /// The value's name.
    fn name(self) -> &'static str;

    /// The value whose name is `text`, in any letter case.
    fn from_name(text: &str) -> Result<Self, UnknownName> {
        let values = Self::ALL.iter().copied();
        let found = values.clone().find(|value| value.name().eq_ignore_ascii_case(text.trim()));
        found
            .ok_or_else(|| UnknownName { text: excerpt(text), valid_names: values.map(Self::name).collect() })
    }
}

impl<T: Copy + PartialEq + VariantArray + Into<&'static str>> Named for T {
    const ALL: &'static [Self] = T::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

/// A name that no value of a [`Named`] enum has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    text: String,
    valid_names: Vec<&'static str>,
}

impl UnknownName {
    /// The error message for the option named `key`. It lists the valid names.
    pub(crate) fn for_option(&self, key: &str) -> Message {
        let names = Message::with_commas(self.valid_names.iter().copied());
        message!("unknown-name", key, text = &self.text, names)
    }
}

impl ToMessage for UnknownName {
    fn to_message(&self) -> Message {
        self.for_option("")
    }
}

display_as_message!(UnknownName);

impl std::error::Error for UnknownName {}
