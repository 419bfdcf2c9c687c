//! Puts probes into a program's text. Every line keeps its number.
//!
//! Python and Java have parsers of their own, which their recorders use, so here they get only the probes in their
//! tests.

#[cfg(not(target_arch = "wasm32"))]
mod c;
mod changes;
mod javascript;
mod watches;

use crate::{
    judge::source::{Rewriter, SyntaxTree},
    options::Language,
};

/// `watches_tests` also makes the program report the values in its tests, and the turns of its loops.
pub(super) fn instrumented_source(text: &str, language: Language, watches_tests: bool) -> String {
    let tree = SyntaxTree::new(text, language);
    let mut rewriter = Rewriter::new(text);
    match language {
        #[cfg(not(target_arch = "wasm32"))]
        Language::C | Language::Cpp => c::add_probes(&tree, &mut rewriter),
        Language::JavaScript => javascript::add_probes(&tree, &mut rewriter),
        _ => {}
    }
    if watches_tests {
        watches::add_probes(&tree, &mut rewriter);
    }
    rewriter.finish()
}
