//! The panels beside the board, and which of them are open.

use std::{fmt, str::FromStr};

use strum::{IntoStaticStr, VariantArray};

use crate::text::{Named, UnknownName};

/// A view beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Panel {
    /// The calls of the search, drawn as rings.
    Map,
    /// The code listing, with the current line of code highlighted.
    Code,
    /// The call stack.
    Stack,
    /// The search tree.
    Tree,
    /// The list of routes.
    Log,
    /// The solutions, as small boards.
    Gallery,
    /// The counts of work done.
    Figures,
}

/// The open panels, as a mask with one bit for each [`Panel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Panels(u8);

impl Panels {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn all() -> Self {
        Panel::ALL.iter().fold(Self::NONE, |panels, &panel| panels.with(panel, true))
    }

    /// The panels of a link that names none.
    pub(crate) fn default_in_link(is_bare: bool) -> Self {
        if is_bare { Self::NONE } else { Self::default() }
    }

    pub(crate) fn contains(self, panel: Panel) -> bool {
        self.0 >> panel as u8 & 1 == 1
    }

    pub(crate) fn with(self, panel: Panel, is_open: bool) -> Self {
        Self(self.0 & !(1 << panel as u8) | u8::from(is_open) << panel as u8)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Panel> {
        Panel::ALL.iter().copied().filter(move |&panel| self.contains(panel))
    }
}

impl Default for Panels {
    fn default() -> Self {
        Self::NONE.with(Panel::Map, true).with(Panel::Log, true)
    }
}

impl FromStr for Panels {
    type Err = UnknownName;

    fn from_str(list: &str) -> Result<Self, UnknownName> {
        list.split([',', ' ']).try_fold(Self::NONE, |panels, name| match name.to_lowercase().as_str() {
            "" | "none" => Ok(panels),
            "all" => Ok(Self::all()),
            "routes" => Ok(panels.with(Panel::Log, true)),
            _ => Ok(panels.with(Panel::from_name(name)?, true)),
        })
    }
}

impl fmt::Display for Panels {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NONE => f.write_str("none"),
            _ => f.write_str(&self.iter().map(Panel::name).collect::<Vec<_>>().join(",")),
        }
    }
}
