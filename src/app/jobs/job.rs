//! The stages of one long job: an export, or copying the solution log to the clipboard.

use std::fmt::Write;

use super::film::FilmMaker;
use crate::{
    app::{command::ExportJob, view::PlatformRequest},
    draw::{Export, ExportPlanner, ExportRequest, ExportSubject, fonts::fallback},
    search::Goal,
    text::{Message, ToMessage, message},
    timeline::Timeline,
};

pub(super) enum Job {
    Planning { planner: Box<ExportPlanner>, output: ExportOutput },
    Exporting { export: Box<Export>, output: ExportOutput },
    WaitingForFonts(Box<ExportSource>),
    Filming { maker: Box<FilmMaker>, path: String },
    Copying { timeline: Box<Timeline>, last_route_number: u64, text: String },
}

/// Where an export is saved, and the state of its answer key. A worksheet is two exports, one after the other: the
/// sheet, and its answer key.
pub(super) struct ExportOutput {
    /// Plans a worksheet's answer key, once the sheet is finished.
    answer_key_planner: Option<Box<ExportPlanner>>,
    /// The finished sheet, while its answer key is being made.
    sheet_bytes: Option<Vec<u8>>,
    /// What is needed to start again, if a font arrives only after its text has been drawn.
    source: Box<ExportSource>,
    provisional_text_count_at_start: u64,
}

pub(super) struct ExportSource {
    job: ExportJob,
    timeline: Timeline,
}

/// The state of a job after one slice of work.
pub(super) enum JobStatus {
    Unfinished(Job),
    Finished(PlatformRequest),
}

impl Job {
    pub(super) fn export(job: &ExportJob, planner: ExportPlanner, timeline: &Timeline) -> Self {
        let answer_key_planner = answer_key_request(&job.request)
            .and_then(|request| ExportPlanner::new(request, timeline.fork()).ok());
        let output = ExportOutput {
            answer_key_planner: answer_key_planner.map(Box::new),
            sheet_bytes: None,
            source: ExportSource { job: job.clone(), timeline: timeline.fork() }.into(),
            provisional_text_count_at_start: fallback::provisional_text_count(),
        };
        Self::Planning { planner: planner.into(), output }
    }

    pub(super) fn copy_routes(timeline: &Timeline, last_route: u64) -> Self {
        let mut timeline = Box::new(timeline.fork());
        timeline.restart();
        timeline.set_jump_goal(Some(Goal::Route(1)));
        Self::Copying { timeline, last_route_number: last_route, text: String::new() }
    }

    /// The label of the job's current stage, and the fraction of that stage that is done.
    pub(super) fn progress(&self) -> (Message, f32) {
        match self {
            Self::Planning { planner, .. } => (message!("job-planning"), planner.progress()),
            Self::Exporting { export, .. } => (message!("job-exporting"), export.progress()),
            Self::WaitingForFonts(_) => (message!("job-exporting"), 0.0),
            Self::Filming { maker, .. } => (message!("film-progress"), maker.fraction_done()),
            Self::Copying { timeline, last_route_number, .. } => {
                (message!("job-copying"), timeline.figures().routes as f32 / *last_route_number as f32)
            }
        }
    }

    /// Whether nothing can be done until a worker or an encoder reports, or a font arrives.
    pub(super) fn is_waiting(&self) -> bool {
        match self {
            Self::Planning { planner, .. } => planner.is_waiting_for_worker(),
            Self::Exporting { export, .. } => export.is_waiting_for_worker(),
            Self::WaitingForFonts(_) => fallback::is_loading(),
            Self::Filming { maker, .. } => maker.is_waiting() || fallback::is_loading(),
            Self::Copying { timeline, .. } => timeline.is_waiting_for_worker(),
        }
    }

    /// Does one slice of the work.
    pub(super) fn advance(self) -> Result<JobStatus, Message> {
        let next_stage = match self {
            Self::Planning { mut planner, output } => match planner.advance().map_err(to_message)? {
                Some(plan) => {
                    Self::Exporting { export: Export::new(plan).map_err(to_message)?.into(), output }
                }
                None => Self::Planning { planner, output },
            },
            Self::Exporting { mut export, output } => {
                if export.advance().map_err(to_message)? {
                    return Ok(output.add_file(export.finish().map_err(to_message)?));
                }
                Self::Exporting { export, output }
            }
            Self::WaitingForFonts(source) if fallback::is_loading() => Self::WaitingForFonts(source),
            Self::WaitingForFonts(source) => {
                let ExportSource { job, timeline } = &*source;
                let planner = ExportPlanner::new(job.request.clone(), timeline.fork()).map_err(to_message)?;
                Self::export(job, planner, timeline)
            }
            Self::Filming { mut maker, path } => match maker.advance().map_err(to_message)? {
                Some(bytes) => {
                    return Ok(JobStatus::Finished(PlatformRequest::Save { path, bytes, answer_key: None }));
                }
                None => Self::Filming { maker, path },
            },
            Self::Copying { mut timeline, last_route_number: last_route, mut text } => {
                if timeline.advance_jump()
                    && let Some(route) = timeline.route()
                {
                    _ = writeln!(text, "{route}");
                    if route.number() == last_route {
                        let notice = message!("job-copied", count = last_route);
                        return Ok(JobStatus::Finished(PlatformRequest::Copy { text, notice }));
                    }
                    timeline.set_jump_goal(Some(Goal::Route(route.number() + 1)));
                }
                Self::Copying { timeline, last_route_number: last_route, text }
            }
        };
        Ok(JobStatus::Unfinished(next_stage))
    }
}

impl ExportOutput {
    /// Takes the file that has just been made, and either starts on the answer key or asks for the files to be saved.
    fn add_file(mut self, bytes: Vec<u8>) -> JobStatus {
        if fallback::provisional_text_count() > self.provisional_text_count_at_start {
            return JobStatus::Unfinished(Job::WaitingForFonts(self.source));
        }
        if let Some(planner) = self.answer_key_planner.take() {
            return JobStatus::Unfinished(Job::Planning {
                planner,
                output: Self { sheet_bytes: Some(bytes), ..self },
            });
        }
        let path = self.source.job.path;
        JobStatus::Finished(match self.sheet_bytes {
            Some(sheet_bytes) => PlatformRequest::Save { path, bytes: sheet_bytes, answer_key: Some(bytes) },
            None => PlatformRequest::Save { path, bytes, answer_key: None },
        })
    }
}

/// The request for the answer key of a worksheet or an exercise. Other exports have none.
fn answer_key_request(request: &ExportRequest) -> Option<ExportRequest> {
    let mut answer_request = request.clone();
    let (ExportSubject::Worksheet { is_answer_sheet, .. } | ExportSubject::Exercise { is_answer_sheet, .. }) =
        &mut answer_request.subject
    else {
        return None;
    };
    *is_answer_sheet = true;
    Some(answer_request)
}

pub(super) fn to_message(error: impl ToMessage) -> Message {
    error.to_message()
}
