//! One small change of a program's source.

use std::ops::Range;

use crate::judge::source::Rewriter;

/// How unlikely it is that a student made the mistake which an edit undoes. If edits of two lines both work, the less
/// likely one usually makes up for the mistake in the other.
pub(super) type Cost = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Position {
    Instead,
    /// The new text is a statement that goes before the one in the span.
    Before,
    After,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Splice {
    pub span: Range<usize>,
    pub position: Position,
    pub text: String,
}

#[derive(Clone, Debug)]
pub(super) struct Edit {
    /// The line that is at fault if this edit works.
    pub line_number: u32,
    pub cost: Cost,
    pub splices: Vec<Splice>,
}

impl Edit {
    pub(super) fn apply(&self, rewriter: &mut Rewriter) {
        for Splice { span, position, text } in &self.splices {
            match position {
                Position::Instead => rewriter.replace(span.clone(), text),
                Position::Before => rewriter.wrap(span.clone(), text, ""),
                Position::After => rewriter.wrap(span.clone(), "", text),
            }
        }
    }

    pub(super) fn applied_to(&self, source: &str) -> String {
        let mut rewriter = Rewriter::new(source);
        self.apply(&mut rewriter);
        rewriter.finish()
    }
}
