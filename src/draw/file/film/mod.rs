//! A run or a tour as a film.
//!
//! A film is one clip, or one for each stop of a tour. A `Survey` finds a clip's landmarks, and a `Script` says from those
//! where the run is at each time. For each frame the timelines move there, `compose` lists the shapes, and the
//! `TiledPainter` paints those that have changed.

mod animated_board;
mod clip;
mod compose;
mod error;
#[cfg(not(target_arch = "wasm32"))]
mod ffmpeg;
mod frame_drawing;
mod frames;
mod gif;
mod headline;
mod layout;
mod limits;
mod panels;
mod request;
mod script;
mod survey;
mod text_box;
mod tiled_painter;
#[cfg(not(target_arch = "wasm32"))]
mod write;

pub(crate) use error::FilmError;
pub(crate) use frames::{Film, FilmStatus};
#[cfg(target_arch = "wasm32")]
pub(crate) use gif::FilmGif;
pub(crate) use request::{DEFAULT_SECONDS, FilmFormat, FilmRequest, FilmSubject, FrameSize};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use write::write_film;

#[cfg(test)]
mod tests;
