/// How certain it is that some text is a board. A weaker match is used only if the text has no stronger one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Confidence {
    /// Names of squares within a sentence, or numbers that may have nothing to do with a board.
    Weak,
    /// A position that is set apart from the surrounding text, but lacks a queen on some row or column.
    PartialBoard,
    /// A drawn grid, or a position with a queen on every row or column.
    FullBoard,
}
