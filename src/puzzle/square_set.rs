use std::fmt;

use super::{Size, Square};

/// A set of squares of a board of up to 64 × 64.
#[derive(Clone, PartialEq, Eq)]
pub struct SquareSet {
    rows: [u64; 64],
}

impl SquareSet {
    /// The squares that these queens attack. A queen does not attack its own square.
    ///
    /// ```
    /// use queens::puzzle::{Size, Square, SquareSet};
    ///
    /// // Q * *
    /// // * * .
    /// // * . *
    /// assert_eq!(SquareSet::attacked_by([Square::new(0, 0)], Size::new(3)?).len(), 6);
    /// # Ok::<(), queens::puzzle::SizeError>(())
    /// ```
    pub fn attacked_by(queens: impl IntoIterator<Item = Square>, size: Size) -> Self {
        let mut attacked = Self::default();
        for queen in queens.into_iter().filter(|&queen| size.contains(queen)) {
            let column_bit = 1 << queen.x();
            for y in size.lines() {
                let distance = y.abs_diff(queen.y());
                let attacked_mask: u64 = if distance == 0 {
                    !column_bit
                } else {
                    column_bit | column_bit << distance | column_bit >> distance
                };
                attacked.rows[usize::from(y)] |= attacked_mask & size.line_mask();
            }
        }
        attacked
    }

    /// Whether the square is in the set.
    pub fn contains(&self, square: Square) -> bool {
        Size::MAX.contains(square) && self.rows[usize::from(square.y())] >> square.x() & 1 == 1
    }

    /// Puts the square in the set, or takes it out. Squares beyond the largest board are ignored.
    pub fn set(&mut self, square: Square, is_present: bool) {
        if Size::MAX.contains(square) {
            let row = &mut self.rows[usize::from(square.y())];
            *row = *row & !(1 << square.x()) | u64::from(is_present) << square.x();
        }
    }

    /// The squares that lie on a board of this size.
    pub fn within(&self, size: Size) -> Self {
        self.iter().filter(|&square| size.contains(square)).collect()
    }

    /// The number of squares.
    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether there is no square.
    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(|&row| row == 0)
    }

    /// The squares, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Square> + '_ {
        self.rows.iter().zip(0..).flat_map(|(&row, y)| set_bit_positions(row).map(move |x| Square::new(x, y)))
    }
}

impl Default for SquareSet {
    fn default() -> Self {
        Self { rows: [0; 64] }
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        for square in squares {
            set.set(square, true);
        }
        set
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|square| (square.x(), square.y()))).finish()
    }
}

/// The positions of a mask's set bits, lowest first.
pub(crate) fn set_bit_positions(mut mask: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as u8)?;
        mask &= mask - 1;
        Some(lowest)
    })
}
