//! Draws the attacks that involve the hovered square.

use super::{BoardArt, Drawing, Shape, SquareSymbol, attack_lines, ray_ends, stroke_width};
use crate::puzzle::Square;

impl BoardArt<'_> {
    /// Draws the attacks on the hovered `square`, and those of its queen if it has one.
    pub(crate) fn draw_hovered_attacks(self, art: &mut Drawing, square: Square) {
        let Self { scene, palette, .. } = self;
        let width = stroke_width(self.square_side);
        let draw_symbol = |art: &mut Drawing, square, symbol| {
            art.shapes.push(Shape::Symbol { symbol, corner: self.corner_of(square), side: self.square_side });
        };
        let queen = scene.queens.iter().find(|&&(queen, _)| queen == square);
        if let Some(&(_, queen_symbol)) = queen {
            for target in scene.size.squares().filter(|&target| square.attacks(target).is_some()) {
                art.disc(self.centre_of(target), 1.7 * width, palette.ray);
            }
            for attack_line in attack_lines(square, scene.size, f32::INFINITY) {
                art.line(&attack_line.map(|end| self.point_at(end)), palette.ray, width);
            }
            draw_symbol(art, square, queen_symbol);
        }
        for attacker in scene.attackers_of(square) {
            art.line(&ray_ends((attacker, square)).map(|end| self.point_at(end)), palette.ray, width);
            art.disc(self.centre_of(square), 1.7 * width, palette.ray);
            draw_symbol(art, attacker, SquareSymbol::AttackerRing);
        }
    }
}
