//! The search tree at one step, laid out. Only unfolded nodes are ever computed.

use std::collections::HashSet;

use crate::{
    puzzle::{Square, bits},
    search::{Kind, Node, Rules, TreeSearch},
};

/// Which nodes to show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unfolding {
    /// Whether finished subtrees are open, unless toggled.
    pub all: bool,
    /// The paths of the finished subtrees that the user opened or closed.
    pub toggled: HashSet<Vec<u8>>,
    /// Whether rejected squares show as leaves.
    pub pruned: bool,
}

/// How far the search has come with a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Done,
    /// Its queen is on the board.
    OnPath,
    /// A free square that has not had its turn.
    Waiting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Its children, if it has any, are shown.
    Open,
    /// A finished subtree, shown as one mark.
    Folded,
    /// A finished node with no free square below it.
    DeadEnd,
    Solution,
    /// A rejected square.
    Pruned,
}

#[derive(Clone, Copy, Debug)]
pub struct TreeNode {
    /// The parent's place in [`TreeLayout::nodes`]. The root is its own parent.
    pub parent: usize,
    pub depth: u8,
    /// From the left edge, in units of the least distance between two nodes.
    pub x: f32,
    /// The root has none.
    pub square: Option<Square>,
    pub index: u8,
    pub progress: Progress,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, Default)]
pub struct TreeLayout {
    /// Parents before their children.
    pub nodes: Vec<TreeNode>,
    pub width: f32,
    /// Whether subtrees were left folded to keep within [`Self::MAX_NODES`].
    pub is_cut_short: bool,
}

/// The leftmost and rightmost node at each depth of a subtree, measured from its root.
type Outline = Vec<(f32, f32)>;

impl TreeLayout {
    /// Enough for 8 × 8 with its rejected squares.
    pub const MAX_NODES: usize = 20_000;

    pub fn new(search: &TreeSearch, unfolding: &Unfolding) -> Self {
        let current: Vec<u8> = search.path().collect();
        let mut builder = Builder { search, unfolding, current, path: Vec::new(), layout: Self::default() };
        let root = search.rules().root();
        let outcome = if root.kind == Kind::Solution { Outcome::Solution } else { Outcome::Open };
        let progress = Progress::OnPath;
        builder.layout.nodes.push(TreeNode {
            parent: 0,
            depth: 0,
            x: 0.0,
            square: None,
            index: 0,
            progress,
            outcome,
        });
        let outline = builder.open(&root, progress);

        let mut layout = builder.layout;
        let left = outline.iter().map(|&(left, _)| left).fold(0.0, f32::min);
        layout.width = outline.iter().map(|&(_, right)| right).fold(0.0, f32::max) - left;
        layout.nodes[0].x = -left;
        for at in 1..layout.nodes.len() {
            layout.nodes[at].x += layout.nodes[layout.nodes[at].parent].x;
        }
        layout
    }

    /// The node at `at` and its ancestors, from the root's child down.
    pub fn lineage(&self, at: usize) -> Vec<TreeNode> {
        let upward = std::iter::successors(Some(self.nodes[at]), |node| Some(self.nodes[node.parent]));
        let mut lineage: Vec<TreeNode> = upward.take_while(|node| node.depth > 0).collect();
        lineage.reverse();
        lineage
    }

    /// The indices that lead from the root to the node at `at`.
    pub fn path(&self, at: usize) -> Vec<u8> {
        self.lineage(at).iter().map(|node| node.index).collect()
    }
}

struct Builder<'a> {
    search: &'a TreeSearch,
    unfolding: &'a Unfolding,
    current: Vec<u8>,
    path: Vec<u8>,
    layout: TreeLayout,
}

impl Builder<'_> {
    /// Adds the children of the newest node, each as near to its left neighbour as their outlines allow.
    fn open(&mut self, node: &Node, progress: Progress) -> Outline {
        let rules: &Rules = self.search.rules();
        let (parent, depth) = (self.layout.nodes.len() - 1, self.path.len());
        let (mut below, mut children) = (Outline::new(), Vec::new());
        let shows_pruned = self.unfolding.pruned && matches!(node.kind, Kind::Branch(_));
        for index in bits(if shows_pruned { rules.allowed(node.line()) } else { node.free }) {
            let progress = if progress == Progress::Done { progress } else { self.progress_of(index) };
            let child = (node.free >> index & 1 == 1).then(|| rules.child(node, index));
            if child.is_none() && progress == Progress::Waiting && rules.shows_tests() {
                continue;
            }
            self.path.push(index);
            let outcome = child.as_ref().map_or(Outcome::Pruned, |child| self.outcome_of(child, progress));
            let square = Some(rules.setup.scan().square(node.line(), index));
            let at = self.layout.nodes.len();
            self.layout.nodes.push(TreeNode {
                parent,
                depth: depth as u8 + 1,
                x: 0.0,
                square,
                index,
                progress,
                outcome,
            });
            let opens = progress != Progress::Waiting && matches!(outcome, Outcome::Open | Outcome::DeadEnd);
            let outline = child.filter(|_| opens).map(|child| self.open(&child, progress));
            self.layout.nodes[at].x = place_beside(&mut below, outline.as_deref().unwrap_or(&[(0.0, 0.0)]));
            children.push(at);
            self.path.pop();
        }
        let middle = below.first().map_or(0.0, |(left, right)| (left + right) / 2.0);
        children.into_iter().for_each(|at| self.layout.nodes[at].x -= middle);
        [(0.0, 0.0)]
            .into_iter()
            .chain(below.into_iter().map(|(left, right)| (left - middle, right - middle)))
            .collect()
    }

    /// How far the search is with a child of the node on the current path that is being opened.
    fn progress_of(&self, index: u8) -> Progress {
        match self.current.get(self.path.len()) {
            Some(&on_path) if index == on_path => Progress::OnPath,
            Some(&on_path) if index < on_path => Progress::Done,
            None if self.search.latest_index() >= Some(index) => Progress::Done,
            _ => Progress::Waiting,
        }
    }

    fn outcome_of(&mut self, node: &Node, progress: Progress) -> Outcome {
        let is_wanted = || self.unfolding.all != self.unfolding.toggled.contains(&self.path);
        match (progress, node.kind) {
            (Progress::Waiting, _) => Outcome::Open,
            (_, Kind::Solution) => Outcome::Solution,
            (Progress::OnPath, _) => Outcome::Open,
            (_, Kind::DeadEnd(_)) => Outcome::DeadEnd,
            _ if !is_wanted() && (node.free != 0 || self.unfolding.pruned) => Outcome::Folded,
            _ if self.layout.nodes.len() >= TreeLayout::MAX_NODES => {
                self.layout.is_cut_short = true;
                Outcome::Folded
            }
            _ if node.free == 0 => Outcome::DeadEnd,
            _ => Outcome::Open,
        }
    }
}

/// Puts a subtree to the right of those outlined so far, and says where its root goes.
fn place_beside(all: &mut Outline, subtree: &[(f32, f32)]) -> f32 {
    let x = all.iter().zip(subtree).map(|(&(_, right), &(left, _))| right + 1.0 - left).fold(0.0, f32::max);
    for (depth, &(left, right)) in subtree.iter().enumerate() {
        match all.get_mut(depth) {
            Some(level) => level.1 = x + right,
            None => all.push((x + left, x + right)),
        }
    }
    x
}
