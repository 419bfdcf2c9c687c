//! Each strategy is one module, which states what it can do, its words and its listings.

mod backtrack;
mod definition;
mod forward_check;
mod mark;
mod min_conflicts;
mod mrv;
mod names;

pub(crate) use definition::{LineOrder, Listings, Method, PlacedQueen, Pruning, TreeMethod};
pub use min_conflicts::{MAX_MOVES, MAX_STARTS};
pub use names::Strategy;

impl Strategy {
    pub(crate) fn definition(self) -> &'static definition::Definition {
        match self {
            Self::Backtrack => &backtrack::DEFINITION,
            Self::Mark => &mark::DEFINITION,
            Self::ForwardCheck => &forward_check::DEFINITION,
            Self::Mrv => &mrv::DEFINITION,
            Self::MinConflicts => &min_conflicts::DEFINITION,
        }
    }

    /// Its name on screen.
    pub(crate) fn title(self) -> &'static str {
        self.definition().title
    }

    /// Whether it walks a search tree, and so finds every solution.
    pub fn is_tree(self) -> bool {
        matches!(self.definition().method, Method::Tree(_))
    }

    /// Whether it keeps track of the free squares of every open line.
    pub fn looks_ahead(self) -> bool {
        matches!(self.definition().method, Method::Tree(TreeMethod { pruning: Pruning::LookAhead(_), .. }))
    }
}
