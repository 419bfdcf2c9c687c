//! On a symmetric board each subtree has a mirror image with the same totals, so only one of each pair is counted.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use super::figures::SubtreeTotals;
use crate::search::{Pruning, Rules};

/// The maximum depth of a cached subtree's root. It is enough for 17 × 17. Deeper subtrees are too many to cache,
/// and a search that large never runs long enough to reach their mirror images.
const MAX_CACHED_ROOT_DEPTH: usize = 5;
/// The cost of skipping a cached subtree, including the checkpoint after it, in units of the time of one step.
const CACHE_HIT_COST: u64 = 256;

/// A cache of counted subtrees whose mirror image the search has not reached yet. All cursors of a search share it.
#[derive(Debug, Default)]
pub(crate) struct MirrorCache(Mutex<BTreeMap<u64, SubtreeTotals>>);

impl MirrorCache {
    /// The subtree at `path`: from the cache if its mirror image was counted, or else from `count_subtree`.
    pub(crate) fn get_or_count(
        &self,
        rules: &Rules,
        path: impl Iterator<Item = u8>,
        count_subtree: impl FnOnce() -> SubtreeTotals,
    ) -> SubtreeTotals {
        let Some(key) = cache_key(rules, path) else { return count_subtree() };
        let lock_cache = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let cached = lock_cache().remove(&key);
        cached
            .map(|mirror_image| SubtreeTotals { cost: mirror_image.cost.min(CACHE_HIT_COST), ..mirror_image })
            .unwrap_or_else(|| {
                let subtree = count_subtree();
                lock_cache().insert(key, subtree.clone());
                subtree
            })
    }
}

/// The cache key: the smaller of the path and its mirror image, one byte per index. `None` if the subtree is not worth
/// caching.
fn cache_key(rules: &Rules, path: impl Iterator<Item = u8>) -> Option<u64> {
    let size = rules.setup.size();
    // `max_open_lines` is the height of the subtrees that are counted in one go.
    let subtree_root_depth = rules.tree_height() - SubtreeTotals::max_open_lines(rules);
    let is_line_symmetric =
        |line| rules.unblocked_mask(line).reverse_bits() >> (64 - size.get()) == rules.unblocked_mask(line);
    // Arc consistency removes squares in index order and stops once a line has none, so a subtree and its mirror image
    // can differ in their number of `Event::Strike` steps.
    let mirror_has_same_totals = matches!(
        rules.pruning,
        Pruning::TestEachSquare | Pruning::RuleOutInFirstLine | Pruning::LookAhead(_)
    );
    if !(mirror_has_same_totals
        && subtree_root_depth <= MAX_CACHED_ROOT_DEPTH
        && rules.givens.is_empty()
        && size.lines().all(is_line_symmetric))
    {
        return None;
    }
    let mut path_length = 0;
    let mut packed_path = 0;
    let mut packed_mirror = 0;
    for index in path {
        path_length += 1;
        packed_path = packed_path << 8 | u64::from(index);
        packed_mirror = packed_mirror << 8 | u64::from(size.get() - 1 - index);
    }
    (path_length == subtree_root_depth).then(|| u64::min(packed_path, packed_mirror))
}
