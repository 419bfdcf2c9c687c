//! Plans an export without painting it, so that the Export dialog can say what the file will contain.

use crate::{
    app::{command::ExportJob, frame::Deadline},
    draw::{ExportPlanner, ExportSubject},
    text::{Message, ToMessage},
    timeline::Timeline,
};

pub(crate) struct ExportPreview {
    pub job: ExportJob,
    planner: Option<ExportPlanner>,
    /// A summary of the file once that is known, or why the file cannot be made.
    pub outcome: Result<Option<Message>, Message>,
}

impl ExportPreview {
    pub(super) fn new(job: ExportJob, planner: Result<ExportPlanner, Message>, timeline: &Timeline) -> Self {
        // Reaching a step that has not been indexed can take arbitrarily long. That is left to the export itself, which
        // can be cancelled.
        let needs_whole_search = matches!(job.request.subject, ExportSubject::Map { .. });
        let is_step_indexed = job.request.required_step() <= Some(timeline.known_figures().steps);
        let is_quick_to_plan = timeline.total_figures().is_some() || is_step_indexed && !needs_whole_search;
        match planner {
            Ok(planner) => Self { job, planner: is_quick_to_plan.then_some(planner), outcome: Ok(None) },
            Err(cause) => Self { job, planner: None, outcome: Err(cause) },
        }
    }

    /// Does a frame's share of the planning, and returns whether there was any to do.
    pub(super) fn advance(&mut self, deadline: Deadline) -> bool {
        let Some(planner) = &mut self.planner else { return false };
        let is_done = deadline.repeat_until_done(|| {
            let Some(plan) = planner.advance().transpose() else { return false };
            self.outcome = plan.map(|plan| plan.summary).map_err(|error| error.to_message());
            true
        });
        if is_done {
            self.planner = None;
        }
        true
    }
}
