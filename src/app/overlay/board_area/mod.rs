//! What the overlay adds to each board: coordinates, numbers, the sentence under it, and input on its squares.
//! The squares and queens themselves are sprites.

mod accessible_grid;
mod final_result;
mod flying_solution;
mod input;
mod race_header;
mod sentence;

use bevy_egui::egui::Ui;
pub(crate) use flying_solution::paint_flying_solution;
pub(crate) use input::Memory;

use super::{BoardRect, UiContext, paint};

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, memory: &mut Memory) {
    let model = cx.model;
    let is_race = model.playback.is_race();
    for (&board, board_layout) in model.boards.iter().zip(cx.layout.boards) {
        let board = model.as_displayed(board);
        let board_rect = BoardRect::fit_and_record_placement(ui, cx, board, board_layout.squares);
        if is_race {
            race_header::show(ui, cx, board, board_layout);
        }
        if board.moment.shows_final_result() && model.status.shows_search() && !is_race {
            final_result::show(ui, cx, board_rect.rect);
        } else {
            paint::drawing(ui, ui.painter(), |drawing| {
                board_rect.board_art(ui, board.scene).draw_labels(drawing, 1.0)
            });
            input::handle(ui, cx, memory, board, board_rect);
        }
        if board_layout.sentence.height() >= cx.layout.sentence_font_size {
            sentence::show(ui, cx, board, board_layout.sentence);
        }
    }
}
