/// How much like a board something is. The weaker count only where the text has nothing better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Strength {
    /// Squares in a sentence, or numbers that could be anything.
    Faint,
    /// It stands by itself, but does not reach every line of a board.
    Part,
    Whole,
}
