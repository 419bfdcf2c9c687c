//! Small boards and single stamps, painted by egui.

use bevy_egui::egui::{
    Color32, ColorImage, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Ui, Vec2,
    emath::GuiRounding, pos2, vec2,
};

use super::theme::{Ink, palette};
use crate::{
    picture::stamp_pixels,
    puzzle::Square,
    scene::{Scene, Stamp},
};

/// On squares smaller than this a queen is a dot, and the squares themselves are not drawn.
const SMALLEST_DETAILED_SQUARE: f32 = 7.0;

pub fn stamp(ui: &Ui, painter: &Painter, stamp: Stamp, rect: Rect) {
    // Textures have no mipmaps, so there is one for each of a few sizes.
    let side = ((rect.width() * ui.pixels_per_point()) as u32).next_multiple_of(8).clamp(8, 192);
    let id = Id::new((stamp, side, ui.visuals().dark_mode));
    let texture = ui.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let image =
            ColorImage::from_rgba_unmultiplied([side as usize; 2], &stamp_pixels(stamp, side, palette(ui)));
        let texture = ui.load_texture("stamp", image, TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    painter.image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
}

pub fn board(ui: &Ui, painter: &Painter, scene: &Scene, room: Rect) {
    let (palette, lines, scale) = (palette(ui), f32::from(scene.size.get()), ui.pixels_per_point());
    let is_detailed = room.width() / lines >= SMALLEST_DETAILED_SQUARE;
    let side =
        if is_detailed { (room.width() / lines * scale).floor() / scale } else { room.width() / lines };
    let corner = (room.center() - Vec2::splat(side * lines / 2.0)).round_to_pixels(scale);
    let rect_of = |square: Square| {
        Rect::from_min_size(corner + side * vec2(square.x().into(), square.y().into()), Vec2::splat(side))
    };

    let mut mesh = Mesh::default();
    mesh.add_colored_rect(Rect::from_min_size(corner, Vec2::splat(side * lines)), palette.free[0].ink());
    let checker =
        scene.size.squares().take(if is_detailed { usize::MAX } else { 0 }).filter(|square| square.is_dark());
    checker.for_each(|square| mesh.add_colored_rect(rect_of(square), palette.square(square, 0.0).ink()));
    scene
        .attacked
        .iter()
        .for_each(|square| mesh.add_colored_rect(rect_of(square), palette.square(square, 1.0).ink()));
    let pieces = || scene.marks.iter().chain(&scene.queens);
    for &(square, stamp) in pieces().filter(|_| !is_detailed) {
        let color = if stamp == Stamp::Blocked { palette.free[1] } else { palette.queen };
        mesh.add_colored_rect(rect_of(square).expand((2.5 - side).max(0.0) / 2.0), color.ink());
    }
    painter.add(mesh);
    for &(from, to) in &scene.rays {
        painter.line_segment([rect_of(from).center(), rect_of(to).center()], palette.ray.stroke(1.5));
    }
    pieces().filter(|_| is_detailed).for_each(|&(square, piece)| stamp(ui, painter, piece, rect_of(square)));
}
