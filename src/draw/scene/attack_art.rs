//! Draws the attacks that involve the hovered square.

use super::{BoardArt, Drawing, Shape, SquareSymbol, attack_lines, ray_and_frame_width, ray_ends};
use crate::puzzle::Square;

impl BoardArt<'_> {
    /// Draws the attacks on the hovered `square`, and the attacks by its queen if it has one.
    pub(crate) fn draw_hovered_attacks(self, drawing: &mut Drawing, square: Square) {
        let Self { scene, palette, .. } = self;
        let line_width = ray_and_frame_width(self.square_side);
        let draw_symbol = |drawing: &mut Drawing, square, symbol| {
            drawing.shapes.push(Shape::Symbol {
                symbol,
                corner: self.corner_of(square),
                side: self.square_side,
            });
        };
        let queen = scene.queens.iter().find(|&&(queen, _)| queen == square);
        if let Some(&(_, queen_symbol)) = queen {
            for attacked_square in
                scene.size.squares().filter(|&attacked_square| square.attacks(attacked_square).is_some())
            {
                drawing.fill_circle(self.centre_of(attacked_square), 1.7 * line_width, palette.ray);
            }
            for attack_line in attack_lines(square, scene.size, f32::INFINITY) {
                drawing.line(&attack_line.map(|end| self.point_at(end)), palette.ray, line_width);
            }
            draw_symbol(drawing, square, queen_symbol);
        }
        for attacker in scene.attackers_of(square) {
            drawing.line(
                &ray_ends((attacker, square)).map(|end| self.point_at(end)),
                palette.ray,
                line_width,
            );
            drawing.fill_circle(self.centre_of(square), 1.7 * line_width, palette.ray);
            draw_symbol(drawing, attacker, SquareSymbol::AttackerRing);
        }
    }
}
