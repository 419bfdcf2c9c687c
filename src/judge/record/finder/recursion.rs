//! Which of a program's calls are recursive.

use std::collections::HashSet;

use crate::{judge::record::event::RecorderEvent, puzzle::Scan};

/// A function is recursive if it is among this many of its own nearest callers.
const MAX_CALLERS_CHECKED: usize = 8;

/// A function's name and number of parameters. The name alone is not enough: in Java, the entry point is often an
/// overload of the recursive method.
type Signature = (Box<str>, usize);

fn signature(name: &str, arguments: &str) -> Signature {
    (name.into(), arguments.split_terminator(", ").count())
}

/// Follows the calls in a run, and knows which functions call themselves.
#[derive(Clone, Default)]
pub(in crate::judge::record) struct RecursionTracker {
    recursive_functions: HashSet<Signature>,
    /// Whether each level of the recursion is a row or a column, according to its parameter names.
    pub scan: Scan,
    /// For each call on the stack, whether its function is recursive.
    is_recursive_by_stack_frame: Vec<bool>,
    /// The number of recursive calls on the stack.
    recursion_depth: usize,
}

impl RecursionTracker {
    pub(in crate::judge::record) fn of(events: &[RecorderEvent]) -> Self {
        let mut tracker = Self::default();
        let mut stack = Vec::new();
        for event in events {
            match event {
                RecorderEvent::Call { name, arguments, .. } => {
                    let callee = signature(name, arguments);
                    if !tracker.recursive_functions.contains(&callee)
                        && stack.iter().rev().take(MAX_CALLERS_CHECKED).any(|caller| *caller == callee)
                    {
                        tracker.recursive_functions.insert(callee.clone());
                        let arguments = arguments.to_lowercase();
                        let has_argument_name_containing = |word| {
                            arguments
                                .split(", ")
                                .any(|argument| argument.contains(word) && argument.contains('='))
                        };
                        if has_argument_name_containing("col")
                            && !has_argument_name_containing("row")
                            && !has_argument_name_containing("cols")
                        {
                            tracker.scan = Scan::Columns;
                        }
                    }
                    stack.push(callee);
                }
                RecorderEvent::Return { .. } => {
                    stack.pop();
                }
                _ => {}
            }
        }
        tracker
    }

    pub(in crate::judge::record) fn has_recursive_function(&self) -> bool {
        !self.recursive_functions.is_empty()
    }

    /// Updates the stack. For a call or return of a recursive function, returns the number of recursive calls that
    /// enclose it.
    pub(in crate::judge::record) fn track_event(&mut self, event: &RecorderEvent) -> Option<usize> {
        match event {
            RecorderEvent::Call { name, arguments, .. } => {
                let is_recursive = self.recursive_functions.contains(&signature(name, arguments));
                self.is_recursive_by_stack_frame.push(is_recursive);
                self.recursion_depth += usize::from(is_recursive);
                is_recursive.then(|| self.recursion_depth - 1)
            }
            RecorderEvent::Return { .. } => {
                let is_recursive = self.is_recursive_by_stack_frame.pop()?;
                self.recursion_depth -= usize::from(is_recursive);
                is_recursive.then_some(self.recursion_depth)
            }
            _ => None,
        }
    }
}
