//! `queens export --view show`.

use std::{fs::File, ops::ControlFlow, path::Path, sync::Arc};

use super::Export;
use crate::{
    cli::{
        Failure,
        progress::Progress,
        terminal::{print_message, warn_of_missing_glyphs, wording},
    },
    draw::film::{Film, FilmError, FilmFormat, FilmRequest, FilmSubject, write_film},
    files,
    judge::sandbox::on_interrupt,
    options::{Key, Options, Panel, Panels},
    text::{Named, message},
    timeline::Timeline,
};

impl Export {
    pub(super) fn export_film(&self, format: FilmFormat) -> Result<(), Failure> {
        let mut options = self.flags.options()?;
        // A link's panels are meant for the app.
        if !self.flags.has(Key::Panels) {
            options.panels = Panels::NONE.with(Panel::Map, true);
        }
        self.reject_flags_without_effect_on_film(&options)?;
        let subject = match &options.tour {
            Some(position) => FilmSubject::Tour(position.tour.clone()),
            None => {
                FilmSubject::Run { options: options.clone().into(), user_code: self.user_code(&options)? }
            }
        };
        let request = FilmRequest {
            format,
            frame: self.frame.unwrap_or_default(),
            seconds: self.seconds,
            theme: self.theme.unwrap_or_default(),
            wording: wording(options.notation),
            subject,
        };
        let summary = request.summary().map_err(Failure::bad_input)?;
        files::check_writable(&self.output).map_err(Failure::other)?;
        let film = Film::new(request, self.film_timelines(&options)?).map_err(Failure::bad_input)?;
        save(film, &self.output)?;
        print_message(&message!("export-wrote-with-summary", summary, file = self.output.as_path()));
        warn_of_missing_glyphs();
        Ok(())
    }

    /// The source of the program given with `--of`, if the film shows it.
    fn user_code(&self, options: &Options) -> Result<Option<Arc<str>>, Failure> {
        match self.replay_flags.source()?.filter(|_| options.panels.contains(Panel::Code)) {
            Some(source) if source.is_empty() => {
                Err(Failure::bad_flag("panels", message!("export-log-has-no-code")))
            }
            source => Ok(source),
        }
    }

    fn film_timelines(&self, options: &Options) -> Result<Vec<Timeline>, Failure> {
        let main = match self.replay_flags.replay(&self.flags, options, options.step)? {
            Some(replay) => Timeline::recorded(replay),
            None => Timeline::new(options.setup.clone()),
        };
        let rival = options.rival_strategy.map(|strategy| {
            let setup = main.setup().map_or_else(|| main.board().default_setup(), |setup| (**setup).clone());
            Timeline::new(setup.with_strategy(strategy))
        });
        Ok([main].into_iter().chain(rival).collect())
    }
}

/// Makes the film in a temporary folder, so that a failure or Ctrl-C leaves nothing half written.
fn save(film: Film, path: &Path) -> Result<(), Failure> {
    let encoding_failure = |error: std::io::Error| Failure::other(FilmError::from(error));
    let folder = tempfile::tempdir().map_err(encoding_failure)?;
    let folder_path = folder.path().to_owned();
    on_interrupt(move || _ = std::fs::remove_dir_all(folder_path));
    let temporary_path = folder.path().join("film").with_extension(film.request.format.name());
    let progress = Progress::new(message!("film-progress"));
    let show_progress = |film: &Film| {
        progress.set(film.fraction_done().into());
        ControlFlow::Continue(())
    };
    write_film(film, &temporary_path, show_progress).map_err(|error| match error {
        FilmError::PastTheEnd { .. } => Failure::bad_input(error),
        _ => Failure::other(error),
    })?;
    files::copy_atomically(path, File::open(&temporary_path).map_err(encoding_failure)?)
        .map_err(Failure::other)
}
