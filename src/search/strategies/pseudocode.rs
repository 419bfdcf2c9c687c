//! The pseudocode that several strategies share. Each function returns a piece of pseudocode, and most are named for
//! what that piece says. The pseudocode names and numbers rows and columns as the board's labels do.

use strum::{IntoStaticStr, VariantArray};

use crate::{
    search::Setup,
    text::{Argument, Message, Named, message},
};

/// What a line of code in a listing does. A program in `assets/listings` tags it with a comment such as `@place`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Default, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum LineRole {
    /// The first line of the search's code, which is highlighted at step 0.
    #[default]
    Entry,
    /// Reports a solution.
    Solution,
    /// Gives up on a board that cannot be improved or completed.
    DeadEnd,
    /// Loops over the squares to try.
    Loop,
    /// Tests a square, a move or a full board.
    Test,
    /// Places a queen.
    Place,
    /// Makes the recursive call.
    Call,
    /// Takes a queen back.
    Remove,
    /// Moves a queen, in a local search.
    Move,
}

pub(crate) struct PseudocodeLine {
    /// The number of levels of indentation.
    pub indent: usize,
    pub role: Option<LineRole>,
    pub text: Message,
}

pub(super) fn pseudocode_line(
    indent: usize,
    role: impl Into<Option<LineRole>>,
    text: Message,
) -> PseudocodeLine {
    PseudocodeLine { indent, role: role.into(), text }
}

/// The name of the variable that holds an index within a row or column.
pub(super) fn index_variable_name(setup: &Setup) -> Message {
    setup.scan().other().axis_name()
}

/// The function heading of a search that fills the board's lines in order.
pub(super) fn solve_function_heading(setup: &Setup) -> PseudocodeLine {
    pseudocode_line(0, LineRole::Entry, message!("pseudocode-solve-line", line = setup.scan().axis_name()))
}

pub(super) fn return_if_full(setup: &Setup) -> PseudocodeLine {
    let condition = board_is_full_condition(setup);
    pseudocode_line(1, LineRole::Solution, message!("pseudocode-return-if-full", condition))
}

/// The opening pseudocode of a search that tests only full boards.
pub(super) fn heading_and_full_board_test(setup: &Setup, test: Message) -> Vec<PseudocodeLine> {
    vec![
        solve_function_heading(setup),
        pseudocode_line(1, None, message!("pseudocode-if", condition = board_is_full_condition(setup))),
        pseudocode_line(2, LineRole::Test, test),
        pseudocode_line(2, LineRole::Solution, message!("pseudocode-return-solution")),
    ]
}

fn board_is_full_condition(setup: &Setup) -> Message {
    message!(
        "pseudocode-board-is-full",
        notation = Argument::Notation,
        line = setup.scan().axis_name(),
        scan = setup.scan()
    )
}

pub(super) fn loop_over_every_index(setup: &Setup) -> PseudocodeLine {
    let heading = message!(
        "pseudocode-for-every-index",
        index = index_variable_name(setup),
        notation = Argument::Notation,
        scan = setup.scan()
    );
    loop_in_value_order(setup, heading)
}

/// A loop's heading, together with the order in which the loop tries the squares.
pub(super) fn loop_in_value_order(setup: &Setup, heading: Message) -> PseudocodeLine {
    let text = message!("pseudocode-loop", heading, values = setup.values().name());
    pseudocode_line(1, LineRole::Loop, text)
}

/// The loop body of a search that fills the board's lines in order: place, recurse and take back.
pub(super) fn place_recurse_and_remove_lines(setup: &Setup) -> [PseudocodeLine; 3] {
    loop_body_with_call(message!(
        "pseudocode-solve-next-line",
        notation = Argument::Notation,
        line = setup.scan().axis_name(),
        scan = setup.scan()
    ))
}

fn loop_body_with_call(recursive_call: Message) -> [PseudocodeLine; 3] {
    let place = message!("pseudocode-place", notation = Argument::Notation);
    [
        pseudocode_line(2, LineRole::Place, place),
        pseudocode_line(2, LineRole::Call, recursive_call),
        pseudocode_line(2, LineRole::Remove, message!("pseudocode-take-back")),
    ]
}

/// The complete pseudocode of a strategy that tracks the free squares of every row or column without a queen.
/// `propagation` is pseudocode that rules out more squares, and goes before the dead-end test.
pub(super) fn look_ahead_pseudocode(
    setup: &Setup,
    propagation: Vec<PseudocodeLine>,
    row_or_column_choice: Message,
) -> Vec<PseudocodeLine> {
    let scan = setup.scan();
    let heading =
        message!("pseudocode-for-free-index", index = index_variable_name(setup), line = scan.axis_name());
    let mut code_lines = vec![
        pseudocode_line(0, LineRole::Entry, message!("pseudocode-solve-free")),
        pseudocode_line(1, LineRole::Solution, message!("pseudocode-return-if-none-open", scan)),
    ];
    code_lines.extend(propagation);
    code_lines.extend([
        pseudocode_line(1, LineRole::DeadEnd, message!("pseudocode-return-if-any-empty", scan)),
        pseudocode_line(1, None, row_or_column_choice),
        loop_in_value_order(setup, heading),
    ]);
    code_lines.extend(loop_body_with_call(message!("pseudocode-solve-with-fewer-free")));
    code_lines
}

/// The statement that chooses the first row or column without a queen.
pub(super) fn choose_first_open_line(setup: &Setup) -> Message {
    let scan = setup.scan();
    message!("pseudocode-choose-first-open", line = scan.axis_name(), scan)
}

pub(super) fn fill_at_random(setup: &Setup) -> PseudocodeLine {
    let text = message!("pseudocode-fill-at-random", scan = setup.scan());
    pseudocode_line(1, LineRole::Place, text)
}
