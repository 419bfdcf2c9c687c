//! Exports and copies of the log, done a slice in each frame so that they can be watched and cancelled.

use std::fmt::Write;

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    app::{
        command::{Dialog, Job},
        frame::{Deadline, FrameTime},
        playback::Run,
        view::{Errand, Notices, Slot, View},
    },
    picture::{Export, Plan, Request},
    search::{Goal, Search},
    words::{counted, grouped},
};

pub const MOST_ROUTES_TO_COPY: u64 = 20_000;

/// The one long job in progress, if there is one.
#[derive(Resource, Default)]
pub struct Jobs(Option<Work>);

enum Work {
    Seeking { request: Request, path: String, search: Search },
    Exporting { export: Box<Export>, path: String },
    Copying { search: Search, last: u64, text: String, copied: u64 },
}

impl Jobs {
    /// What is being done, and how much of it is.
    pub fn progress(&self) -> Option<(&'static str, f32)> {
        Some(match self.0.as_ref()? {
            Work::Seeking { request, search, .. } => {
                ("Finding the step", search.step() as f32 / request.step.max(1) as f32)
            }
            Work::Exporting { export, .. } => ("Exporting", export.progress()),
            Work::Copying { last, copied, .. } => ("Copying the routes", *copied as f32 / *last as f32),
        })
    }
}

pub(in crate::app) fn handle(
    In(command): In<Job>,
    mut jobs: ResMut<Jobs>,
    runs: Query<(&Slot, &Run)>,
    mut view: ResMut<View>,
    mut notices: ResMut<Notices>,
) {
    let Some((_, run)) = runs.iter().find(|&(&slot, _)| slot == Slot::Main) else { return };
    match command {
        Job::Cancel => jobs.0 = None,
        _ if jobs.0.is_some() => notices.news("one job at a time: wait for this one, or cancel it"),
        Job::Export(request, path) => match request
            .check(run.index())
            .map_err(|error| error.to_string())
            .and_then(|()| check_destination(&path))
        {
            Ok(()) => {
                jobs.0 = Some(Work::Seeking {
                    search: run.index().before(&Goal::Step(request.step)),
                    request,
                    path,
                });
                view.dialog.take_if(|dialog| *dialog == Dialog::Export);
            }
            Err(error) => notices.problem(error),
        },
        Job::CopyRoutes => match run.routes_listed() {
            0 => notices.news("there is no route to copy yet"),
            last @ ..=MOST_ROUTES_TO_COPY => {
                jobs.0 = Some(Work::Copying {
                    search: run.index().before(&Goal::Route(1)),
                    last,
                    text: String::new(),
                    copied: 0,
                });
            }
            _ => notices.problem(format!(
                "the clipboard takes at most {} routes; for any number, run `queens solve` in a terminal",
                grouped(MOST_ROUTES_TO_COPY)
            )),
        },
    }
}

/// Finds a mistyped folder before the work, and not after it.
#[cfg(not(target_arch = "wasm32"))]
pub fn check_destination(path: &str) -> Result<(), String> {
    crate::files::check_writable(&crate::files::unused_name(path.as_ref()))
}

#[cfg(target_arch = "wasm32")]
pub fn check_destination(_download_name: &str) -> Result<(), String> {
    Ok(())
}

pub(super) fn carry_on(
    mut jobs: ResMut<Jobs>,
    frame: Res<FrameTime>,
    mut notices: ResMut<Notices>,
    mut errands: MessageWriter<Errand>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if jobs.0.is_none() {
        return;
    }
    redraw.write(RequestRedraw);
    frame.deadline.run(|| {
        match jobs.0.take().map(Work::advance) {
            Some(Ok(Outcome::Unfinished(work))) => jobs.0 = Some(*work),
            Some(Ok(Outcome::Finished(errand))) => _ = errands.write(errand),
            Some(Err(cause)) => notices.problem(cause),
            None => {}
        }
        jobs.0.is_none()
    });
}

enum Outcome {
    Unfinished(Box<Work>),
    Finished(Errand),
}

impl Work {
    fn advance(self) -> Result<Outcome, String> {
        let unfinished = match self {
            Self::Seeking { request, path, mut search } => {
                match search.approach(&Goal::Step(request.step), Deadline::SLICE) {
                    false => Self::Seeking { request, path, search },
                    true => Self::Exporting {
                        export: Plan::new(request, search)
                            .and_then(Export::new)
                            .map_err(|error| error.to_string())?
                            .into(),
                        path,
                    },
                }
            }
            Self::Exporting { mut export, path } => {
                if export.advance().map_err(|error| error.to_string())? {
                    let bytes = export.finish().map_err(|error| error.to_string())?;
                    return Ok(Outcome::Finished(Errand::Save { path, bytes }));
                }
                Self::Exporting { export, path }
            }
            Self::Copying { mut search, last, mut text, mut copied } => {
                if search.approach(&Goal::Route(copied + 1), Deadline::SLICE) {
                    search.route().into_iter().for_each(|route| _ = writeln!(text, "{route}"));
                    copied += 1;
                }
                if copied == last {
                    return Ok(Outcome::Finished(Errand::Copy { text, what: counted(last, "route") }));
                }
                Self::Copying { search, last, text, copied }
            }
        };
        Ok(Outcome::Unfinished(unfinished.into()))
    }
}
