//! Runs the user's Python program in the page's sandboxed iframe, one launch after another, until it has a verdict.

use bevy::{prelude::*, window::RequestRedraw};

use super::page;
use crate::{
    app::{
        frame::{FrameTime, Phase},
        run_in_progress::RunInProgress,
        view::PlatformRequest,
    },
    judge::page::{JobResult, PageExamination},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PythonRunner>()
        .add_systems(Update, (carry_out_requests, advance_examination).chain().in_set(Phase::Platform));
}

/// Holds the examination of the program that is being run, if there is one.
#[derive(Resource, Default)]
pub(super) struct PythonRunner(Option<PageExamination>);

impl PythonRunner {
    pub(super) fn receive_result(&mut self, result: JobResult) {
        if let Some(examination) = &mut self.0 {
            examination.submit_result(result);
            self.send_next_job();
        }
    }

    fn send_next_job(&self) {
        match self.0.as_ref().and_then(PageExamination::next_job) {
            Some(job) => page::run_python(&serde_json::to_string(&job).expect("a job is plain data")),
            None => page::stop_running(),
        }
    }
}

fn carry_out_requests(mut requests: MessageReader<PlatformRequest>, mut runner: ResMut<PythonRunner>) {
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
                runner.send_next_job();
            }
            PlatformRequest::StopRunning => runner.0 = None,
            _ => {}
        }
    }
}

fn advance_examination(
    mut runner: ResMut<PythonRunner>,
    mut run_in_progress: ResMut<RunInProgress>,
    frame_time: Res<FrameTime>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(examination) = &mut runner.0 else { return };
    let has_no_work_left = frame_time.deadline.repeat_until_done(|| !examination.advance());
    if let Some(run) = examination.judged_run() {
        run_in_progress.deliver_run(run.clone());
        runner.0 = None;
    } else if has_no_work_left {
        return;
    }
    redraw.write(RequestRedraw);
}
