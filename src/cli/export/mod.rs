//! `queens export`: moves the search to the requested step, plans the file and writes it.

mod arguments;
mod film;

use std::path::Path;

pub(super) use arguments::Export;

use super::{
    Failure,
    progress::{Progress, seek},
    terminal::{print_message, warn_of_missing_glyphs},
};
use crate::{
    draw::{
        self, CaptionedScene, ExportError, ExportPlanner, ExportRequest, ExportSubject, FileFormat,
        FrameRate, Plan, Scene, Style,
    },
    files,
    options::{Key, Options},
    puzzle::Board,
    search::{Goal, Search},
    text::message,
    timeline::{Timeline, TreeLayout},
};

/// How much searching is done between checks that a tree is not too large to draw.
const SEEK_SLICE_BUDGET: u64 = 1 << 12;

impl Export {
    pub(crate) fn run(self) -> Result<(), Failure> {
        if let Some(format) = self.film_format()? {
            return self.export_film(format);
        }
        let format = self.format()?;
        let (options, fields) = self.flags.options_allowing_draft_board()?;
        let is_step_given = fields.contains(Key::Step);
        let mut request = self.request(format, &options, is_step_given)?;
        let style = request.style;
        let timeline = match self.replay_flags.replay(&self.flags, &options, options.step)? {
            Some(replay) => {
                files::check_writable(&self.output).map_err(Failure::other)?;
                if let ExportSubject::Tree { step, .. } = &mut request.subject
                    && !is_step_given
                {
                    *step = replay.recording.step_count();
                }
                Timeline::recorded(replay)
            }
            None => prepare_search(&options, &mut request, is_step_given, &self.output)?,
        };
        if let ExportSubject::Boards(boards) = &mut request.subject {
            boards.push(match &options.draft_board {
                Some(draft) => draft_picture(draft, style),
                None => CaptionedScene::of(&timeline.moment(), style),
            });
        } else if let Some(Err(clash)) = options.draft_board.map(|draft| draft.puzzle()) {
            return Err(Failure::BadInput(message!("export-board-has-no-search", cause = &clash)));
        }

        let plan = build_plan(request, timeline)?;
        if format == FileFormat::Gif && FrameRate::of(options.speed).is_none() {
            print_message(&message!("export-gif-is-slowed", rate = style.frame_rate));
        }
        write_file(plan, &self.output)
    }
}

fn build_plan(request: ExportRequest, timeline: Timeline) -> Result<Plan, Failure> {
    let mut planner = ExportPlanner::new(request, timeline).map_err(Failure::bad_input)?;
    let progress = Progress::new(message!("progress-counting"));
    loop {
        progress.set(planner.progress().into());
        if let Some(plan) = planner.advance().map_err(Failure::bad_input)? {
            return Ok(plan);
        }
    }
}

/// Paints the plan, and writes the file.
pub(super) fn write_file(plan: Plan, path: &Path) -> Result<(), Failure> {
    let summary = plan.summary.clone();
    let mut export = draw::Export::new(plan).map_err(Failure::bad_input)?;
    let progress = Progress::new(message!("progress-exporting"));
    while !export.advance().map_err(Failure::bad_input)? {
        progress.set(export.progress().into());
    }
    drop(progress);
    let bytes = export.finish().map_err(Failure::other)?;
    files::write_atomically(path, &bytes).map_err(Failure::other)?;
    print_message(&match summary {
        Some(summary) => message!("export-wrote-with-summary", summary, file = path),
        None => message!("export-wrote", file = path),
    });
    warn_of_missing_glyphs();
    Ok(())
}

/// Validates the request, and then moves a built-in search to the requested step, which can take a long time.
fn prepare_search(
    options: &Options,
    request: &mut ExportRequest,
    is_step_given: bool,
    output_path: &Path,
) -> Result<Timeline, Failure> {
    let mut search = Search::new(options.setup.clone());
    if matches!(request.subject, ExportSubject::Routes(_)) && search.as_tree().is_none() {
        let mut finished_search = search.clone();
        finished_search.seek(&Goal::End);
        Failure::fail_if_unsolved(&finished_search)?;
    }
    request.validate(&Timeline::at(search.clone())).map_err(Failure::bad_input)?;
    files::check_writable(output_path).map_err(Failure::other)?;

    if let ExportSubject::Tree { step, .. } = &mut request.subject {
        let goal = if is_step_given { Goal::Step(*step) } else { Goal::End };
        while !search.approach(&goal, SEEK_SLICE_BUDGET) {
            if search.figures().placed > TreeLayout::MAX_NODES as u64 {
                return Err(Failure::bad_input(ExportError::TreeTooLarge));
            }
        }
        *step = search.step().max(*step);
    }
    // A map needs the checkpoints along the way, so its planner does the seeking.
    if !matches!(request.subject, ExportSubject::Map { .. }) {
        seek(&mut search, options.step)?;
    }
    Ok(Timeline::at(search))
}

/// The picture of a board from Edit mode, which may have clashing queens.
fn draft_picture(draft: &Board, style: Style) -> CaptionedScene {
    let scene = if style.hide_attacks {
        Scene::of_user_board(draft).without_attacks()
    } else {
        Scene::of_user_board(draft)
    };
    CaptionedScene { scene, caption: draft.sentence(), moment: None }
}
