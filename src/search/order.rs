//! The value order: the order in which the squares of a node's line are tried.

use super::{Node, Rules, ValueOrder};
use crate::puzzle::set_bit_positions;

/// The sort key of a square: its score under the value order, then its index.
pub(super) type Rank = (u32, u8);

impl Rules {
    /// The index in `index_mask` that comes first in the value order. The mask must not be empty.
    #[inline(always)]
    pub(crate) fn first_in_order(&self, node: &Node, index_mask: u64) -> u8 {
        match self.value_order {
            ValueOrder::Ascending => index_mask.trailing_zeros() as u8,
            _ => self.first_by_rank(node, index_mask),
        }
    }

    #[inline(never)]
    fn first_by_rank(&self, node: &Node, index_mask: u64) -> u8 {
        let rank = self.rank_function(node);
        set_bit_positions(index_mask).min_by_key(|&index| rank(index)).unwrap_or(0)
    }

    /// The index in `index_mask` that comes last in the value order.
    pub(super) fn last_in_order(&self, node: &Node, index_mask: u64) -> Option<u8> {
        if self.value_order == ValueOrder::Ascending {
            return index_mask.checked_ilog2().map(|index| index as u8);
        }
        let rank = self.rank_function(node);
        set_bit_positions(index_mask).max_by_key(|&index| rank(index))
    }

    /// A mask of the indices of the node's line that come no later than `last_index` in the value order.
    pub(crate) fn mask_up_to(&self, node: &Node, last_index: u8) -> u64 {
        if self.value_order == ValueOrder::Ascending {
            return u64::MAX >> (63 - last_index);
        }
        let rank = self.rank_function(node);
        let max_rank = rank(last_index);
        self.setup
            .size()
            .lines()
            .filter(|&index| rank(index) <= max_rank)
            .fold(0, |mask, index| mask | 1 << index)
    }

    /// The indices in `index_mask`, sorted in the value order.
    pub(crate) fn sorted_in_order(&self, node: &Node, index_mask: u64) -> Vec<u8> {
        let rank = self.rank_function(node);
        let mut indices = set_bit_positions(index_mask).collect::<Vec<_>>();
        indices.sort_by_cached_key(|&index| rank(index));
        indices
    }

    /// A function that gives the [`Rank`] of each index of the node's line.
    pub(super) fn rank_function(&self, node: &Node) -> impl Fn(u8) -> Rank + use<> {
        let value_order = self.value_order;
        let line = node.line();
        let last_index = self.setup.size().get() - 1;
        // A line's domain is the set of its squares that are still free.
        let domains =
            (value_order == ValueOrder::LeastConstraining).then(|| self.domains(node, node.strike_count));
        move |index| match &domains {
            Some(domains) => (domains.count_attacked_from(line, index), index),
            None if value_order == ValueOrder::MiddleOut => ((2 * index).abs_diff(last_index).into(), index),
            None => (0, index),
        }
    }
}
