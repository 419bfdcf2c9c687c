//! Scenes as files: SVG, PNG and GIF, with no display or GPU.

mod animation;
mod board;
mod export;
mod raster;
mod svg;
mod text;
mod tree;

pub use export::{Export, ExportError, FileFormat, Request, Style, View};
pub use raster::stamp_pixels;
