//! Commands that change how things are shown.

use std::path::PathBuf;

use strum::{IntoStaticStr, VariantArray};

use crate::{
    draw::Theme,
    options::{FoldMode, ListingLanguage, Panel, ZoomRange},
    puzzle::Notation,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ViewCommand {
    TogglePanel(Panel),
    /// Opens this panel and closes the others, for a screen that fits only one.
    ShowOnlyPanel(Panel),
    Dialog(Option<Dialog>),
    TogglePresentation,
    FullScreen,
    ToggleAttacks,
    /// Shows or hides the rejected squares as leaves of the tree.
    TogglePrunedSquares,
    /// Folds or unfolds the whole tree.
    Folds(FoldMode),
    ToggleSubtree(Vec<u8>),
    ToggleGalleryGrouping,
    /// Zooms the map. `None` shows the whole search.
    MapZoom(Option<ZoomRange>),
    TimelineZoom(Option<ZoomRange>),
    /// Sets the theme. `None` follows the system.
    Theme(Option<Theme>),
    ToggleTheme,
    Motion(MotionChoice),
    Zoom(Zoom),
    Notation(Notation),
    ListingLanguage(ListingLanguage),
    SlideClickerAction(SlideClickerAction),
    /// Sets the address that the native app puts before its links.
    SiteAddress(String),
    DismissNotices,
    /// Opens a file. Without a path, the user is asked for one.
    OpenFile(Option<PathBuf>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Dialog {
    /// The top bar's contents, on a screen too small for it.
    Menu,
    Help,
    Settings,
    Share,
    Export,
    PastePosition,
    /// Opens a file by its typed path.
    OpenFile,
    GoToStep,
    GoToRoute,
    /// The map, as large as a small screen allows.
    Map,
    /// A dialog that a mode has registered under this name.
    OfMode(&'static str),
}

/// How far one press of a slide clicker moves the search, outside a tour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum SlideClickerAction {
    /// One step.
    #[default]
    Step,
    /// To the nearest step that is not a rejection.
    QueenMove,
}

/// How much animation there is. The serialised names are the stored values of `reduced-motion`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(crate) enum MotionChoice {
    #[default]
    #[strum(serialize = "system")]
    FollowSystem,
    #[strum(serialize = "false")]
    Full,
    #[strum(serialize = "true")]
    Reduced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zoom {
    In,
    Out,
    Reset,
}
