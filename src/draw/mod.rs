//! How boards, trees and maps look, on screen and in files.
//!
//! `scene` turns a moment into a [`Scene`], which says what is on a board, and draws scenes, trees and maps as a
//! [`Drawing`], which is a list of shapes. `file` plans an export, and writes drawings as SVG, PNG, PDF or GIF.
//! `animation` moves a board from one scene to the next, in the window and in a film. `fonts` finds each character's glyph.

pub(crate) mod animation;
mod file;
pub(crate) mod fonts;
mod scene;

pub(crate) use file::film;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use file::plot;
pub(crate) use file::{
    CaptionedScene, Export, ExportError, ExportPlanner, ExportRequest, ExportSubject, FileFormat, FrameRate,
    PageScaling, Plan, SidePanels, Style, Svg, symbol_pixels,
};
#[cfg(test)]
pub(crate) use scene::BranchState;
pub(crate) use scene::{
    Anchor, BoardArt, BoardLayout, Color, ConflictPlotArt, DescriptionMode, Drawing, Font, Layout,
    LayoutNeeds, LegendEntry, MapArt, Outline, Palette, Scene, Shape, SquareSymbol, Theme, TimelineArt,
    TreeArt, attack_stroke, draw_free_square_count, ray_and_frame_width,
};

#[cfg(test)]
pub(crate) mod tests;
