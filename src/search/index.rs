//! Checkpoints along a search, so that any seek starts near its goal.

use serde::{Deserialize, Serialize};

use super::{Checkpoint, Estimate, Figures, Goal, Search};

/// At this many checkpoints, every second one is discarded. That keeps a 64 × 64 index under 24 MB.
const MAX_CHECKPOINTS: usize = 24_576;
/// The number of steps between checkpoints, until `MAX_CHECKPOINTS` is first reached.
const INITIAL_SPACING: u64 = 64;

/// Checkpoints of one search, from its start to the furthest step explored (the frontier), in bounded memory.
///
/// ```
/// use queens::search::{Goal, Index, Search, Setup};
///
/// let mut index = Index::new(Search::new(Setup::default()));
/// while !index.extend(&Goal::End, 10_000) {}
/// assert_eq!(index.total().map(|total| total.steps), Some(17_868));
/// assert_eq!(index.seek(&Goal::Route(1)).step(), 982);
/// ```
#[derive(Clone, Debug)]
pub struct Index {
    initial_search: Search,
    frontier: Search,
    checkpoints: Vec<Checkpoint>,
    /// Discarded checkpoints are freed one at a time, since freeing thousands at once would delay a frame.
    discarded_checkpoints: Vec<Checkpoint>,
    /// The minimum number of steps between two checkpoints.
    checkpoint_spacing: u64,
    estimate: Estimate,
}

/// New checkpoints, to be merged into another index of the same search on another thread or in a web worker.
#[derive(Serialize, Deserialize)]
pub(crate) struct IndexUpdate {
    checkpoints: Vec<Checkpoint>,
    /// `None` for a local search, which has no checkpoints.
    frontier: Option<Checkpoint>,
}

impl Index {
    /// An empty index for the same setup as `search`.
    pub fn new(search: Search) -> Self {
        let initial_search =
            if search.step() == 0 { search } else { Search::new((**search.setup()).clone()) };
        Self {
            estimate: initial_search.as_tree().map(|_| Estimate::of(&initial_search)).unwrap_or_default(),
            frontier: initial_search.clone(),
            initial_search,
            checkpoints: Vec::new(),
            discarded_checkpoints: Vec::new(),
            checkpoint_spacing: INITIAL_SPACING,
        }
    }

    /// The search at step 0.
    pub fn start(&self) -> &Search {
        &self.initial_search
    }

    /// The search at the furthest step known.
    pub fn frontier(&self) -> &Search {
        &self.frontier
    }

    /// The figures of the whole search, once they are known.
    pub fn total(&self) -> Option<Figures> {
        self.frontier.is_finished().then(|| self.frontier.figures())
    }

    /// The estimated size of a whole tree search, for use until [`Self::total`] is known. It is zero for a local
    /// search.
    pub fn estimate(&self) -> &Estimate {
        &self.estimate
    }

    /// The checkpoints, in order.
    pub fn checkpoints(&self) -> &[Checkpoint] {
        &self.checkpoints
    }

    /// Moves the frontier towards the goal for about as long as `max_cost` steps take. Returns whether it reached the
    /// goal or the end.
    pub fn extend(&mut self, goal: &Goal, max_cost: u64) -> bool {
        let mut cost_spent = 0;
        while !self.frontier.is_finished() && !self.frontier.has_reached(goal) {
            if cost_spent >= max_cost {
                return false;
            }
            // A subtree that mirrors a counted one can be skipped at no cost. Stop at the next checkpoint anyway, since
            // a later seek from an earlier checkpoint would have to count that subtree.
            let next_checkpoint_step = self.frontier.step().saturating_add(self.checkpoint_spacing);
            cost_spent += self.frontier.approach_and_return_cost(
                goal,
                (self.checkpoint_spacing / 64).min(max_cost),
                next_checkpoint_step,
            );
            self.checkpoint_frontier_if_due();
        }
        true
    }

    /// Moves the frontier to `search` if that is further on. `search` must have the same setup.
    pub fn absorb(&mut self, search: &Search) {
        if search.step() > self.frontier.step() {
            self.frontier = search.clone();
            self.checkpoint_frontier_if_due();
        }
    }

    /// The checkpoints after `step`, and the frontier.
    pub(crate) fn changes_since(&self, step: u64) -> IndexUpdate {
        let first_new_index = self.checkpoints.partition_point(|checkpoint| checkpoint.figures.steps <= step);
        IndexUpdate {
            checkpoints: self.checkpoints[first_new_index..].to_vec(),
            frontier: self.frontier.as_tree().map(|tree| tree.checkpoint()),
        }
    }

    /// Adds the checkpoints of an update that are beyond the frontier.
    pub(crate) fn merge(&mut self, update: IndexUpdate) {
        for checkpoint in update.checkpoints {
            if self.is_checkpoint_due(checkpoint.figures.steps) {
                self.push(checkpoint);
            }
        }
        if let (Some(initial_tree_search), Some(frontier)) = (self.initial_search.as_tree(), update.frontier)
        {
            self.absorb(&Search::Tree(initial_tree_search.restored_to(&frontier)));
        }
    }

    /// Like [`Self::extend`], and also returns the new checkpoints and frontier.
    pub(crate) fn extend_and_report(&mut self, goal: &Goal, max_cost: u64) -> (bool, IndexUpdate) {
        let step_before = self.frontier.step();
        let is_done = self.extend(goal, max_cost);
        (is_done, self.changes_since(step_before))
    }

    /// The search at the last known point before the goal.
    pub fn before(&self, goal: &Goal) -> Search {
        if !self.frontier.has_reached(goal) {
            return self.frontier.clone();
        }
        let Some(initial_tree_search) = self.initial_search.as_tree() else {
            return self.initial_search.clone();
        };
        let is_before = |checkpoint: &Checkpoint| match goal {
            // These goals are paths to a node. Which of two paths comes first depends on the order of each node's
            // children, so the search has to be restored from the checkpoint to compare them.
            Goal::Enter(_) | Goal::Leave(_) => !initial_tree_search.restored_to(checkpoint).has_reached(goal),
            _ => !goal.is_met_by(checkpoint.figures),
        };
        match self.checkpoints[..self.checkpoints.partition_point(is_before)].last() {
            Some(checkpoint) => Search::Tree(initial_tree_search.restored_to(checkpoint)),
            None => self.initial_search.clone(),
        }
    }

    /// The search at the goal, or at its end if it stops short. Beyond the frontier this can take any length of time.
    pub fn seek(&self, goal: &Goal) -> Search {
        let mut search = self.before(goal);
        search.seek(goal);
        search
    }

    /// The memory that the checkpoints take, in bytes.
    pub fn bytes(&self) -> usize {
        let heap_bytes =
            |checkpoint: &Checkpoint| checkpoint.path.len() + size_of_val(&*checkpoint.nodes_per_depth);
        (self.checkpoints.capacity() + self.discarded_checkpoints.capacity()) * size_of::<Checkpoint>()
            + self.checkpoints.iter().chain(&self.discarded_checkpoints).map(heap_bytes).sum::<usize>()
    }

    fn is_checkpoint_due(&self, step: u64) -> bool {
        step >= self.checkpoints.last().map_or(0, |last| last.figures.steps) + self.checkpoint_spacing
    }

    fn checkpoint_frontier_if_due(&mut self) {
        if let Some(tree) =
            self.frontier.as_tree().filter(|tree| self.is_checkpoint_due(tree.figures().steps))
        {
            self.push(tree.checkpoint());
        }
    }

    fn push(&mut self, checkpoint: Checkpoint) {
        if self.checkpoints.len() == MAX_CHECKPOINTS {
            self.checkpoint_spacing =
                (checkpoint.figures.steps / (MAX_CHECKPOINTS as u64 / 2)).max(self.checkpoint_spacing + 1);
            let mut next_step_to_keep = 0;
            let is_too_close = |checkpoint: &mut Checkpoint| {
                if checkpoint.figures.steps < next_step_to_keep {
                    return true;
                }
                next_step_to_keep = checkpoint.figures.steps + self.checkpoint_spacing;
                false
            };
            self.discarded_checkpoints.extend(self.checkpoints.extract_if(.., is_too_close));
        }
        self.discarded_checkpoints.pop();
        self.checkpoints.push(checkpoint);
    }
}
