//! Makes a film a slice at a time, and hands a video's frames to the browser's encoder.

use wasm_bindgen::prelude::*;

use crate::{
    draw::film::{Film, FilmError, FilmFormat, FilmGif, FilmStatus},
    text::Named,
};

// `web/types.d.ts` describes these functions, and `web/video.js` defines them.
#[wasm_bindgen(js_namespace = ["queensHost", "video"])]
extern "C" {
    fn start(format: &str, width: u32, height: u32, frames_per_second: u32, bit_rate: u32);
    #[wasm_bindgen(js_name = isBusy)]
    fn is_busy() -> bool;
    #[wasm_bindgen(js_name = failure)]
    fn failure_message() -> Option<String>;
    #[wasm_bindgen(js_name = addFrame)]
    fn add_frame(pixels: &[u8]);
    fn finish() -> Option<Vec<u8>>;
    fn cancel();
}

/// Dropping it cancels the film.
pub(in crate::app::jobs) struct FilmMaker {
    film: Film,
    /// `None` for a video.
    gif: Option<FilmGif<Vec<u8>>>,
}

impl FilmMaker {
    pub(in crate::app::jobs) fn start(film: Film) -> Result<Self, FilmError> {
        let request = &film.request;
        if request.format == FilmFormat::Gif {
            return Ok(Self { gif: Some(FilmGif::new(Vec::new(), request)?), film });
        }
        let frame_rate = request.format.frames_per_second();
        start(
            request.format.name(),
            request.frame.width,
            request.frame.height,
            frame_rate,
            request.max_bit_rate(),
        );
        Ok(Self { film, gif: None })
    }

    pub(in crate::app::jobs) fn fraction_done(&self) -> f32 {
        self.film.fraction_done()
    }

    /// Whether there is nothing to do in this frame but wait.
    pub(in crate::app::jobs) fn is_waiting(&self) -> bool {
        is_busy()
    }

    /// Does one slice of work. Returns the file's bytes once the film is finished.
    pub(in crate::app::jobs) fn advance(&mut self) -> Result<Option<Vec<u8>>, FilmError> {
        if let Some(cause) = failure_message() {
            return Err(FilmError::BrowserFailed(cause));
        }
        if is_busy() {
            return Ok(None);
        }
        match (self.film.advance()?, &mut self.gif) {
            (FilmStatus::Working, _) => {}
            (FilmStatus::Frame(frame), Some(gif)) => gif.add_frame(frame)?,
            (FilmStatus::Frame(frame), None) => add_frame(frame.data()),
            (FilmStatus::Finished, None) => return Ok(finish()),
            (FilmStatus::Finished, gif) => return gif.take().map(FilmGif::finish).transpose(),
        }
        Ok(None)
    }
}

impl Drop for FilmMaker {
    fn drop(&mut self) {
        cancel();
    }
}
