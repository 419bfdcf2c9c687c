/// How certain it is that some text is a board. A weaker match is used only if the text has no stronger one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Confidence {
    /// Squares in a sentence, or numbers that could be anything.
    Weak,
    /// Set apart from other text, but without a queen on every line of the board.
    PartialBoard,
    /// A drawn grid, or a queen on every line of the board.
    FullBoard,
}
