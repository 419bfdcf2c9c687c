//! Tries an export short of painting it, so that the dialog can say what it will hold, or what is wrong.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        activity::check_destination,
        frame::{Deadline, WORK_BUDGET},
    },
    picture::{Plan, Request},
    search::{Goal, Index, Search},
};

/// The preview of the latest request.
#[derive(Default)]
pub struct Preview(Option<(Request, String, Progress)>);

enum Progress {
    Seeking(Box<Search>),
    Known(Result<Option<String>, String>),
}

impl Preview {
    /// What a range will hold, if that is known yet, or why the file cannot be made.
    pub fn of(
        &mut self,
        ui: &Ui,
        request: Request,
        path: &str,
        index: &Index,
    ) -> Result<Option<String>, String> {
        self.0.take_if(|(tried, tried_path, _)| *tried != request || tried_path != path);
        let goal = Goal::Step(request.step);
        let (.., progress) = self.0.get_or_insert_with(|| {
            let progress = match check_destination(path) {
                Ok(()) => Progress::Seeking(index.before(&goal).into()),
                Err(fault) => Progress::Known(Err(fault)),
            };
            (request, path.to_owned(), progress)
        });
        match progress {
            Progress::Known(result) => result.clone(),
            // The way to a step beyond the index can take any time, so it is left to the export, which can be cancelled.
            Progress::Seeking(_) if index.total().is_none() && request.step > index.frontier().step() => {
                Ok(None)
            }
            Progress::Seeking(search) => {
                if Deadline::after(WORK_BUDGET).run(|| search.approach(&goal, Deadline::SLICE)) {
                    let plan = Plan::new(request, (**search).clone());
                    *progress = Progress::Known(
                        plan.map(|plan| plan.range_summary()).map_err(|error| error.to_string()),
                    );
                    return self.of(ui, request, path, index);
                }
                ui.request_repaint();
                Ok(None)
            }
        }
    }
}
