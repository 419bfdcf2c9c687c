//! The Export dialog's choices for a film.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::{
    choices::{ExportDialogState, read_optional_number},
    options::{step_fields, toggle},
};
use crate::{
    app::{
        model::Model,
        overlay::{
            UiContext,
            widgets::{TextField, caption, choice_buttons},
        },
    },
    draw::film::{DEFAULT_SECONDS, FilmFormat, FilmRequest, FilmSubject, FrameSize},
    options::{Options, Panel, Panels},
    text::{Message, Named, message},
};

#[derive(Clone, Default)]
pub(super) struct FilmChoices {
    pub format: FilmFormat,
    shape: Shape,
    seconds_text: String,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, VariantArray)]
enum Shape {
    #[default]
    Wide,
    Square,
    Upright,
}

impl Shape {
    fn label(self) -> Message {
        match self {
            Self::Wide => message!("film-shape-wide"),
            Self::Square => message!("film-shape-square"),
            Self::Upright => message!("film-shape-upright"),
        }
    }

    fn frame_size(self, format: FilmFormat) -> FrameSize {
        let [width, height] = match self {
            Self::Wide => [1920, 1080],
            Self::Square => [1080, 1080],
            Self::Upright => [1080, 1920],
        };
        // A GIF compresses badly, and at a video's size would be too large for most sites.
        let divisor = if format == FilmFormat::Gif { 2 } else { 1 };
        FrameSize { width: width / divisor, height: height / divisor }
    }
}

pub(super) fn format_choice(ui: &mut Ui, choices: &mut FilmChoices) {
    let label = |format| match format {
        FilmFormat::Webm => message!("film-format-webm"),
        _ => Message::verbatim(format.name().to_uppercase()),
    };
    let formats = FilmFormat::ALL.iter().map(|&format| (format, label(format)));
    choices.format = choice_buttons(ui, choices.format, formats).unwrap_or(choices.format);
}

pub(super) fn show_options(ui: &mut Ui, cx: &mut UiContext, state: &mut ExportDialogState) {
    let shapes = Shape::VARIANTS.iter().map(|&shape| (shape, shape.label()));
    state.film.shape = choice_buttons(ui, state.film.shape, shapes).unwrap_or(state.film.shape);
    let is_tour = cx.model.status.link.tour.is_some();
    let hint = if is_tour { message!("film-seconds-of-tour") } else { Message::verbatim(DEFAULT_SECONDS) };
    caption(ui, message!("film-seconds"));
    TextField::number(message!("film-seconds")).hint(hint).show(ui, cx, &mut state.film.seconds_text);
    if !is_tour {
        step_fields(ui, cx, state, message!("film-to-hint"));
        toggle(ui, message!("export-side-panels"), &mut state.has_side_panels);
    }
}

pub(super) fn request(model: &Model, state: &ExportDialogState) -> Result<FilmRequest, Message> {
    let FilmChoices { format, shape, ref seconds_text } = state.film;
    let subject = match &model.status.link.tour {
        Some(position) => FilmSubject::Tour(position.tour.clone()),
        None => {
            let code_panels = [Panel::Code, Panel::Stack].into_iter().filter(|_| state.has_side_panels);
            let options = Options {
                step: read_optional_number(&state.first_step_text)?.unwrap_or(0),
                end_step: read_optional_number(&state.last_step_text)?,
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
    let seconds = read_optional_number(seconds_text)?.map(|seconds| seconds.try_into().unwrap_or(u32::MAX));
    let frame = shape.frame_size(format);
    Ok(FilmRequest { format, frame, seconds, theme: state.style.theme, wording: model.wording(), subject })
}

pub(super) fn file_name(model: &Model, request: &FilmRequest) -> String {
    let extension = request.format.name();
    match request.subject {
        FilmSubject::Tour(_) => format!("queens-tour.{extension}"),
        FilmSubject::Run { .. } => format!("queens-{}-film.{extension}", model.main_board().scene.size.get()),
    }
}
