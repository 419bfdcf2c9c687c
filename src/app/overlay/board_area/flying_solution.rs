//! Animates a small picture of a new solution from the board to its row in the route log.

use bevy_egui::egui::{Id, LayerId, Order, Rect, Ui, Vec2, emath::easing, vec2};

use crate::{
    app::overlay::{
        UiContext, paint,
        theme::{ColorExt, palette},
    },
    draw::BoardArt,
};

pub(crate) fn paint_flying_solution(ui: &Ui, cx: &UiContext) {
    let Some(flight) = cx.model.main_board().flying_picture.filter(|flight| flight.progress > 0.0) else {
        return;
    };
    let Some(log_row) = cx.flying_picture_target else { return };
    let board_area = cx.layout.boards[0].squares;
    let eased_progress = easing::cubic_in_out(flight.progress);
    let picture_side =
        0.5 * board_area.width() * (1.0 - eased_progress) + log_row.height().min(24.0) * eased_progress;
    let arc_offset = vec2(0.0, -0.6 * board_area.height() * eased_progress * (1.0 - eased_progress));
    let centre =
        board_area.center().lerp(log_row.left_center() + vec2(20.0, 0.0), eased_progress) + arc_offset;
    let rect = Rect::from_center_size(centre, Vec2::splat(picture_side));

    let mut painter = ui.painter().clone().with_layer_id(LayerId::new(Order::Middle, Id::new("flight")));
    let fade_in_opacity = 6.0 * flight.progress;
    let fade_out_opacity = 10.0 * (1.0 - flight.progress);
    painter.set_opacity(fade_in_opacity.min(fade_out_opacity));
    painter.rect_filled(rect.expand(3.0), 4, palette(ui).solved_gold.color32());
    let scene = flight.scene.clone().without_attacks();
    let square_side = picture_side / f32::from(scene.size.get());
    let board_art = BoardArt { scene: &scene, palette: palette(ui), corner: rect.min.into(), square_side };
    paint::drawing(ui, &painter, |drawing| board_art.draw_board(drawing));
}
