//! The types that an option can have, and their text in a link or after a flag.

use std::collections::BTreeSet;

use super::{
    FoldMode, ListingLanguage, Panels, RaceFinish, SolverQuestion, Speed, ValueError, ZoomRange,
    number::read_number_up_to, read_number,
};
use crate::{
    puzzle::{Base, Notation, PairOrder, Scan, Size},
    search::{Decimal, Pick, Strategy, ValueOrder},
    text::{Locale, Named, excerpt},
};

/// The kind of value that a key or a flag takes.
pub(crate) enum ValueSyntax {
    /// The key or flag stands alone, without a value.
    Switch,
    OneOf(Vec<&'static str>),
    Text,
    /// Text that may be too long for a query string, and then goes in the link's fragment.
    LongText,
}

pub(super) trait LinkValue: Sized {
    fn syntax() -> ValueSyntax {
        ValueSyntax::Text
    }

    fn read(text: &str) -> Result<Self, ValueError>;

    /// The value's text in a link. `None` leaves the key out, and an empty text writes the key alone.
    fn write(&self) -> Option<String>;
}

impl LinkValue for bool {
    fn syntax() -> ValueSyntax {
        ValueSyntax::Switch
    }

    fn read(text: &str) -> Result<Self, ValueError> {
        match text.to_lowercase().as_str() {
            "" | "1" | "true" | "yes" | "on" => Ok(true),
            "0" | "false" | "no" | "off" => Ok(false),
            _ => Err(ValueError::NotABoolean(excerpt(text))),
        }
    }

    fn write(&self) -> Option<String> {
        self.then(String::new)
    }
}

impl<T: LinkValue> LinkValue for Option<T> {
    fn syntax() -> ValueSyntax {
        T::syntax()
    }

    fn read(text: &str) -> Result<Self, ValueError> {
        T::read(text).map(Some)
    }

    fn write(&self) -> Option<String> {
        self.as_ref()?.write()
    }
}

/// Implements [`LinkValue`] for enums that are [`Named`].
macro_rules! impl_link_value_by_name {
    ($($type:ty),+) => {$(
        impl LinkValue for $type {
            fn syntax() -> ValueSyntax {
                ValueSyntax::OneOf(Self::ALL.iter().map(|value| value.name()).collect())
            }

            fn read(text: &str) -> Result<Self, ValueError> {
                Self::from_name(text).map_err(ValueError::UnknownName)
            }

            fn write(&self) -> Option<String> {
                Some(self.name().to_owned())
            }
        }
    )+};
}

impl_link_value_by_name!(
    Base,
    RaceFinish,
    FoldMode,
    ListingLanguage,
    Notation,
    PairOrder,
    Pick,
    Scan,
    SolverQuestion,
    Strategy,
    ValueOrder
);

/// Implements [`LinkValue`] for types that are written with `Display` and parsed by the given function.
macro_rules! impl_link_value_by_display {
    ($($type:ty: $read:expr;)+) => {$(
        impl LinkValue for $type {
            fn read(text: &str) -> Result<Self, ValueError> {
                let read: fn(&str) -> Result<Self, ValueError> = $read;
                read(text)
            }

            fn write(&self) -> Option<String> {
                Some(self.to_string())
            }
        }
    )+};
}

impl_link_value_by_display! {
    u64: |text| read_number(text).map_err(ValueError::NotANumber);
    u32: |text| Ok(read_number_up_to(text, u32::MAX.into()).map_err(ValueError::NotANumber)? as u32);
    Decimal: |text| text.parse().map_err(ValueError::NotADecimal);
    Panels: |text| text.parse().map_err(ValueError::UnknownName);
    Speed: str::parse;
    ZoomRange: str::parse;
    String: |text| Ok(text.to_owned());
}

/// A tag may name a region too, as in `zh-CN`.
impl LinkValue for Locale {
    fn read(text: &str) -> Result<Self, ValueError> {
        Self::matching(text).map_or_else(|| Self::from_name(text).map_err(ValueError::UnknownName), Ok)
    }

    fn write(&self) -> Option<String> {
        Some(self.name().to_owned())
    }
}

impl LinkValue for Size {
    fn read(text: &str) -> Result<Self, ValueError> {
        text.parse().map_err(ValueError::NotASize)
    }

    fn write(&self) -> Option<String> {
        Some(self.get().to_string())
    }
}

/// A decimal from 0 to 1.
pub(super) struct DecimalUpToOne(pub Decimal);

impl LinkValue for DecimalUpToOne {
    fn read(text: &str) -> Result<Self, ValueError> {
        let decimal = text.parse().ok().filter(|decimal: &Decimal| decimal.get() <= 1.0);
        decimal.map(Self).ok_or_else(|| ValueError::NotBetweenZeroAndOne(excerpt(text)))
    }

    fn write(&self) -> Option<String> {
        self.0.write()
    }
}

/// A string whose syntax is [`ValueSyntax::LongText`].
pub(super) struct LongText(pub String);

impl LinkValue for LongText {
    fn syntax() -> ValueSyntax {
        ValueSyntax::LongText
    }

    fn read(text: &str) -> Result<Self, ValueError> {
        Ok(Self(text.to_owned()))
    }

    fn write(&self) -> Option<String> {
        Some(self.0.clone())
    }
}

/// Paths from the search tree's root to some of its nodes. In a link, dots separate a path's indices and commas
/// separate the paths, as in `0.2,1`.
pub(super) type TreePaths = BTreeSet<Vec<u8>>;

impl LinkValue for TreePaths {
    fn syntax() -> ValueSyntax {
        ValueSyntax::LongText
    }

    fn read(text: &str) -> Result<Self, ValueError> {
        let read_path = |path: &str| {
            let indices = path.split('.').map(|index| index.trim().parse::<u8>()).collect::<Result<_, _>>();
            indices.map_err(|_| ValueError::NotATreePath(excerpt(path)))
        };
        text.split(',').filter(|path| !path.is_empty()).map(read_path).collect()
    }

    fn write(&self) -> Option<String> {
        let write_path = |path: &Vec<u8>| path.iter().map(u8::to_string).collect::<Vec<_>>().join(".");
        Some(self.iter().map(write_path).collect::<Vec<_>>().join(","))
    }
}
