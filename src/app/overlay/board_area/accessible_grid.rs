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

/// The largest board whose squares are described during play. Describing a larger one would take too long.
const MAX_SIZE_DURING_PLAY: u8 = 16;
/// The side that is used to number the squares as [`AccessibleParts`]. It is the largest board's, so that each square
/// keeps its number at any size.
const PART_NUMBERING_SIDE: u64 = 64;

/// The square on which a screen reader has requested this action.
pub(super) fn requested_square(response: &Response, action: Action, size: Size) -> Option<Square> {
    let number = AccessibleParts::of(response)
        .part_requested_for(action)
        .filter(|&number| number < PART_NUMBERING_SIDE * PART_NUMBERING_SIDE)?;
    let square = Square::new((number % PART_NUMBERING_SIDE) as u8, (number / PART_NUMBERING_SIDE) as u8);
    size.contains(square).then_some(square)
}

/// Adds the board's rows and squares to the accessibility tree. `cursor` is the keyboard's square. If there
/// is one, the squares can be clicked and focused.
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
    let description_mode = match model.status.square_action {
        SquareAction::Answer => DescriptionMode::Question,
        _ if model.status.shows_users_position => DescriptionMode::EditedBoard,
        _ => DescriptionMode::Full,
    };
    let wording = model.wording();
    let mut parts = AccessibleParts::of(response);
    ui.accesskit_node_builder(response.id, |node| node.remove_action(Action::Click));
    for y in size.lines() {
        let row_part_number = PART_NUMBERING_SIDE * PART_NUMBERING_SIDE + u64::from(y);
        let row_rect = board_rect.square_rect(Square::new(0, y)).with_max_x(board_rect.rect.right());
        // Without a label on the row, a screen reader reads out the whole row before each of its squares.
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
            node.set_label(wording.text(&board.scene.square_in_words(square, description_mode)));
            if cursor.is_some() {
                node.add_action(Action::Click);
                node.add_action(Action::Focus);
            }
        }
    }
    parts.finish(cursor.map(part_number));
}

fn part_number(square: Square) -> u64 {
    PART_NUMBERING_SIDE * u64::from(square.y()) + u64::from(square.x())
}
