//! Extracts a text's claims: each board, count and size, in order.

use std::collections::BTreeSet;

use super::{
    count::{CountCertainty, CountClaim},
    count_table::{CountTableRow, find_count_table_rows},
    cues::OutputHints,
    label::LabelTracker,
    raw_board::NumberStore,
    segments::{Segment, Segments, SizeClaim},
    statement::{BoardRole, Statement},
};
use crate::{
    puzzle::{
        Conventions, ReadError,
        read::{
            BoardCandidate, BoardForm, BoardFormat, Confidence, PairStyle, ReadErrorCause, Scanner,
            SizeCertainty, introduces_size, span_in, words,
        },
    },
    text::excerpt,
};

/// The maximum number of words in a sentence that states a count.
const MAX_COUNT_SENTENCE_WORDS: usize = 60;

/// An answer that the caller has already interpreted, so that no text needs to be parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KnownAnswer {
    NoSolution,
    /// The only solution of the 1 × 1 board.
    OneByOneSolution,
}

pub(super) struct Claims {
    pub segments: Vec<Segment>,
    pub number_store: NumberStore,
    pub output_hints: OutputHints,
}

impl Claims {
    pub(super) fn of_known_answer(answer: KnownAnswer, conventions: &Conventions) -> Self {
        let mut reader = ClaimReader { line_number: 1, ..ClaimReader::default() };
        match answer {
            KnownAnswer::NoSolution => reader.add_counts([CountClaim::new(0, CountCertainty::Unlabelled)]),
            KnownAnswer::OneByOneSolution => {
                reader.output_hints.has_boards = true;
                reader.add_board(&BoardCandidate::of_size_one(reader.line_number, ""), conventions);
            }
        }
        reader.finish()
    }

    /// Extracts the claims in `text`. `returned_count` is a solution count that the program returned instead of printing.
    /// Fails at the first passage that looks like a board but cannot be read as one.
    pub(super) fn of(
        text: &str,
        conventions: &Conventions,
        returned_count: Option<u64>,
    ) -> Result<Self, ReadError> {
        let mut reader = ClaimReader {
            text,
            line_number: 1,
            count_table_rows: find_count_table_rows(text),
            ..ClaimReader::default()
        };
        for candidate in Scanner::new(text) {
            let line_numbers = candidate.line_number
                ..=candidate.line_number + candidate.text.bytes().filter(|&byte| byte == b'\n').count();
            match candidate.form {
                _ if reader.count_table_rows.iter().any(|row| line_numbers.contains(&row.line_number)) => {}
                BoardForm::Unreadable(cause) => return Err(cause.at_line(candidate.line_number)),
                BoardForm::Grid(_) if is_counter(candidate.text) => {}
                // A weakly matched list or set of squares is read as prose. A weakly matched (empty) grid is still a board.
                BoardForm::List(_) if candidate.confidence == Confidence::Weak => {}
                BoardForm::Squares(squares) if candidate.confidence == Confidence::Weak => {
                    match squares.pairs.len() {
                        count @ 4.. => reader.output_hints.unexplained_line_count += count,
                        count => reader.output_hints.named_square_count += count,
                    }
                }
                _ => {
                    reader.read_board(&candidate, conventions);
                    reader.line_number = *line_numbers.end();
                }
            }
        }
        reader.read_prose(text.len(), false);
        reader.add_counts(returned_count.map(|value| CountClaim::new(value, CountCertainty::Stated)));
        // One stray grid row is tolerated, and a second is an error.
        match reader.stray_grid_row_errors.get(1) {
            Some(error) => Err(error.clone()),
            None => Ok(reader.finish()),
        }
    }
}

/// Whether the rows of a grid are a counter's consecutive values, such as `10` and `11`, and not empty squares and queens.
fn is_counter(grid_text: &str) -> bool {
    let final_number = |row: &str| {
        let digits = row.trim_end().rsplit(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse::<u32>().ok().filter(|_| digits.len() > 1 && !digits.starts_with('0'))
    };
    let numbers: Vec<Option<u32>> = grid_text.lines().take(3).map(final_number).collect();
    matches!(numbers[..], [Some(first), Some(second)] if second.checked_sub(first) == Some(1))
}

/// Whether `grid` may be sentences that were mistaken for a grid: its text has words, and it is misshapen or has no
/// queen's symbol.
fn may_be_misread_sentences(grid: &BoardCandidate) -> bool {
    let is_truth_value = |word: &str| ["true", "false"].iter().any(|value| word.eq_ignore_ascii_case(value));
    let is_word = |word: &str| word.chars().collect::<BTreeSet<char>>().len() > 2 && !is_truth_value(word);
    let is_clearly_a_grid = matches!(grid.form, BoardForm::Grid(_)) && grid.text.contains(['Q', '♛', '♕']);
    !is_clearly_a_grid && words(grid.text).any(is_word)
}

#[derive(Default)]
struct ClaimReader<'a> {
    text: &'a str,
    /// The byte offset at which the unread text starts.
    unread_offset: usize,
    /// The number of the text line on which the unread text starts.
    line_number: usize,
    count_table_rows: Vec<CountTableRow>,
    segments: Segments,
    number_store: NumberStore,
    output_hints: OutputHints,
    label_tracker: LabelTracker,
    board_count: usize,
    /// Whether a size, a count or a title such as `Solution 1` has occurred since the last board. Each starts a new list.
    has_list_restart_since_last_board: bool,
    /// The line number of the last board, if that board was in a format of `queens solve`.
    last_solve_format_line_number: Option<usize>,
    /// The queen's symbol in the last grid.
    last_queen_symbol: Option<&'a str>,
    /// The last text line that was not part of a board. It may be a prompt for the size.
    last_prose_line: &'a str,
    /// The words of the last text line that stated a count.
    last_count_sentence_words: Vec<&'a str>,
    /// Errors for the first two text lines that have a queen symbol but are not part of a board.
    stray_grid_row_errors: Vec<ReadError>,
}

impl<'a> ClaimReader<'a> {
    fn finish(self) -> Claims {
        Claims {
            segments: self.segments.finish(),
            number_store: self.number_store,
            output_hints: self.output_hints,
        }
    }

    fn read_board(&mut self, candidate: &BoardCandidate<'a>, conventions: &Conventions) {
        let span = span_in(self.text, candidate.text);
        let is_solve_format = matches!(&candidate.form, BoardForm::Squares(squares) if matches!(squares.style, PairStyle::Route | PairStyle::Json));
        // There is no prose between two consecutive lines of `queens solve` output.
        if !is_solve_format
            || self
                .last_solve_format_line_number
                .is_none_or(|line_number| line_number + 1 < candidate.line_number)
        {
            self.read_prose(span.start, true);
        }
        self.last_solve_format_line_number = is_solve_format.then_some(candidate.line_number);
        self.unread_offset = span.end;
        self.last_prose_line = "";

        // A run of digits that is not a solution may be a count, so record it as both.
        let may_be_count = candidate.board_format() == Some(BoardFormat::Digits)
            && candidate.confidence < Confidence::FullBoard;
        if may_be_count && let Ok(value) = candidate.text.parse() {
            self.add_counts([CountClaim::new(value, CountCertainty::Unlabelled)]);
        }
        self.output_hints.has_boards |= !may_be_count && self.label_tracker.role != BoardRole::ExpectedAnswer;
        self.output_hints.has_restarted_list |=
            std::mem::take(&mut self.has_list_restart_since_last_board) && self.board_count > 0;
        self.output_hints.may_repeat_solution |=
            self.board_count > 0 && self.label_tracker.worded_lines_since_board > 1;
        if let BoardForm::Grid(grid) = &candidate.form {
            let queen_symbol = grid.foreground_symbols().next();
            self.output_hints.may_repeat_solution |=
                self.last_queen_symbol.is_some() && queen_symbol != self.last_queen_symbol;
            self.last_queen_symbol = queen_symbol;
        }
        if let BoardForm::Squares(squares) = &candidate.form
            && candidate.confidence == Confidence::PartialBoard
        {
            self.output_hints.named_square_count += squares.pairs.len();
        }
        if candidate.board_format() == Some(BoardFormat::Grid) && may_be_misread_sentences(candidate) {
            self.output_hints.unexplained_line_count += candidate.text.lines().count();
        }
        self.add_board(candidate, conventions);
    }

    fn add_board(&mut self, candidate: &BoardCandidate, conventions: &Conventions) {
        if let Some(mut board) = self.number_store.add(candidate, conventions, self.label_tracker.pair_order)
        {
            self.label_tracker.apply_to(&mut board);
            self.segments.current.boards.push(board);
            self.board_count += 1;
        }
    }

    /// Reads the unread text up to `end_offset`, which holds no board.
    fn read_prose(&mut self, end_offset: usize, is_before_board: bool) {
        let Some(prose) = self.text.get(self.unread_offset..end_offset) else { return };
        let mut text_lines = prose.split('\n').peekable();
        let mut follows_board = self.unread_offset > 0;
        while let Some(text_line) = text_lines.next() {
            if let Some(&row) = self.count_table_rows.iter().find(|row| row.line_number == self.line_number) {
                self.segments
                    .add_size(SizeClaim { side: row.size.into(), certainty: SizeCertainty::Assigned });
                self.add_counts(row.counts());
                self.segments.finish_current_segment();
            } else if is_before_board && text_lines.peek().is_none() {
                self.read_text_before_board(text_line);
            } else if follows_board {
                self.read_text_after_board(text_line);
            } else if !text_line.trim().is_empty() {
                self.read_prose_line(text_line);
            }
            follows_board = false;
            self.line_number += usize::from(text_lines.peek().is_some());
        }
    }

    /// Reads the text after a board on the same text line, which describes that board.
    fn read_text_after_board(&mut self, text_line: &'a str) {
        if words(text_line).any(|word| word.len() > 1) {
            let statement = Statement::of(text_line);
            if let Some(board) =
                self.segments.current.boards.last_mut().filter(|_| statement.role == BoardRole::Intermediate)
            {
                board.role = BoardRole::Intermediate;
            }
            self.add_statement(text_line, statement, CountCertainty::Stated);
        } else {
            self.output_hints.has_stray_numbers |= text_line.contains(|c: char| c.is_ascii_digit());
        }
    }

    /// Reads the text before a board on the same text line.
    fn read_text_before_board(&mut self, text_line: &'a str) {
        if words(text_line).next().is_none() {
            return;
        }
        let mut statement = Statement::of(text_line);
        // The number in `SolutionLister: 1)` belongs to the board.
        if text_line.trim_end_matches([' ', '[', '(', '.', ')']).ends_with(|c: char| c.is_ascii_digit()) {
            statement.counts.pop();
        }
        let is_prompt = introduces_size(text_line.trim_end_matches(['[', '(', '{', '"', '\'', '|', ' ']));
        if !is_prompt {
            self.label_tracker.add_prefix(text_line, &statement, self.line_number);
        }
        self.add_statement(text_line, statement, CountCertainty::Stated);
    }

    fn read_prose_line(&mut self, text_line: &'a str) {
        let mut statement = Statement::of(text_line);
        if statement.counts.is_empty() && !words(text_line).any(|word| word.chars().nth(2).is_some()) {
            self.output_hints.add_wordless_line(text_line);
            let looks_like_grid_row = text_line.contains(['Q', '♛', '♕'])
                && !text_line.contains(|c: char| c.is_ascii_digit() && c != '0');
            if looks_like_grid_row && self.stray_grid_row_errors.len() < 2 {
                self.stray_grid_row_errors
                    .push(ReadErrorCause::UnreadableBoard(excerpt(text_line)).at_line(self.line_number));
            }
        }
        // A number alone on a text line may be the reply to a prompt, or a teacher's expected value.
        let has_no_words = statement.words_hash.is_none();
        if has_no_words && let [count] = &mut statement.counts[..] {
            if self.label_tracker.role == BoardRole::ExpectedAnswer
                && self.label_tracker.worded_lines_since_role == 0
            {
                statement.counts.clear();
            } else if count.value > 0 && introduces_size(&format!("{}:", self.last_prose_line)) {
                count.follows_prompt = true;
                self.segments
                    .add_size(SizeClaim { side: count.value as usize, certainty: SizeCertainty::Assigned });
            }
        }
        self.last_prose_line = text_line;
        self.label_tracker.add_text_line(text_line, &statement);
        self.add_statement(text_line, statement, CountCertainty::UnknownLabel);
    }

    /// Records the statement's size, its hints, and those of its counts that are at least as certain as `min_certainty`.
    fn add_statement(&mut self, text_line: &'a str, statement: Statement, min_certainty: CountCertainty) {
        self.output_hints.add_statement(&statement);
        let mut counts = statement.counts;
        counts.retain(|count| count.certainty >= min_certainty);
        let has_stated_count = counts.iter().any(|count| count.certainty == CountCertainty::Stated);
        self.has_list_restart_since_last_board |=
            has_stated_count || statement.size.is_some() || statement.board_number == Some(1);
        if let Some(size) = &statement.size {
            self.segments.add_size(SizeClaim { side: size.side, certainty: size.certainty });
        }
        if has_stated_count {
            let has_same_words_as_last_count =
                words(text_line).eq(self.last_count_sentence_words.iter().copied());
            let has_repeated_label = has_same_words_as_last_count
                && self.segments.current.remove_running_count(counts[0].value, self.board_count);
            for count in &mut counts {
                count.has_repeated_label = has_repeated_label;
            }
            self.last_count_sentence_words = words(text_line).take(MAX_COUNT_SENTENCE_WORDS).collect();
        }
        // A size on the same text line as a count does not apply to later text lines.
        let is_size_only_mentioned =
            statement.size.as_ref().is_some_and(|size| size.certainty == SizeCertainty::Mentioned);
        let gives_answer = has_stated_count || counts.iter().any(|count| count.is_false_or_empty_value);
        let ends_segment =
            statement.size.is_some() && gives_answer || is_size_only_mentioned && !counts.is_empty();
        self.add_counts(counts);
        if ends_segment {
            self.segments.finish_current_segment();
        }
    }

    fn add_counts(&mut self, counts: impl IntoIterator<Item = CountClaim>) {
        for count in counts {
            self.segments.current.add_count(CountClaim {
                line_number: self.line_number,
                preceding_board_count: self.board_count,
                ..count
            });
        }
    }
}
