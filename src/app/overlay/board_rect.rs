use bevy::math::IVec2;
use bevy_egui::egui::{Pos2, Rect, Ui, Vec2, vec2};

use crate::{
    app::{
        model::BoardModel,
        overlay::{UiContext, theme::palette},
        view::BoardPlacement,
    },
    draw::{BoardArt, Layout, Scene},
    puzzle::Square,
};

/// The rectangle that a board covers on screen, in egui's points.
#[derive(Clone, Copy)]
pub(crate) struct BoardRect {
    pub rect: Rect,
    square_side: f32,
}

impl BoardRect {
    /// Fits the board and any arrays into `available_area` on whole pixels, and records its placement for the sprites.
    pub(super) fn fit_and_record_placement(
        ui: &Ui,
        cx: &mut UiContext,
        board: BoardModel,
        available_area: Rect,
    ) -> Self {
        let pixels_per_point = ui.pixels_per_point();
        let squares_per_side = board.scene.size.get();
        let [left, top, side] = board.scene.board_area_within([
            available_area.left(),
            available_area.top(),
            available_area.width(),
        ]);
        let board_area = Rect::from_min_size(Pos2::new(left, top), Vec2::splat(side));
        let rect = Layout::snap_board_to_pixels(board_area, squares_per_side, pixels_per_point);
        let corner_in_pixels = (rect.min * pixels_per_point).round();
        let square_side = rect.width() / f32::from(squares_per_side);
        let placement = BoardPlacement {
            top_left: IVec2::new(corner_in_pixels.x as i32, corner_in_pixels.y as i32),
            square_side: (square_side * pixels_per_point).round() as u32,
        };
        cx.board_placements.set(board.id, placement);
        Self { rect, square_side }
    }

    /// `scene` with this board's position and scale, ready to be drawn.
    pub(super) fn board_art<'a>(self, ui: &Ui, scene: &'a Scene) -> BoardArt<'a> {
        BoardArt { scene, palette: palette(ui), corner: self.rect.min.into(), square_side: self.square_side }
    }

    /// The rectangle that `square` covers.
    pub(crate) fn square_rect(self, square: Square) -> Rect {
        Rect::from_min_size(
            self.rect.min + self.square_side * vec2(square.x().into(), square.y().into()),
            Vec2::splat(self.square_side),
        )
    }

    pub(crate) fn square_at(self, point: Pos2) -> Option<Square> {
        let offset_in_squares = (point - self.rect.min) / self.square_side;
        self.rect
            .shrink(0.01)
            .contains(point)
            .then(|| Square::new(offset_in_squares.x as u8, offset_in_squares.y as u8))
    }
}
