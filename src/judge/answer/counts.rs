//! Decides which numbers in a text claim to be the total number of solutions.

use super::{Task, doubt::ReadingDoubt, expectation::Expectation};
use crate::judge::read::{
    CountCertainty, CountClaim, OutputHints, Section, SizeSource, size_with_published_total,
};

/// The numbers in a text that may be the total number of solutions for one board size. Here a class is a symmetry
/// class: the solutions that are rotations or reflections of each other.
pub(super) struct TotalClaims<'a> {
    section: &'a Section,
    cues: OutputHints,
    expectation: &'a Expectation<'a>,
    board_count: u64,
    pub claims: Vec<CountClaim>,
}

impl<'a> TotalClaims<'a> {
    pub(super) fn new(section: &'a Section, cues: OutputHints, expectation: &'a Expectation<'a>) -> Self {
        let board_count = section.answers.iter().len() as u64;
        let mut counts = Self { section, cues, expectation, board_count, claims: Vec::new() };
        counts.claims = section.counts.iter().copied().filter(|count| counts.may_be_total(count)).collect();
        counts
    }

    /// Whether `count` may be the total. Most numbers between boards only number the boards, and a small number after
    /// the boards is a function's return value.
    fn may_be_total(&self, count: &CountClaim) -> bool {
        let equals_total = self
            .expectation
            .equals_true_total(count.value, self.expectation.task == Some(Task::UniqueSolutions));
        let is_before_boards = count.line_number <= self.section.answers.first_line_number();
        let is_after_boards = count.line_number >= self.section.answers.last_line_number();
        let equals_board_size = count.value == u64::from(self.section.size.get());
        let is_return_value =
            count.is_false_or_empty_value || count.value <= 1 && count.certainty < CountCertainty::Unlabelled;
        match count.certainty {
            CountCertainty::Stated if count.says_no_solution => is_after_boards,
            CountCertainty::Stated => {
                !count.has_repeated_label || count.value > self.board_count || equals_total
            }
            CountCertainty::AfterPrompt => self.section.size_source == SizeSource::User && !equals_board_size,
            CountCertainty::QualifiedLabel => {
                is_after_boards || count.value > self.board_count || equals_total && is_before_boards
            }
            _ if equals_total => is_before_boards || is_after_boards,
            _ if self.board_count == 0 => !equals_board_size || self.section.counts.len() == 1,
            _ => is_after_boards && !is_return_value && (self.board_count > 1 || self.is_near_total(count)),
        }
    }

    /// Whether the number is so close to the true total that it may be a miscount, whatever its label.
    fn is_near_total(&self, count: &CountClaim) -> bool {
        let equals_board_size = count.value == u64::from(self.section.size.get());
        let total = self
            .expectation
            .true_total(/* counts_classes */ false)
            .filter(|_| !equals_board_size && count.value > 1);
        total.is_some_and(|total| count.value.abs_diff(total) <= (total / 8).max(1))
    }

    /// The most certain of the counts that equal the true total.
    pub(super) fn correct_claim(&self, counts_classes: bool) -> Option<CountClaim> {
        let true_counts = self.claims.iter().filter(|count| {
            self.expectation.equals_true_total(count.value, counts_classes)
                && (counts_classes || !count.must_count_classes)
        });
        true_counts.copied().max_by_key(|count| count.certainty)
    }

    /// The counts that differ from the true total, in reverse order, each with any reason why it may not be meant as a
    /// total.
    pub(super) fn incorrect_claims(&self, counts_classes: bool) -> Vec<(CountClaim, Option<ReadingDoubt>)> {
        let true_count = self.correct_claim(counts_classes);
        let highest_certainty = self.claims.iter().map(|count| count.certainty).max();
        // A text may give the number of classes as well as that of solutions.
        let is_other_kind_of_total = |count: &CountClaim| {
            let differs_from_board_count = self.board_count > 0 && count.value != self.board_count;
            self.expectation.equals_true_total(count.value, !counts_classes)
                && (true_count.is_some() && (count.value > 2 || count.may_count_symmetry_classes)
                    || differs_from_board_count && count.may_count_symmetry_classes != counts_classes)
        };
        let is_false_count = |count: &&CountClaim| {
            (Some(count.certainty) == highest_certainty || self.is_near_total(count))
                && !self
                    .expectation
                    .equals_true_total(count.value, counts_classes || count.must_count_classes)
                && (count.must_count_classes || !is_other_kind_of_total(count))
        };
        let false_counts = self.claims.iter().rev().filter(is_false_count);
        false_counts.map(|&count| (count, self.doubt_about(count, true_count))).collect()
    }

    /// A reason why `count`, which is not the true total, may not be meant as the total.
    fn doubt_about(&self, count: CountClaim, true_count: Option<CountClaim>) -> Option<ReadingDoubt> {
        let has_no_task = self.expectation.task.is_none();
        if has_no_task && self.expectation.equals_true_total(count.value, /* counts_classes */ true) {
            return Some(ReadingDoubt::MayCountSymmetryClasses);
        }
        let may_be_other_size = match self.section.size_source {
            SizeSource::Default => true,
            SizeSource::MentionedInText => count.value > 1,
            _ => false,
        };
        let size_with_this_total =
            size_with_published_total(count.value, false).or(size_with_published_total(count.value, true));
        if let Some(size) =
            size_with_this_total.filter(|&size| may_be_other_size && size != self.section.size)
        {
            return Some(ReadingDoubt::CountFitsOtherSize(size));
        }
        let is_only_claim =
            self.claims.len() == 1 && !self.cues.has_boards && !self.cues.may_have_unrecognised_board();
        let is_clearly_a_total = match count.certainty {
            CountCertainty::Stated => !count.has_repeated_label && !count.is_in_brackets,
            CountCertainty::Unlabelled
                if self.expectation.required_parts.has_count() && self.claims.len() == 1 =>
            {
                !self.cues.may_have_unrecognised_board()
            }
            CountCertainty::Unlabelled | CountCertainty::AfterPrompt => is_only_claim,
            CountCertainty::UnknownLabel | CountCertainty::QualifiedLabel => false,
        };
        let is_contradicted = true_count.is_some_and(|other| other.may_count_symmetry_classes || !count.may_count_symmetry_classes)
            // In a text that also has boards, “no solution” may be about another board size.
            || count.says_no_solution && self.board_count > 0 && self.section.size_source != SizeSource::User;
        let has_step_boards =
            self.section.intermediate_board_count > 0 || self.section.non_solutions_may_be_steps;
        let may_stop_at_first_solution =
            count.value == 1 && self.board_count <= 1 && count.certainty == CountCertainty::Stated;
        let may_count_some_boards =
            has_step_boards && self.board_count > 0 && count.value <= self.board_count;
        let may_count_unread_boards = self.board_count == 0 && self.cues.may_have_unrecognised_board();
        // A search for one solution, a random search, or one whose boards were not recognised may count only the
        // solutions it found.
        let may_count_only_found_solutions = self.cues.is_random_search
            || may_stop_at_first_solution
            || may_count_some_boards
            || may_count_unread_boards;
        (!is_clearly_a_total || is_contradicted || may_count_only_found_solutions)
            .then_some(ReadingDoubt::NumberMayNotBeTotal(count.line_number))
    }
}
