//! Plans the contents of an export. Every error in a request is found here, before anything is painted.

use std::sync::Arc;

use super::{
    CaptionedScene, ExportError, ExportRequest, ExportSubject, FileFormat, PageScaling, Style,
    board_sheet::BoardSheet, error::MAX_PIXELS, map, step_range::StepCollector, tree_plan::TreePlanner,
    worksheet::Worksheet,
};
use crate::{
    draw::scene::{Drawing, Theme},
    options::TreeViewSettings,
    search::{Goal, Route, RouteFormat, RouteWriter, Setup},
    text::{Message, message},
    timeline::{Question, Timeline},
};

/// A validated request, with the contents to paint.
pub(crate) struct Plan {
    pub(super) format: FileFormat,
    pub(super) page_scaling: PageScaling,
    pub(super) theme: Theme,
    pub(super) title: String,
    pub(super) contents: Contents,
    /// A description of the contents, if the request does not make them obvious: `32 boards, steps 0 to 31`.
    pub summary: Option<Message>,
}

impl Plan {
    /// A plan for a drawing that already exists.
    pub(crate) fn of_drawing(drawing: Drawing, title: &Message, format: FileFormat, theme: Theme) -> Self {
        Self {
            format,
            page_scaling: PageScaling::FitToPaper,
            theme,
            title: drawing.wording.text(title),
            contents: Contents::Pages(vec![drawing]),
            summary: None,
        }
    }
}

pub(super) enum Contents {
    Boards(BoardSheet, Vec<CaptionedScene>),
    /// Each step's board, and how long it is shown in hundredths of a second.
    Frames(BoardSheet, Vec<(CaptionedScene, u16)>),
    /// A tree, a map, a plot or a worksheet. Only a PDF has several pages.
    Pages(Vec<Drawing>),
    /// The finished bytes of a file.
    FinishedBytes(Vec<u8>),
    Routes {
        setup: Arc<Setup>,
        format: RouteFormat,
        expected_nodes: f64,
    },
}

/// The result of one call of [`ExportPlanner::advance`]: a plan, or `None` while there is more to do.
type AdvanceResult = Result<Option<Plan>, ExportError>;

/// Makes a [`Plan`], a few milliseconds at a time. It first moves its own timeline to the request's step.
pub(crate) struct ExportPlanner {
    request: ExportRequest,
    timeline: Timeline,
    // The data collected so far. Each subject uses at most one of these three fields.
    steps: StepCollector,
    routes: Vec<Route>,
    tree_planner: Option<TreePlanner>,
}

impl ExportPlanner {
    pub(crate) fn new(mut request: ExportRequest, mut timeline: Timeline) -> Result<Self, ExportError> {
        request.validate(&timeline)?;
        // Subtrees that the user unfolded by hand must not be folded to fit the paper.
        if matches!(&request.subject, ExportSubject::Tree { unfolding, .. } if !unfolding.toggled_paths.is_empty())
        {
            request.style.page_scaling = PageScaling::FullSize;
        }
        timeline
            .set_jump_goal(request.required_step().filter(|&step| step != timeline.step()).map(Goal::Step));
        Ok(Self {
            request,
            timeline,
            steps: StepCollector::default(),
            routes: Vec::new(),
            tree_planner: None,
        })
    }

    /// The progress of indexing up to the requested step, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        let steps_needed = match self.request.subject {
            ExportSubject::Map { .. } if self.timeline.is_indexing() => self.timeline.estimate().steps as f32,
            _ => self.request.required_step().unwrap_or(0) as f32,
        };
        (self.timeline.known_figures().steps as f32 / steps_needed.max(1.0)).min(1.0)
    }

    /// Whether planning is blocked until a worker reports.
    pub(crate) fn is_waiting_for_worker(&self) -> bool {
        self.timeline.is_waiting_for_worker()
    }

    /// Does one slice of work. Returns the plan once it is ready.
    pub(crate) fn advance(&mut self) -> AdvanceResult {
        if !self.timeline.advance_jump() {
            return Ok(None);
        }
        if let Some(step) = self.request.required_step().filter(|&step| step > self.timeline.step()) {
            return Err(ExportError::StepPastTheEnd { step, end: self.timeline.figures() });
        }
        match self.request.subject {
            ExportSubject::Boards(ref boards) => {
                let size = boards.first().map_or(self.timeline.board().size(), |board| board.scene.size);
                let sheet = BoardSheet::new(size, boards.len(), &self.request);
                self.finish(Contents::Boards(sheet, boards.clone()), None)
            }
            ExportSubject::Steps { to: last_step, .. } => self.plan_steps(last_step),
            ExportSubject::Tree { ref unfolding, is_blank, .. } => {
                self.plan_tree(unfolding.clone(), is_blank)
            }
            ExportSubject::Map { step } => self.plan_map(step),
            ExportSubject::Worksheet { question_count, seed, is_answer_sheet, .. } => {
                let label = message!("worksheet-seed", seed = seed.to_string());
                self.plan_worksheet(
                    &self.timeline.worksheet_questions(question_count, seed),
                    question_count,
                    label,
                    is_answer_sheet,
                )
            }
            ExportSubject::Exercise { step, question_count, is_answer_sheet } => {
                let seed = self.timeline.setup().map_or(0, |setup| setup.seed());
                let label = message!("worksheet-of-exercise", step, seed = seed.to_string());
                self.plan_worksheet(
                    &self.timeline.questions(question_count),
                    question_count,
                    label,
                    is_answer_sheet,
                )
            }
            ExportSubject::Routes(format) => self.plan_routes(format),
        }
    }

    fn plan_steps(&mut self, last_step: Option<u64>) -> AdvanceResult {
        if !self.steps.advance(&mut self.timeline, last_step, &self.request)? {
            return Ok(None);
        }
        let Self { request, steps, .. } = &*self;
        let size = self.timeline.board().size();
        let boards = steps.moments.iter().map(|moment| CaptionedScene::of(moment, request.style));
        let contents = if request.format == FileFormat::Gif {
            Contents::Frames(
                BoardSheet::new(size, 1, request),
                boards.zip(steps.frame_centiseconds(request)).collect(),
            )
        } else {
            Contents::Boards(BoardSheet::new(size, steps.moments.len(), request), boards.collect())
        };
        self.finish(contents, steps.summary(last_step, request))
    }

    fn plan_tree(&mut self, unfolding: TreeViewSettings, is_blank: bool) -> AdvanceResult {
        let planner = self.tree_planner.get_or_insert_with(|| TreePlanner::new(unfolding));
        let Some(drawing) = planner.advance(&mut self.timeline, self.request.style, is_blank)? else {
            return Ok(None);
        };
        let summary = planner.is_folded_to_fit().then(|| message!("export-summary-folded"));
        self.finish(Contents::Pages(vec![drawing]), summary)
    }

    fn plan_map(&mut self, step: Option<u64>) -> AdvanceResult {
        match advance_map(step, self.request.style, &mut self.timeline) {
            Some(drawing) => self.finish(Contents::Pages(vec![drawing]), None),
            // Check again, since indexing may have given up by now.
            None => self.request.validate(&self.timeline).map(|()| None),
        }
    }

    fn plan_worksheet(
        &self,
        questions: &[Question],
        requested_count: u8,
        label: Message,
        is_answer_sheet: bool,
    ) -> AdvanceResult {
        let Some(setup) = self.timeline.setup().filter(|_| !questions.is_empty()) else {
            return Err(ExportError::TooShortForQuestions);
        };
        let worksheet = Worksheet { setup, label, questions, is_answer_sheet, style: self.request.style };
        let pages = worksheet.pages(self.request.format == FileFormat::Pdf);
        let count = questions.len();
        let mut summary = if is_answer_sheet {
            message!("export-summary-answers", count)
        } else {
            message!("export-summary-questions", count)
        };
        if count < requested_count.into() {
            summary = message!("export-summary-fewer-questions", summary);
        }
        self.finish(Contents::Pages(pages), Some(summary))
    }

    /// Plans a list of solutions. A built-in search lists them from its setup, which is faster. A recording jumps to
    /// one route per slice.
    fn plan_routes(&mut self, format: RouteFormat) -> AdvanceResult {
        if let Some(setup) = self.timeline.setup() {
            let expected_nodes = self.timeline.estimate().nodes;
            return self.finish(Contents::Routes { setup: setup.clone(), format, expected_nodes }, None);
        }
        let next_route_number = self.routes.len() as u64 + 1;
        if next_route_number <= self.timeline.known_figures().routes {
            self.routes.extend(self.timeline.route().filter(|route| route.number() == next_route_number));
            self.timeline.set_jump_goal(Some(Goal::Route(self.routes.len() as u64 + 1)));
            return Ok(None);
        }
        let mut writer = RouteWriter::new(Vec::new(), format, &self.timeline.board().default_setup())?;
        for route in &self.routes {
            writer.write(route)?;
        }
        self.finish(Contents::FinishedBytes(writer.finish()?), None)
    }

    fn finish(&self, contents: Contents, summary: Option<Message>) -> AdvanceResult {
        let ExportRequest { format, style, .. } = self.request;
        if let Contents::Pages(pages) = &contents
            && format == FileFormat::Png
            && pages[0].width * pages[0].height > MAX_PIXELS
        {
            return Err(ExportError::TooManyPixels);
        }
        let title = message!("export-title", size = self.timeline.board().size());
        Ok(Some(Plan {
            format,
            page_scaling: if self.pages_are_meant_for_paper() {
                style.page_scaling
            } else {
                PageScaling::FullSize
            },
            theme: style.theme,
            title: style.wording.text(&title),
            contents,
            summary,
        }))
    }

    /// Whether each page is meant for one sheet of paper. Otherwise an SVG stacks the pages vertically.
    fn pages_are_meant_for_paper(&self) -> bool {
        let ExportRequest { format, subject, side_panels, .. } = &self.request;
        match subject {
            _ if *format == FileFormat::Pdf => true,
            ExportSubject::Steps { to: last_step, .. } => last_step.is_none() && side_panels.is_none(),
            ExportSubject::Worksheet { .. } | ExportSubject::Exercise { .. } => false,
            ExportSubject::Boards(_)
            | ExportSubject::Tree { .. }
            | ExportSubject::Map { .. }
            | ExportSubject::Routes(_) => true,
        }
    }
}

/// Does one slice of the work for a map. Returns the drawing once indexing has ended and the calls that the map shows
/// have been looked up.
fn advance_map(step: Option<u64>, style: Style, timeline: &mut Timeline) -> Option<Drawing> {
    if timeline.is_indexing() {
        timeline.extend_index();
    } else if step.is_none() && !timeline.is_finished() {
        timeline.set_jump_goal(Some(Goal::End));
    } else if timeline.answer_lookups() {
        // Drawing requests a lookup for each call that is not known yet.
        let drawing = map::drawing(timeline, style);
        timeline.take_lookup_requests();
        return drawing;
    }
    None
}
