//! A set of questions and the answers given so far.

use crate::{
    lesson::{Answer, Ask, Question, Verdict, exercise, title},
    puzzle::Notation,
    search::Search,
    words::grouped,
};

pub struct Exercise {
    pub length: u8,
    /// Made from the search's step, once any jump has arrived. The search itself stays there.
    questions: Option<Vec<Question>>,
    verdicts: Vec<Verdict>,
    at: usize,
}

impl Exercise {
    pub const USUAL_LENGTH: u8 = 10;

    pub fn new(length: u8) -> Self {
        Self { length, questions: None, verdicts: Vec::new(), at: 0 }
    }

    /// Makes the questions if they are still to be made, and says whether they were.
    pub(super) fn prepare(&mut self, search: &Search) -> bool {
        let is_due = self.questions.is_none();
        if is_due {
            self.questions = Some(exercise(search, self.length));
        }
        is_due
    }

    pub fn is_ready(&self) -> bool {
        self.questions.is_some()
    }

    pub fn questions(&self) -> &[Question] {
        self.questions.as_deref().unwrap_or_default()
    }

    /// The question on the board with its verdict so far. When the exercise is over, the last one stays.
    pub fn shown(&self) -> Option<(&Question, Option<&Verdict>)> {
        let at = self.at.min(self.questions().len().checked_sub(1)?);
        Some((&self.questions()[at], self.verdicts.get(at)))
    }

    /// From 0.
    pub fn position(&self) -> usize {
        self.at
    }

    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    pub fn is_over(&self) -> bool {
        self.is_ready() && self.at == self.questions().len()
    }

    pub fn score(&self) -> usize {
        self.verdicts.iter().filter(|verdict| verdict.is_right).count()
    }

    pub fn answer(&mut self, answer: Answer, notation: Notation) {
        if let Some((question, None)) = self.shown()
            && (answer != Answer::GoBack || matches!(question.ask, Ask::NextMove { .. }))
        {
            self.verdicts.push(question.judge(answer, notation));
        }
    }

    pub fn next(&mut self) {
        self.at = self.verdicts.len();
    }

    /// The score and each answer's mark, to hand in.
    pub fn result(&self, link: &str) -> String {
        let Some((Question { moment, .. }, _)) = self.shown() else { return String::new() };
        let marks =
            self.questions().iter().zip(&self.verdicts).zip(1..).map(|((question, verdict), number)| {
                format!(
                    "{number}. step {}: {}\n",
                    grouped(question.moment.step),
                    if verdict.is_right { "right" } else { "wrong" }
                )
            });
        let (size, strategy) = (moment.setup.size(), title(moment.setup.strategy()));
        format!(
            "{} of {} right: {strategy} on {size}\n{}{link}\n",
            self.score(),
            self.length,
            marks.collect::<String>()
        )
    }
}
