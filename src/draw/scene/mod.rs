//! A [`Scene`] says what is on a board, and a [`Drawing`] is shapes for the screen or a file. Each `*_art` module adds
//! one kind of picture to a drawing.

mod array_art;
mod arrays;
mod attack_art;
mod board_art;
mod compose;
mod conflict_plot_art;
mod contents;
mod description;
mod drawing;
mod layout;
mod legend;
mod map_art;
mod palette;
mod square_symbol;
mod square_symbol_art;
mod timeline_art;
mod tree_art;

pub(crate) use board_art::{
    BoardArt, attack_lines, attack_stroke, draw_free_square_count, ray_and_frame_width, ray_ends,
};
pub(crate) use conflict_plot_art::ConflictPlotArt;
pub(crate) use contents::Scene;
pub(crate) use description::DescriptionMode;
pub(crate) use drawing::{Anchor, Drawing, Font, Outline, Point, Shape};
pub(crate) use layout::{BoardLayout, Layout, LayoutNeeds};
pub(crate) use legend::LegendEntry;
pub(crate) use map_art::{BranchState, MapArt};
pub(crate) use palette::{Color, Palette, Theme};
pub(crate) use square_symbol::SquareSymbol;
pub(crate) use timeline_art::TimelineArt;
pub(crate) use tree_art::TreeArt;
