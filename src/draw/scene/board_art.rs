//! Draws a scene. Files and thumbnails get the whole board from this module. The large board on screen is made of
//! sprites, and only its labels are drawn here.

use super::{
    Anchor, Color, Drawing, Font, Palette, Point, Scene, Shape, SquareSymbol, square_symbol_art::RING_RADIUS,
};
use crate::{
    puzzle::{Scan, Size, Square, SquareSet},
    text::Message,
};

/// The smallest square side at which symbols are drawn. On smaller squares a queen is a dot.
const MIN_DETAILED_SQUARE_SIDE: f32 = 6.0;

/// With smaller squares, the board is one plain colour.
const MIN_CHEQUERED_SQUARE_SIDE: f32 = 3.0;

/// A scene, with its position and scale.
#[derive(Clone, Copy)]
pub(crate) struct BoardArt<'a> {
    pub scene: &'a Scene,
    pub palette: &'static Palette,
    /// The board's top-left corner.
    pub corner: Point,
    /// The side of one square.
    pub square_side: f32,
}

impl BoardArt<'_> {
    /// The side of the whole board.
    pub(crate) fn board_side(self) -> f32 {
        self.square_side * f32::from(self.scene.size.get())
    }

    /// Draws the squares and everything on them.
    pub(crate) fn draw_board(self, drawing: &mut Drawing) {
        let Self { scene, palette, square_side, .. } = self;
        self.draw_squares(drawing);
        for queen in scene.drawn_attackers().filter(|_| square_side >= MIN_DETAILED_SQUARE_SIDE) {
            let (color, width) = attack_stroke(
                f32::from(scene.newest_queen == Some(queen)),
                scene.older_attack_opacity(),
                square_side,
                palette,
            );
            if color.is_transparent() {
                continue;
            }
            for attack_line in attack_lines(queen, scene.size, f32::INFINITY) {
                drawing.line(&attack_line.map(|end| self.point_at(end)), color, width);
            }
        }
        let mut symbols: Vec<_> = scene.marks.iter().chain(&scene.queens).copied().collect();
        symbols.sort_by_key(|&(_, symbol)| symbol);
        let (below_rays, above_rays) =
            symbols.split_at(symbols.partition_point(|(_, symbol)| !symbol.is_above_rays()));
        for &(square, symbol) in below_rays {
            self.draw_symbol(drawing, square, symbol);
        }
        self.draw_current_line_frame(drawing);
        for &ray in &scene.rays {
            drawing.line(
                &ray_ends(ray).map(|end| self.point_at(end)),
                palette.ray,
                ray_and_frame_width(square_side),
            );
        }
        for &(square, symbol) in above_rays {
            self.draw_symbol(drawing, square, symbol);
        }
    }

    fn draw_squares(self, drawing: &mut Drawing) {
        let [left, top] = self.corner;
        let [light_square_color, _] = self.palette.free_squares;
        drawing.fill_rect([left, top, self.board_side(), self.board_side()], light_square_color);
        if self.square_side >= MIN_CHEQUERED_SQUARE_SIDE {
            for square in self.scene.size.squares().filter(|square| square.is_dark()) {
                self.fill_square(drawing, square, 0.0, self.palette.square_color(square, 0.0));
            }
        }
        for square in self.scene.attacked_squares.iter() {
            self.fill_square(drawing, square, 0.0, self.palette.square_color(square, 1.0));
        }
    }

    /// Fills a square, extended by `margin` on every side.
    fn fill_square(self, drawing: &mut Drawing, square: Square, margin: f32, color: Color) {
        let [x, y] = self.corner_of(square);
        let side = self.square_side + 2.0 * margin;
        drawing.fill_rect([x - margin, y - margin, side, side], color);
    }

    /// Draws a symbol on a square. On a small board a queen is a plain rectangle, and other symbols are left out.
    fn draw_symbol(self, drawing: &mut Drawing, square: Square, symbol: SquareSymbol) {
        let Self { scene, palette, square_side: side, .. } = self;
        let [_, dark_square_color] = palette.free_squares;
        // A board that shows only queens is clearer with rectangles, so its squares must be larger to get symbols.
        let shows_search_step = scene.current_line.is_some() || !scene.rays.is_empty();
        if side >= MIN_DETAILED_SQUARE_SIDE * if shows_search_step { 1.0 } else { 1.6 } {
            drawing.shapes.push(Shape::Symbol { symbol, corner: self.corner_of(square), side });
        } else if symbol == SquareSymbol::BlockedSquare {
            self.fill_square(drawing, square, 0.0, dark_square_color);
        } else if symbol == SquareSymbol::SolutionQueen {
            self.fill_square(drawing, square, 0.0, palette.solved_gold);
        } else if symbol.is_placed_queen() {
            let margin = if side < MIN_DETAILED_SQUARE_SIDE { (2.5 - side).max(0.0) / 2.0 } else { -1.0 };
            self.fill_square(drawing, square, margin, palette.queen);
        }
    }

    fn draw_current_line_frame(self, drawing: &mut Drawing) {
        let Some([left, top, width, height]) = self.scene.current_line_bounds() else { return };
        let is_dead_end = self.scene.current_line.is_some_and(|line| line.is_dead_end);
        let color = if is_dead_end { self.palette.ray } else { self.palette.current_line };
        let [x, y] = self.point_at([left, top]);
        drawing.stroke_rect(
            [x, y, width * self.square_side, height * self.square_side],
            color,
            ray_and_frame_width(self.square_side),
        );
    }

    /// Draws the board in faded colours, for a node that the search has not reached yet.
    pub(crate) fn draw_faded(self, drawing: &mut Drawing) {
        let palette = self.palette;
        let [light_square_color, dark_square_color] = palette.free_squares;
        let first_shape_index = drawing.shapes.len();
        self.draw_board(drawing);
        for shape in &mut drawing.shapes[first_shape_index..] {
            match shape {
                Shape::FilledRect(_, color) if *color == palette.queen => {
                    *color = palette.muted.mix(palette.panel, 0.35)
                }
                Shape::FilledRect(_, color) if *color == light_square_color => {
                    *color = palette.panel.mix(palette.control, 0.3)
                }
                Shape::FilledRect(_, color) if *color == dark_square_color => {
                    *color = palette.control.mix(palette.hover, 0.3)
                }
                Shape::Symbol { symbol, .. } if symbol.is_placed_queen() => {
                    *symbol = SquareSymbol::AbsentQueen
                }
                _ => {}
            }
        }
    }

    /// Draws the coordinates, the arrays, the counts of conflicts and of free squares, and any queens off the board. At
    /// a `scale` of 1 they need a margin of 28 units around the area that was given to [`Scene::board_area_within`].
    pub(crate) fn draw_labels(self, drawing: &mut Drawing, scale: f32) {
        self.draw_coordinates(drawing, scale);
        self.draw_arrays(drawing);
        self.draw_conflict_counts(drawing);
        self.draw_free_square_counts(drawing, scale);
        self.draw_off_board_queens(drawing, scale);
    }

    /// Draws each queen that is off the board in the margin, on the side where it lies.
    fn draw_off_board_queens(self, drawing: &mut Drawing, scale: f32) {
        let radius = 12.0 * scale;
        let [light_square_color, _] = self.palette.free_squares;
        let last_line = self.scene.size.get() as i8 - 1;
        for queen in &self.scene.off_board_queens {
            let centre = [0, 1].map(|axis| {
                self.corner[axis]
                    + match queen[axis] {
                        ..0 => -radius,
                        line if line > last_line => self.board_side() + radius,
                        line => (f32::from(line) + 0.5) * self.square_side,
                    }
            });
            drawing.fill_circle(centre, radius, light_square_color);
            drawing.stroke_circle(centre, radius, self.palette.ray, 2.0 * scale);
            drawing.shapes.push(Shape::Symbol {
                symbol: SquareSymbol::Queen,
                corner: centre.map(|coordinate| coordinate - 0.8 * radius),
                side: 1.6 * radius,
            });
        }
    }

    fn draw_coordinates(self, drawing: &mut Drawing, scale: f32) {
        let Self { scene, palette, .. } = self;
        let [left, top] = self.corner;
        let notation = drawing.wording.notation;
        let column_labels_y = top - 14.0 * scale - self.label_offset_for_flags(Scan::Columns, notation);
        let row_labels_x = left - 15.0 * scale - self.label_offset_for_flags(Scan::Rows, notation);
        let font_size = (scale * if self.square_side < 24.0 * scale { 11.0 } else { 13.0 }).round();
        // On small squares, only every `stride`th row or column is labelled.
        let labels_fit = |&stride: &u8| f32::from(stride) * self.square_side >= font_size * 1.7;
        let stride = [1, 2, 4, 8, 16].into_iter().find(labels_fit).unwrap_or(32);
        for scan in [Scan::Columns, Scan::Rows] {
            if self.flags_replace_labels(scan, notation) {
                continue;
            }
            let current_line =
                scene.current_line.filter(|_| scene.scan == scan).map(|current_line| current_line.line);
            for line in scene.size.lines() {
                let (font, color) = match current_line {
                    Some(current_line) if current_line == line => (Font::Strong(font_size), palette.accent),
                    Some(current_line) if current_line.abs_diff(line) < stride => continue,
                    _ if line % stride != 0 => continue,
                    _ => (Font::Regular(font_size), palette.muted),
                };
                let [x, y] = self.point_at([f32::from(line) + 0.5; 2]);
                let position = if scan == Scan::Columns { [x, column_labels_y] } else { [row_labels_x, y] };
                drawing.text(
                    &Message::verbatim(scan.line_label(line, scene.size)),
                    position,
                    font,
                    Anchor::Middle,
                    color,
                );
            }
        }
        let font = Font::Regular((11.0 * scale).round());
        drawing.text(
            &Scan::Columns.axis_name(),
            [left + self.board_side() + 3.0, column_labels_y],
            font,
            Anchor::Start,
            palette.muted,
        );
        drawing.text(
            &Scan::Rows.axis_name(),
            [row_labels_x, top + self.board_side() + 4.0],
            font,
            Anchor::Middle,
            palette.muted,
        );
    }

    /// Draws a local search's conflict count on each square. The square of a best move gets a box, which is filled if
    /// the move reduces the attacking pairs.
    fn draw_conflict_counts(self, drawing: &mut Drawing) {
        let Self { scene, palette, square_side, .. } = self;
        let inset = (0.2 * self.square_side - 2.0).max(0.0).round();
        let max_digits =
            scene.conflict_counts.iter().map(|&(_, number)| number.max(10).ilog10() + 1).max().unwrap_or(2);
        let font_size = (square_side * 0.3).max(10.0).min(1.55 * square_side / max_digits as f32).round();
        for &square in &scene.best_moves {
            let [x, y] = self.corner_of(square);
            let bounds = [x + inset, y + inset, square_side - 2.0 * inset, square_side - 2.0 * inset];
            drawing.fill_rect(
                bounds,
                if scene.best_moves_improve { palette.best_move } else { palette.square_color(square, 0.0) },
            );
            drawing.stroke_rect(
                bounds,
                if scene.best_moves_improve { palette.best_move } else { palette.faint_mark },
                ray_and_frame_width(0.5 * square_side),
            );
        }
        let best_move_squares: SquareSet = scene.best_moves.iter().copied().collect();
        for &(square, number) in
            scene.conflict_counts.iter().filter(|_| square_side >= MIN_DETAILED_SQUARE_SIDE)
        {
            let centre = self.centre_of(square);
            let is_best_move = best_move_squares.contains(square);
            if !is_best_move && scene.is_under_ray(square) {
                drawing.fill_circle(
                    centre,
                    (font_size * if number < 10 { 0.62 } else { 0.8 }).min(square_side / 2.0),
                    palette.square_color(square, 0.0),
                );
            }
            let font =
                if number == 0 || is_best_move { Font::Strong(font_size) } else { Font::Regular(font_size) };
            let color = if is_best_move && scene.best_moves_improve {
                palette.queen_outline
            } else {
                palette.faint_mark
            };
            drawing.raw_text(number, centre, font, Anchor::Middle, color);
        }
    }

    fn draw_free_square_counts(self, drawing: &mut Drawing, scale: f32) {
        let Self { scene, palette, .. } = self;
        let [right, bottom] = self.corner.map(|coordinate| coordinate + self.board_side());
        // A count can have two digits, so counts under columns need more space than counts beside rows.
        let all_counts_fit = self.square_side >= if scene.scan == Scan::Rows { 7.0 } else { 15.0 };
        let lowest_count =
            scene.free_square_counts.iter().min_by_key(|&&(_, free_square_count)| free_square_count);
        for &(line, free_square_count) in
            scene.free_square_counts.iter().filter(|&count| all_counts_fit || Some(count) == lowest_count)
        {
            let [x, y] = self.point_at([f32::from(line) + 0.5; 2]);
            let position =
                if scene.scan == Scan::Rows { [right + 14.0 * scale, y] } else { [x, bottom + 15.0 * scale] };
            draw_free_square_count(drawing, position, free_square_count, scale, self.square_side, palette);
        }
    }

    /// The point that lies this many squares from the board's corner.
    pub(super) fn point_at(self, [x, y]: Point) -> Point {
        [self.corner[0] + x * self.square_side, self.corner[1] + y * self.square_side]
    }

    pub(super) fn centre_of(self, square: Square) -> Point {
        self.corner_of(square).map(|coordinate| coordinate + self.square_side / 2.0)
    }

    pub(super) fn corner_of(self, square: Square) -> Point {
        self.point_at([square.x().into(), square.y().into()])
    }
}

/// Draws how many free squares a row or column has, as a label beside the board.
pub(crate) fn draw_free_square_count(
    drawing: &mut Drawing,
    position: Point,
    count: u8,
    scale: f32,
    square_side: f32,
    palette: &Palette,
) {
    let (background, color) = if count == 0 {
        (palette.danger_background, palette.danger)
    } else {
        (palette.accent_background, palette.accent)
    };
    if square_side >= 22.0 * scale {
        drawing.fill_circle(position, 10.0 * scale, background);
    }
    drawing.raw_text(
        count,
        position,
        Font::Strong((square_side * 0.85).clamp(8.0, 13.0 * scale).round()),
        Anchor::Middle,
        color,
    );
}

/// The ends of a ray (a highlighted attack from one square to another), in squares from the board's corner. The ray
/// starts at the ring that is drawn around the attacker.
pub(crate) fn ray_ends((from, to): (Square, Square)) -> [Point; 2] {
    let centre = |square: Square| [f32::from(square.x()) + 0.5, f32::from(square.y()) + 0.5];
    let [x0, y0] = centre(from);
    let [x1, y1] = centre(to);
    // `RING_RADIUS` is in hundredths of a square.
    let inset = RING_RADIUS / 100.0 / (x1 - x0).hypot(y1 - y0).max(1.0);
    [[x0 + (x1 - x0) * inset, y0 + (y1 - y0) * inset], [x1, y1]]
}

/// A queen's row, column and diagonals, out to `max_length` squares from it or to the board's edge. The ends are in
/// squares from the board's corner.
pub(crate) fn attack_lines(queen: Square, size: Size, max_length: f32) -> [[Point; 2]; 4] {
    // Stop short of the edge by about the stroke's width, so that no end sticks out.
    const INSET: f32 = 0.04;
    let centre = [queen.x(), queen.y()].map(|line| f32::from(line) + 0.5);
    let board_side = f32::from(size.get());
    let end_towards = |direction: Point| {
        let max_length_along = |axis: usize| match direction[axis] {
            0.0 => max_length,
            1.0 => board_side - INSET - centre[axis],
            _ => centre[axis] - INSET,
        };
        let length = max_length_along(0).min(max_length_along(1)).min(max_length);
        [centre[0] + length * direction[0], centre[1] + length * direction[1]]
    };
    [[1.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, -1.0]]
        .map(|[x, y]| [end_towards([-x, -y]), end_towards([x, y])])
}

/// The colour and width of attack lines. `boldness` is 0 for an older queen and 1 for the newest.
/// `faint_opacity` applies to an older queen's lines.
pub(crate) fn attack_stroke(
    boldness: f32,
    faint_opacity: f32,
    square_side: f32,
    palette: &Palette,
) -> (Color, f32) {
    let thin_width = (square_side * 0.02).clamp(1.0, 1.9);
    let bold_width = ray_and_frame_width(square_side).min(4.0);
    // On small squares the attack lines are close together, and have to be fainter.
    let alpha = (f32::from(palette.attack_line.0[3]) * (square_side / 48.0).clamp(0.58, 1.0)) as u8;
    (
        palette.attack_line.with_alpha(alpha).faded(faint_opacity).mix(palette.ray, boldness),
        thin_width + (bold_width - thin_width) * boldness,
    )
}

/// The width of rays and of the current line's frame, for squares of this side.
pub(crate) fn ray_and_frame_width(square_side: f32) -> f32 {
    (square_side * 0.055).max(1.5).round()
}
