//! What has been chosen in the Export dialog, and the request that it makes.

use super::{film::FilmChoices, kind::ExportKind};
use crate::{
    app::{
        board_id::BoardId,
        model::{BoardModel, Model},
    },
    draw::{
        ExportError, ExportRequest, ExportSubject, PageScaling, SidePanels, Style,
        film::{FilmRequest, FilmSubject},
    },
    options::{DEFAULT_QUESTION_COUNT, Options, Panel, Panels, TreeViewSettings, read_number},
    text::{Message, Named, ToMessage, message},
    timeline::Listing,
};

#[derive(Default)]
pub(crate) struct ExportDialogState {
    pub(super) kind: ExportKind,
    /// An index into the kind's formats.
    pub(super) format_index: usize,
    pub(super) style: Style,
    pub(super) film: FilmChoices,
    pub(super) is_whole_tree: bool,
    /// Whether the map shows the finished search, and not the current step.
    pub(super) shows_map_of_finished_search: bool,
    pub(super) first_step_text: String,
    pub(super) last_step_text: String,
    pub(super) folder: String,
    /// Which board of a race to export.
    pub(super) board_id: BoardId,
    pub(super) shows_rejected_squares: bool,
    /// Whether the tree is drawn with empty nodes, to be filled in on paper.
    pub(super) is_tree_blank: bool,
    pub(super) is_tree_full_size: bool,
    pub(super) has_side_panels: bool,
    pub(super) question_count: u8,
    /// A worksheet's seed. It survives a reset, so that the same sheet can be made again.
    pub(super) seed_text: String,
    /// The height of the summary and the button under the options, when it was last drawn.
    pub(super) footer_height: f32,
}

impl ExportDialogState {
    pub(super) fn reset(&mut self, model: &Model) {
        let default_folder = model.host.export_folder.as_ref().map(|folder| folder.display().to_string());
        let style = Style {
            theme: self.kind.default_theme(model),
            wording: model.wording(),
            hide_attacks: model.view.hide_attacks,
            shows_arrays: model.view.shows_arrays,
            skip_rejections: model.settings.skip_rejections,
            ..self.style
        };
        let folder =
            if self.folder.is_empty() { default_folder.unwrap_or_default() } else { self.folder.clone() };
        *self = Self {
            style,
            film: self.film.clone(),
            is_whole_tree: !model.view.panels.contains(Panel::Tree),
            shows_map_of_finished_search: model.main_board().moment.step() == 0,
            first_step_text: default_first_step(self.kind, model.main_board()),
            folder,
            last_step_text: String::new(),
            board_id: BoardId::Main,
            shows_rejected_squares: model.view.tree_view.shows_rejected_squares,
            question_count: if self.question_count == 0 {
                DEFAULT_QUESTION_COUNT
            } else {
                self.question_count
            },
            seed_text: if self.seed_text.is_empty() {
                model.setup().seed().to_string()
            } else {
                self.seed_text.clone()
            },
            ..*self
        };
    }

    pub(super) fn request(&self, model: &Model) -> Result<ExportRequest, Message> {
        let board = *model.boards.get(self.board_id as usize).unwrap_or(&model.main_board());
        let format = self.kind.formats()[self.format_index];
        let subject = match format.route_format() {
            Some(format) => ExportSubject::Routes(format),
            None => self.picture_subject(model, board)?,
        };
        let side_panels = (self.has_side_panels && self.kind.can_have_side_panels(model)).then(|| {
            let user_code = model.status.own_program_source().map(|source| &**source);
            let listing = Listing::of(
                &board.moment.info,
                user_code,
                model.listing_language(),
                model.wording(),
                model.view.shows_arrays,
            );
            SidePanels { listing, has_stack_panel: true }
        });
        let style = Style {
            is_position_only: self.style.is_position_only && self.kind.can_show_only_board_and_queens(),
            page_scaling: if self.kind == ExportKind::Tree && self.is_tree_full_size {
                PageScaling::FullSize
            } else {
                PageScaling::FitToPaper
            },
            ..self.style
        };
        Ok(ExportRequest { format, subject, style, side_panels })
    }

    pub(super) fn film_request(&self, model: &Model) -> Result<FilmRequest, Message> {
        let subject = match &model.status.link.tour {
            Some(position) => FilmSubject::Tour(position.tour.clone()),
            None => {
                let code_panels = [Panel::Code, Panel::Stack].into_iter().filter(|_| self.has_side_panels);
                let options = Options {
                    step: read_optional_number(&self.first_step_text)?.unwrap_or(0),
                    end_step: read_optional_number(&self.last_step_text)?,
                    panels: code_panels
                        .chain([Panel::Map])
                        .fold(Panels::NONE, |panels, panel| panels.with(panel, true)),
                    hide_attacks: model.view.hide_attacks,
                    shows_arrays: model.view.shows_arrays,
                    listing_language: Some(model.listing_language()),
                    race_finish: model.settings.race_finish,
                    ..Options::default()
                };
                FilmSubject::Run {
                    options: options.into(),
                    user_code: model.status.own_program_source().cloned(),
                }
            }
        };
        let seconds = read_optional_number(&self.film.seconds_text)?
            .map(|seconds| seconds.try_into().unwrap_or(u32::MAX));
        Ok(FilmRequest {
            format: self.film.format,
            frame: self.film.frame_size(),
            seconds,
            theme: self.style.theme,
            wording: model.wording(),
            subject,
        })
    }

    fn picture_subject(&self, model: &Model, board: BoardModel) -> Result<ExportSubject, Message> {
        let step = board.moment.step();
        Ok(match self.kind {
            ExportKind::Step | ExportKind::Routes => ExportSubject::Boards(model.captioned_scenes()),
            ExportKind::Film | ExportKind::Animation | ExportKind::StepStrip => ExportSubject::Steps {
                from: read_optional_number(&self.first_step_text)?.unwrap_or(0),
                to: read_optional_number(&self.last_step_text)?,
            },
            ExportKind::Tree if self.is_whole_tree => {
                let total_figures =
                    board.timeline.total_figures().ok_or(ExportError::TreeTooLarge.to_message())?;
                ExportSubject::Tree {
                    step: total_figures.steps,
                    unfolding: TreeViewSettings::fully_unfolded(self.shows_rejected_squares),
                    is_blank: self.is_tree_blank,
                }
            }
            ExportKind::Tree => {
                let unfolding = TreeViewSettings {
                    shows_rejected_squares: self.shows_rejected_squares,
                    ..model.view.tree_view.clone()
                };
                ExportSubject::Tree { step, unfolding, is_blank: self.is_tree_blank }
            }
            ExportKind::Map => {
                ExportSubject::Map { step: (!self.shows_map_of_finished_search).then_some(step) }
            }
            ExportKind::Worksheet => match model.status.exercise {
                Some(exercise) => ExportSubject::Exercise {
                    step: exercise.first_step,
                    question_count: exercise.question_count,
                    is_answer_sheet: false,
                },
                None => {
                    let seed = read_number(&self.seed_text)
                        .map_err(|error| message!("export-bad-seed", error = &error))?;
                    ExportSubject::Worksheet {
                        step: 0,
                        question_count: self.question_count,
                        seed,
                        is_answer_sheet: false,
                    }
                }
            },
        })
    }
}

fn read_optional_number(text: &str) -> Result<Option<u64>, Message> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    read_number(text).map(Some).map_err(|error| error.to_message())
}

pub(super) fn file_name(model: &Model, request: &ExportRequest) -> String {
    let subject = match request.subject {
        ExportSubject::Boards(_) => match model.status.exercise {
            Some(exercise) => format!("question-{}", exercise.question_number),
            None if model.status.hides_search => "board".into(),
            None => format!("step-{}", model.main_board().moment.step()),
        },
        ExportSubject::Steps { from, .. } => format!("from-{from}"),
        ExportSubject::Tree { is_blank: true, .. } => "blank-tree".into(),
        ExportSubject::Tree { .. } => "tree".into(),
        ExportSubject::Worksheet { seed, .. } => format!("worksheet-{seed}"),
        ExportSubject::Exercise { .. } => "exercise".into(),
        ExportSubject::Map { .. } => "map".into(),
        ExportSubject::Routes(_) => "routes".into(),
    };
    format!("queens-{}-{subject}.{}", model.main_board().scene.size.get(), request.format.name())
}

/// Where a range of steps starts at first. A film tells the whole story, and so starts at 0. Other kinds start at the
/// current step, unless no step follows.
pub(super) fn default_first_step(kind: ExportKind, board: BoardModel) -> String {
    if kind == ExportKind::Film || board.moment.is_last_step { 0 } else { board.moment.step() }.to_string()
}
