//! The kinds of node in a syntax tree.

/// What a node is. The comments list its children, and say what its label is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::judge) enum Kind {
    /// Statements. Every body is a block, with braces or without.
    Block,
    /// The condition, the body, and perhaps the `else` block.
    If,
    /// The condition and the body.
    While,
    /// The condition and the body, although the body comes first in the text.
    DoWhile,
    /// The initialiser, the condition, the step and the body.
    For,
    /// The variable, the collection and the body.
    ForEach,
    /// A call of a macro such as `rep(i, n)`, and the body.
    MacroLoop,
    /// The value, if there is one.
    Return,
    /// `break` or `continue`.
    Jump,
    /// The expression.
    ExpressionStatement,
    /// The declarators. The label is the type that they share.
    Declaration,
    /// Any brackets, and perhaps an `Initializer`. The label is the name.
    Declarator,
    /// The value after a declarator's `=`.
    Initializer,
    /// The parameters, and the body, which for a lambda may be an expression. The label is the name, if there is one.
    Function,
    /// The label is the name.
    Parameter,
    /// The blocks of a class, `switch` or `try`, and nothing for any other statement.
    OtherStatement,

    Name,
    Number,
    /// A string or a character.
    Text,
    /// The operand. The label is the operator, or a cast.
    Prefix,
    /// The operand. The label is `++` or `--`.
    Postfix,
    /// The two operands. The label is the operator.
    Binary,
    /// The target and the value. The label is `=`, `+=` or the like.
    Assignment,
    /// The condition and the two values.
    Conditional,
    /// The collection and the `Brackets`.
    Index,
    /// The function and the `Brackets`.
    Call,
    /// The object. The label is the member's name.
    Member,
    /// The items in brackets of any shape. The label is the opening bracket.
    Brackets,
    /// Items with commas between them, and no brackets of their own.
    Tuple,
    /// One `for` of a Python comprehension: the variable, the collection, and any conditions.
    Comprehension,
    /// A part that is left out, as in `for (;;)`.
    Empty,
    Other,
}
