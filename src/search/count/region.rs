//! A set of boards, given by the allowed squares of each row. A puzzle is a region, and so is each rotation or
//! reflection of it.

use crate::{
    puzzle::{Puzzle, Square, Symmetry, set_bit_positions},
    search::{attacks::attack_mask, subtree::Kernel},
};

#[derive(Clone)]
pub(super) struct Region {
    /// For each row, a mask of its allowed columns.
    row_masks: Vec<u64>,
    /// A mask of the rows with a single square left, whose attacks have been removed from the other rows.
    settled_rows: u64,
}

impl Region {
    /// The puzzle as rotated or reflected by `symmetry`.
    pub(super) fn of(puzzle: &Puzzle, symmetry: Symmetry) -> Self {
        let size = puzzle.size();
        let transform = |square| symmetry.apply(square, puzzle.size());
        let mut row_masks = vec![size.line_mask(); size.into()];
        for square in puzzle.blocked().iter().map(transform) {
            row_masks[usize::from(square.y())] &= !(1 << square.x());
        }
        Self { row_masks, settled_rows: 0 }.with_queens(puzzle.givens().iter().map(transform))
    }

    fn with_queens(mut self, queens: impl IntoIterator<Item = Square>) -> Self {
        for queen in queens {
            self.row_masks[usize::from(queen.y())] &= 1 << queen.x();
        }
        self
    }

    /// Whether `queens` are on allowed squares and leave every row a square.
    pub(super) fn can_place_queens(&self, queens: &[Square]) -> bool {
        self.contains(queens)
            && self.clone().with_queens(queens.iter().copied()).with_forced_queens().is_some()
    }

    /// Whether all of `queens` are on allowed squares.
    pub(super) fn contains(&self, queens: &[Square]) -> bool {
        queens.iter().all(|queen| self.row_masks[usize::from(queen.y())] >> queen.x() & 1 == 1)
    }

    /// Whether each row can have a column of its own (bipartite matching). If not, there is no solution, which
    /// a backtracking search can take extremely long to find out.
    pub(super) fn can_match_rows_to_columns(self) -> bool {
        fn assign_column(
            row: usize,
            row_masks: &[u64],
            row_of_column: &mut [Option<usize>; 64],
            tried_columns: &mut u64,
        ) -> bool {
            while let Some(column) = set_bit_positions(row_masks[row] & !*tried_columns).next() {
                *tried_columns |= 1 << column;
                if row_of_column[usize::from(column)]
                    .is_none_or(|other_row| assign_column(other_row, row_masks, row_of_column, tried_columns))
                {
                    row_of_column[usize::from(column)] = Some(row);
                    return true;
                }
            }
            false
        }
        let mut row_of_column = [None; 64];
        self.with_forced_queens().is_some_and(|Self { row_masks, .. }| {
            (0..row_masks.len()).all(|row| assign_column(row, &row_masks, &mut row_of_column, &mut 0))
        })
    }

    /// Counts the solutions that include `queens` and lie in any of `regions`.
    pub(super) fn count_union(regions: &[Self], queens: &[Square], kernel: Kernel) -> u128 {
        let candidates = regions.iter().enumerate().filter(|(_, region)| region.contains(queens));
        candidates
            .map(|(index, region)| {
                region.clone().with_queens(queens.iter().copied()).count_outside(&regions[..index], kernel)
            })
            .sum()
    }

    /// Counts this region's solutions that lie in none of `others`. For each other region, the solutions are split by
    /// the first row whose queen is outside that region.
    fn count_outside(self, others: &[Self], kernel: Kernel) -> u128 {
        let Some(mut region) = self.with_forced_queens() else { return 0 };
        let every_row = |other: &Self, test: fn(u64, u64) -> bool| {
            region.row_masks.iter().zip(&other.row_masks).all(|(&mask, &other_mask)| test(mask, other_mask))
        };
        let contains_region = |other: &Self| every_row(other, |mask, other_mask| mask & !other_mask == 0);
        let overlaps_region = |other: &Self| every_row(other, |mask, other_mask| mask & other_mask != 0);
        if others.iter().any(contains_region) {
            return 0;
        }
        let Some(index) = others.iter().position(overlaps_region) else {
            let open_rows =
                (0..).zip(region.row_masks).filter(|&(row, _)| region.settled_rows >> row & 1 == 0);
            return kernel.count_solutions(&open_rows.collect::<Vec<_>>());
        };
        let mut solution_count = 0;
        for (row, &other_squares) in others[index].row_masks.iter().enumerate() {
            if region.row_masks[row] & !other_squares != 0 {
                let mut outside_other = region.clone();
                outside_other.row_masks[row] &= !other_squares;
                solution_count += outside_other.count_outside(&others[index + 1..], kernel);
                region.row_masks[row] &= other_squares;
            }
        }
        solution_count
    }

    /// Repeatedly places the queen of a row that has only one square left. Returns `None` if a row is left with no
    /// square.
    fn with_forced_queens(mut self) -> Option<Self> {
        while let Some((row, &squares)) = (0_u8..)
            .zip(&self.row_masks)
            .find(|&(row, squares)| self.settled_rows >> row & 1 == 0 && squares.count_ones() < 2)
        {
            let column = set_bit_positions(squares).next()?;
            for (other_row, squares) in
                (0..).zip(&mut self.row_masks).filter(|&(other_row, _)| other_row != row)
            {
                *squares &= !attack_mask(column, row.abs_diff(other_row));
            }
            self.settled_rows |= 1 << row;
        }
        Some(self)
    }
}
