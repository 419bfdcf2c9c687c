//! A film as a GIF.

use std::io::Write;

use tiny_skia::Pixmap;

use super::{FilmError, FilmFormat, FilmRequest};
use crate::draw::file::gif_writer::{GifWriter, film_colors};

pub(crate) struct FilmGif<W: Write>(GifWriter<W>);

impl<W: Write> FilmGif<W> {
    pub(crate) fn new(output: W, request: &FilmRequest) -> Result<Self, FilmError> {
        let size = [request.frame.width, request.frame.height];
        Ok(Self(GifWriter::new(output, size, film_colors(request.theme.palette()))?))
    }

    pub(crate) fn add_frame(&mut self, frame: &Pixmap) -> Result<(), FilmError> {
        let centiseconds = 100 / FilmFormat::Gif.frames_per_second();
        Ok(self.0.add_frame(frame, centiseconds as u16)?)
    }

    pub(crate) fn finish(self) -> Result<W, FilmError> {
        Ok(self.0.finish()?)
    }
}
