use crate::words::named_enum;

named_enum! {
    /// A way to search.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Strategy as "strategy" {
        /// Tests each square of the lowest open line against the queens.
        #[default]
        Backtrack = "backtrack",
        /// Marks the line's attacked squares first, and visits only the free ones.
        Mark = "mark",
        /// As `Mark`, but turns back as soon as any open line has no free square.
        ForwardCheck = "forward-check",
        /// As `ForwardCheck`, but takes the open line with the fewest free squares.
        Mrv = "mrv",
        /// Local search: fills the board, then moves attacked queens.
        MinConflicts = "min-conflicts",
    }
}
