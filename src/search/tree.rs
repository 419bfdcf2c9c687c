//! The cursor of the tree strategies. Its state determines both its successor and its predecessor.

use std::sync::Arc;

use super::{Checkpoint, Event, Figures, Kind, Node, Rules, Setup, count::Subtree};
use crate::puzzle::Square;

/// One call of the recursive search.
#[derive(Clone, Copy, Debug)]
struct Frame {
    node: Node,
    /// The bits of `node.visits` that have had their event. Below the top, the highest is the frame's queen.
    visited: u64,
}

impl Frame {
    fn latest(&self) -> Option<u8> {
        self.visited.checked_ilog2().map(|index| index as u8)
    }
}

/// A depth-first search, stopped between two events.
#[derive(Clone, Debug)]
pub struct TreeSearch {
    rules: Arc<Rules>,
    /// The calls below the current one, the root first.
    callers: Vec<Frame>,
    top: Frame,
    figures: Figures,
    nodes_per_depth: Vec<u64>,
}

impl TreeSearch {
    pub(super) fn at_root(rules: Arc<Rules>) -> Self {
        let root = rules.root();
        let mut nodes_per_depth = vec![0; rules.height() + 1];
        nodes_per_depth[0] = 1;
        Self {
            callers: Vec::with_capacity(rules.height()),
            top: Frame { node: root, visited: 0 },
            figures: Figures { tested: root.tested_on_entry.into(), ..Figures::default() },
            nodes_per_depth,
            rules,
        }
    }

    /// What is searched, and how.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.rules.setup
    }

    /// The work done so far.
    pub fn figures(&self) -> Figures {
        // The checks made on entering the root belong to step 1.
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

    /// The index of each queen within its line, in the order placed: the way from the root to here.
    pub fn path(&self) -> impl Iterator<Item = u8> + '_ {
        self.callers.iter().filter_map(Frame::latest)
    }

    /// The search's own queens in the order placed.
    pub fn placed(&self) -> impl Iterator<Item = Square> + '_ {
        self.callers.iter().filter_map(|frame| self.latest_square(frame))
    }

    /// Whether no event is left.
    pub fn is_finished(&self) -> bool {
        self.callers.is_empty() && self.top.visited == self.top.node.visits
    }

    /// Whether the latest event was a solution.
    pub fn is_at_solution(&self) -> bool {
        self.top.node.kind == Kind::Solution && self.top.visited != 0
    }

    /// Whether the latest event was a rejection.
    pub fn is_at_rejection(&self) -> bool {
        matches!(self.top.node.kind, Kind::Branch(_))
            && self.top.latest().is_some_and(|index| self.top.node.free >> index & 1 == 0)
    }

    /// Takes one step, unless the search is finished.
    #[inline]
    pub fn forward(&mut self) -> bool {
        let waiting = self.top.node.visits & !self.top.visited;
        if waiting == 0 {
            let Some(caller) = self.callers.pop() else { return false };
            self.top = caller;
            self.figures.removed += 1;
        } else {
            let index = waiting.trailing_zeros() as u8;
            self.top.visited |= 1 << index;
            match self.top.node.kind {
                Kind::Branch(_) => {
                    self.figures.tested += u64::from(self.rules.shows_tests());
                    if self.top.node.free >> index & 1 == 1 {
                        self.call(index);
                        self.figures.placed += 1;
                        self.figures.tested += u64::from(self.top.node.tested_on_entry);
                        self.nodes_per_depth[self.callers.len()] += 1;
                    }
                }
                Kind::Solution => self.figures.routes += 1,
                Kind::DeadEnd(_) => {}
            }
        }
        self.figures.steps = self.figures.steps.strict_add(1);
        true
    }

    /// Undoes one step, unless the search is at its start.
    pub fn back(&mut self) -> bool {
        match self.top.latest() {
            Some(index) if self.top.node.free >> index & 1 == 1 => {
                self.call(index);
                self.top.visited = self.top.node.visits;
                self.figures.removed -= 1;
            }
            Some(_) => self.unvisit(),
            None => {
                let Some(caller) = self.callers.pop() else { return false };
                self.nodes_per_depth[self.callers.len() + 1] -= 1;
                self.figures.placed -= 1;
                self.figures.tested -= u64::from(self.top.node.tested_on_entry);
                self.top = caller;
                self.unvisit();
            }
        }
        self.figures.steps -= 1;
        true
    }

    /// The event that led here. Step 0 has none.
    pub fn event(&self) -> Option<Event> {
        let Some(square) = self.latest_square(&self.top) else {
            return self.latest_square(self.callers.last()?).map(Event::Place);
        };
        Some(match self.top.node.kind {
            Kind::Solution => Event::Solution { route: self.figures.routes },
            Kind::DeadEnd(line) => Event::DeadEnd { line },
            Kind::Branch(_) if self.is_at_rejection() => {
                let mut queens = self.rules.givens.iter().copied().chain(self.placed());
                queens.find_map(|by| Some(Event::Reject { square, by, along: by.attacks(square)? }))?
            }
            Kind::Branch(_) => Event::Remove(square),
        })
    }

    fn latest_square(&self, frame: &Frame) -> Option<Square> {
        Some(self.rules.setup.scan().square(frame.node.line(), frame.latest()?))
    }

    #[inline(always)]
    fn call(&mut self, index: u8) {
        self.callers.push(self.top);
        self.top = Frame { node: self.rules.child(&self.top.node, index), visited: 0 };
    }

    fn unvisit(&mut self) {
        self.top.visited &= !self.top.latest().map_or(0, |index| 1 << index);
        match self.top.node.kind {
            Kind::Branch(_) => self.figures.tested -= u64::from(self.rules.shows_tests()),
            Kind::Solution => self.figures.routes -= 1,
            Kind::DeadEnd(_) => {}
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The node of each call in progress, the root first.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.callers.iter().chain([&self.top]).map(|frame| &frame.node)
    }

    pub(crate) fn node(&self) -> &Node {
        &self.top.node
    }

    /// The index of the current call's latest event, if it has had one.
    pub(crate) fn latest_index(&self) -> Option<u8> {
        self.top.latest()
    }

    /// The current node, if none of its events has happened yet.
    pub(super) fn fresh_node(&self) -> Option<&Node> {
        (self.top.visited == 0).then_some(&self.top.node)
    }

    /// The figures once everything below the fresh current node has happened.
    pub(super) fn figures_after(&self, below: &Subtree) -> Figures {
        self.figures.plus(below.figures)
    }

    /// Passes over everything below the fresh current node.
    pub(super) fn skip(&mut self, below: &Subtree) {
        self.figures = self.figures_after(below);
        self.top.visited = self.top.node.visits;
        let deeper = &mut self.nodes_per_depth[self.callers.len() + 1..];
        deeper.iter_mut().zip(below.nodes_per_depth).for_each(|(nodes, more)| *nodes += more);
    }

    /// The state, in few bytes.
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            path: self.path().collect(),
            latest: self.top.latest(),
            figures: self.figures,
            nodes_per_depth: self.nodes_per_depth.as_slice().into(),
        }
    }

    /// This search at one of its own checkpoints.
    pub(super) fn restored(&self, checkpoint: &Checkpoint) -> Self {
        let mut search = Self::at_root(self.rules.clone());
        let visit_through =
            |frame: &mut Frame, index: u8| frame.visited = frame.node.visits & u64::MAX >> (63 - index);
        for &index in &checkpoint.path {
            visit_through(&mut search.top, index);
            search.call(index);
        }
        if let Some(index) = checkpoint.latest {
            visit_through(&mut search.top, index);
        }
        search.figures = checkpoint.figures;
        search.nodes_per_depth.copy_from_slice(&checkpoint.nodes_per_depth);
        search
    }
}
