//! Adds code around parts of a source. The parts may be nested in each other.

use std::{cmp::Reverse, ops::Range};

use super::Node;

/// The order of insertions at one offset: what ends there comes first, from the inside, and then what starts there,
/// from the outside. Each has the length of its part, and the number of insertions before it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    Suffix(usize, usize),
    Prefix(Reverse<(usize, usize)>),
}

pub(in crate::judge) struct Rewriter<'a> {
    text: &'a str,
    insertions: Vec<(usize, Order, String)>,
    removals: Vec<Range<usize>>,
}

impl<'a> Rewriter<'a> {
    pub(in crate::judge) fn new(text: &'a str) -> Self {
        Self { text, insertions: Vec::new(), removals: Vec::new() }
    }

    /// Puts code before and after a part. Of two wrappings of the same part, the later is the outer.
    pub(in crate::judge) fn wrap(&mut self, span: Range<usize>, prefix: &str, suffix: &str) {
        let count = self.insertions.len();
        let (prefix, suffix) =
            if span.is_empty() { ([prefix, suffix].concat(), "") } else { (prefix.to_owned(), suffix) };
        self.insertions.push((span.start, Order::Prefix(Reverse((span.len(), count))), prefix));
        self.insertions.push((span.end, Order::Suffix(span.len(), count), suffix.to_owned()));
    }

    /// Puts statements at the start and the end of a block, which gets braces if it has none.
    pub(in crate::judge) fn wrap_block(&mut self, block: Node, prefix: &str, suffix: &str) {
        self.wrap(block.inner_span(), prefix, suffix);
        if !block.has_braces() {
            self.wrap(block.span(), "{", "}");
        }
    }

    pub(in crate::judge) fn replace(&mut self, span: Range<usize>, code: &str) {
        self.wrap(span.clone(), code, "");
        self.removals.push(span);
    }

    pub(in crate::judge) fn finish(mut self) -> String {
        self.insertions.sort();
        let mut rewritten = String::new();
        let mut copied_until = 0;
        for (offset, _, code) in &self.insertions {
            // A removal has insertions at both of its ends, so it covers this stretch wholly or not at all.
            if !self.removals.iter().any(|removal| removal.contains(&copied_until)) {
                rewritten += &self.text[copied_until..*offset];
            }
            rewritten += code;
            copied_until = *offset;
        }
        rewritten + &self.text[copied_until..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrappings_nest_in_whatever_order_they_are_made() {
        let mut rewriter = Rewriter::new("a+b;c");
        rewriter.wrap(0..3, "sum(", ")");
        rewriter.wrap(0..1, "[", "]");
        rewriter.wrap(0..3, "outer(", ")");
        rewriter.wrap(3..4, "<", ">");
        rewriter.replace(2..3, "x");
        assert_eq!(rewriter.finish(), "outer(sum([a]+x))<;>c");
    }
}
