//! Reads a solver's whole output into one section for each board size that it gives an answer for.

use std::sync::Arc;

use super::{
    answers::AnswerBoards,
    claims::{Claims, KnownAnswer},
    count::CountClaim,
    cues::OutputHints,
    lookalikes::{drop_lookalikes, first_unreadable_board, keep_solutions_of_one_format},
    purpose::OfferedBoards,
    raw_board::NumberStore,
    sections::{ClaimsForSize, SizeSource, group_by_size},
};
use crate::{
    puzzle::{
        Conventions, ReadError, Size,
        read::{ReadErrorCause, normalise_text},
    },
    text::excerpt,
};

/// What a solver printed.
pub(crate) struct Output {
    /// One section for each size that the text answers, in order of appearance.
    pub sections: Vec<Section>,
    pub cues: OutputHints,
}

/// Facts about the program that printed a text, which do not come from that text.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ProgramFacts {
    /// Whether the program uses random numbers.
    pub is_random: bool,
    /// The number that the program's function returned after it had printed the text.
    pub returned_count: Option<u64>,
}

/// The part of a text that answers one board size.
pub(crate) struct Section {
    pub size: Size,
    pub size_source: SizeSource,
    /// A size that the text mentions but that its solutions do not have.
    pub other_mentioned_side: Option<usize>,
    /// The boards that the text offers as its answer.
    pub answers: AnswerBoards,
    /// The number of other boards, which were classified as steps of the search.
    pub intermediate_board_count: usize,
    /// Whether the boards in `answers` that are not solutions might be steps of the search, and not wrong answers.
    pub non_solutions_may_be_steps: bool,
    /// The numbers of solutions that the text states.
    pub counts: Vec<CountClaim>,
}

impl Output {
    /// Reads a text. `size` is the size that the user set. Fails if something looks like a board but cannot be read
    /// as one.
    pub(crate) fn read(text: &str, size: Option<Size>, conventions: &Conventions) -> Result<Self, ReadError> {
        Self::read_with_program_facts(text, size, conventions, ProgramFacts::default())
    }

    /// Like [`Self::read`], for the output of a program about which more is known.
    pub(crate) fn read_with_program_facts(
        text: &str,
        size: Option<Size>,
        conventions: &Conventions,
        ProgramFacts { is_random, returned_count }: ProgramFacts,
    ) -> Result<Self, ReadError> {
        let text = normalise_text(text);
        // `0` is the only solution of the 1 × 1 board, written as a list. It would otherwise be read as a count.
        let is_one_by_one_solution = size == Some(Size::MIN)
            && returned_count.is_none()
            && text.trim_matches(|c: char| c.is_whitespace() || "[]".contains(c)) == "0";
        if is_one_by_one_solution {
            return Self::of_known_answer(KnownAnswer::OneByOneSolution, size, conventions, is_random);
        }
        Self::of_claims(Claims::of(&text, conventions, returned_count)?, &text, size, conventions, is_random)
    }

    /// The `Output` of a solver that gave `answer`, which is known without reading any text.
    pub(crate) fn of_known_answer(
        answer: KnownAnswer,
        size: Option<Size>,
        conventions: &Conventions,
        is_random: bool,
    ) -> Result<Self, ReadError> {
        Self::of_claims(Claims::of_known_answer(answer, conventions), "", size, conventions, is_random)
    }

    /// Groups the claims into sections. `text` is only quoted in errors.
    fn of_claims(
        Claims { segments, mut number_store, output_hints: mut cues }: Claims,
        text: &str,
        size: Option<Size>,
        conventions: &Conventions,
        is_random: bool,
    ) -> Result<Self, ReadError> {
        cues.is_random_search |= is_random;
        let claims_by_size = group_by_size(segments, &mut number_store, size);
        let number_store = Arc::new(number_store);
        let sections = claims_by_size
            .into_iter()
            .map(|claims| Section::new(claims, &number_store, cues, conventions, text));
        Ok(Self { sections: sections.collect::<Result<_, _>>()?, cues })
    }
}

impl Section {
    fn new(
        mut claims: ClaimsForSize,
        number_store: &Arc<NumberStore>,
        cues: OutputHints,
        conventions: &Conventions,
        text: &str,
    ) -> Result<Self, ReadError> {
        let size = Size::new(claims.side).map_err(ReadErrorCause::InvalidSize)?;
        drop_lookalikes(&mut claims, number_store);
        if let Some(board) = first_unreadable_board(&claims, number_store) {
            let line_number = board.line_number as usize;
            let unreadable_board_cause = || {
                ReadErrorCause::UnreadableBoard(excerpt(
                    text.lines().nth(line_number - 1).unwrap_or_default(),
                ))
            };
            return Err(number_store
                .shape_error(board)
                .map_or_else(unreadable_board_cause, ReadErrorCause::MisshapenGrid)
                .at_line(line_number));
        }
        let printed_board_count = claims.boards.len();
        let offered_boards =
            OfferedBoards::of(std::mem::take(&mut claims.boards), &claims, number_store, cues);
        Ok(Self {
            size,
            size_source: claims.size_source,
            other_mentioned_side: claims.other_mentioned_side,
            intermediate_board_count: printed_board_count - offered_boards.boards.len(),
            answers: AnswerBoards::new(
                size,
                keep_solutions_of_one_format(offered_boards.boards, claims.side),
                Arc::clone(number_store),
                conventions,
            ),
            non_solutions_may_be_steps: offered_boards.non_solutions_may_be_steps,
            counts: claims.counts,
        })
    }
}

impl AnswerBoards {
    /// The boards that a text offers as its answer, at the first size for which it has any.
    pub(crate) fn read(text: &str, size: Option<Size>, conventions: &Conventions) -> Result<Self, ReadError> {
        let mut answers =
            Output::read(text, size, conventions)?.sections.into_iter().map(|section| section.answers);
        let no_answers = || Self::new(size.unwrap_or_default(), Vec::new(), Arc::default(), conventions);
        Ok(answers.find(|answers| answers.iter().len() > 0).unwrap_or_else(no_answers))
    }
}
