//! The pointer and the keyboard on a board's squares. Hovering over a square explains it, and choosing a square
//! sends a command.

use bevy_egui::egui::{
    CursorIcon, PointerButton, Rect, Response, Sense, StrokeKind, Ui,
    accesskit::{Action, Role},
};

use super::accessible_grid;
use crate::{
    app::{
        board_id::BoardId,
        command::Command,
        mode::SquareAction,
        model::BoardModel,
        overlay::{
            BoardRect, ModeUi, UiContext,
            input::{accept_double_click, is_second_click},
            paint,
            theme::{ColorExt, palette},
            widgets::{
                accessible_label, instant_tooltip, label, make_focusable, offer_as_default_focus,
                set_accessible_role_and_name, take_arrow_keys,
            },
        },
    },
    puzzle::Square,
    text::message,
};

/// Above this many steps a second, the rays to a square's attackers would only flicker.
const MAX_RATE_TO_EXPLAIN: f64 = 4.0;

/// The input state that is kept between frames.
pub(crate) struct Memory {
    keyboard_cursor: Square,
    tap: Option<Tap>,
    /// The square on which a queen was last placed or removed.
    last_edited_square: Option<Square>,
}

/// A tapped square. A finger cannot hover, so the square counts as hovered until the step changes.
#[derive(Clone, Copy)]
struct Tap {
    board: BoardId,
    square: Square,
    step: u64,
}

impl Default for Memory {
    fn default() -> Self {
        Self { keyboard_cursor: Square::new(0, 0), tap: None, last_edited_square: None }
    }
}

pub(super) fn handle(
    ui: &Ui,
    cx: &mut UiContext,
    memory: &mut Memory,
    board: BoardModel,
    board_rect: BoardRect,
) {
    let square_action = cx.model.status.square_action;
    let can_choose_square = square_action != SquareAction::Inspect;
    let is_inspecting = matches!(square_action, SquareAction::Inspect | SquareAction::NextQuestion);
    let handle_drag = ModeUi::of(cx.model).board_drag;
    let response = add_board_widget(ui, cx, board, board_rect.rect, handle_drag.is_some());
    let pointer = response.interact_pointer_pos().or(response.hover_pos());
    let hovered_square = pointer.and_then(|pointer| board_rect.square_at(pointer));

    if can_choose_square {
        handle_square_choice(
            ui,
            cx,
            memory,
            &response,
            hovered_square.filter(|_| !is_inspecting),
            board_rect,
        );
    }
    if let Some(handle_drag) = handle_drag {
        handle_drag(ui, cx, &response, board_rect);
    }
    accessible_grid::describe(
        ui,
        cx.model,
        board,
        &response,
        board_rect,
        can_choose_square.then_some(memory.keyboard_cursor),
    );

    let last_tapped_square =
        update_tapped_square(ui, &mut memory.tap, &response, board, hovered_square, is_inspecting);
    let can_explain = square_action != SquareAction::Answer
        && cx.model.playback.visible_rate() < MAX_RATE_TO_EXPLAIN
        && !board.scene.queens.is_empty();
    if let Some(square) = hovered_square
        .or(last_tapped_square)
        .filter(|&square| can_explain && board.scene.size.contains(square))
    {
        explain_square(ui, board, board_rect, square, is_inspecting);
    }
}

/// Makes the board an egui widget, with a name and a description for screen readers.
fn add_board_widget(ui: &Ui, cx: &UiContext, board: BoardModel, rect: Rect, takes_drags: bool) -> Response {
    // Only a board whose squares can be chosen takes the focus, and with it the arrow keys.
    let sense = match cx.model.status.square_action {
        SquareAction::Inspect => Sense::CLICK,
        _ if takes_drags => Sense::click_and_drag(),
        _ => Sense::click(),
    };
    accessible_label(ui, ("queens", board.id as u8), rect.with_max_y(rect.top()), || board.scene.in_words());
    if let Some(arrays) = &board.scene.arrays {
        accessible_label(ui, ("arrays", board.id as u8), rect.with_min_y(rect.bottom()), || {
            arrays.in_words()
        });
    }
    let response = ui.interact(rect, ui.id().with(("board", board.id as u8)), sense);
    let name = match cx.model.playback.is_race() {
        true => message!("board-name-in-race", title = board.moment.title()),
        false => message!("board-name"),
    };
    set_accessible_role_and_name(&response, Role::Grid, name);
    response
}

/// Updates `tap` from this frame's touches, and returns its square if that is on `board`.
fn update_tapped_square(
    ui: &Ui,
    tap: &mut Option<Tap>,
    response: &Response,
    board: BoardModel,
    hovered_square: Option<Square>,
    takes_taps: bool,
) -> Option<Square> {
    let step = board.moment.step();
    let is_pressed_elsewhere = ui.input(|input| input.pointer.any_pressed()) && hovered_square.is_none();
    tap.take_if(|tap| tap.board == board.id && (tap.step != step || !takes_taps || is_pressed_elsewhere));
    let is_touched = response.is_pointer_button_down_on() && ui.input(|input| input.any_touches());
    if takes_taps && is_touched && !is_pressed_elsewhere {
        *tap = hovered_square.map(|square| Tap { board: board.id, square, step });
    }
    tap.filter(|tap| tap.board == board.id).map(|tap| tap.square)
}

/// Explains the number that a local search shows on `square`, or else draws the attacks on that square.
fn explain_square(ui: &Ui, board: BoardModel, board_rect: BoardRect, square: Square, shows_tooltip: bool) {
    let rect = board_rect.square_rect(square);
    if let Some(explanation) = board.moment.explain_square_number(square).filter(|_| shows_tooltip) {
        ui.painter().rect_stroke(rect, 0, palette(ui).current_line.stroke(2.0), StrokeKind::Inside);
        return instant_tooltip(ui, rect, |ui| label(ui, explanation));
    }
    paint::drawing(ui, ui.painter(), |drawing| {
        board_rect.board_art(ui, board.scene).draw_hovered_attacks(drawing, square)
    });
    if shows_tooltip {
        instant_tooltip(ui, rect, |ui| label(ui, board.scene.attacks_in_words(square)));
    }
}

/// Moves the keyboard's cursor, and sends a command for a square that is clicked.
fn handle_square_choice(
    ui: &Ui,
    cx: &mut UiContext,
    memory: &mut Memory,
    response: &Response,
    hovered_square: Option<Square>,
    board_rect: BoardRect,
) {
    let status = cx.model.status;
    let size = cx.model.main_board().scene.size;
    let screen_reader_clicked_square = accessible_grid::requested_square(response, Action::Click, size);
    let screen_reader_focused_square = accessible_grid::requested_square(response, Action::Focus, size);
    let previous_cursor =
        screen_reader_clicked_square.or(screen_reader_focused_square).unwrap_or(memory.keyboard_cursor);
    let (x_offset, y_offset) = take_arrow_keys(ui, response);
    let move_within_board =
        |coordinate: u8, offset| coordinate.saturating_add_signed(offset).min(size.get() - 1);
    memory.keyboard_cursor = Square::new(
        move_within_board(previous_cursor.x(), x_offset),
        move_within_board(previous_cursor.y(), y_offset),
    );
    if screen_reader_clicked_square.is_some() {
        response.request_focus();
    }

    let visible_cursor = response.has_focus().then_some(memory.keyboard_cursor);
    let target_square =
        if response.interact_pointer_pos().is_some() { hovered_square } else { visible_cursor };
    let clicked_square = target_square.filter(|_| response.clicked() || response.secondary_clicked());
    // A double click places one queen, and its second click does not remove that queen.
    let is_repeated_click = status.square_action == SquareAction::PlaceQueen
        && clicked_square.is_some_and(|square| memory.last_edited_square.replace(square) == Some(square))
        && response.clicked_by(PointerButton::Primary)
        && is_second_click(ui);
    if let Some(square) = screen_reader_clicked_square.or(clicked_square.filter(|_| !is_repeated_click)) {
        cx.send(Command::ChooseSquare { square, is_secondary: response.secondary_clicked() });
    }

    if let Some(square) = hovered_square {
        // The highlight is faint, so that a pointer left on a square is not taken for a hint.
        ui.painter().rect_filled(
            board_rect.square_rect(square),
            0,
            palette(ui).queen.with_alpha(36).color32(),
        );
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    if let Some(square) = visible_cursor {
        ui.painter().rect_stroke(
            board_rect.square_rect(square),
            3,
            palette(ui).current_line.stroke(3.0),
            StrokeKind::Inside,
        );
    }
    make_focusable(ui, response);
    // With a search on the board, the Play button gets the default focus instead.
    if status.hides_search {
        offer_as_default_focus(ui, response);
    }
    accept_double_click(ui, response, (status.square_action, cx.model.mode()));
}
