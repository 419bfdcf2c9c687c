//! Finds the boards that a log prints as grids, whether or not they have all their queens.

use std::ops::RangeInclusive;

use crate::puzzle::{
    Conventions,
    read::{BoardCandidate, BoardForm, Scanner, normalise_text},
};

/// The smallest side of a grid. A smaller square of symbols among a log's lines is more likely something else.
const MIN_GRID_SIDE: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PrintedGrid {
    /// The text lines that the grid covers, numbered from 1.
    pub line_numbers: RangeInclusive<usize>,
    pub side: usize,
    /// Each queen's x and y.
    pub queens: Vec<[i32; 2]>,
}

/// Every grid in a text, in order of appearance.
pub(crate) fn printed_grids(text: &str, conventions: &Conventions) -> Vec<PrintedGrid> {
    Scanner::new(&normalise_text(text)).filter_map(|candidate| grid_of(&candidate, conventions)).collect()
}

fn grid_of(candidate: &BoardCandidate, conventions: &Conventions) -> Option<PrintedGrid> {
    let BoardForm::Grid(grid) = &candidate.form else { return None };
    let queens =
        grid.answer_queens(conventions).into_iter().map(|queen| [queen.x().into(), queen.y().into()]);
    let line_numbers = candidate.line_number..=candidate.line_number + candidate.text.matches('\n').count();
    (grid.side() >= MIN_GRID_SIDE).then(|| PrintedGrid {
        line_numbers,
        side: grid.side(),
        queens: queens.collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_partly_filled_grid_is_found_with_its_line_numbers() {
        let grids = printed_grids("Step 1\n. Q . .\n. . . .\n. . . .\n. . . .\n", &Conventions::default());
        assert_eq!(grids, [PrintedGrid { line_numbers: 2..=5, side: 4, queens: vec![[1, 0]] }]);
    }
}
