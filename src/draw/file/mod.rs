//! Scenes as files: SVG, PNG, PDF and GIF, with no display or GPU.
//!
//! An [`ExportPlanner`] checks an [`ExportRequest`] and turns it into a [`Plan`], and an [`Export`] paints that into the bytes of
//! a file.

mod board_sheet;
mod cff;
mod error;
mod export;
pub(crate) mod film;
mod frame_rate;
mod gif_writer;
mod glyphs;
mod legend;
mod map;
mod paper;
mod pdf;
mod pdf_font;
mod plan;
#[cfg(not(target_arch = "wasm32"))]
mod plot;
mod raster;
mod request;
mod side_panels;
mod step_range;
mod still_picture;
mod style;
mod svg;
mod tree;
mod tree_plan;
mod worksheet;

pub(crate) use error::ExportError;
pub(crate) use export::Export;
pub(crate) use frame_rate::FrameRate;
pub(crate) use paper::PageScaling;
pub(crate) use plan::{ExportPlanner, Plan};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use plot::plot;
pub(crate) use raster::symbol_pixels;
pub(crate) use request::{CaptionedScene, ExportRequest, ExportSubject, FileFormat};
pub(crate) use side_panels::SidePanels;
pub(crate) use style::Style;
pub(crate) use svg::Svg;
