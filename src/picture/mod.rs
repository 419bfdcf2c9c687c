//! Scenes as files: SVG, PNG and GIF, with no display or GPU.

mod animation;
mod export;
mod frame_rate;
mod legend;
mod map;
mod plan;
mod raster;
mod request;
mod sheet;
mod svg;
mod text;
mod tree;

pub(crate) use export::Export;
pub(crate) use frame_rate::FrameRate;
pub(crate) use plan::{Plan, Planner};
pub(crate) use raster::stamp_pixels;
pub(crate) use request::{CaptionedScene, ExportError, FileFormat, Request, Style, Subject};
