//! Commands that change how things are shown.

use std::path::PathBuf;

use strum::{IntoStaticStr, VariantArray};

use crate::{
    draw::Theme,
    options::{FoldMode, ListingLanguage, Panel, ZoomRange},
    puzzle::Notation,
    text::Locale,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ViewCommand {
    TogglePanel(Panel),
    /// Opens this panel and closes the others, for a screen that fits only one.
    ShowOnlyPanel(Panel),
    /// Opens this dialog. `None` closes the open one.
    Dialog(Option<Dialog>),
    TogglePresentation,
    EnterFullScreen,
    ToggleAttacks,
    /// Shows or hides the three arrays, on the board and in the code panel.
    ToggleArrays,
    /// Shows or hides the rejected squares as leaves of the tree.
    ToggleRejectedSquares,
    /// Folds or unfolds the whole tree.
    SetFoldMode(FoldMode),
    /// Folds or unfolds the subtree at this path from the root.
    ToggleSubtree(Vec<u8>),
    /// Switches whether the gallery groups solutions by symmetry.
    ToggleGalleryGrouping,
    /// Zooms the map. `None` shows the whole search.
    MapZoom(Option<ZoomRange>),
    TimelineZoom(Option<ZoomRange>),
    /// Sets the theme. `None` follows the system.
    Theme(Option<Theme>),
    ToggleTheme,
    Motion(AnimationPreference),
    Zoom(ZoomChange),
    Notation(Notation),
    /// `None` follows the system.
    Locale(Option<Locale>),
    ListingLanguage(ListingLanguage),
    SlideClickerAction(SlideClickerAction),
    /// Sets the web address with which the native app's links begin.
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
    /// The map of the search, filling a small screen.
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
    /// To the nearest step that does not just reject a square.
    QueenMove,
}

/// How much animation there is. The serialised names are the stored values of `reduced-motion`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(crate) enum AnimationPreference {
    #[default]
    #[strum(serialize = "system")]
    FollowSystem,
    #[strum(serialize = "false")]
    Full,
    #[strum(serialize = "true")]
    Reduced,
}

/// A change to the zoom of the whole interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ZoomChange {
    In,
    Out,
    Reset,
}
