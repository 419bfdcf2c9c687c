//! Runs the user's Python or JavaScript program in the page's sandboxed iframe, one job after another.

use bevy::{prelude::*, window::RequestRedraw};

use super::page;
use crate::{
    app::{
        frame::{FrameTime, Phase},
        run_in_progress::RunInProgress,
        view::PlatformRequest,
    },
    judge::page::{JobResult, PageExamination, PageResult},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScriptRunner>()
        .add_systems(Update, (carry_out_requests, advance_examination).chain().in_set(Phase::Platform));
}

/// Holds the examination of the program that is being run, if there is one.
#[derive(Resource, Default)]
pub(super) struct ScriptRunner(Option<PageExamination>);

impl ScriptRunner {
    pub(super) fn receive_result(&mut self, result: JobResult) {
        if let Some(examination) = &mut self.0 {
            examination.submit_result(result);
        }
    }
}

fn carry_out_requests(mut requests: MessageReader<PlatformRequest>, mut runner: ResMut<ScriptRunner>) {
    for request in requests.read() {
        match request {
            PlatformRequest::RunProgram(run_request) => {
                page::stop_running();
                runner.0 = Some(PageExamination::new(
                    &run_request.title,
                    run_request.language,
                    &run_request.text,
                    run_request.hints.clone(),
                ));
            }
            PlatformRequest::StopRunning => runner.0 = None,
            _ => {}
        }
    }
}

fn advance_examination(
    mut runner: ResMut<ScriptRunner>,
    mut run_in_progress: ResMut<RunInProgress>,
    frame_time: Res<FrameTime>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(examination) = &mut runner.0 else { return };
    let has_no_work_left = frame_time.deadline.repeat_until_done(|| !examination.advance());
    match examination.take_result() {
        Some(PageResult::Verdict { run, is_repair_pending }) => {
            run_in_progress.deliver_run(*run, is_repair_pending)
        }
        Some(PageResult::Repair(outcome)) => run_in_progress.deliver_repair(Some(outcome)),
        None if has_no_work_left => {
            if let Some(job) = examination.take_job() {
                page::run_script(&serde_json::to_string(&job).expect("a job is plain data"));
            }
            return;
        }
        None => {}
    }
    if examination.is_done() {
        page::stop_running();
        runner.0 = None;
    }
    redraw.write(RequestRedraw);
}
