//! Chooses the likeliest reading of a position (a text that describes one board), and lists the alternatives.
//!
//! `SizeHint::Otherwise` is a default size, which applies only if the text gives none.

use super::{
    Base, Conventions, Note, PairOrder, ReadError, Reader, Reading, SizeHint,
    candidate::{BoardCandidate, BoardForm, IndexList},
    check_length,
    find_squares::axis_named_by,
    fixed,
    grid::Grid,
    single_board::single_board,
    sizes::{SizeCertainty, stated_size},
    squares::{PairStyle, Squares},
    text::{normalise_text, span_in, words},
};
use crate::{
    puzzle::{Notation, Scan, Size},
    text::Named,
};

/// The single board in a text, with the size and pair order that the surrounding words state.
struct Position<'a> {
    candidate: BoardCandidate<'a>,
    /// Whether the whole text matches the strict grammar of the `fixed` module.
    is_fixed_form: bool,
    stated_size: Option<Size>,
    stated_order: Option<PairOrder>,
}

impl<'a> Position<'a> {
    fn of(text: &'a str, default_size: Size) -> Result<Self, ReadError> {
        if let Some(candidate) = fixed::find(text) {
            return Ok(Self { candidate, is_fixed_form: true, stated_size: None, stated_order: None });
        }
        // The scanner would be a fifth of the size of the page's small WebAssembly module (`web/core`), so that module
        // leaves the other forms to the app.
        if cfg!(all(target_arch = "wasm32", not(feature = "app"))) {
            return Err(super::square_list::not_a_square_cause(text).at_line(1));
        }
        let assigned_sizes = text
            .lines()
            .take(200)
            .filter_map(stated_size)
            .filter(|stated| stated.certainty == SizeCertainty::Assigned);
        let size_in_text = assigned_sizes.last().and_then(|stated| Size::new(stated.side).ok());
        let candidate = single_board(text, size_in_text.unwrap_or(default_size))?;
        let order = stated_pair_order(&text[..span_in(text, candidate.text).start]);
        Ok(Self { candidate, is_fixed_form: false, stated_size: size_in_text, stated_order: order })
    }
}

/// The pair order stated at the end of a heading, such as `(row, column)` or `x, y`.
pub(crate) fn stated_pair_order(heading: &str) -> Option<PairOrder> {
    let last_words: Vec<&str> = words(heading).rev().take(4).collect();
    last_words.windows(2).find_map(|adjacent| {
        match (axis_named_by(adjacent[1])?, axis_named_by(adjacent[0])?) {
            (Scan::Rows, Scan::Columns) => Some(PairOrder::RowColumn),
            (Scan::Columns, Scan::Rows) => Some(PairOrder::Xy),
            _ => None,
        }
    })
}

impl Reader {
    /// The likeliest reading.
    pub(crate) fn read(&self, text: &str) -> Result<Reading, ReadError> {
        check_length(text)?;
        self.likeliest_reading(&Position::of(&normalise_text(text), self.size_hint.size())?)
    }

    /// The reading under the default conventions, even if another is likelier. Links are read this way.
    pub(crate) fn read_with_fixed_defaults(&self, text: &str) -> Result<Reading, ReadError> {
        check_length(text)?;
        let text = normalise_text(text);
        // A sentence's final punctuation may be attached to the grid's last cell.
        let without_punctuation = text.strip_suffix(['.', '!']).unwrap_or(&text);
        let position = Position::of(&text, self.size_hint.size())
            .or_else(|error| Position::of(without_punctuation, self.size_hint.size()).or(Err(error)))?;
        self.with_json_size(&position).interpret(&position.candidate)
    }

    /// Every different board that the text could mean. The first is the one to show to a user of `notation`.
    pub(crate) fn readings(&self, text: &str, notation: Notation) -> Result<Vec<Reading>, ReadError> {
        check_length(text)?;
        let text = normalise_text(text);
        let position = Position::of(&text, self.size_hint.size())?;
        let is_order_unknown = matches!(&position.candidate.form, BoardForm::Squares(squares) if squares.style == PairStyle::Bracketed)
            && position.stated_order.is_none();
        let row_column_base = match notation {
            Notation::RowColumn => Some(Base::One),
            Notation::RowColumnFromZero => Some(Base::Zero),
            Notation::Xy | Notation::Chess => None,
        };
        let reading_in_user_notation = row_column_base.filter(|_| is_order_unknown).map(|base| {
            self.with_numbering(Some(PairOrder::RowColumn), Some(base)).likeliest_reading(&position)
        });
        let alternative_readings = self
            .alternative_readers(&position.candidate)
            .into_iter()
            .map(|reader| reader.interpret(&position.candidate));
        let reading_as_link = self.with_json_size(&position).interpret(&position.candidate);
        let likeliest = self.likeliest_reading(&position);
        let all_readings = reading_in_user_notation
            .into_iter()
            .chain([likeliest.clone(), reading_as_link])
            .chain(alternative_readings);
        let mut readings: Vec<Reading> = Vec::new();
        for reading in all_readings.flatten() {
            if readings.iter().all(|other| other.board != reading.board) {
                readings.push(reading);
            }
        }
        if readings.is_empty() { likeliest.map(|only| vec![only]) } else { Ok(readings) }
    }

    fn with_conventions(&self, conventions: Conventions) -> Self {
        Self { conventions, ..self.clone() }
    }

    fn with_numbering(&self, pair_order: Option<PairOrder>, base: Option<Base>) -> Self {
        self.with_conventions(Conventions { pair_order, base, ..Conventions::default() })
    }

    /// This reader, with the size of a JSON record as its hint. A record states its size apart from its queens.
    fn with_json_size(&self, position: &Position) -> Self {
        let BoardForm::Squares(squares @ Squares { style: PairStyle::Json, .. }) = &position.candidate.form
        else {
            return self.clone();
        };
        let size_from_queen_count =
            Size::new(squares.pairs.len()).ok().filter(|&size| size > self.size_hint.size());
        match (self.size_hint, position.stated_size.or(size_from_queen_count)) {
            (SizeHint::Otherwise(_), Some(size)) => {
                Self { size_hint: SizeHint::Otherwise(size), ..self.clone() }
            }
            _ => self.clone(),
        }
    }

    fn likeliest_reading(&self, position: &Position) -> Result<Reading, ReadError> {
        let candidate = &position.candidate;
        let reading = match &candidate.form {
            BoardForm::Squares(squares) if !matches!(squares.style, PairStyle::Route | PairStyle::Json) => {
                Some(self.likeliest_squares_reading(squares, position))
            }
            BoardForm::Grid(grid) => self.reading_with_likelier_symbol(grid, position),
            BoardForm::List(list) => self.reading_with_zero_as_no_queen(list, candidate).map(Ok),
            _ => None,
        };
        reading.unwrap_or_else(|| self.with_json_size(position).interpret(candidate))
    }

    /// Reads a grid with a likelier meaning for its symbols than the default, if there is one.
    fn reading_with_likelier_symbol(
        &self,
        grid: &Grid,
        position: &Position,
    ) -> Option<Result<Reading, ReadError>> {
        let has_user_chosen_symbol =
            self.conventions.queen_symbol.is_some() || self.conventions.block_symbol.is_some();
        // What `queens show` draws has `-` for a free square.
        let is_output_of_show_subcommand = position.is_fixed_form && position.candidate.text.contains('-');
        if has_user_chosen_symbol || is_output_of_show_subcommand {
            return None;
        }
        let (conventions, note) = grid.likelier_conventions()?;
        Some(
            self.with_conventions(conventions)
                .interpret(&position.candidate)
                .map(|reading| reading.with_note(note)),
        )
    }

    /// Reads a list that is at least half zeros as counting from 1, if the board is then valid.
    fn reading_with_zero_as_no_queen(&self, list: &IndexList, candidate: &BoardCandidate) -> Option<Reading> {
        let length = list.indices.len();
        let is_half_zeros = (2..length).contains(&list.zero_count()) && 2 * list.zero_count() >= length;
        if self.conventions.base.is_some() || !is_half_zeros {
            return None;
        }
        let reading = self.with_numbering(None, Some(Base::One)).interpret(candidate).ok()?;
        reading.board.puzzle().is_ok().then(|| reading.with_note(Note::ListIsLikelyFromOne))
    }

    /// Uses the pair order and size that the heading states. If it states no size, and the pairs form a solution, they
    /// determine the size.
    fn likeliest_squares_reading(
        &self,
        squares: &Squares,
        position: &Position,
    ) -> Result<Reading, ReadError> {
        let mut reader = self.clone();
        reader.conventions.pair_order = self.conventions.pair_order.or(position.stated_order);
        if let (SizeHint::Otherwise(_), Some(size)) = (self.size_hint, position.stated_size) {
            reader.size_hint = SizeHint::Otherwise(size);
        }
        let reading_at_hinted_size = reader.interpret(&position.candidate)?;
        let has_no_stated_size = position.stated_size.is_none() && squares.style == PairStyle::Bracketed;
        let solution_reading = reader
            .whole_board_reading(squares)
            .filter(|reading| has_no_stated_size && reading.board.is_solved());
        let Some(solution_reading) =
            solution_reading.filter(|reading| reading.board.size != reading_at_hinted_size.board.size)
        else {
            return Ok(reading_at_hinted_size);
        };
        let solution_reading = reader.with_guessed_order_note(solution_reading, squares);
        let as_written = reading_at_hinted_size.size_and_numbering();
        let note = match solution_reading.note {
            Some(Note::OrderIsGuessed { chosen_reading: chosen, other_order }) => {
                Note::OrderAndSizeAreGuessed {
                    chosen_reading: chosen,
                    other_order,
                    current_size_reading: as_written,
                }
            }
            _ => Note::SizeIsGuessed { size: solution_reading.board.size, current_size_reading: as_written },
        };
        Ok(solution_reading.with_note(note))
    }

    /// A reader for each alternative numbering, scan or meaning of a symbol.
    fn alternative_readers(&self, candidate: &BoardCandidate) -> Vec<Self> {
        match &candidate.form {
            BoardForm::Squares(squares) => {
                let size_from_queen_count =
                    squares.axis_covering_every_line().and_then(|_| Size::new(squares.pairs.len()).ok());
                let size_hint = size_from_queen_count.map_or(self.size_hint, SizeHint::Exactly);
                let with_order = |order| {
                    [Base::One, Base::Zero]
                        .map(|base| Self { size_hint, ..self.with_numbering(Some(order), Some(base)) })
                };
                [PairOrder::RowColumn, PairOrder::Xy].into_iter().flat_map(with_order).collect()
            }
            BoardForm::List(list) => {
                let base = self.base_of(list);
                let other_base = Base::ALL.iter().copied().find(|&other| other != base);
                let scans =
                    Scan::ALL.iter().map(|&scan| Self { scan, ..self.with_numbering(None, Some(base)) });
                scans.chain([self.with_numbering(None, other_base)]).collect()
            }
            BoardForm::Grid(grid) => {
                let readers_for_symbol = |symbol: &str| {
                    let as_queen =
                        Conventions { queen_symbol: Some(symbol.into()), ..Conventions::default() };
                    let as_block =
                        Conventions { block_symbol: Some(symbol.into()), ..Conventions::default() };
                    [self.with_conventions(as_queen), self.with_conventions(as_block)]
                };
                grid.ambiguous_symbols().flat_map(readers_for_symbol).collect()
            }
            BoardForm::Misshapen(_) | BoardForm::Unreadable(_) => Vec::new(),
        }
    }
}
