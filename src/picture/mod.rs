//! Scenes as files: SVG, PNG and GIF, with no display or GPU.

mod animation;
mod board;
mod export;
mod frame_rate;
mod plan;
mod raster;
mod request;
mod svg;
mod text;
mod tree;

pub use export::Export;
pub use frame_rate::FrameRate;
pub use plan::Plan;
pub use raster::stamp_pixels;
pub use request::{ExportError, FileFormat, Request, Style, View};
