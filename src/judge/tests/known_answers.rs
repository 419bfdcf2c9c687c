//! Tests that a known answer gets the same report as the texts that say it.

use crate::{
    judge::{
        answer::{Checker, Task},
        read::KnownAnswer,
    },
    puzzle::{Puzzle, Size},
};

/// Compares the reports for every task, for a random search and for one that is not.
fn assert_same_reports(answer: KnownAnswer, text: &str, size: Option<Size>) {
    for task in [None, Some(Task::OneSolution), Some(Task::AllSolutions), Some(Task::UniqueSolutions)] {
        for is_random in [false, true] {
            let mut checker = Checker::new(size.map(Puzzle::empty), task);
            checker.program_facts.is_random = is_random;
            assert_eq!(
                format!("{:?}", checker.check_known_answer(answer)),
                format!("{:?}", checker.check(text.to_owned())),
                "{text} at {size:?} for {task:?}, random: {is_random}"
            );
        }
    }
}

#[test]
fn no_solution_is_judged_as_a_zero_or_an_empty_list() {
    for size in (2..=9).map(|side| Some(Size::new(side).unwrap())).chain([None]) {
        assert_same_reports(KnownAnswer::NoSolution, "0", size);
        assert_same_reports(KnownAnswer::NoSolution, "[]", size);
    }
    assert_same_reports(KnownAnswer::NoSolution, "[]", Some(Size::MIN));
}

#[test]
fn the_smallest_board_is_judged_as_its_drawing() {
    assert_same_reports(KnownAnswer::OneByOneSolution, "Q", Some(Size::MIN));
}
