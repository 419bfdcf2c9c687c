//! Exports and copies of the log, done a slice in each frame so that they can be watched and cancelled.

use std::fmt::Write;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    command::{Dialog, ExportJob, JobCommand},
    frame::{FrameTime, Phase},
    playback::Playback,
    view::{Host, Notices, PlatformRequest, View},
};
use crate::{
    picture::{Export, ExportError, Planner, Subject},
    search::Goal,
    timeline::Timeline,
    words::{counted, grouped},
};

const MOST_ROUTES_TO_COPY: u64 = 20_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Jobs>().add_systems(Update, (advance_job, advance_preview).in_set(Phase::Jobs));
}

#[derive(Resource, Default)]
pub(crate) struct Jobs {
    running: Option<Job>,
    /// The export that the dialog has asked about.
    pub preview: Option<Preview>,
}

enum Job {
    Planning { planner: Box<Planner>, path: String },
    Exporting { export: Box<Export>, path: String },
    Copying { timeline: Box<Timeline>, last: u64, text: String },
}

enum AfterSlice {
    Unfinished(Job),
    Finished(PlatformRequest),
}

/// An export that is tried short of painting it.
pub(crate) struct Preview {
    pub job: ExportJob,
    planner: Option<Planner>,
    /// What a range will hold, once that is known, or why the file cannot be made.
    pub outcome: Result<Option<String>, String>,
}

impl Jobs {
    /// What is being done, and how much of it is.
    pub(crate) fn progress(&self) -> Option<(&'static str, f32)> {
        Some(match self.running.as_ref()? {
            Job::Planning { planner, .. } => ("Finding the step", planner.progress()),
            Job::Exporting { export, .. } => ("Exporting", export.progress()),
            Job::Copying { timeline, last, .. } => {
                ("Copying the route log", timeline.figures().routes as f32 / *last as f32)
            }
        })
    }

    pub(crate) fn handle(
        &mut self,
        command: JobCommand,
        playback: &Playback,
        view: &mut View,
        notices: &mut Notices,
        host: &Host,
    ) {
        let timeline_of =
            |job: &ExportJob| playback.timelines().get(job.board as usize).unwrap_or(playback.main());
        match command {
            JobCommand::Cancel => self.running = None,
            JobCommand::Preview(job) => {
                let (timeline, planner) = (timeline_of(&job), plan(&job, timeline_of(&job), host));
                // The way to a step beyond the index can take any time, so it is left to the export, which can be cancelled.
                let is_in_reach =
                    timeline.total().is_some() || job.request.step() <= Some(timeline.known().steps) && !matches!(job.request.subject, Subject::Map { .. });
                let outcome = planner.as_ref().map(|_| None).map_err(String::clone);
                self.preview =
                    Some(Preview { job: *job, planner: planner.ok().filter(|_| is_in_reach), outcome });
            }
            _ if self.running.is_some() => notices.info("one job at a time: wait for this one, or cancel it"),
            JobCommand::Export(job) => match plan(&job, timeline_of(&job), host) {
                Ok(planner) => {
                    self.running = Some(Job::Planning { planner: planner.into(), path: job.path });
                    view.dialog.take_if(|dialog| *dialog == Dialog::Export);
                }
                Err(cause) => notices.problem(cause),
            },
            JobCommand::CopyRoutes => match playback.main().routes_listed() {
                0 => notices.info("there is no solution to copy yet"),
                last @ ..=MOST_ROUTES_TO_COPY => {
                    let mut timeline = Box::new(playback.main().fork());
                    timeline.restart();
                    timeline.set_jump(Some(Goal::Route(1)));
                    self.running = Some(Job::Copying { timeline, last, text: String::new() });
                }
                _ => notices.problem(format!(
                    "the clipboard takes at most {} solutions; for any number, run `queens solve` in a terminal",
                    grouped(MOST_ROUTES_TO_COPY)
                )),
            },
        }
    }
}

fn plan(job: &ExportJob, timeline: &Timeline, host: &Host) -> Result<Planner, String> {
    // A mistyped folder is found before the work, and not after it.
    if !host.has_file_dialogs {
        #[cfg(not(target_arch = "wasm32"))]
        crate::files::check_writable(&crate::files::unused_name(job.path.as_ref()))?;
    }
    Planner::new(job.request.clone(), timeline.fork()).map_err(|error| error.to_string())
}

fn advance_job(
    mut jobs: ResMut<Jobs>,
    frame: Res<FrameTime>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<PlatformRequest>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if jobs.running.is_none() {
        return;
    }
    redraw.write(RequestRedraw);
    frame.deadline.run(|| {
        match jobs.running.take().map(Job::advance) {
            Some(Ok(AfterSlice::Unfinished(job))) => jobs.running = Some(job),
            Some(Ok(AfterSlice::Finished(request))) => _ = requests.write(request),
            Some(Err(cause)) => notices.problem(cause),
            None => {}
        }
        jobs.running.as_ref().is_none_or(Job::is_waiting)
    });
}

fn advance_preview(
    mut jobs: ResMut<Jobs>,
    view: Res<View>,
    frame: Res<FrameTime>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    jobs.preview.take_if(|_| view.dialog != Some(Dialog::Export));
    let Some(Preview { planner, outcome, .. }) = &mut jobs.preview else { return };
    planner.take_if(|planner| {
        redraw.write(RequestRedraw);
        frame.deadline.run(|| {
            let Some(plan) = planner.advance().transpose() else { return false };
            *outcome = plan.map(|plan| plan.summary).map_err(|error| error.to_string());
            true
        })
    });
}

impl Job {
    fn is_waiting(&self) -> bool {
        match self {
            Self::Planning { planner, .. } => planner.is_waiting(),
            Self::Exporting { export, .. } => export.is_waiting(),
            Self::Copying { timeline, .. } => timeline.is_waiting(),
        }
    }

    fn advance(mut self) -> Result<AfterSlice, ExportError> {
        match self {
            Self::Planning { ref mut planner, ref path } => {
                if let Some(plan) = planner.advance()? {
                    self = Self::Exporting { export: Export::new(plan)?.into(), path: path.clone() };
                }
            }
            Self::Exporting { mut export, path } => {
                if export.advance()? {
                    return Ok(AfterSlice::Finished(PlatformRequest::Save { path, bytes: export.finish()? }));
                }
                self = Self::Exporting { export, path };
            }
            Self::Copying { ref mut timeline, last, ref mut text } => {
                if let Some(route) = timeline.advance_jump().then(|| timeline.route()).flatten() {
                    _ = writeln!(text, "{route}");
                    if route.number() == last {
                        let (text, what) = (std::mem::take(text), counted(last, "solution"));
                        return Ok(AfterSlice::Finished(PlatformRequest::Copy { text, what }));
                    }
                    timeline.set_jump(Some(Goal::Route(route.number() + 1)));
                }
            }
        }
        Ok(AfterSlice::Unfinished(self))
    }
}
