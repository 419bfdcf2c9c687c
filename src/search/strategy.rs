use strum::{IntoStaticStr, VariantArray};

/// A search algorithm. The variants are in teaching order. An open line is a row or column that has no queen yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Strategy {
    /// Tries a queen on every square of the first open line, and tests only full boards.
    BruteForce,
    /// As `BruteForce`, but never uses a row or a column twice.
    Permutations,
    /// Tests each square of the first open line against the queens.
    #[default]
    Backtrack,
    /// Marks the line's attacked squares first, and visits only the free ones.
    Mark,
    /// As `Mark`, but backtracks as soon as any open line has no free square.
    ForwardCheck,
    /// Minimum remaining values: as `ForwardCheck`, but takes the open line with the fewest free squares.
    Mrv,
    /// Arc consistency (AC-3): as `ForwardCheck`, but also removes each square that attacks every remaining square of
    /// another open line.
    Ac3,
    /// Local search: makes a move that lowers the number of attacking pairs, until no move does.
    HillClimb,
    /// Local search: tries random moves, and takes a worse one with a probability that falls with the temperature.
    Anneal,
    /// Local search: fills the board, then moves attacked queens.
    MinConflicts,
}
