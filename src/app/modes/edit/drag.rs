//! Dragging a queen to another square, or off the board.

use bevy_egui::egui::{CursorIcon, Id, LayerId, Order, PointerButton, Pos2, Rect, Response, Ui, Vec2};

use super::{
    command::{EditCommand, Tool},
    editor::Editor,
};
use crate::{
    app::overlay::{
        BoardRect, UiContext, paint,
        theme::{ColorExt, palette},
    },
    draw::SquareSymbol,
    puzzle::Square,
};

pub(super) fn drag_queen(ui: &Ui, cx: &mut UiContext, response: &Response, board: BoardRect) {
    let queens = &cx.model.resource::<Editor>().draft.queens;
    // Claim swipes only on the queens, so that a swipe elsewhere still scrolls a page that embeds the app.
    for queen in queens.iter().filter(|_| cx.model.host.uses_touch) {
        cx.claim_scrolling(ui, board.square_rect(queen));
    }
    let mut dragged_square: Option<Square> = ui.data_mut(|data| data.remove_temp(response.id)).flatten();
    if response.drag_started_by(PointerButton::Primary) {
        let pressed_square =
            ui.input(|input| input.pointer.press_origin()).and_then(|point| board.square_at(point));
        dragged_square = pressed_square.filter(|&square| queens.contains(square));
    }
    let (Some(from), Some(pointer)) = (dragged_square, response.interact_pointer_pos()) else { return };
    if response.drag_stopped() {
        return cx.send(match board.square_at(pointer) {
            Some(to) => EditCommand::MoveQueen { from, to },
            // The queen was dropped off the board. The queen tool removes a queen from an occupied square.
            None => EditCommand::ApplyTool(Tool::Queen, from),
        });
    }
    ui.data_mut(|data| data.insert_temp(response.id, dragged_square));
    paint_dragged_queen(ui, board, from, pointer);
}

fn paint_dragged_queen(ui: &Ui, board: BoardRect, from: Square, pointer: Pos2) {
    // Dim the queen's sprite, which stays on its square during the drag.
    ui.painter().rect_filled(
        board.square_rect(from),
        0,
        palette(ui).square_color(from, 0.0).with_alpha(190).color32(),
    );
    // The dragged queen is large enough to be seen around a finger.
    let rect =
        Rect::from_center_size(pointer, (1.15 * board.square_rect(from).size()).max(Vec2::splat(56.0)));
    let painter = ui.layer_painter(LayerId::new(Order::Foreground, Id::new("dragged")));
    paint::square_symbol(ui, &painter, SquareSymbol::Queen, rect);
    ui.set_cursor_icon(CursorIcon::Grabbing);
}
