//! The controls of the Export dialog.

use bevy_egui::egui::Ui;

use super::{
    choices::{ExportDialogState, default_first_step},
    film,
    kind::ExportKind,
};
use crate::{
    app::{
        model::Model,
        overlay::{
            UiContext,
            widgets::{Button, TextField, caption, choice_buttons, switch},
        },
    },
    draw::{FileFormat, FrameRate, Theme},
    options::{DEFAULT_QUESTION_COUNT, read_number},
    text::{Message, Named, message},
};

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, memory: &mut ExportDialogState) {
    let model = cx.model;
    kind_choice(ui, model, memory);
    ui.separator();
    if model.playback.is_race() && !matches!(memory.kind, ExportKind::Step | ExportKind::Film) {
        let boards = model.boards.iter().map(|board| (board.id, board.moment.title()));
        if let Some(board) = choice_buttons(ui, memory.board_id, boards) {
            memory.board_id = board;
            memory.first_step_text = default_first_step(memory.kind, model.boards[board as usize]);
        }
    }
    ui.horizontal_wrapped(|ui| format_and_theme_options(ui, memory));
    match memory.kind {
        ExportKind::Film => film_options(ui, cx, memory),
        ExportKind::Animation => {
            range_options(ui, cx, memory);
            frame_rate_choice(ui, &mut memory.style.frame_rate);
        }
        ExportKind::StepStrip => range_options(ui, cx, memory),
        ExportKind::Tree => tree_options(ui, memory),
        ExportKind::Worksheet => worksheet_options(ui, cx, memory),
        ExportKind::Map => toggle(ui, message!("export-final-map"), &mut memory.shows_map_of_finished_search),
        ExportKind::Step | ExportKind::Routes => {}
    }
    if memory.kind.can_show_only_board_and_queens() {
        toggle(ui, message!("export-bare"), &mut memory.style.is_position_only);
    }
    if memory.kind.can_have_side_panels(model) {
        toggle(ui, message!("export-side-panels"), &mut memory.has_side_panels);
    }
    if model.host.export_folder.is_some() && !model.host.has_file_dialogs {
        let label = message!("export-folder");
        caption(ui, label.clone());
        TextField::path(label).show(ui, cx, &mut memory.folder);
    }
}

fn kind_choice(ui: &mut Ui, model: &Model, memory: &mut ExportDialogState) {
    let labelled_kinds = ExportKind::offered_kinds(model).map(|kind| (kind, kind.label(model)));
    let fallback_kind = (!memory.kind.is_offered(model)).then_some(ExportKind::Step);
    if let Some(kind) = choice_buttons(ui, memory.kind, labelled_kinds).or(fallback_kind) {
        memory.kind = kind;
        memory.format_index = 0;
        memory.first_step_text = default_first_step(kind, model.main_board());
        memory.style.theme = kind.default_theme(model);
    }
    if let Some(reason) = ExportKind::reason_for_missing_kinds(model) {
        caption(ui, reason);
    }
}

fn format_and_theme_options(ui: &mut Ui, memory: &mut ExportDialogState) {
    let formats = memory.kind.formats();
    let labels = formats.iter().map(|&format| match format {
        FileFormat::Text => message!("export-format-text"),
        _ => Message::verbatim(format.name().to_uppercase()),
    });
    if memory.kind == ExportKind::Film {
        film::format_choice(ui, &mut memory.film);
    } else if let Some(index) = choice_buttons(ui, memory.format_index, labels.enumerate()) {
        memory.format_index = index;
        if formats[index] == FileFormat::Pdf {
            memory.style.theme = Theme::Light;
        }
    }
    if memory.kind != ExportKind::Routes {
        let mut is_light_theme = memory.style.theme == Theme::Light;
        toggle(ui, message!("export-light"), &mut is_light_theme);
        memory.style.theme = if is_light_theme { Theme::Light } else { Theme::Dark };
    }
}

fn film_options(ui: &mut Ui, cx: &mut UiContext, memory: &mut ExportDialogState) {
    let is_tour = cx.model.status.link.tour.is_some();
    film::shape_and_length_options(ui, cx, &mut memory.film, is_tour);
    if !is_tour {
        step_fields(ui, cx, memory, message!("film-to-hint"));
        toggle(ui, message!("export-side-panels"), &mut memory.has_side_panels);
    }
}

fn range_options(ui: &mut Ui, cx: &mut UiContext, memory: &mut ExportDialogState) {
    step_fields(ui, cx, memory, message!("export-to-hint"));
    toggle(ui, message!("export-skip-rejections"), &mut memory.style.skip_rejections);
}

fn step_fields(ui: &mut Ui, cx: &mut UiContext, memory: &mut ExportDialogState, last_step_hint: Message) {
    let mut step_field = |ui: &mut Ui, label: Message, hint, text: &mut String| {
        caption(ui, label.clone());
        TextField::number(label).hint(hint).show(ui, cx, text);
    };
    ui.columns_const(|[left, right]| {
        step_field(left, message!("export-from"), Message::verbatim(0), &mut memory.first_step_text);
        step_field(right, message!("export-to"), last_step_hint, &mut memory.last_step_text);
    });
}

fn frame_rate_choice(ui: &mut Ui, frame_rate: &mut FrameRate) {
    caption(ui, message!("export-frame-rate"));
    if let Some(chosen_rate) =
        choice_buttons(ui, *frame_rate, FrameRate::CHOICES.map(|rate| (rate, Message::verbatim(rate))))
    {
        *frame_rate = chosen_rate;
    }
}

fn tree_options(ui: &mut Ui, memory: &mut ExportDialogState) {
    toggle(ui, message!("export-whole-tree"), &mut memory.is_whole_tree);
    toggle(ui, message!("export-full-size"), &mut memory.is_tree_full_size);
    toggle(ui, message!("export-rejected"), &mut memory.shows_rejected_squares);
    toggle(ui, message!("export-blank"), &mut memory.is_tree_blank);
}

fn worksheet_options(ui: &mut Ui, cx: &mut UiContext, memory: &mut ExportDialogState) {
    if cx.model.status.exercise.is_some() {
        return caption(ui, message!("export-exercise-note"));
    }
    let question_counts = [
        (6, message!("question-count", count = 6)),
        (DEFAULT_QUESTION_COUNT, Message::verbatim(DEFAULT_QUESTION_COUNT)),
        (18, Message::verbatim(18)),
    ];
    memory.question_count =
        choice_buttons(ui, memory.question_count, question_counts).unwrap_or(memory.question_count);
    caption(ui, message!("export-seed-help"));
    ui.columns_const(|[left, right]| {
        TextField::number(message!("export-seed")).show(left, cx, &mut memory.seed_text);
        if right.horizontal(|ui| Button::new(message!("export-other-questions")).show(ui)).inner.clicked() {
            memory.seed_text =
                read_number(&memory.seed_text).map_or(0, |seed| seed.wrapping_add(1)).to_string();
        }
    });
}

fn toggle(ui: &mut Ui, label: Message, is_on: &mut bool) {
    if switch(Button::new(label), *is_on).show(ui).clicked() {
        *is_on = !*is_on;
    }
}
