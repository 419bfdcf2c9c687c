//! Boards with their coordinates and captions, alone or side by side.

use super::{CaptionedScene, Style, text};
use crate::{
    puzzle::Size,
    scene::{Anchor, BoardArt, Drawing, Font},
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

/// Boards in rows of four, which suits a printed page. One or two are drawn large.
#[derive(Clone, Copy)]
pub(crate) struct Sheet {
    card: Card,
    boards: usize,
    style: Style,
}

impl Sheet {
    const COLUMNS: usize = 4;

    pub(crate) fn new(size: Size, boards: usize, style: Style) -> Self {
        Self { card: Card::new(size, boards > 2), boards, style }
    }

    fn extent(self) -> [f32; 2] {
        let (columns, rows) = (self.boards.min(Self::COLUMNS), self.boards.div_ceil(Self::COLUMNS));
        [self.card.width() * columns as f32, self.card.height() * rows as f32]
    }

    pub(crate) fn pixels(self) -> f32 {
        self.extent().iter().product()
    }

    pub(crate) fn blank(self) -> Drawing {
        let [width, height] = self.extent();
        let mut art = Drawing::new(width, height);
        art.block([0.0, 0.0, art.width, art.height], self.style.palette().background);
        art
    }

    /// Adds the board that has place `at` on the sheet.
    pub(crate) fn draw(
        self,
        art: &mut Drawing,
        at: usize,
        CaptionedScene { scene, caption }: &CaptionedScene,
    ) {
        let (Self { card, style, .. }, palette) = (self, self.style.palette());
        let (column, row) = ((at % Self::COLUMNS) as f32, (at / Self::COLUMNS) as f32);
        let [left, top] = [card.width() * column + card.margin, card.height() * row + card.margin];
        art.frame(
            [left, top, card.board, card.board],
            if scene.is_solved { palette.crown } else { palette.border },
            4.0,
        );
        let board = BoardArt { scene, palette, corner: [left, top], square: card.square };
        board.board(art);
        board.labels(art, style.notation, card.font / 15.0);
        let font = Font::Regular(card.font);
        for (line, words) in text::wrap(caption, font, card.board + card.margin).into_iter().enumerate() {
            let at = [left + card.board / 2.0, top + card.board + card.font * (2.4 + 1.4 * line as f32)];
            art.text(words, at, font, Anchor::Middle, palette.text);
        }
    }
}
