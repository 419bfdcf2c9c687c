//! Finds the board of a local search, which is always full, and tells its moves from those that are only tried.

use super::decoding::{Decoder, Decoding, ListExtent};
use crate::{
    judge::{
        record::{
            builder::MAX_QUEENS_PER_MOVE,
            event::{Cell, ContainerUpdate, ContainerValue},
        },
        source::words_of,
    },
    puzzle::{Scan, Size, Square, clashes},
};

const MAX_CANDIDATES: usize = 100;
/// Words in the names of the boards that a search compares with its current one.
///
/// Not translated: this constant's string literals are names to recognise in source code.
const OTHER_BOARD_WORDS: [&str; 13] = [
    "neighbor",
    "neighbour",
    "neighbors",
    "next",
    "new",
    "best",
    "temp",
    "tmp",
    "copy",
    "candidate",
    "successor",
    "child",
    "initial",
];

/// A line is known to undo tries once it has done so this often, and has done nothing else.
const MIN_UNDO_COUNT: u32 = 3;

/// Passes on the boards that a search stays on, and not those that it only tries.
///
/// A program that has a line to undo a try stays on every other board. Otherwise a queen that is moved again at once was
/// only being tried there.
#[derive(Clone)]
pub(in crate::judge::record) struct MoveFilter<Context> {
    pub decoder: Decoder,
    /// The latest full board, and where in the program it was made.
    latest: Option<(Vec<Square>, Context)>,
    /// The board before that.
    previous: Option<(Vec<Square>, Context)>,
    /// The squares that the latest move put queens on.
    moved_queens: Vec<Square>,
    /// For each source line that changes the board, how often it has undone the change before. It is `None` once the
    /// line has done something else.
    undo_counts: Vec<(u32, Option<u32>)>,
    /// The source line that undoes tries, if an earlier pass has found one.
    undo_line: Option<u32>,
}

impl<Context: Clone> MoveFilter<Context> {
    fn new(decoder: Decoder, undo_line: Option<u32>) -> Self {
        Self {
            decoder,
            latest: None,
            previous: None,
            moved_queens: Vec::new(),
            undo_counts: Vec::new(),
            undo_line,
        }
    }

    /// Takes a variable's new value, and returns the board before it if the search stayed on that.
    pub(in crate::judge::record) fn observe(
        &mut self,
        update: &ContainerUpdate,
        context: Context,
    ) -> Option<(Vec<Square>, Context)> {
        let size = self.decoder.size;
        let is_full = |board: &Vec<Square>| {
            board.len() == usize::from(size) && board.iter().all(|&queen| size.contains(queen))
        };
        let board = (update.name == self.decoder.variable)
            .then(|| self.decoder.decode_value(update))?
            .filter(is_full)?;
        let earlier_board = self.latest.as_ref().map_or(&[][..], |(board, _)| board);
        let added_queens = difference(&board, earlier_board);
        if added_queens.is_empty() {
            return None;
        }
        if self.undo_line == Some(update.line) {
            self.latest = self.previous.take().or(Some((board, context)));
            return None;
        }
        let moves_same_queens = !self.moved_queens.is_empty()
            && difference(earlier_board, &board).iter().all(|queen| self.moved_queens.contains(queen));
        self.count_undo(
            update.line,
            self.previous.as_ref().is_some_and(|(previous_board, _)| *previous_board == board),
        );
        self.moved_queens = if added_queens.len() > MAX_QUEENS_PER_MOVE { Vec::new() } else { added_queens };
        self.previous = self.latest.replace((board, context));
        self.previous.clone().filter(|_| self.undo_line.is_some() || !moves_same_queens)
    }

    /// The board that the search ends on.
    pub(in crate::judge::record) fn finish(&mut self) -> Option<(Vec<Square>, Context)> {
        self.latest.take()
    }

    fn count_undo(&mut self, line: u32, is_undo: bool) {
        match self.undo_counts.iter_mut().find(|(other_line, _)| *other_line == line) {
            Some((_, count)) => *count = count.filter(|_| is_undo).map(|count| count + 1),
            None => self.undo_counts.push((line, is_undo.then_some(1))),
        }
    }

    /// A filter for a second pass over the same events, with what this one has learnt.
    fn for_second_pass<OtherContext: Clone>(self) -> MoveFilter<OtherContext> {
        let undo_line =
            self.undo_counts.iter().find(|(_, count)| *count >= Some(MIN_UNDO_COUNT)).map(|&(line, _)| line);
        MoveFilter::new(self.decoder, undo_line)
    }
}

fn difference(board: &[Square], other: &[Square]) -> Vec<Square> {
    board.iter().copied().filter(|queen| !other.contains(queen)).collect()
}

/// The columns and the rows of the queens, each in order.
fn occupied_lines(board: &[Square]) -> [Vec<u8>; 2] {
    [Scan::Columns, Scan::Rows].map(|scan| {
        let mut lines: Vec<u8> = board.iter().map(|&queen| scan.line_of(queen)).collect();
        lines.sort_unstable();
        lines
    })
}

struct Candidate {
    filter: MoveFilter<()>,
    board: Vec<Square>,
    fewest_conflicts: usize,
    change_count: usize,
    /// The number of changes that are one move, and add no attacking pair.
    downhill_move_count: usize,
}

impl Candidate {
    fn stay_on(&mut self, board: Vec<Square>) {
        let conflicts = clashes(&board).count();
        let moved_count = difference(&board, &self.board).len();
        let is_downhill = conflicts <= clashes(&self.board).count();
        self.change_count += usize::from(moved_count > 0);
        let is_swap =
            moved_count == MAX_QUEENS_PER_MOVE && occupied_lines(&board) == occupied_lines(&self.board);
        self.downhill_move_count += usize::from(is_downhill && (moved_count == 1 || is_swap));
        self.fewest_conflicts = self.fewest_conflicts.min(conflicts);
        self.board = board;
    }

    fn is_named_as_current_board(&self) -> bool {
        !words_of(self.filter.decoder.variable_name())
            .iter()
            .any(|word| OTHER_BOARD_WORDS.contains(&word.as_str()))
    }

    fn downhill_percentage(&self) -> usize {
        100 * self.downhill_move_count / self.change_count.max(1)
    }
}

pub(in crate::judge::record) struct LocalSearchFinder {
    size: Size,
    candidates: Vec<Candidate>,
}

impl LocalSearchFinder {
    pub(in crate::judge::record) fn new(size: Size) -> Self {
        Self { size, candidates: Vec::new() }
    }

    pub(in crate::judge::record) fn observe(&mut self, update: &ContainerUpdate) {
        if update.is_set_of_numbers() {
            return;
        }
        for decoding in possible_decodings(&update.value, self.size) {
            let is_known = self.candidates.iter().any(|Candidate { filter, .. }| {
                filter.decoder.variable == update.name && filter.decoder.decoding == decoding
            });
            if !is_known && self.candidates.len() < MAX_CANDIDATES {
                self.candidates.push(Candidate {
                    filter: MoveFilter::new(
                        Decoder::new(&update.name, decoding, self.size, Scan::Rows),
                        None,
                    ),
                    board: Vec::new(),
                    fewest_conflicts: usize::MAX,
                    change_count: 0,
                    downhill_move_count: 0,
                });
            }
        }
        for candidate in &mut self.candidates {
            if let Some((board, ())) = candidate.filter.observe(update, ()) {
                candidate.stay_on(board);
            }
        }
    }

    /// A filter for the variable that most looks like the search's current board. `wanted_name` is the one that the user named.
    pub(in crate::judge::record) fn best_board<Context: Clone>(
        mut self,
        wanted_name: Option<&str>,
    ) -> Option<MoveFilter<Context>> {
        for candidate in &mut self.candidates {
            if let Some((board, ())) = candidate.filter.finish() {
                candidate.stay_on(board);
            }
        }
        self.candidates.retain(|candidate| {
            let name = candidate.filter.decoder.variable_name();
            candidate.downhill_move_count > 0 && wanted_name.is_none_or(|wanted_name| wanted_name == name)
        });
        let fewest_conflicts = self.candidates.iter().map(|candidate| candidate.fewest_conflicts).min()?;
        let best = self.candidates.into_iter().rev().max_by_key(|candidate| {
            let gets_as_far = candidate.fewest_conflicts == fewest_conflicts;
            (gets_as_far, candidate.is_named_as_current_board(), candidate.downhill_percentage())
        })?;
        Some(best.filter.for_second_pass())
    }
}

fn possible_decodings(value: &ContainerValue, size: Size) -> Vec<Decoding> {
    match value {
        ContainerValue::List(_) => [(0, 0), (0, 1), (1, 1)]
            .map(|(first_line_position, base)| Decoding::List {
                extent: ListExtent::Whole,
                first_line_position,
                base,
            })
            .into(),
        ContainerValue::Table(rows) if rows.iter().all(|row| row.len() == 2) => {
            [0, 1].map(|base| Decoding::Pairs { base, ends_at_last_write: false }).into()
        }
        ContainerValue::Table(rows) => {
            let cells = || rows.iter().take(size.into()).flat_map(|row| row.iter().take(size.into()));
            let marks_each_queen =
                |marker: &&Cell| cells().filter(|cell| cell == marker).count() == usize::from(size);
            let marker = cells().find(marks_each_queen);
            marker
                .map(|&marker| Decoding::Grid { marker, marker_means_queen: true, base: 0 })
                .into_iter()
                .collect()
        }
    }
}
