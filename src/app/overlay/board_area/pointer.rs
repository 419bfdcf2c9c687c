//! The pointer and the keyboard on a board's squares: they show who attacks whom, place queens and answer questions.

use bevy_egui::egui::{CursorIcon, Response, Sense, StrokeKind, Ui, WidgetInfo, WidgetType};

use super::frame::BoardRect;
use crate::{
    app::{
        board_id::BoardId,
        command::{Command, EditCommand, ExerciseCommand, Mode, Tool},
        model::{BoardModel, Model},
        overlay::{
            UiContext,
            input::repeatable,
            paint,
            theme::{Ink, palette},
            widgets::{arrows, bubble, focusable, unbroken},
        },
    },
    options::Choice,
    puzzle::Square,
};

pub(crate) struct Memory {
    /// The square that the keyboard is on.
    cursor: Square,
    /// The square that a finger has tapped, and the step then. A finger cannot hover, so this stays until either changes.
    touched: Option<(BoardId, Square, u64)>,
}

impl Default for Memory {
    fn default() -> Self {
        Self { cursor: Square::new(0, 0), touched: None }
    }
}

/// What choosing a square does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Purpose {
    Edit,
    Answer,
    Look,
}

fn purpose(model: &Model) -> Purpose {
    match (model.mode(), model.activities.exercise_in_front()) {
        (Mode::Edit | Mode::Welcome, _) => Purpose::Edit,
        (Mode::Watch, _) if model.playback.is_at_rest_before_start() => Purpose::Edit,
        (_, Some(exercise)) if matches!(exercise.current(), Some((_, None))) => Purpose::Answer,
        _ => Purpose::Look,
    }
}

pub(super) fn take(ui: &Ui, cx: &mut UiContext, memory: &mut Memory, board: BoardModel, frame: BoardRect) {
    let purpose = purpose(cx.model);
    // Only a board that can be played on takes the focus, and with it the arrow keys.
    let sense = if purpose == Purpose::Look { Sense::CLICK } else { Sense::click() };
    let response = ui.interact(frame.rect, ui.id().with(("board", board.id as u8)), sense);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "Board"));
    let pointed =
        response.interact_pointer_pos().or(response.hover_pos()).and_then(|point| frame.square_at(point));

    memory.touched.take_if(|&mut (id, _, step)| {
        id == board.id && (step != board.moment.step() || purpose != Purpose::Look)
    });
    if purpose != Purpose::Look {
        choose(ui, cx, memory, (&response, pointed), frame, purpose);
    } else if ui.input(|input| input.pointer.any_pressed()) && pointed.is_none() {
        memory.touched.take_if(|(id, ..)| *id == board.id);
    } else if response.is_pointer_button_down_on() && ui.input(|input| input.any_touches()) {
        memory.touched = pointed.map(|square| (board.id, square, board.moment.step()));
    }
    let touched = memory.touched.filter(|&(id, ..)| id == board.id).map(|(_, square, _)| square);
    // Rays on a board that is racing by would only flicker.
    let can_explain = purpose != Purpose::Answer
        && cx.model.playback.visible_rate() < 4.0
        && !board.scene.queens.is_empty();
    if let Some(square) =
        pointed.or(touched).filter(|&square| can_explain && board.scene.size.contains(square))
    {
        paint::drawing(ui, ui.painter(), |art| frame.art(ui, board.scene).pointed_at(art, square));
        if purpose == Purpose::Look {
            let words = board.scene.attacks_in_words(square).text(cx.model.notation(), board.scene.size);
            bubble(ui, frame.of(square), |ui| _ = ui.label(unbroken(&words)));
        }
    }
}

fn choose(
    ui: &Ui,
    cx: &mut UiContext,
    memory: &mut Memory,
    (response, pointed): (&Response, Option<Square>),
    frame: BoardRect,
    purpose: Purpose,
) {
    let ((right, down), last) = (arrows(ui, response), cx.model.main().scene.size.get() - 1);
    let moved = |line: u8, by| line.saturating_add_signed(by).min(last);
    memory.cursor = Square::new(moved(memory.cursor.x(), right), moved(memory.cursor.y(), down));
    let keyed = response.has_focus().then_some(memory.cursor);
    let chosen = if response.interact_pointer_pos().is_some() { pointed } else { keyed };
    let tool = if cx.model.mode() == Mode::Edit { cx.model.activities.editor.tool } else { Tool::Queen };
    let command = |square| -> Command {
        match purpose {
            Purpose::Edit if response.secondary_clicked() => EditCommand::Apply(Tool::Block, square).into(),
            Purpose::Edit => EditCommand::Apply(tool, square).into(),
            _ => ExerciseCommand::Answer(Choice::Square(square)).into(),
        }
    };
    if let Some(square) = chosen.filter(|_| response.clicked() || response.secondary_clicked()) {
        cx.send(command(square));
    }
    // Faint, so that a pointer left on a square is not taken for a hint.
    if let Some(square) = pointed {
        ui.painter().rect_filled(frame.of(square), 0, palette(ui).queen.with_alpha(36).ink());
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    if let Some(square) = keyed {
        ui.painter().rect_stroke(
            frame.of(square),
            3,
            palette(ui).current_line.stroke(3.0),
            StrokeKind::Inside,
        );
    }
    focusable(ui, response);
    repeatable(ui, response, (purpose, cx.model.mode() as u8));
}
