//! The cursor of the tree strategies. Its state determines both the next step and the one before.

use std::sync::Arc;

use super::{
    Checkpoint, Event, Figures, Node, Rules, SearchNodeKind, Setup, Strike,
    subtree::{MirrorCache, SubtreeTotals},
};
use crate::puzzle::{Square, clashes};

/// One call of the recursive search.
#[derive(Clone, Copy, Debug)]
struct Frame {
    node: Node,
    /// A mask of the indices (positions within the node's line) that have been visited, out of `node.visit_mask`.
    visited_mask: u64,
    /// The most recently visited index. In a caller's frame, that is where its queen stands.
    latest_index: Option<u8>,
    /// How many squares arc consistency has ruled out so far, each in a `Strike` event. These precede the visits.
    strikes_done: u16,
}

impl Frame {
    fn new(node: Node) -> Self {
        Self { node, visited_mask: 0, latest_index: None, strikes_done: 0 }
    }

    /// Moves to the state just after the visits in `visited_mask`.
    fn set_visited(&mut self, visited_mask: u64, rules: &Rules) {
        self.visited_mask = visited_mask;
        self.latest_index = rules.last_in_order(&self.node, visited_mask);
        self.strikes_done = self.node.strike_count;
    }
}

/// A depth-first search, stopped between two events.
#[derive(Clone, Debug)]
pub struct TreeSearch {
    rules: Arc<Rules>,
    mirror_cache: Arc<MirrorCache>,
    /// The calls that led to the current one, the root first.
    callers: Vec<Frame>,
    current: Frame,
    figures: Figures,
    nodes_per_depth: Vec<u64>,
}

impl TreeSearch {
    pub(super) fn at_root(rules: Arc<Rules>) -> Self {
        let root = rules.root();
        let mut nodes_per_depth = vec![0; rules.tree_height() + 1];
        nodes_per_depth[0] = 1;
        Self {
            callers: Vec::with_capacity(rules.tree_height()),
            current: Frame::new(root),
            figures: Figures { tested: root.squares_tested_on_entry.into(), ..Figures::default() },
            nodes_per_depth,
            mirror_cache: Arc::default(),
            rules,
        }
    }

    /// What is searched, and how.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.rules.setup
    }

    /// The work done so far.
    pub fn figures(&self) -> Figures {
        // The squares tested on entering the root are counted from step 1.
        if self.figures.steps == 0 { Figures::default() } else { self.figures }
    }

    /// The nodes entered so far at each depth, the root first.
    pub fn nodes_per_depth(&self) -> &[u64] {
        &self.nodes_per_depth
    }

    /// The number of queens that the search has on the board.
    pub fn depth(&self) -> usize {
        self.callers.len()
    }

    /// The index of each queen within its line, in the order placed: the way from the root to the current node.
    pub fn path(&self) -> impl Iterator<Item = u8> + '_ {
        self.callers.iter().filter_map(|frame| frame.latest_index)
    }

    /// The queens that the search has placed, in order. The givens are not included.
    pub fn placed(&self) -> impl Iterator<Item = Square> + '_ {
        self.callers.iter().filter_map(|frame| self.latest_square(frame))
    }

    /// Whether no event is left.
    pub fn is_finished(&self) -> bool {
        self.callers.is_empty() && self.current.visited_mask == self.current.node.visit_mask
    }

    /// Whether the latest event was a solution.
    pub fn is_at_solution(&self) -> bool {
        self.current.node.kind == SearchNodeKind::Solution && self.current.visited_mask != 0
    }

    /// Whether the latest event was a `Reject`, a `Strike` or a `Clash`.
    pub fn is_at_rejection(&self) -> bool {
        match (self.current.latest_index, self.current.node.kind) {
            (None, _) => self.current.strikes_done > 0,
            (Some(index), SearchNodeKind::Branch(_)) => self.current.node.free_mask >> index & 1 == 0,
            (_, kind) => kind == SearchNodeKind::FullWithAttack,
        }
    }

    /// Takes one step, unless the search is finished. Returns whether it moved.
    #[inline]
    pub fn forward(&mut self) -> bool {
        let unvisited_mask = self.current.node.visit_mask & !self.current.visited_mask;
        if unvisited_mask == 0 {
            let Some(caller) = self.callers.pop() else { return false };
            self.current = caller;
            self.figures.removed += 1;
        } else if self.current.strikes_done < self.current.node.strike_count {
            self.current.strikes_done += 1;
        } else {
            let index = self.rules.first_in_order(&self.current.node, unvisited_mask);
            self.current.visited_mask |= 1 << index;
            self.current.latest_index = Some(index);
            match self.current.node.kind {
                SearchNodeKind::Branch(_) => {
                    self.figures.tested += u64::from(self.rules.has_step_for_each_test());
                    if self.current.node.free_mask >> index & 1 == 1 {
                        self.enter_child(index);
                        self.figures.placed += 1;
                        self.figures.tested += u64::from(self.current.node.squares_tested_on_entry);
                        self.nodes_per_depth[self.callers.len()] += 1;
                    }
                }
                SearchNodeKind::Solution => self.figures.routes += 1,
                SearchNodeKind::DeadEnd(_) | SearchNodeKind::FullWithAttack => {}
            }
        }
        self.figures.steps = self.figures.steps.strict_add(1);
        true
    }

    /// Undoes one step, unless the search is at its start. Returns whether it moved.
    pub fn back(&mut self) -> bool {
        match self.current.latest_index {
            Some(index) if self.current.node.free_mask >> index & 1 == 1 => {
                self.enter_child(index);
                self.current.set_visited(self.current.node.visit_mask, &self.rules);
                self.figures.removed -= 1;
            }
            Some(_) => self.undo_latest_visit(),
            None if self.current.strikes_done > 0 => self.current.strikes_done -= 1,
            None => {
                let Some(caller) = self.callers.pop() else { return false };
                self.nodes_per_depth[self.callers.len() + 1] -= 1;
                self.figures.placed -= 1;
                self.figures.tested -= u64::from(self.current.node.squares_tested_on_entry);
                self.current = caller;
                self.undo_latest_visit();
            }
        }
        self.figures.steps -= 1;
        true
    }

    /// The event of the current step. Step 0 has none.
    pub fn event(&self) -> Option<Event> {
        let Some(square) = self.latest_square(&self.current) else {
            let Some(strike_index) = self.current.strikes_done.checked_sub(1) else {
                return self.latest_square(self.callers.last()?).map(Event::Place);
            };
            let Strike { line, index, cause_line } = self.rules.strike(&self.current.node, strike_index)?;
            return Some(Event::Strike {
                square: self.rules.setup.scan().square(line, index),
                cause: cause_line,
            });
        };
        let mut queens = self.rules.givens.iter().copied().chain(self.placed());
        Some(match self.current.node.kind {
            SearchNodeKind::Solution => Event::Solution { route: self.figures.routes },
            SearchNodeKind::DeadEnd(line) => Event::DeadEnd { line },
            SearchNodeKind::FullWithAttack => {
                let (attacker, square, along) = clashes(&queens.collect::<Vec<_>>()).next()?;
                Event::Clash { square, by: attacker, along }
            }
            SearchNodeKind::Branch(_) if self.is_at_rejection() => queens
                .find_map(|queen| Some(Event::Reject { square, by: queen, along: queen.attacks(square)? }))?,
            SearchNodeKind::Branch(_) => Event::Remove(square),
        })
    }

    fn latest_square(&self, frame: &Frame) -> Option<Square> {
        Some(self.rules.setup.scan().square(frame.node.line(), frame.latest_index?))
    }

    #[inline(always)]
    fn enter_child(&mut self, index: u8) {
        self.callers.push(self.current);
        self.current = Frame::new(self.rules.child(&self.current.node, index));
    }

    fn undo_latest_visit(&mut self) {
        let visited_mask =
            self.current.visited_mask & !self.current.latest_index.map_or(0, |index| 1 << index);
        self.current.set_visited(visited_mask, &self.rules);
        match self.current.node.kind {
            SearchNodeKind::Branch(_) => {
                self.figures.tested -= u64::from(self.rules.has_step_for_each_test())
            }
            SearchNodeKind::Solution => self.figures.routes -= 1,
            SearchNodeKind::DeadEnd(_) | SearchNodeKind::FullWithAttack => {}
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn mirror_cache(&self) -> &MirrorCache {
        &self.mirror_cache
    }

    /// The node of each call in progress, the root first.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.callers.iter().chain([&self.current]).map(|frame| &frame.node)
    }

    pub(crate) fn node(&self) -> &Node {
        &self.current.node
    }

    /// The index most recently visited by the current call, if any.
    pub(crate) fn latest_index(&self) -> Option<u8> {
        self.current.latest_index
    }

    /// The index most recently visited by the call at `depth`, if any.
    pub(crate) fn latest_index_at_depth(&self, depth: usize) -> Option<u8> {
        self.callers.get(depth).unwrap_or(&self.current).latest_index
    }

    /// A mask of the indices that the current call has visited.
    pub(crate) fn visited_mask(&self) -> u64 {
        self.current.visited_mask
    }

    /// The number of the current node's `Strike` events that have happened.
    pub(crate) fn completed_strike_count(&self) -> u16 {
        self.current.strikes_done
    }

    /// Whether the search has finished the node at `path` (`true`) or not yet entered it (`false`). `None` while it
    /// is inside that node.
    pub(super) fn is_past_node(&self, path: &[u8]) -> Option<bool> {
        let follows_path = |depth: usize| {
            self.callers.get(depth).is_some_and(|frame| frame.latest_index == Some(path[depth]))
        };
        let depth = (0..path.len()).find(|&depth| !follows_path(depth))?;
        let frame = self.callers.get(depth).unwrap_or(&self.current);
        let path_index_bit = 1_u64.unbounded_shl(path[depth].into());
        Some(match frame.latest_index {
            Some(latest_index) if frame.node.visit_mask & path_index_bit == 0 => {
                self.rules.mask_up_to(&frame.node, latest_index) & path_index_bit != 0
            }
            _ => frame.visited_mask & path_index_bit != 0,
        })
    }

    /// The current node, if none of its events has happened yet.
    pub(super) fn node_if_just_entered(&self) -> Option<&Node> {
        (self.current.visited_mask == 0 && self.current.strikes_done == 0).then_some(&self.current.node)
    }

    /// The figures after the subtree of the current node, which must just have been entered.
    pub(super) fn figures_after(&self, subtree: &SubtreeTotals) -> Figures {
        self.figures.plus(subtree.figures)
    }

    /// Skips the subtree of the current node, which must just have been entered.
    pub(super) fn skip_subtree(&mut self, subtree: &SubtreeTotals) {
        self.figures = self.figures_after(subtree);
        self.current.set_visited(self.current.node.visit_mask, &self.rules);
        let deeper_node_counts = &mut self.nodes_per_depth[self.callers.len() + 1..];
        for (nodes, skipped_nodes) in deeper_node_counts.iter_mut().zip(subtree.nodes_per_depth) {
            *nodes += skipped_nodes;
        }
    }

    /// A compact snapshot of the current state.
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            path: self.path().collect(),
            latest_index: self.current.latest_index,
            strikes_done: self.current.strikes_done,
            figures: self.figures,
            nodes_per_depth: self.nodes_per_depth.as_slice().into(),
        }
    }

    /// A copy of this search at `checkpoint`, which must have been made by the same search.
    pub(super) fn restored_to(&self, checkpoint: &Checkpoint) -> Self {
        let mut search =
            Self { mirror_cache: self.mirror_cache.clone(), ..Self::at_root(self.rules.clone()) };
        let mark_visited_up_to = |frame: &mut Frame, index: u8| {
            frame.set_visited(frame.node.visit_mask & self.rules.mask_up_to(&frame.node, index), &self.rules)
        };
        for &index in &checkpoint.path {
            mark_visited_up_to(&mut search.current, index);
            search.enter_child(index);
        }
        if let Some(index) = checkpoint.latest_index {
            mark_visited_up_to(&mut search.current, index);
        }
        search.current.strikes_done = checkpoint.strikes_done;
        search.figures = checkpoint.figures;
        search.nodes_per_depth.copy_from_slice(&checkpoint.nodes_per_depth);
        search
    }
}
