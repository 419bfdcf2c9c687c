//! The remaining squares (the domain) of each line without a queen, and arc consistency between them.

use super::attacks::attack_mask;
use crate::puzzle::set_bit_positions;

/// A queen attacks at most this many squares of another line, so a larger domain cannot eliminate anything.
const MAX_ATTACKED_PER_LINE: u32 = 3;

/// The removal of a square from its domain, because it attacks every remaining square of `cause_line`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Strike {
    pub line: u8,
    pub index: u8,
    pub cause_line: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct Domains {
    /// A bit for each line without a queen.
    open_line_mask: u64,
    /// For each line, a mask of its remaining indices.
    remaining_masks: [u64; 64],
}

impl Domains {
    pub(super) fn new(open_line_mask: u64, remaining_mask_of: impl Fn(u8) -> u64) -> Self {
        let mut remaining_masks = [0; 64];
        for line in set_bit_positions(open_line_mask) {
            remaining_masks[usize::from(line)] = remaining_mask_of(line);
        }
        Self { open_line_mask, remaining_masks }
    }

    /// The lines without a queen, each with a mask of its remaining indices.
    pub(crate) fn open_lines(&self) -> impl Iterator<Item = (u8, u64)> {
        set_bit_positions(self.open_line_mask).map(|line| (line, self.remaining_masks[usize::from(line)]))
    }

    pub(super) fn square_count(&self) -> u32 {
        self.open_lines().map(|(_, remaining)| remaining.count_ones()).sum()
    }

    pub(super) fn first_line_with_empty_domain(&self) -> Option<u8> {
        self.open_lines().find_map(|(line, remaining)| (remaining == 0).then_some(line))
    }

    /// The number of remaining squares in other lines that a queen at `index` of `line` would attack.
    pub(crate) fn count_attacked_from(&self, line: u8, index: u8) -> u32 {
        let others = self.open_lines().filter(|&(other, _)| other != line);
        others
            .map(|(other, remaining)| (remaining & attack_mask(index, other.abs_diff(line))).count_ones())
            .sum()
    }

    /// Places a queen on a line. Returns the number of squares tested against it.
    pub(super) fn place(&mut self, line: u8, index: u8) -> u32 {
        self.open_line_mask &= !(1 << line);
        let test_count = self.square_count();
        for other in set_bit_positions(self.open_line_mask) {
            self.remaining_masks[usize::from(other)] &= !attack_mask(index, other.abs_diff(line));
        }
        test_count
    }

    pub(super) fn strike(&mut self, Strike { line, index, .. }: Strike) {
        self.remaining_masks[usize::from(line)] &= !(1 << index);
    }

    /// Runs the arc consistency algorithm AC-3 until a domain is empty or nothing more can be removed. Returns the
    /// number of squares tested.
    pub(super) fn propagate(&mut self, mut on_strike: impl FnMut(Strike)) -> u32 {
        let mut pending_lines =
            if self.first_line_with_empty_domain().is_some() { 0 } else { self.open_line_mask };
        let mut square_count = self.square_count();
        let mut test_count = 0;
        while let Some(cause_line) = set_bit_positions(pending_lines).next() {
            pending_lines ^= 1 << cause_line;
            let cause_domain = self.remaining_masks[usize::from(cause_line)];
            test_count += square_count - cause_domain.count_ones();
            if cause_domain.count_ones() > MAX_ATTACKED_PER_LINE {
                continue;
            }
            for line in set_bit_positions(self.open_line_mask ^ 1 << cause_line) {
                let remaining = &mut self.remaining_masks[usize::from(line)];
                let struck_mask = set_bit_positions(cause_domain).fold(*remaining, |struck_mask, index| {
                    struck_mask & attack_mask(index, line.abs_diff(cause_line))
                });
                for index in set_bit_positions(struck_mask) {
                    on_strike(Strike { line, index, cause_line });
                }
                *remaining ^= struck_mask;
                if *remaining == 0 {
                    return test_count;
                }
                square_count -= struck_mask.count_ones();
                pending_lines |= u64::from(struck_mask != 0) << line;
            }
        }
        test_count
    }
}
