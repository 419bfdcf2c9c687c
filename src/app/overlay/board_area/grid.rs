//! The board for a screen reader: a grid whose cells say what is on them.

use bevy_egui::egui::{
    Response, Ui,
    accesskit::{Action, Role},
};

use crate::{
    app::{
        mode::SquareAction,
        model::{BoardModel, Model},
        overlay::{
            BoardRect,
            widgets::{AccessibleParts, is_accessibility_on},
        },
    },
    draw::DescriptionMode,
    puzzle::{Scan, Size, Square},
};

/// The largest board whose squares are described during play. A larger one would take too long.
const MAX_SIZE_DURING_PLAY: u8 = 16;
/// The squares are numbered as on the largest board, so that each keeps its number at any size.
const NUMBERING_SIDE: u64 = 64;

/// The square on which a screen reader has requested this action.
pub(super) fn requested_square(response: &Response, action: Action, size: Size) -> Option<Square> {
    let number = AccessibleParts::of(response)
        .requested(action)
        .filter(|&number| number < NUMBERING_SIDE * NUMBERING_SIDE)?;
    let square = Square::new((number % NUMBERING_SIDE) as u8, (number / NUMBERING_SIDE) as u8);
    size.contains(square).then_some(square)
}

/// Adds the board's rows and squares to the accessibility tree. With a `cursor`, the squares can be chosen.
pub(super) fn describe(
    ui: &Ui,
    model: &Model,
    board: BoardModel,
    response: &Response,
    board_rect: BoardRect,
    cursor: Option<Square>,
) {
    let size = board.scene.size;
    if !is_accessibility_on(ui) || model.playback.is_playing() && size.get() > MAX_SIZE_DURING_PLAY {
        return;
    }
    let mode = match model.status.square_action {
        SquareAction::Answer => DescriptionMode::Question,
        _ if model.status.shows_position => DescriptionMode::Draft,
        _ => DescriptionMode::Full,
    };
    let wording = model.wording();
    let mut parts = AccessibleParts::of(response);
    ui.accesskit_node_builder(response.id, |node| node.remove_action(Action::Click));
    for y in size.lines() {
        let row_part_number = NUMBERING_SIDE * NUMBERING_SIDE + u64::from(y);
        let row_rect = board_rect.square_rect(Square::new(0, y)).with_max_x(board_rect.rect.right());
        // Without a name, a row is read out whole on the way to each of its squares.
        parts
            .add(row_part_number, Role::Row, row_rect)
            .set_label(wording.text(&Scan::Rows.line_name(y, size)));
        for square in size.lines().map(|x| Square::new(x, y)) {
            let node = parts.add_within(
                row_part_number,
                part_number(square),
                Role::GridCell,
                board_rect.square_rect(square),
            );
            node.set_label(wording.text(&board.scene.square_in_words(square, mode)));
            if cursor.is_some() {
                node.add_action(Action::Click);
                node.add_action(Action::Focus);
            }
        }
    }
    parts.finish(cursor.map(part_number));
}

fn part_number(square: Square) -> u64 {
    NUMBERING_SIDE * u64::from(square.y()) + u64::from(square.x())
}
