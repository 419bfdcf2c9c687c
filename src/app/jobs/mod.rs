//! Exports, and copying the solution log to the clipboard. Each is done a slice in each frame, so that it can show
//! progress and be cancelled.

mod film;
mod job;
mod preview;

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use film::FilmMaker;
use job::{Job, JobStatus, to_message};
use preview::ExportPreview;

use super::{
    command::{Dialog, ExportJob, JobCommand},
    frame::{Deadline, FrameTime, Phase},
    playback::Playback,
    view::{Host, Notices, PlatformRequest, View},
};
use crate::{
    draw::{
        ExportPlanner,
        film::{Film, FilmRequest},
    },
    text::{Message, message},
    timeline::Timeline,
};

const MAX_ROUTES_TO_COPY: u64 = 20_000;
/// A film is a minute or more of work. Within these limits it gets as long in each frame as the rest of the frame takes,
/// so that a browser without a GPU does not spend nearly all its time on redrawing the progress bar.
const MIN_FILM_BUDGET: Duration = Duration::from_millis(25);
const MAX_FILM_BUDGET: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Jobs>().add_systems(Update, (advance_job, advance_preview).in_set(Phase::Jobs));
}

#[derive(Resource, Default)]
pub(crate) struct Jobs {
    running_job: Option<Job>,
    /// The preview of the export that is chosen in the Export dialog.
    pub preview: Option<ExportPreview>,
}

impl Jobs {
    /// A description of the running job, and the fraction of it that is done.
    pub(crate) fn progress(&self) -> Option<(Message, f32)> {
        self.running_job.as_ref().map(Job::progress)
    }

    pub(crate) fn handle(
        &mut self,
        command: JobCommand,
        playback: &Playback,
        view: &mut View,
        notices: &mut Notices,
        host: &Host,
    ) {
        let timeline_of = |job: &ExportJob| {
            playback.timelines().get(job.board as usize).unwrap_or(playback.main_timeline())
        };
        match command {
            JobCommand::Cancel => self.running_job = None,
            JobCommand::PreviewExport(job) => {
                let timeline = timeline_of(&job);
                let planner = new_planner(&job, timeline, host);
                self.preview = Some(ExportPreview::new(*job, planner, timeline));
            }
            _ if self.running_job.is_some() => notices.show_info(message!("job-busy")),
            JobCommand::Export(job) => {
                let planner = new_planner(&job, timeline_of(&job), host);
                let job = planner.map(|planner| Job::export(&job, planner, timeline_of(&job)));
                self.start_export(job, view, notices, host);
            }
            JobCommand::ExportFilm { request, path } => {
                self.start_export(new_film_job(*request, path, playback, host), view, notices, host);
            }
            JobCommand::CopyRoutes => match playback.main_timeline().highest_route_reached() {
                0 => notices.show_info(message!("job-nothing-to-copy")),
                last_route @ ..=MAX_ROUTES_TO_COPY => {
                    self.running_job = Some(Job::copy_routes(playback.main_timeline(), last_route))
                }
                _ => notices.show_problem(message!("job-too-many-to-copy", most = MAX_ROUTES_TO_COPY)),
            },
        }
    }

    fn start_export(
        &mut self,
        job: Result<Job, Message>,
        view: &mut View,
        notices: &mut Notices,
        host: &Host,
    ) {
        match job {
            Ok(job) => {
                // If the system's Save dialog will ask for a path, the user may still cancel there. The Export
                // dialog then stays open, and the platform closes it later.
                let will_show_save_dialog = host.has_file_dialogs && host.page_address.is_none();
                view.dialog.take_if(|dialog| *dialog == Dialog::Export && !will_show_save_dialog);
                self.running_job = Some(job);
            }
            Err(cause) => notices.show_problem(cause),
        }
    }
}

fn new_planner(job: &ExportJob, timeline: &Timeline, host: &Host) -> Result<ExportPlanner, Message> {
    check_typed_path(&job.path, host)?;
    ExportPlanner::new(job.request.clone(), timeline.fork()).map_err(to_message)
}

fn new_film_job(
    request: FilmRequest,
    path: String,
    playback: &Playback,
    host: &Host,
) -> Result<Job, Message> {
    check_typed_path(&path, host)?;
    let timelines = playback.timelines().iter().map(Timeline::fork).collect();
    let maker = Film::new(request, timelines).and_then(FilmMaker::start).map_err(to_message)?;
    Ok(Job::Filming { maker: maker.into(), path })
}

/// Reports a mistyped folder before the export is made, and not after.
#[cfg_attr(target_arch = "wasm32", expect(unused_variables, reason = "a page has no folders"))]
fn check_typed_path(path: &str, host: &Host) -> Result<(), Message> {
    #[cfg(not(target_arch = "wasm32"))]
    if !host.has_file_dialogs {
        crate::files::check_writable(&crate::files::unused_name(path.as_ref())).map_err(to_message)?;
    }
    Ok(())
}

fn advance_job(
    mut jobs: ResMut<Jobs>,
    frame: Res<FrameTime>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<PlatformRequest>,
    mut redraw: MessageWriter<RequestRedraw>,
    playback: Res<Playback>,
    mut last_film_budget: Local<Duration>,
) {
    let Some(job) = &jobs.running_job else { return };
    redraw.write(RequestRedraw);
    let mut deadline = frame.deadline;
    if matches!(job, Job::Filming { .. }) && !playback.is_playing() {
        *last_film_budget =
            frame.elapsed.saturating_sub(*last_film_budget).clamp(MIN_FILM_BUDGET, MAX_FILM_BUDGET);
        deadline = Deadline::after(*last_film_budget);
    }
    deadline.repeat_until_done(|| {
        match jobs.running_job.take().map(Job::advance) {
            Some(Ok(JobStatus::Unfinished(job))) => jobs.running_job = Some(job),
            Some(Ok(JobStatus::Finished(request))) => _ = requests.write(request),
            Some(Err(cause)) => notices.show_problem(cause),
            None => {}
        }
        jobs.running_job.as_ref().is_none_or(Job::is_waiting)
    });
}

fn advance_preview(
    mut jobs: ResMut<Jobs>,
    view: Res<View>,
    frame: Res<FrameTime>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    jobs.preview.take_if(|_| view.dialog != Some(Dialog::Export));
    if jobs.preview.as_mut().is_some_and(|preview| preview.advance(frame.deadline)) {
        redraw.write(RequestRedraw);
    }
}
