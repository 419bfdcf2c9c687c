//! Where an option's value is kept in [`Options`].

use super::{
    Options, ValueError,
    link_value::{LinkValue, ValueSyntax},
};
use crate::search::Setup;

pub(super) enum Storage<T> {
    /// A field of [`Options`], as made by [`field!`].
    Field(fn(&Options) -> &T, fn(&mut Options) -> &mut T),
    /// A part of the search's setup, with its getter and its setter.
    InSetup(fn(&Setup) -> T, fn(Setup, T) -> Setup),
    /// The value depends on other options, so `options/read` parses them together. The function gives the value to
    /// write in a link.
    Dependent(fn(&Options) -> T),
    /// Not stored: it only affects how another option is parsed.
    NotStored,
}

macro_rules! field {
    ($($name:ident).+) => {
        Storage::Field(|options| &options.$($name).+, |options| &mut options.$($name).+)
    };
}
pub(super) use field;

/// A type-erased [`Storage`].
pub(super) trait AnyStorage {
    fn syntax(&self) -> ValueSyntax;

    fn is_stored(&self) -> bool;

    /// Parses `text` and stores the value in `options`, unless the value depends on other options.
    fn read(&self, text: &str, options: &mut Options) -> Result<(), ValueError>;

    /// The value's text for a link, or `None` if the link leaves the option out.
    fn write(&self, options: &Options) -> Option<String>;
}

impl<T: LinkValue> AnyStorage for Storage<T> {
    fn syntax(&self) -> ValueSyntax {
        T::syntax()
    }

    fn is_stored(&self) -> bool {
        !matches!(self, Self::NotStored)
    }

    fn read(&self, text: &str, options: &mut Options) -> Result<(), ValueError> {
        match self {
            Self::Field(_, field) => *field(options) = T::read(text)?,
            Self::InSetup(_, set) => options.setup = set(options.setup.clone(), T::read(text)?),
            Self::Dependent(_) | Self::NotStored => {}
        }
        Ok(())
    }

    fn write(&self, options: &Options) -> Option<String> {
        match self {
            Self::Field(field, _) => field(options).write(),
            Self::InSetup(get, _) => get(&options.setup).write(),
            Self::Dependent(get) => get(options).write(),
            Self::NotStored => None,
        }
    }
}
