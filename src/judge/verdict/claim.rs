//! Extracts the answer from a run's output, and checks it.

use crate::{
    judge::{
        answer::{Checker, Report, RequiredParts, Task, Verdict},
        hand_in::CELL_SEPARATOR,
        read::KnownAnswer,
        record::check_text,
        start::RESULT_PREFIX,
    },
    puzzle::{Puzzle, Size},
    text::message,
};

/// What an output is checked against. A field that is `None` is inferred from the output.
#[derive(Clone, Debug, Default)]
pub(in crate::judge) struct Criteria {
    pub size: Option<Size>,
    /// The givens and blocked squares, which apply at their own size.
    pub puzzle: Option<Puzzle>,
    pub task: Option<Task>,
    pub required_parts: RequiredParts,
    /// Whether the program uses random numbers.
    pub uses_random_numbers: bool,
}

impl Criteria {
    pub(in crate::judge) fn check(&self, output: &str) -> Report {
        self.required_parts.check(match output.rsplit_once(RESULT_PREFIX) {
            Some((printed_text, returned_value)) => {
                self.check_driver_output(printed_text, returned_value.trim())
            }
            None if output.contains(CELL_SEPARATOR) => self.check_notebook_cells(output),
            None => self.check_text(output),
        })
    }

    fn checker(&self) -> Checker {
        let puzzle = self.puzzle.clone().filter(|puzzle| Some(puzzle.size()) == self.size);
        let mut checker = Checker::new(puzzle.or(self.size.map(Puzzle::empty)), self.task);
        checker.required_parts = self.required_parts;
        checker.program_facts.is_random = self.uses_random_numbers;
        checker
    }

    fn check_text(&self, text: &str) -> Report {
        check_text(&self.checker(), text.to_owned())
    }

    /// Checks the output of a driver, which calls the user's function and then prints the return value as JSON.
    /// A function that prints its boards may return 0, 1 or a boolean as a status, which is not a count.
    fn check_driver_output(&self, printed_text: &str, returned_value: &str) -> Report {
        let has_printed = !printed_text.trim().is_empty();
        match (returned_value, has_printed) {
            ("[]" | "false", false) => self.checker().check_known_answer(KnownAnswer::NoSolution),
            ("" | "null" | "true", _) | ("[]" | "false" | "0" | "1", true) => self.check_text(printed_text),
            (count, true) if let Ok(count) = count.parse() => {
                let mut checker = self.checker();
                checker.program_facts.returned_count = Some(count);
                check_text(&checker, printed_text.to_owned())
            }
            (text, _) => {
                let report = self
                    .check_text(&serde_json::from_str::<String>(text).unwrap_or_else(|_| text.to_owned()));
                // The return value may just be statistics, so fall back to the printed boards.
                if has_printed && report.verdict == Verdict::Unknown {
                    self.check_text(printed_text)
                } else {
                    report
                }
            }
        }
    }

    /// Checks each cell of a notebook separately. The cells that contain an answer must agree.
    fn check_notebook_cells(&self, output: &str) -> Report {
        let reports = output.split(CELL_SEPARATOR).map(|cell| self.check_text(cell));
        let answer_reports: Vec<Report> =
            reports.filter(|report| report.verdict != Verdict::Unknown).collect();
        let reports_with_verdict =
            |verdict| answer_reports.iter().filter(move |report| report.verdict == verdict);
        match (
            reports_with_verdict(Verdict::Right).max_by_key(|report| report.board_count),
            reports_with_verdict(Verdict::Wrong).next(),
        ) {
            (Some(_), Some(wrong_report)) => {
                let mut report = Report::unknown(message!("notebook-cells-disagree"));
                report.add_to_finding(wrong_report.message_with_advice());
                report
            }
            (Some(report), None) | (None, Some(report)) => report.clone(),
            (None, None) => self.check_text(&output.replace(CELL_SEPARATOR, "")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_returned_count_is_checked_together_with_the_printed_count() {
        let criteria = Criteria { size: Size::new(8).ok(), ..Criteria::default() };
        let running_totals_output: String =
            (1..=92).map(|count| format!("Total solutions: {count}\n")).collect();
        for (printed, returned, verdict) in [
            ("Total solutions: 92\n", "92", Verdict::Right),
            ("Total solutions: 91\n", "92", Verdict::Unknown),
            ("Total solutions: 92\n", "91", Verdict::Unknown),
            ("Total solutions: 91\n", "91", Verdict::Wrong),
            ("Searching\n", "91", Verdict::Wrong),
            (&running_totals_output, "92", Verdict::Right),
        ] {
            assert_eq!(
                criteria.check_driver_output(printed, returned).verdict,
                verdict,
                "{printed} {returned}"
            );
        }
    }

    #[test]
    fn an_empty_result_is_wrong_on_the_smallest_board_and_right_where_there_is_no_solution() {
        for returned in ["[]", "false"] {
            let verdict = |side| {
                Criteria { size: Size::new(side).ok(), ..Criteria::default() }
                    .check_driver_output("", returned)
                    .verdict
            };
            assert_eq!([verdict(1), verdict(2)], [Verdict::Wrong, Verdict::Right], "{returned}");
        }
    }
}
