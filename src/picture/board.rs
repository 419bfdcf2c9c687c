//! Boards with their coordinates and captions, alone or side by side.

use super::{Style, text};
use crate::{
    lesson::Moment,
    puzzle::{Scan, Size, Square},
    scene::{Anchor, Drawing, Scene, Shape, Stamp, label_stride, ray_ends, stroke_width},
    words::grouped,
};

/// The measures of one board with its margins and caption.
#[derive(Clone, Copy)]
struct Card {
    square: f32,
    board: f32,
    margin: f32,
    font: f32,
    caption_lines: f32,
}

impl Card {
    fn new(size: Size, is_small: bool) -> Self {
        let (wanted, least_square, margin, font, caption_lines) =
            if is_small { (240.0, 6.0, 28.0, 12.0, 5.0) } else { (512.0, 12.0, 44.0, 16.0, 3.0) };
        let square = (wanted / f32::from(size.get())).ceil().max(least_square);
        Self { square, board: square * f32::from(size.get()), margin, font, caption_lines }
    }

    fn width(self) -> f32 {
        self.board + 2.0 * self.margin
    }

    fn height(self) -> f32 {
        (self.board + self.margin + self.font * (1.8 + 1.4 * self.caption_lines)).round()
    }
}

/// Boards in rows of four, which suits a printed page. One board alone is drawn large.
#[derive(Clone, Copy)]
pub struct Sheet {
    card: Card,
    boards: usize,
    style: Style,
}

impl Sheet {
    const COLUMNS: usize = 4;

    pub fn new(size: Size, boards: usize, style: Style) -> Self {
        Self { card: Card::new(size, boards > 1), boards, style }
    }

    fn extent(self) -> [f32; 2] {
        let (columns, rows) = (self.boards.min(Self::COLUMNS), self.boards.div_ceil(Self::COLUMNS));
        [self.card.width() * columns as f32, self.card.height() * rows as f32]
    }

    pub fn pixels(self) -> f32 {
        self.extent().iter().product()
    }

    pub fn blank(self) -> Drawing {
        let [width, height] = self.extent();
        let mut art = Drawing::new(width, height);
        art.block([0.0, 0.0, art.width, art.height], self.style.palette().background);
        art
    }

    /// Adds the board that has place `at` on the sheet.
    pub fn draw(self, art: &mut Drawing, at: usize, moment: &Moment) {
        let Self { card, style, .. } = self;
        let (column, row) = ((at % Self::COLUMNS) as f32, (at / Self::COLUMNS) as f32);
        let corner = [card.width() * column + card.margin, card.height() * row + card.margin];
        let scene = if style.hide_attacks { Scene::of(moment).without_attacks() } else { Scene::of(moment) };
        let mut artist = Artist { art, scene: &scene, style, card, corner };
        artist.squares();
        artist.pieces();
        artist.labels();
        artist.caption(moment);
    }
}

struct Artist<'a> {
    art: &'a mut Drawing,
    scene: &'a Scene,
    style: Style,
    card: Card,
    corner: [f32; 2],
}

impl Artist<'_> {
    /// The point that lies this many squares from the board's corner.
    fn at(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [self.corner[0] + x * self.card.square, self.corner[1] + y * self.card.square]
    }

    fn corner_of(&self, square: Square) -> [f32; 2] {
        self.at([square.x().into(), square.y().into()])
    }

    fn stamp(&mut self, square: Square, stamp: Stamp) {
        self.art.shapes.push(Shape::Stamp { stamp, corner: self.corner_of(square), side: self.card.square });
    }

    fn squares(&mut self) {
        let (palette, side) = (self.style.palette(), self.card.square);
        let edge = if self.scene.is_solved { palette.crown } else { palette.border };
        self.art.frame([self.corner[0], self.corner[1], self.card.board, self.card.board], edge, 4.0);
        for square in self.scene.size.squares() {
            let ([x, y], is_attacked) = (self.corner_of(square), self.scene.attacked.contains(square));
            self.art.block([x, y, side, side], palette.square(square, f32::from(is_attacked)));
            if is_attacked && self.scene.is_hatched() {
                self.stamp(square, Stamp::Hatch);
            }
        }
    }

    fn pieces(&mut self) {
        let (scene, palette, side) = (self.scene, self.style.palette(), self.card.square);
        let mut pieces = [&scene.marks[..], &scene.queens].concat();
        pieces.sort_by_key(|&(_, stamp)| stamp);
        let (below, above) = pieces.split_at(pieces.partition_point(|(_, stamp)| !stamp.is_above_rays()));
        below.iter().for_each(|&(square, stamp)| self.stamp(square, stamp));
        if let Some(band) = scene.band {
            let [left, top, width, height] = band.bounds(scene);
            let ([x, y], color) =
                (self.at([left, top]), if band.is_dead { palette.ray } else { palette.band });
            self.art.frame([x, y, width * side, height * side], color, stroke_width(side));
        }
        for &ray in &scene.rays {
            self.art.line(&ray_ends(ray).map(|end| self.at(end)), palette.ray, stroke_width(side));
        }
        for &(square, count) in &scene.conflicts {
            let (centre, size) =
                (self.corner_of(square).map(|at| at + side / 2.0), (side * 0.3).max(8.0).round().min(side));
            if scene.is_under_ray(square) {
                self.art.disc(centre, (size * 0.62).min(side / 2.0), palette.square(square, 0.0));
            }
            self.art.text(count.to_string(), centre, size, Anchor::Middle, palette.faint);
        }
        above.iter().for_each(|&(square, stamp)| self.stamp(square, stamp));
    }

    fn labels(&mut self) {
        let (Card { font, square, board, .. }, scene) = (self.card, self.scene);
        let (palette, notation, font) = (self.style.palette(), self.style.notation, (font * 0.85).round());
        let [left, top] = self.corner;
        for line in scene.size.lines().step_by(label_stride(square, font).into()) {
            let [x, y] = self.at([f32::from(line) + 0.5; 2]);
            self.art.text(notation.column(line), [x, top - font], font, Anchor::Middle, palette.muted);
            self.art.text(
                notation.row(line, scene.size),
                [left - font * 0.7, y],
                font,
                Anchor::End,
                palette.muted,
            );
        }
        for &(line, free) in &scene.free_counts {
            let [x, y] = self.at([f32::from(line) + 0.5; 2]);
            let at = if scene.scan == Scan::Rows {
                [left + board + font, y]
            } else {
                [x, top + board + font * 0.7]
            };
            let color = if free == 0 { palette.danger } else { palette.accent };
            self.art.text(free.to_string(), at, font.min(square * 0.7).round(), Anchor::Middle, color);
        }
    }

    fn caption(&mut self, moment: &Moment) {
        let Card { font, board, margin, .. } = self.card;
        let caption = format!("Step {}. {}", grouped(moment.step), moment.sentence(self.style.notation));
        for (line, words) in text::wrap(&caption, font, board + margin).into_iter().enumerate() {
            let at =
                [self.corner[0] + board / 2.0, self.corner[1] + board + font * (2.0 + 1.4 * line as f32)];
            self.art.text(words, at, font, Anchor::Middle, self.style.palette().text);
        }
    }
}
