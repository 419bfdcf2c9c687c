//! Reads a log: a program's output that shows the steps of its search. The steps are lines of text such as `place 2 1`,
//! or else boards that are printed as the search goes. Other output may come between them.

mod line;
mod output;
mod progress;
mod step_list;

use line::LoggedStep;
pub(super) use output::MAX_OUTPUT_BYTES;
use output::OtherOutput;
pub(super) use progress::IntermediateBoards;
use step_list::LoggedBoard;
pub(super) use step_list::{LogForm, LogItem, StepList, to_zero_based};

use super::StepAction;
use crate::{
    judge::answer::Checker,
    puzzle::{Conventions, PairOrder, SquareSet},
    text::shortened_to_one_line,
};

const MAX_STACK_DEPTH: usize = 200;
/// The number of lines that are examined to decide whether a text is a log.
const MAX_LINES_TO_DETECT_LOG: usize = 200;
const MAX_BYTES_TO_DETECT_LOG: usize = 64 << 10;
/// The number of printed boards that are examined to decide whether they show a board being filled.
const MAX_BOARDS_TO_DETECT_LOG: usize = 8;

/// How a log's input ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LogEnd {
    /// All lines were read, although steps beyond the limit are not kept.
    Complete,
    /// The log was stopped, or reading it failed.
    Interrupted,
}

/// The lines read so far, as one list of steps for each [`LogForm`], and the remaining output.
pub(super) struct Log {
    trace_steps: StepList,
    word_steps: StepList,
    grid_steps: StepList,
    pair_steps: StepList,
    list_steps: StepList,
    conventions: Conventions,
    call_stack: Vec<String>,
    squares_that_had_a_queen: SquareSet,
    /// Queens that a trace names as attackers without having placed them.
    pub unplaced_attackers: SquareSet,
    /// Whether the log is a trace that does not start at its first step.
    pub lacks_first_steps: bool,
    line_count: u32,
    /// The number of the last line of text that stated a step, such as `place 2 1`.
    last_explicit_step_line_number: u32,
    non_step_output: OtherOutput,
}

impl Log {
    pub(super) fn new(conventions: &Conventions) -> Self {
        Self {
            trace_steps: StepList::new(LogForm::Trace),
            word_steps: StepList::new(LogForm::Words),
            grid_steps: StepList::new(LogForm::Grids),
            pair_steps: StepList::new(LogForm::Pairs),
            list_steps: StepList::new(LogForm::Lists),
            conventions: conventions.clone(),
            call_stack: Vec::new(),
            squares_that_had_a_queen: SquareSet::default(),
            unplaced_attackers: SquareSet::default(),
            lacks_first_steps: false,
            line_count: 0,
            last_explicit_step_line_number: 0,
            non_step_output: OtherOutput::default(),
        }
    }

    /// The step list of the most informative form that the log uses. Grids are preferred to lists and pairs, unless
    /// they are so few that they are probably only the solutions.
    pub(super) fn best_step_list(&self) -> &StepList {
        let Self { trace_steps, word_steps, grid_steps, pair_steps, list_steps, .. } = self;
        let has_few_grids = grid_steps.step_count * (grid_steps.max_board_side() + 3)
            < list_steps.step_count.max(pair_steps.step_count);
        if trace_steps.step_count > 0 {
            trace_steps
        } else if word_steps.has_placements() {
            word_steps
        } else if grid_steps.step_count > 0 && !has_few_grids {
            grid_steps
        } else if pair_steps.step_count > 0 && 2 * pair_steps.step_count >= list_steps.step_count {
            pair_steps
        } else {
            list_steps
        }
    }

    /// The printed boards that show steps of a search, if there are any.
    pub(super) fn intermediate_boards(&self, checker: &Checker) -> Option<IntermediateBoards> {
        [&self.grid_steps, &self.pair_steps, &self.list_steps]
            .into_iter()
            .find_map(|step_list| IntermediateBoards::of(step_list, checker))
    }

    /// The number of the last line of text that states a step, or that is part of one of `intermediate_boards`.
    pub(super) fn last_step_line_number(&self, intermediate_boards: Option<&IntermediateBoards>) -> u32 {
        self.last_explicit_step_line_number
            .max(intermediate_boards.map_or(0, IntermediateBoards::last_line_number))
    }

    /// Whether a board starts after `line_number`. A bare `[]` does not count as a list, since a log of pairs
    /// also ends with `[]`.
    pub(super) fn has_board_after(&self, line_number: u32) -> bool {
        [&self.grid_steps, &self.pair_steps, &self.list_steps].iter().any(|step_list| {
            match step_list.items.last() {
                Some(LogItem::Board(board)) => {
                    *board.line_numbers.start() > line_number
                        && (step_list.max_board_side() > 0 || step_list.form == LogForm::Pairs)
                }
                _ => false,
            }
        })
    }

    pub(super) fn pair_order(&self) -> PairOrder {
        line::pair_order(&self.conventions)
    }

    pub(super) fn has_explicit_steps(&self) -> bool {
        self.trace_steps.step_count > 0 || self.word_steps.has_placements()
    }

    pub(super) fn has_too_much_output(&self) -> bool {
        self.non_step_output.is_full()
    }

    /// The output with the steps blanked out, so that line numbers are unchanged.
    pub(super) fn output_without_steps(&self, intermediate_boards: Option<&IntermediateBoards>) -> String {
        let output = self.non_step_output.text();
        intermediate_boards.map_or_else(|| output.to_owned(), |boards| boards.blank_out_in(output))
    }

    pub(super) fn read_line(&mut self, line: &str) {
        self.line_count = self.line_count.saturating_add(1);
        let text = line.trim();
        let step = line::parse_step_line(text, self.pair_order());
        // A bare “solution” may also be the heading of a printed answer.
        let is_other_output =
            step.as_ref().is_none_or(|step| step.act == StepAction::Solution) && !line::is_trace_line(text);
        self.non_step_output.add_line(if is_other_output { line } else { "" });
        if let Some(step) = step {
            self.add_step(&step);
        }
    }

    /// Adds the boards printed so far, so that an unfinished log can be displayed.
    pub(super) fn find_new_boards(&mut self) {
        if !self.has_explicit_steps() {
            let boards = self.non_step_output.new_boards(&self.conventions);
            self.add_boards(boards);
        }
    }

    /// Finds all boards again in the whole text, so that the verdict does not depend on how the input was chunked.
    pub(super) fn find_all_boards(&mut self) {
        self.grid_steps = StepList::new(LogForm::Grids);
        self.pair_steps = StepList::new(LogForm::Pairs);
        self.list_steps = StepList::new(LogForm::Lists);
        self.add_boards(self.non_step_output.all_boards(&self.conventions));
    }

    fn add_boards(&mut self, boards: Vec<(LogForm, LoggedBoard)>) {
        for (form, board) in boards {
            let step_list = match form {
                LogForm::Grids => &mut self.grid_steps,
                LogForm::Pairs => &mut self.pair_steps,
                _ => &mut self.list_steps,
            };
            if !step_list.is_full() {
                step_list.add_board(board);
            }
        }
    }

    fn add_step(&mut self, logged_step: &LoggedStep) {
        self.last_explicit_step_line_number = self.line_count;
        let step_list = if logged_step.is_trace { &mut self.trace_steps } else { &mut self.word_steps };
        if step_list.is_full() {
            return;
        }
        self.lacks_first_steps |= step_list.step_count == 0 && logged_step.step_number > Some(1);
        if let Some(attacker) =
            logged_step.attacker.filter(|&attacker| !self.squares_that_had_a_queen.contains(attacker))
        {
            self.unplaced_attackers.set(attacker, true);
        }
        if let StepAction::Place(square) = logged_step.act {
            self.squares_that_had_a_queen.set(square, true);
        }
        let stack = &logged_step.call_stack[logged_step.call_stack.len().saturating_sub(MAX_STACK_DEPTH)..];
        let shared_depth =
            self.call_stack.iter().zip(stack).take_while(|(current, other)| current == other).count();
        step_list.items.extend(self.call_stack.drain(shared_depth..).map(|_| LogItem::Return));
        for call in &stack[shared_depth..] {
            step_list.items.push(LogItem::Call(shortened_to_one_line(call, 120).into()));
            self.call_stack.push(call.to_string());
        }
        step_list.add_step(logged_step.act, logged_step.source_line);
    }
}

/// The lines of a text, which end at `\n`, `\r\n` or `\r`.
pub(super) fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Whether the text is a log, as opposed to an answer: it starts by stating steps, or by printing a board that fills
/// one queen at a time.
pub(crate) fn is_log(text: &str) -> bool {
    let first_lines = || lines_of(&text[..text.floor_char_boundary(MAX_BYTES_TO_DETECT_LOG)]);
    let is_placement = |line: &str| {
        line::parse_step_line(line.trim(), PairOrder::RowColumn)
            .is_some_and(|step| matches!(step.act, StepAction::Place(_)))
    };
    if first_lines().take(MAX_LINES_TO_DETECT_LOG).any(is_placement) {
        return true;
    }
    // Most texts are answers and will be read again, so read as little as possible here.
    let checker = Checker::default();
    let mut log = Log::new(&checker.conventions);
    let mut lines = first_lines().peekable();
    while lines.peek().is_some()
        && (log.line_count as usize) < MAX_LINES_TO_DETECT_LOG
        && log.best_step_list().step_count < MAX_BOARDS_TO_DETECT_LOG
    {
        for line in lines.by_ref().take(log.line_count as usize + MAX_BOARDS_TO_DETECT_LOG) {
            log.read_line(line);
        }
        log.find_all_boards();
    }
    log.intermediate_boards(&checker).is_some()
}
