//! The known numbers of solutions of an empty board.

use crate::puzzle::Size;

/// The number of solutions of each size, from 1 × 1 (OEIS A000170).
const SOLUTION_COUNTS: [u64; 19] = [
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2_680,
    14_200,
    73_712,
    365_596,
    2_279_184,
    14_772_512,
    95_815_104,
    666_090_624,
    4_968_057_848,
];
/// The number of symmetry classes of each size: rotations and reflections of a solution count as one (OEIS A002562).
const SYMMETRY_CLASS_COUNTS: [u64; 19] = [
    1,
    0,
    0,
    1,
    2,
    1,
    6,
    12,
    46,
    92,
    341,
    1_787,
    9_233,
    45_752,
    285_053,
    1_846_955,
    11_977_939,
    83_263_591,
    621_012_754,
];

/// The number of solutions, or of their symmetry classes, if the tables above reach this size.
pub(crate) fn published_total(size: Size, counts_symmetry_classes: bool) -> Option<u64> {
    let totals = if counts_symmetry_classes { &SYMMETRY_CLASS_COUNTS } else { &SOLUTION_COUNTS };
    totals.get(usize::from(size) - 1).copied()
}

/// The smallest size that has `total` solutions, or `total` symmetry classes.
pub(crate) fn size_with_published_total(total: u64, counts_symmetry_classes: bool) -> Option<Size> {
    let mut sizes = (1..=SOLUTION_COUNTS.len()).filter_map(|side| Size::new(side).ok());
    sizes.find(|&size| published_total(size, counts_symmetry_classes) == Some(total))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_totals_are_those_of_the_reference() {
        let rows = include_str!("../../../tests/reference/published.tsv").lines().skip(1);
        let column = |index| {
            rows.clone().map(|row| row.split('\t').nth(index).unwrap().parse().unwrap()).collect::<Vec<u64>>()
        };
        assert_eq!(column(1), SOLUTION_COUNTS);
        assert_eq!(column(2), SYMMETRY_CLASS_COUNTS);
    }
}
