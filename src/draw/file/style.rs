//! How an export looks.

use super::{FrameRate, PageScaling};
use crate::{
    draw::scene::{Palette, Theme},
    text::Wording,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Style {
    pub theme: Theme,
    pub wording: Wording,
    pub page_scaling: PageScaling,
    pub hide_attacks: bool,
    pub shows_arrays: bool,
    /// Whether to leave out the steps that only reject a square.
    pub skip_rejections: bool,
    pub frame_rate: FrameRate,
    /// Whether to leave out the caption, and everything on a board but its queens and blocked squares.
    pub is_position_only: bool,
}

impl Style {
    pub(super) fn palette(self) -> &'static Palette {
        self.theme.palette()
    }
}
