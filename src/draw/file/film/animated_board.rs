//! A film's board, which goes through the same transitions as the window's sprites.

use super::frame_drawing::{FrameDrawing, PosedSymbol};
use crate::{
    draw::{
        animation::{
            AttackAnimation, FlashGuard, LineFrameAnimation, Pace, PieceAnimation, RayAnimation, Shading,
            Transitions,
        },
        scene::{BoardArt, Point, Scene, SquareSymbol, ray_and_frame_width},
    },
    text::Named,
    timeline::{Moment, Movement},
};

#[derive(Default)]
pub(super) struct AnimatedBoard {
    /// The scene on the board. At speed it is briefly an earlier one than the timeline's, so that no queen flashes.
    pub scene: Scene,
    /// The step that `scene` shows.
    pub moment: Moment,
    pub is_too_fast_to_follow: bool,
    guard: FlashGuard,
    transitions: Transitions,
    pieces: Vec<PieceAnimation>,
    attacks: Vec<AttackAnimation>,
    rays: Vec<RayAnimation>,
    line_frame: LineFrameAnimation,
    /// `None` until the first scene arrives.
    shading: Option<Shading>,
}

impl AnimatedBoard {
    /// Advances by one frame, in which the timeline has made `movement` and is at `moment`.
    pub(super) fn advance(&mut self, movement: Movement, moment: Moment, target: Scene, pace: &Pace) {
        match movement {
            Movement::Jump => self.transitions.clear(),
            Movement::Steps(events) => {
                for (event, _) in events {
                    self.transitions.record(event);
                }
            }
        }
        if self.guard.allows_change(&self.scene, &target, pace) {
            self.show(target, pace);
            self.moment = moment;
        }
        self.is_too_fast_to_follow = pace.is_too_fast_to_follow;
        for piece in &mut self.pieces {
            piece.advance(pace);
        }
        for attack in &mut self.attacks {
            attack.advance(&self.scene, pace);
        }
        for ray in &mut self.rays {
            ray.advance(pace);
        }
        self.pieces.retain(|piece| !piece.is_gone());
        self.attacks.retain(|attack| !attack.is_gone());
        self.rays.retain(|ray| !ray.is_gone);
        self.line_frame.advance(&self.scene, pace);
        let shading = self.shading.get_or_insert_with(|| Shading::new(self.scene.size));
        shading.advance(&self.scene, self.attacks.iter(), pace);
    }

    fn show(&mut self, scene: Scene, pace: &Pace) {
        if scene.size != self.scene.size {
            self.shading = None;
        }
        let new_attacks = AttackAnimation::follow(self.attacks.iter_mut(), &scene, &self.transitions, pace);
        self.attacks.extend(new_attacks);
        let new_pieces = PieceAnimation::follow(self.pieces.iter_mut(), &scene, &self.transitions);
        self.pieces.extend(new_pieces);
        let new_rays = RayAnimation::follow(self.rays.iter_mut(), &scene);
        self.rays.extend(new_rays);
        self.transitions.clear();
        self.scene = scene;
    }

    /// Draws the board where `art` says, in the order of the window's sprites.
    pub(super) fn draw(&self, frame: &mut FrameDrawing, art: BoardArt) {
        let BoardArt { palette, corner, square_side, .. } = art;
        let place = |[x, y]: Point| [corner[0] + x * square_side, corner[1] + y * square_side];
        let stroke_width = ray_and_frame_width(square_side);
        self.draw_squares(frame, art);
        for attack in &self.attacks {
            let (color, width) = attack.stroke(square_side, palette);
            for ends in attack.lines(self.scene.size).into_iter().filter(|_| !color.is_transparent()) {
                frame.drawing.line(&ends.map(place), color, width);
            }
        }
        let draw_pieces = |frame: &mut FrameDrawing, is_above_rays: bool| {
            for &symbol in SquareSymbol::ALL {
                let is_in_layer = symbol.is_above_rays() == is_above_rays;
                for piece in self.pieces.iter().filter(|piece| is_in_layer && piece.symbol == symbol) {
                    let pose = piece.pose();
                    frame.add_symbol(PosedSymbol {
                        symbol,
                        centre: place(pose.centre),
                        square_side,
                        scale: pose.scale,
                        opacity: pose.opacity,
                    });
                }
            }
        };
        draw_pieces(frame, false);
        let [left, top, width, height] = self.line_frame.bounds;
        let [x, y] = place([left, top]);
        let frame_bounds = [x, y, width * square_side, height * square_side];
        frame.drawing.stroke_rect(frame_bounds, self.line_frame.color(palette), stroke_width);
        for ray in &self.rays {
            frame.drawing.line(&ray.ends().map(place), palette.ray, stroke_width);
        }
        draw_pieces(frame, true);
    }

    fn draw_squares(&self, frame: &mut FrameDrawing, art: BoardArt) {
        let Some(shading) = &self.shading else { return };
        let BoardArt { palette, corner: [left, top], square_side, .. } = art;
        let (border_color, border_width) = shading.border(palette);
        let outer_side = art.board_side() + 2.0 * border_width;
        frame
            .drawing
            .fill_rect([left - border_width, top - border_width, outer_side, outer_side], border_color);
        for (square, shade) in shading.shades() {
            let x = left + f32::from(square.x()) * square_side;
            let y = top + f32::from(square.y()) * square_side;
            frame.drawing.fill_rect([x, y, square_side, square_side], palette.square_color(square, shade));
        }
    }
}
