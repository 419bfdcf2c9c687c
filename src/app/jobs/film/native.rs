//! Makes a film on a thread, since writing to `ffmpeg` blocks.

use std::{
    fs,
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    thread::{self, JoinHandle},
};

use crate::{
    draw::film::{Film, FilmError, write_film},
    text::Named,
};

/// Dropping it cancels the film.
pub(in crate::app::jobs) struct FilmMaker {
    thread: Option<JoinHandle<Result<Vec<u8>, FilmError>>>,
    /// The bits of an `f32`. The thread holds it weakly, and stops once it is gone.
    fraction_done: Arc<AtomicU32>,
}

impl FilmMaker {
    pub(in crate::app::jobs) fn start(film: Film) -> Result<Self, FilmError> {
        let fraction_done = Arc::new(AtomicU32::new(0));
        let weak_fraction_done = Arc::downgrade(&fraction_done);
        let report_progress = move |film: &Film| {
            let Some(fraction_done) = weak_fraction_done.upgrade() else { return ControlFlow::Break(()) };
            fraction_done.store(film.fraction_done().to_bits(), Ordering::Relaxed);
            ControlFlow::Continue(())
        };
        let folder = tempfile::tempdir()?;
        let thread = thread::spawn(move || {
            let path = folder.path().join("film").with_extension(film.request.format.name());
            write_film(film, &path, report_progress)?;
            Ok(fs::read(path)?)
        });
        Ok(Self { thread: Some(thread), fraction_done })
    }

    pub(in crate::app::jobs) fn fraction_done(&self) -> f32 {
        f32::from_bits(self.fraction_done.load(Ordering::Relaxed))
    }

    /// Whether there is nothing to do in this frame but wait.
    pub(in crate::app::jobs) fn is_waiting(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    /// Returns the file's bytes once the film is finished.
    pub(in crate::app::jobs) fn advance(&mut self) -> Result<Option<Vec<u8>>, FilmError> {
        let finished_thread = self.thread.take_if(|thread| thread.is_finished());
        let result = finished_thread
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        result.transpose()
    }
}

impl Drop for FilmMaker {
    /// Waits for the thread, which takes a frame's time at most, so that closing the app leaves no temporary file.
    fn drop(&mut self) {
        self.fraction_done = Arc::default();
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}
