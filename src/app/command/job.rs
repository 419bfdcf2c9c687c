//! Commands for jobs: exports and other tasks that take many frames.

use crate::{
    app::board_id::BoardId,
    draw::{ExportRequest, film::FilmRequest},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum JobCommand {
    Export(Box<ExportJob>),
    /// Makes a film of the runs on screen, or of a tour, and saves it as an [`ExportJob`] is saved.
    ExportFilm {
        request: Box<FilmRequest>,
        path: String,
    },
    /// Finds out what the export would hold, or why it cannot be made.
    PreviewExport(Box<ExportJob>),
    /// Copies the solutions that the log lists to the clipboard.
    CopyRoutes,
    Cancel,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExportJob {
    /// The board whose search is exported.
    pub board: BoardId,
    /// What to export, and in which format.
    pub request: ExportRequest,
    /// The file to write. In a web page, this is the name of the download.
    pub path: String,
}
