//! A run of the user's program, or a log, as a list of steps. Unlike a built-in search, it may break any rule.

use std::sync::Arc;

use super::{
    chunks::ChunkedList,
    variables::{VariableText, Variables},
};
use crate::{
    puzzle::Square,
    search::{BoardSetup, Figures},
    text::Message,
};

pub(crate) const MAX_STEPS: usize = 5_000_000;
/// A seek replays at most this many steps.
pub(super) const STEPS_PER_CHECKPOINT: usize = 256;

/// What a step does. A square may be off the board, and a negative number wraps around: -1 is 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepAction {
    Place(Square),
    Remove(Square),
    /// A removal from a square that has no queen.
    RemoveFromEmptySquare(Square),
    Reject(Square),
    Move {
        from: Square,
        to: Square,
    },
    Solution,
    /// The row or column with this index has no free square left.
    DeadEnd(u8),
}

/// What the program did that made a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum StepCause {
    /// A change of just this queen.
    #[default]
    OwnChange,
    /// A change that implies several steps, as when a queen is overwritten.
    LargerChange,
    /// The return of the call that placed the queen. The program leaves her in its variable, and ignores her.
    Return,
    /// A local search started afresh.
    Restart,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub action: StepAction,
    pub cause: StepCause,
    /// The number of squares that this step counts as tested.
    pub tested_square_count: u8,
    /// The depth of the node that this step enters, or 0 if it enters none.
    pub(super) entered_node_depth: u8,
    /// The line number in the user's file, or 0 if it is unknown.
    pub source_line: u32,
    /// The index of the call that this step was taken in.
    pub(super) call_index: u32,
    /// The index of that call's integer variables in `Recording::call_variables`.
    pub(super) call_variables_index: u32,
    /// The node that the search is in after this step.
    pub(super) node_index: u32,
}

/// A node of the search tree: a placement, and all that happens until its queen is taken back.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RecordedNode {
    pub(super) parent: u32,
    pub depth: u8,
    /// The step that places the node's queen.
    pub(super) entry_step: u32,
    /// The step that removes the node's queen, or 0 while the queen is on the board.
    pub(super) exit_step: u32,
}

impl RecordedNode {
    pub(crate) fn entry_step(self) -> u64 {
        self.entry_step.into()
    }

    pub(crate) fn exit_step(self) -> Option<u64> {
        (self.exit_step > 0).then_some(self.exit_step.into())
    }
}

/// One function call in the user's program. Call 0 is the top level.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProgramCall {
    pub(super) parent: u32,
    /// The index of the innermost call of a recursive function, counting this call. That call must remove the queens
    /// that this call places.
    pub(super) innermost_recursive_call: u32,
    /// The call as it is shown: `solve(board, row = 2)`.
    pub text: Box<str>,
    /// The caller's integer variables: `col = 3`.
    pub caller_variables: Box<str>,
}

/// The board and the counts after some step.
#[derive(Clone, Debug, Default)]
pub(crate) struct RecordedState {
    /// The queens, in the order placed.
    pub queens: Vec<Square>,
    pub figures: Figures,
    pub nodes_per_depth: Vec<u64>,
}

impl RecordedState {
    pub(in crate::judge) fn apply(&mut self, step: &Step) {
        self.figures.steps += 1;
        self.figures.tested += u64::from(step.tested_square_count);
        match step.action {
            StepAction::Place(square) => {
                self.queens.push(square);
                self.figures.placed += 1;
            }
            StepAction::Remove(square) => {
                if let Some(index) = self.queens.iter().rposition(|&queen| queen == square) {
                    self.queens.remove(index);
                }
                self.figures.removed += 1;
            }
            StepAction::Move { from, to } => {
                for queen in self.queens.iter_mut().filter(|queen| **queen == from) {
                    *queen = to;
                }
                self.figures.moved += 1;
            }
            StepAction::Solution => self.figures.routes += 1,
            StepAction::RemoveFromEmptySquare(_) | StepAction::Reject(_) | StepAction::DeadEnd(_) => {}
        }
        if let depth @ 1.. = usize::from(step.entered_node_depth) {
            self.nodes_per_depth.resize(self.nodes_per_depth.len().max(depth + 1), 0);
            self.nodes_per_depth[depth] += 1;
        }
    }
}

/// The first wrong step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub step: u64,
    /// The line number in the user's file, or 0 if it is unknown.
    pub source_line: u32,
    pub explanation: Message,
    /// A queen that should have been removed.
    pub unremoved_queen: Option<Square>,
    /// A square that should have been tried.
    pub skipped_square: Option<Square>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Recording {
    /// The file's name.
    pub title: Arc<str>,
    /// Shared by all snapshots of a growing log.
    pub board: Arc<BoardSetup>,
    /// The program's numbers for its first column and its first row.
    pub coordinate_base: [u8; 2],
    pub mistake: Option<Mistake>,
    /// Whether more steps may come.
    pub is_growing: bool,
    /// Whether the run went on after the last step that is kept.
    pub ends_before_run: bool,
    /// The state after the last step.
    pub last_state: RecordedState,
    /// For a local search, the number of attacking pairs after each step from the first, or `None` where the step
    /// is only on the way to one of the program's boards. Otherwise it is empty.
    pub conflicts_by_step: Vec<Option<u16>>,
    pub(super) variables: Variables,
    pub(super) steps: ChunkedList<Step>,
    pub(super) nodes: ChunkedList<RecordedNode>,
    pub(super) calls: ChunkedList<ProgramCall>,
    /// Texts such as `col = 3`. The first is empty.
    pub(super) call_variables: ChunkedList<Box<str>>,
    pub(super) checkpoints: ChunkedList<RecordedState>,
}

impl Recording {
    pub(crate) fn step_count(&self) -> u64 {
        self.last_state.figures.steps
    }

    /// The step with this number, counting from 1.
    pub(crate) fn step(&self, number: u64) -> Option<&Step> {
        (1..=self.step_count()).contains(&number).then(|| &self.steps[number as usize - 1])
    }

    /// Whether the run moves the queens of a full board, and so has no search tree.
    pub(crate) fn is_local_search(&self) -> bool {
        !self.conflicts_by_step.is_empty()
    }

    /// The number of attacking pairs after a step of a local search, if the program had that board.
    pub(crate) fn conflicts_at(&self, step: u64) -> Option<u16> {
        *self.conflicts_by_step.get(step.checked_sub(1)? as usize)?
    }

    /// The program's board and flags, as they are at a step.
    pub(crate) fn variables_at(&self, step: u64) -> Vec<VariableText> {
        self.variables.texts_at(step, self.board.size())
    }

    pub(crate) fn root(&self) -> RecordedNode {
        self.nodes[0]
    }

    /// The nodes that the search is in after this step, the root first.
    pub(crate) fn nodes_from_root(&self, step: u64) -> Vec<RecordedNode> {
        let innermost = self.nodes[self.step(step).map_or(0, |step| step.node_index as usize)];
        let parent = |node: &RecordedNode| (node.depth > 0).then(|| self.nodes[node.parent as usize]);
        let mut path: Vec<RecordedNode> = std::iter::successors(Some(innermost), parent).collect();
        path.reverse();
        path
    }

    /// The steps that place or reject a queen directly below a node, as their number, their square and, for a
    /// placement, the child node.
    pub(crate) fn children(
        &self,
        parent: RecordedNode,
    ) -> impl Iterator<Item = (u64, Square, Option<RecordedNode>)> {
        let mut step_number = parent.entry_step();
        let last_step = parent.exit_step().unwrap_or(self.step_count());
        std::iter::from_fn(move || {
            while step_number < last_step {
                step_number += 1;
                let step = self.step(step_number)?;
                match step.action {
                    StepAction::Reject(square) => return Some((step_number, square, None)),
                    StepAction::Place(square) if step.entered_node_depth > 0 => {
                        let child = self.nodes[step.node_index as usize];
                        step_number = child.exit_step().unwrap_or(last_step);
                        return Some((child.entry_step(), square, Some(child)));
                    }
                    _ => {}
                }
            }
            None
        })
    }

    pub(crate) fn is_solution(&self, node: RecordedNode) -> bool {
        self.step(node.entry_step() + 1).is_some_and(|step| step.action == StepAction::Solution)
    }

    /// The integer variables of the call that a step was taken in: `col = 3`.
    pub(crate) fn call_variables(&self, step: &Step) -> &str {
        &self.call_variables[step.call_variables_index as usize]
    }

    /// The calls that a step was taken in, the innermost first.
    pub(crate) fn call_stack(&self, step: &Step) -> impl Iterator<Item = &ProgramCall> {
        let call_indices =
            std::iter::successors(Some(step.call_index), |&call| Some(self.calls[call as usize].parent));
        call_indices.take_while(|&call| call > 0).map(|call| &self.calls[call as usize])
    }
}
