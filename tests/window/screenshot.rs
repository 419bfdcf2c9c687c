//! Reads a board off the screen's pixels.

use queens::{
    internal::dark_palette,
    puzzle::{Size, Square},
};

/// One pixel for each point, whatever the screen's density.
pub struct Screenshot(pub Vec<[u8; 3]>);

impl Screenshot {
    const WIDTH: usize = 1280;

    pub fn is(&self, (x, y): (usize, usize), color: [u8; 4]) -> bool {
        self.0[y * Self::WIDTH + x].iter().zip(color).all(|(&seen, wanted)| seen.abs_diff(wanted) <= 1)
    }

    /// The top-left corners of all the square patches of this colour and side.
    pub fn patches(&self, color: [u8; 4], side: usize) -> impl Iterator<Item = (usize, usize)> {
        let corners = (0..self.0.len() / Self::WIDTH - side)
            .flat_map(move |y| (0..Self::WIDTH - side).map(move |x| (x, y)));
        corners
            .filter(move |&(x, y)| (0..side * side).all(|at| self.is((x + at % side, y + at / side), color)))
    }

    pub fn dark_squares(&self) -> impl Iterator<Item = (usize, usize)> {
        let palette = dark_palette();
        self.patches(palette.free_squares[1].0, 3).chain(self.patches(palette.attacked_squares[1].0, 3))
    }

    /// The left, top and side of the board, from its dark squares, which reach all four edges.
    pub fn board(&self) -> Option<(usize, usize, usize)> {
        let dark: Vec<_> = self.dark_squares().collect();
        let (xs, ys) = (dark.iter().map(|&(x, _)| x), dark.iter().map(|&(_, y)| y));
        let (left, top) = (xs.clone().min()?, ys.clone().min()?);
        let (width, height) = (xs.max()? + 3 - left, ys.max()? + 3 - top);
        (width.abs_diff(height) <= 6 && width > 100).then_some((left, top, width))
    }

    pub fn queens(&self) -> Option<Vec<Square>> {
        let (left, top, side) = self.board()?;
        let body = |square: &Square| {
            (
                left + (10 * usize::from(square.x()) + 5) * side / 80,
                top + (10 * usize::from(square.y()) + 6) * side / 80,
            )
        };
        let inks = [dark_palette().queen, dark_palette().given_queen];
        let has_queen = |square: &Square| inks.iter().any(|ink| self.is(body(square), ink.0));
        Some(Size::default().squares().filter(has_queen).collect())
    }
}
