//! Scenes as files: SVG, PNG and GIF, with no display or GPU.

mod animation;
mod board;
mod export;
mod raster;
mod request;
mod svg;
mod text;
mod tree;

pub use export::Export;
pub use raster::stamp_pixels;
pub use request::{ExportError, FileFormat, Request, Style, View};
