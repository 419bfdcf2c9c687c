//! Runs an export in memory, one slice at a time. Nothing is written until it is complete.

use std::task::Poll;

use super::{
    CaptionedScene, ExportError, Plan,
    board_sheet::BoardSheet,
    gif_writer::{GifWriter, board_colors},
    plan::Contents,
    raster::Rasteriser,
    request::check_route_limits,
    still_picture::StillPicture,
};
use crate::{search::RouteWriter, worker::RouteLister};

/// An export in progress.
pub(crate) struct Export(ExportState);

enum ExportState {
    StillPicture(Box<StillPicture>),
    FinishedBytes(Vec<u8>),
    Gif {
        /// Each board, and how long it is shown in hundredths of a second.
        frames: Vec<(CaptionedScene, u16)>,
        sheet: BoardSheet,
        painter: Rasteriser,
        writer: Box<GifWriter<Vec<u8>>>,
        frames_written: usize,
    },
    Routes {
        lister: Box<RouteLister>,
        writer: Box<RouteWriter<Vec<u8>>>,
        /// The estimated number of nodes in the search tree, from which the progress is worked out.
        expected_nodes: f64,
    },
}

impl Export {
    pub(crate) fn new(
        Plan { format, page_scaling, theme, title, contents, .. }: Plan,
    ) -> Result<Self, ExportError> {
        let palette = theme.palette();
        Ok(Self(match contents {
            Contents::Routes { setup, format, expected_nodes } => ExportState::Routes {
                writer: RouteWriter::new(Vec::new(), format, &setup)?.into(),
                lister: RouteLister::new((*setup).clone(), expected_nodes).into(),
                expected_nodes,
            },
            Contents::FinishedBytes(bytes) => ExportState::FinishedBytes(bytes),
            Contents::Frames(sheet, frames) => {
                let canvas = Rasteriser::new_canvas(&sheet.blank_page(), 1.0);
                let size = [canvas.width(), canvas.height()];
                let writer = GifWriter::new(Vec::new(), size, board_colors(palette))?.into();
                ExportState::Gif {
                    frames,
                    sheet,
                    painter: Rasteriser::new(palette),
                    writer,
                    frames_written: 0,
                }
            }
            Contents::Boards(sheet, boards) => ExportState::StillPicture(
                StillPicture::of_pages(vec![sheet.blank_page()], format, page_scaling, &title, palette)
                    .with_boards(sheet, boards)
                    .into(),
            ),
            Contents::Pages(pages) => ExportState::StillPicture(
                StillPicture::of_pages(pages, format, page_scaling, &title, palette).into(),
            ),
        }))
    }

    /// How much is done, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        match &self.0 {
            ExportState::StillPicture(picture) => picture.progress(),
            ExportState::FinishedBytes(_) => 1.0,
            ExportState::Gif { frames, frames_written, .. } => *frames_written as f32 / frames.len() as f32,
            ExportState::Routes { lister, expected_nodes, .. } => {
                (lister.placed_count() as f64 / expected_nodes.max(1.0)).min(1.0) as f32
            }
        }
    }

    /// Whether the export is blocked until a worker reports.
    pub(crate) fn is_waiting_for_worker(&self) -> bool {
        matches!(&self.0, ExportState::Routes { lister, .. } if lister.is_waiting_for_worker())
    }

    /// Does a few milliseconds of work. Returns whether all is done.
    pub(crate) fn advance(&mut self) -> Result<bool, ExportError> {
        match &mut self.0 {
            ExportState::StillPicture(picture) => Ok(picture.advance()),
            ExportState::FinishedBytes(_) => Ok(true),
            ExportState::Gif { frames, sheet, painter, writer, frames_written } => {
                let Some((board, centiseconds)) = frames.get(*frames_written) else { return Ok(true) };
                let mut drawing = sheet.blank_page();
                sheet.draw(&mut drawing, 0, board);
                writer.add_frame(&painter.rasterise(&drawing, 1.0), *centiseconds)?;
                *frames_written += 1;
                Ok(false)
            }
            ExportState::Routes { lister, writer, .. } => {
                let next_route = lister.poll();
                if let Poll::Ready(Some(route)) = &next_route {
                    writer.write(route)?;
                }
                check_route_limits(lister.placed_count(), writer.written())?;
                Ok(next_route == Poll::Ready(None))
            }
        }
    }

    /// The file's bytes. Call it once [`Self::advance`] has returned `true`.
    pub(crate) fn finish(self) -> Result<Vec<u8>, ExportError> {
        Ok(match self.0 {
            ExportState::StillPicture(picture) => picture.finish()?,
            ExportState::FinishedBytes(bytes) => bytes,
            ExportState::Gif { writer, .. } => writer.finish()?,
            ExportState::Routes { writer, .. } => writer.finish()?,
        })
    }
}
