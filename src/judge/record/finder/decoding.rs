//! The ways in which a variable can represent a board.

use crate::{
    judge::record::event::{Cell, ContainerUpdate, ContainerValue, RecorderEvent, name_without_function},
    puzzle::{Scan, Size, Square},
};

/// How far ahead the next write to the board is looked for.
const MAX_EVENTS_AHEAD: usize = 5000;

/// How a variable represents a board. A `base` is the program's number for the first row or column: 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::judge) enum Decoding {
    /// A grid with a cell for each square.
    Grid {
        /// The value with which each cell is compared.
        marker: Cell,
        /// If true, the cells with that value are the queens. If false, all other cells are.
        marker_means_queen: bool,
        base: u8,
    },
    /// A list of (row, column) pairs.
    Pairs {
        base: u8,
        /// Whether the pairs after the one that was assigned last are stale, as in an array of fixed length.
        ends_at_last_write: bool,
    },
    /// A list of the index of each line's queen.
    List {
        extent: ListExtent,
        /// The position in the list of the item for the first line: 0 or 1.
        first_line_position: u8,
        base: u8,
    },
    /// A loop variable in each recursive call holds the index that it is trying.
    LoopVariable { base: u8 },
    /// A variable in each recursive call holds the square that it is trying, as a mask with one bit set.
    BitMask,
}

/// Which part of a list holds queens. The rest is stale data from earlier attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::judge) enum ListExtent {
    Whole,
    /// From the start to the item that was assigned last.
    UpToLastWrite,
    /// From the item that was assigned last to the end.
    FromLastWrite,
    /// The first items, one for each recursive call in progress.
    UpToRecursionDepth,
}

impl Decoding {
    /// Every way in which a list may represent a board.
    pub(super) fn all_for_list() -> impl Iterator<Item = Self> {
        let extents = [
            ListExtent::Whole,
            ListExtent::UpToLastWrite,
            ListExtent::FromLastWrite,
            ListExtent::UpToRecursionDepth,
        ];
        let bases = [(0, 0), (1, 1), (0, 1), (1, 0)];
        bases.into_iter().flat_map(move |(first_line_position, base)| {
            extents.map(|extent| Self::List { extent, first_line_position, base })
        })
    }

    /// How strongly a fit with this decoding suggests that the variable is the board. Higher is stronger.
    pub(super) fn evidence_strength(self) -> u8 {
        match self {
            Self::Grid { .. } => 3,
            Self::Pairs { .. } => 2,
            Self::List { .. } => 1,
            Self::LoopVariable { .. } | Self::BitMask => 0,
        }
    }

    /// Whether a queen stays until the program removes it, so that forgetting the removal is a possible bug.
    pub(in crate::judge::record) fn needs_explicit_queen_removal(self) -> bool {
        matches!(
            self,
            Self::Grid { .. }
                | Self::Pairs { ends_at_last_write: false, .. }
                | Self::List { extent: ListExtent::Whole, .. }
        )
    }
}

/// Turns a recorder's events about one variable into boards, by one [`Decoding`].
#[derive(Clone, Debug)]
pub(in crate::judge::record) struct Decoder {
    /// The variable, as `function:variable`.
    pub variable: Box<str>,
    pub decoding: Decoding,
    pub size: Size,
    /// Whether the items of a list, or the levels of the recursion, are rows or columns.
    pub scan: Scan,
    /// The list's latest value, kept only for `ListExtent::UpToRecursionDepth`.
    latest_list: Vec<Cell>,
}

impl Decoder {
    pub(super) fn new(variable: &str, decoding: Decoding, size: Size, scan: Scan) -> Self {
        Self { variable: variable.into(), decoding, size, scan, latest_list: Vec::new() }
    }

    /// The variable's name as the user wrote it, without its function.
    pub(in crate::judge::record) fn variable_name(&self) -> &str {
        name_without_function(&self.variable)
    }

    /// The board after an event, or `None` if the event does not affect it. For a call or return of a recursive
    /// function, `depth` is the number of recursive calls that enclose the event.
    pub(in crate::judge::record) fn decode(
        &mut self,
        event: &RecorderEvent,
        depth: Option<usize>,
        board: &[Square],
    ) -> Option<Vec<Square>> {
        let first_queens = |count: usize| board[..count.min(board.len())].to_vec();
        match (event, self.decoding) {
            (RecorderEvent::Set(update), _)
                if update.name == self.variable && !update.is_set_of_numbers() =>
            {
                self.decode_value(update)
            }
            (
                RecorderEvent::Call { .. },
                Decoding::List { extent: ListExtent::UpToRecursionDepth, first_line_position, base },
            ) => Some(self.queens_in_list(&self.latest_list, 0..depth?, first_line_position, base)),
            (
                RecorderEvent::Call { numbers: caller_integers, .. },
                Decoding::LoopVariable { .. } | Decoding::BitMask,
            ) => {
                let line = depth?.checked_sub(1)?;
                let number = *caller_integers.get(&self.variable)?;
                let index = match self.decoding {
                    Decoding::LoopVariable { base } => number.checked_sub(base.into())?,
                    _ if number.count_ones() == 1 => number.trailing_zeros().into(),
                    _ => return None,
                };
                let queen = self.scan.square(line.try_into().ok()?, index.try_into().ok()?);
                self.size.contains(queen).then(|| [first_queens(line), vec![queen]].concat())
            }
            (
                RecorderEvent::Return { .. },
                Decoding::LoopVariable { .. }
                | Decoding::BitMask
                | Decoding::List { extent: ListExtent::UpToRecursionDepth, .. },
            ) => Some(first_queens(depth?.saturating_sub(1))),
            _ => None,
        }
    }

    /// The newest queen, if the program leaves her in its list, and its next write is to an earlier item.
    pub(in crate::judge::record) fn abandoned_queen(
        &mut self,
        board: &[Square],
        later_events: &[RecorderEvent],
    ) -> Option<Square> {
        let leaves_stale_items = matches!(
            self.decoding,
            Decoding::List { extent: ListExtent::UpToLastWrite | ListExtent::FromLastWrite, .. }
                | Decoding::Pairs { ends_at_last_write: true, .. }
        );
        let newest_queen = *board.last().filter(|_| leaves_stale_items)?;
        let next_update = later_events.iter().take(MAX_EVENTS_AHEAD).find_map(|event| match event {
            RecorderEvent::Set(update) if update.name == self.variable => Some(update),
            _ => None,
        })?;
        let next_board = self.decode_value(next_update)?;
        (next_board.len() < board.len() && !next_board.contains(&newest_queen)).then_some(newest_queen)
    }

    pub(super) fn decode_value(&mut self, update: &ContainerUpdate) -> Option<Vec<Square>> {
        let side = usize::from(self.size);
        match (&update.value, self.decoding) {
            (ContainerValue::List(cells), Decoding::List { extent, first_line_position, base }) => {
                let written_line =
                    || update.index.map(|index| usize::from(index.saturating_sub(first_line_position)));
                let lines = match extent {
                    // Include two extra lines, so that a list that is never shortened visibly runs off the board.
                    ListExtent::Whole => 0..if update.index.is_some() { side } else { side + 2 },
                    ListExtent::UpToLastWrite => {
                        0..(written_line()? + usize::from(!update.clears_item)).min(side)
                    }
                    ListExtent::FromLastWrite => written_line()? + usize::from(update.clears_item)..side,
                    ListExtent::UpToRecursionDepth => {
                        self.latest_list = cells.to_vec();
                        return None;
                    }
                };
                Some(self.queens_in_list(cells, lines, first_line_position, base))
            }
            (ContainerValue::List(cells), _) if cells.is_empty() => Some(Vec::new()),
            (ContainerValue::List(cells), Decoding::Grid { .. }) => {
                Some(self.queens_in_grid(cells.chunks(side)))
            }
            (ContainerValue::Table(rows), Decoding::Grid { .. }) => {
                Some(self.queens_in_grid(rows.iter().map(|row| &row[..])))
            }
            (ContainerValue::Table(pairs), Decoding::Pairs { base, ends_at_last_write }) => {
                let pair_count = if ends_at_last_write {
                    usize::from(update.index?) + usize::from(!update.clears_item)
                } else {
                    pairs.len()
                };
                let coordinate = |number: i32| (number.clamp(-99, 99) - i32::from(base)) as u8;
                let queen = |pair: &[Cell]| match *pair {
                    [Cell::Number(row), Cell::Number(column)] if row.min(column) >= base.into() => {
                        Some(Square::new(coordinate(column), coordinate(row)))
                    }
                    _ => None,
                };
                Some(pairs.iter().take(pair_count).filter_map(|pair| queen(pair)).collect())
            }
            _ => None,
        }
    }

    fn queens_in_list(
        &self,
        cells: &[Cell],
        lines: std::ops::Range<usize>,
        first_line_position: u8,
        base: u8,
    ) -> Vec<Square> {
        let queen = |line: usize| match *cells.get(line + usize::from(first_line_position))? {
            Cell::Number(number) => {
                let index =
                    u8::try_from(number - i32::from(base)).ok().filter(|&index| index < self.size.get())?;
                Some(self.scan.square(line.try_into().ok()?, index))
            }
            _ => None,
        };
        lines.take(cells.len()).filter_map(queen).collect()
    }

    fn queens_in_grid<'a>(&self, rows: impl Iterator<Item = &'a [Cell]>) -> Vec<Square> {
        let Decoding::Grid { marker, marker_means_queen, base } = self.decoding else { return Vec::new() };
        let rows = rows.skip(base.into()).zip(self.size.lines());
        let cells = rows.flat_map(|(row, y)| {
            row.iter()
                .skip(base.into())
                .zip(self.size.lines())
                .map(move |(value, x)| (value, Square::new(x, y)))
        });
        cells
            .filter(|(value, _)| (**value == marker) == marker_means_queen)
            .map(|(_, square)| square)
            .collect()
    }
}
