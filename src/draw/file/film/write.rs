//! Encodes a whole film into a file.

use std::{
    fs::File,
    io::{BufWriter, Write},
    ops::ControlFlow,
    path::Path,
};

use tiny_skia::Pixmap;

use super::{Film, FilmError, FilmFormat, FilmStatus, ffmpeg::Ffmpeg, gif::FilmGif};

/// Writes `film` to `path`, which should be in a temporary folder: a failure leaves part of a file there, and a log
/// beside it. `report_progress` is called after each slice of work, and may cancel.
pub(crate) fn write_film(
    mut film: Film,
    path: &Path,
    report_progress: impl FnMut(&Film) -> ControlFlow<()>,
) -> Result<(), FilmError> {
    if film.request.format == FilmFormat::Gif {
        let mut gif = FilmGif::new(BufWriter::new(File::create(path)?), &film.request)?;
        for_each_frame(&mut film, report_progress, |frame| gif.add_frame(frame))?;
        Ok(gif.finish()?.flush()?)
    } else {
        let mut ffmpeg = Ffmpeg::start(&film.request, path)?;
        for_each_frame(&mut film, report_progress, |frame| ffmpeg.add_frame(frame))?;
        ffmpeg.finish()
    }
}

fn for_each_frame(
    film: &mut Film,
    mut report_progress: impl FnMut(&Film) -> ControlFlow<()>,
    mut add_frame: impl FnMut(&Pixmap) -> Result<(), FilmError>,
) -> Result<(), FilmError> {
    while report_progress(film).is_continue() {
        match film.advance()? {
            FilmStatus::Working => {}
            FilmStatus::Frame(frame) => add_frame(frame)?,
            FilmStatus::Finished => return Ok(()),
        }
    }
    Err(FilmError::Cancelled)
}
