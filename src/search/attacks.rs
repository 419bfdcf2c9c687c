/// Bit masks of the lines, indices and diagonals that hold a queen.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct AttackMasks {
    pub occupied_lines: u64,
    pub occupied_indices: u64,
    /// The diagonals on which `index + line` is constant. A queen sets bit `index + line`.
    sum_diagonals: u128,
    /// The diagonals on which `index − line` is constant. A queen sets bit `index − line + 63`.
    difference_diagonals: u128,
}

impl AttackMasks {
    pub(super) fn with_queen(self, line: u8, index: u8) -> Self {
        Self {
            occupied_lines: self.occupied_lines | 1 << line,
            occupied_indices: self.occupied_indices | 1 << index,
            sum_diagonals: self.sum_diagonals | 1 << (index + line),
            difference_diagonals: self.difference_diagonals | 1 << (index + 63 - line),
        }
    }

    /// Removes a queen. It must not attack any other queen, since the bit that the two share would be cleared.
    pub(super) fn without_queen(self, line: u8, index: u8) -> Self {
        let queen = Self::default().with_queen(line, index);
        Self {
            occupied_lines: self.occupied_lines ^ queen.occupied_lines,
            occupied_indices: self.occupied_indices ^ queen.occupied_indices,
            sum_diagonals: self.sum_diagonals ^ queen.sum_diagonals,
            difference_diagonals: self.difference_diagonals ^ queen.difference_diagonals,
        }
    }

    /// A mask of the attacked indices of `line`, which must have no queen.
    pub(super) fn attacked_indices_in(&self, line: u8) -> u64 {
        self.occupied_indices
            | (self.sum_diagonals >> line) as u64
            | (self.difference_diagonals >> (63 - line)) as u64
    }
}

/// A mask of the indices that a queen at `index` attacks in a line that is `distance` lines away.
pub(super) fn attack_mask(index: u8, distance: u8) -> u64 {
    let queen_bit = 1 << index;
    queen_bit | queen_bit << distance | queen_bit >> distance
}
