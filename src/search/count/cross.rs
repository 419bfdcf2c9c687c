//! Counts solutions using all eight symmetries of the empty board.
//!
//! Every solution has a queen in each of the two rows and two columns around the middle. Those queens are its *cross*.
//! Symmetric crosses have equally many completions, so only one of each symmetry class is counted. Any four lines
//! that the symmetries exchange would work, but queens near the middle attack the most squares: with the edge lines,
//! the search has more than twice as many nodes.

use super::region::Region;
use crate::puzzle::{Size, Square, Symmetry, clashes};

/// The queens of the two middle rows (upper, lower) and the two middle columns (left, right), each as its index within
/// its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct MiddleCross([u8; 4]);

impl MiddleCross {
    /// The lexicographically smallest cross of each class.
    pub(crate) fn class_representatives(size: Size) -> Vec<Self> {
        let side = usize::from(size);
        let mut crosses = Vec::new();
        // In the smallest cross of a class, the queen nearest to an edge is in the left half of the upper row.
        for top in 0..size.get().div_ceil(2) {
            let indices = || top..size.get() - top;
            for (bottom, left) in indices().flat_map(|bottom| indices().map(move |left| (bottom, left))) {
                let candidates = indices().map(|right| Self([top, bottom, left, right]));
                crosses.extend(
                    candidates.filter(|cross| cross.is_legal(size) && cross.is_smallest_of_class(size)),
                );
            }
        }
        // Similar crosses take similar time, so shuffle them to keep the estimate of the remaining time steady.
        crosses.sort_by_cached_key(|cross| {
            cross.0.iter().fold(0, |hash, &index| hash * side + usize::from(index)).wrapping_mul(0x9E37_79B9)
                as u32
        });
        crosses
    }

    /// The cross's queens: three if one stands where two of the lines meet, else four.
    pub(crate) fn queens(self, size: Size) -> Vec<Square> {
        let mut queens = self.squares(size).to_vec();
        queens.sort_unstable();
        queens.dedup();
        queens
    }

    /// The number of crosses in this cross's symmetry class.
    pub(crate) fn class_size(self, size: Size) -> u128 {
        8 / self.self_symmetries(size).count() as u128
    }

    /// The number of symmetry classes among the cross's completions that lie in any of `transformed_puzzles`. By
    /// Burnside's lemma, that is the mean, over the symmetries that leave the cross unchanged, of the number of
    /// completions that the symmetry leaves unchanged.
    pub(super) fn count_solution_classes(
        self,
        completion_count: u128,
        size: Size,
        transformed_puzzles: &[Region],
    ) -> u128 {
        let symmetric_completion_counts = self.self_symmetries(size).map(|symmetry| match symmetry {
            Symmetry::Identity => completion_count,
            _ => count_symmetric_completions(&mut self.queens(size), symmetry, size, transformed_puzzles),
        });
        symmetric_completion_counts.sum::<u128>() * self.class_size(size) / 8
    }

    fn squares(self, size: Size) -> [Square; 4] {
        let [top, bottom, left, right] = self.0;
        let (low_line, high_line) = middle_line_pair(size);
        [
            Square::new(top, low_line),
            Square::new(bottom, high_line),
            Square::new(low_line, left),
            Square::new(high_line, right),
        ]
    }

    fn is_legal(self, size: Size) -> bool {
        clashes(&self.squares(size)).next().is_none()
    }

    fn is_smallest_of_class(self, size: Size) -> bool {
        Symmetry::ALL.into_iter().all(|symmetry| self.transformed(symmetry, size) >= self)
    }

    /// The symmetries that map the cross onto itself.
    fn self_symmetries(self, size: Size) -> impl Iterator<Item = Symmetry> {
        Symmetry::ALL.into_iter().filter(move |&symmetry| self.transformed(symmetry, size) == self)
    }

    /// The cross that `symmetry` maps this cross to.
    fn transformed(self, symmetry: Symmetry, size: Size) -> Self {
        let mut indices = [0; 4];
        let (low_line, high_line) = middle_line_pair(size);
        for queen in self.squares(size).map(|queen| symmetry.apply(queen, size)) {
            let (x, y) = (queen.x(), queen.y());
            let line_memberships =
                [(y == low_line, x), (y == high_line, x), (x == low_line, y), (x == high_line, y)];
            for (slot, (is_on_line, index_in_line)) in line_memberships.into_iter().enumerate() {
                if is_on_line {
                    indices[slot] = index_in_line;
                }
            }
        }
        Self(indices)
    }
}

/// The two lines nearest to the middle that are each other's mirror image.
fn middle_line_pair(size: Size) -> (u8, u8) {
    (size.get() / 2 - 1, size.get().div_ceil(2))
}

/// Counts the completions of `queens` that `symmetry` maps onto themselves. Each queen is placed together with all
/// its images under `symmetry`, so the tree is tiny.
fn count_symmetric_completions(
    queens: &mut Vec<Square>,
    symmetry: Symmetry,
    size: Size,
    transformed_puzzles: &[Region],
) -> u128 {
    if !transformed_puzzles.iter().any(|region| region.can_place_queens(queens)) {
        return 0;
    }
    let Some(y) = size.lines().find(|&y| queens.iter().all(|queen| queen.y() != y)) else { return 1 };
    let queen_count = queens.len();
    let mut completion_count = 0;
    for first_queen in size.lines().map(|x| Square::new(x, y)) {
        let mut image = first_queen;
        while queens.iter().all(|queen| queen.attacks(image).is_none()) {
            queens.push(image);
            image = symmetry.apply(image, size);
            if image == first_queen {
                completion_count += count_symmetric_completions(queens, symmetry, size, transformed_puzzles);
                break;
            }
        }
        queens.truncate(queen_count);
    }
    completion_count
}
