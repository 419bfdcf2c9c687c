//! Paints a [`Drawing`] or a small board with egui.

use bevy_egui::{
    egui,
    egui::{
        Align2, Color32, ColorImage, Id, Mesh, Painter, Pos2, Rect, Stroke, TextureHandle, TextureOptions,
        Ui, Vec2, emath::GuiRounding, pos2,
    },
};

use super::{
    theme::{ColorExt, code_font, palette, regular_font, strong_font},
    wording::wording_of,
};
use crate::draw::{
    Anchor, BoardArt, Color, Drawing, Font, Outline, Scene, Shape, SquareSymbol, symbol_pixels,
};

/// Paints what `draw` puts in a drawing, whose units are egui's points.
pub(crate) fn drawing(ui: &Ui, painter: &Painter, draw: impl FnOnce(&mut Drawing)) {
    let mut drawing = Drawing::new(wording_of(ui));
    let mut filled_rects_mesh = Mesh::default();
    // Shapes are handed to egui in batches, since each call locks its context.
    let mut batch: Vec<egui::Shape> = Vec::new();
    draw(&mut drawing);
    let to_egui_positions = |points: Vec<[f32; 2]>| points.into_iter().map(Pos2::from).collect::<Vec<_>>();
    for shape in drawing.shapes {
        if !matches!(shape, Shape::FilledRect(..)) && !filled_rects_mesh.is_empty() {
            batch.push(std::mem::take(&mut filled_rects_mesh).into());
        }
        if matches!(shape, Shape::Symbol { .. } | Shape::Text { .. }) {
            painter.extend(batch.drain(..));
        }
        match shape {
            Shape::FilledRect(rect, color) => {
                filled_rects_mesh.add_colored_rect(
                    Rect::from_x_y_ranges(rect.left()..=rect.right(), rect.top()..=rect.bottom()),
                    color.color32(),
                );
            }
            Shape::Fill(Outline::Points(points), color) => {
                batch.push(egui::Shape::convex_polygon(
                    to_egui_positions(points),
                    color.color32(),
                    Stroke::NONE,
                ));
            }
            // A tree is mostly single segments, which egui draws faster than paths.
            Shape::Stroke(Outline::Points(points), color, width) if points.len() == 2 => {
                batch.push(egui::Shape::line_segment(
                    [points[0].into(), points[1].into()],
                    color.stroke(width),
                ));
            }
            Shape::Stroke(Outline::Points(points), color, width) => {
                batch.push(egui::Shape::line(to_egui_positions(points), color.stroke(width)));
            }
            Shape::Fill(Outline::Circle(centre, radius), color) => {
                batch.push(egui::Shape::circle_filled(centre.into(), radius, color.color32()));
            }
            Shape::Stroke(Outline::Circle(centre, radius), color, width) => {
                batch.push(egui::Shape::circle_stroke(centre.into(), radius, color.stroke(width)));
            }
            Shape::Symbol { symbol, corner, side } => {
                square_symbol(ui, painter, symbol, Rect::from_min_size(corner.into(), Vec2::splat(side)))
            }
            Shape::Text { text, position, font, anchor, color } => {
                let anchor = match anchor {
                    Anchor::Start => Align2::LEFT_CENTER,
                    Anchor::Middle => Align2::CENTER_CENTER,
                    Anchor::End => Align2::RIGHT_CENTER,
                };
                let font = match font {
                    Font::Regular(size) => regular_font(size),
                    Font::Strong(size) => strong_font(size),
                    Font::Code(size) => code_font(size),
                };
                painter.text(position.into(), anchor, text, font, color.color32());
            }
            Shape::Fill(Outline::Curves(_), _) | Shape::Stroke(Outline::Curves(_), ..) => {
                unreachable!("only symbols have curves, and they come as textures")
            }
        }
    }
    if !filled_rects_mesh.is_empty() {
        batch.push(filled_rects_mesh.into());
    }
    painter.extend(batch);
}

/// Paints `symbol` in `rect`, from a cached texture.
pub(crate) fn square_symbol(ui: &Ui, painter: &Painter, symbol: SquareSymbol, rect: Rect) {
    // Textures have no mipmaps, so each symbol has a texture for each of a few sizes.
    let side = ((rect.width() * ui.pixels_per_point()) as u32).next_multiple_of(8).clamp(8, 192);
    let id = Id::new((symbol, side, ui.visuals().dark_mode));
    let texture = ui.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let image =
            ColorImage::from_rgba_unmultiplied([side as usize; 2], &symbol_pixels(symbol, side, palette(ui)));
        let texture = ui.load_texture("stamp", image, TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    painter.image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
}

/// Paints a board in the middle of `available_area`, on whole pixels unless its squares are too small for that.
/// Returns the board's rectangle.
pub(crate) fn small_board(ui: &Ui, painter: &Painter, scene: &Scene, available_area: Rect) -> Rect {
    board_with_border(
        ui,
        painter,
        scene,
        available_area,
        palette(ui).attacked_squares[1],
        |board, drawing| board.draw_board(drawing),
    )
}

/// Like [`small_board`], but faded, for a solution that the search has not reached yet, or that it missed.
pub(crate) fn faded_board(ui: &Ui, painter: &Painter, scene: &Scene, available_area: Rect) -> Rect {
    board_with_border(ui, painter, scene, available_area, palette(ui).border, |board, drawing| {
        board.draw_faded(drawing)
    })
}

/// Paints a board with a border, and returns its rectangle. Without the border, light squares would blend into a light
/// panel.
fn board_with_border(
    ui: &Ui,
    painter: &Painter,
    scene: &Scene,
    available_area: Rect,
    border_color: Color,
    draw: fn(BoardArt, &mut Drawing),
) -> Rect {
    let squares_per_side = f32::from(scene.size.get());
    let pixels_per_point = ui.pixels_per_point();
    let square_side = match available_area.width() / squares_per_side {
        square_side if square_side * pixels_per_point < 3.0 => square_side,
        square_side => (square_side * pixels_per_point).floor() / pixels_per_point,
    };
    let corner = (available_area.center() - Vec2::splat(square_side * squares_per_side / 2.0))
        .round_to_pixels(pixels_per_point);
    let rect = Rect::from_min_size(corner, Vec2::splat(square_side * squares_per_side));
    painter.rect_filled(rect.expand(1.0), 0, border_color.color32());
    drawing(ui, painter, |drawing| {
        draw(BoardArt { scene, palette: palette(ui), corner: corner.into(), square_side }, drawing)
    });
    rect
}
