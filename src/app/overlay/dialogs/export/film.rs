//! The Export dialog's choices for a film.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use crate::{
    app::{
        model::Model,
        overlay::{
            UiContext,
            widgets::{TextField, caption, choice_buttons},
        },
    },
    draw::film::{DEFAULT_SECONDS, FilmFormat, FilmRequest, FilmSubject, FrameSize},
    text::{Message, Named, message},
};

#[derive(Clone, Default)]
pub(super) struct FilmChoices {
    pub format: FilmFormat,
    shape: Shape,
    pub seconds_text: String,
}

impl FilmChoices {
    pub(super) fn frame_size(&self) -> FrameSize {
        self.shape.frame_size(self.format)
    }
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

pub(super) fn shape_and_length_options(
    ui: &mut Ui,
    cx: &mut UiContext,
    choices: &mut FilmChoices,
    is_tour: bool,
) {
    let shapes = Shape::VARIANTS.iter().map(|&shape| (shape, shape.label()));
    choices.shape = choice_buttons(ui, choices.shape, shapes).unwrap_or(choices.shape);
    let hint = if is_tour { message!("film-seconds-of-tour") } else { Message::verbatim(DEFAULT_SECONDS) };
    caption(ui, message!("film-seconds"));
    TextField::number(message!("film-seconds")).hint(hint).show(ui, cx, &mut choices.seconds_text);
}

pub(super) fn file_name(model: &Model, request: &FilmRequest) -> String {
    let extension = request.format.name();
    match request.subject {
        FilmSubject::Tour(_) => format!("queens-tour.{extension}"),
        FilmSubject::Run { .. } => format!("queens-{}-film.{extension}", model.main_board().scene.size.get()),
    }
}
