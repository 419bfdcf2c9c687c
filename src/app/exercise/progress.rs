//! The questions of an exercise, and the answers given so far.

use crate::{
    app::{
        mode::{ExerciseStatus, ModeStatus, SquareAction},
        playback::{Bookmark, Playback},
    },
    draw::Scene,
    options::{DEFAULT_QUESTION_COUNT, ExerciseAnswer, ExerciseOptions, Options},
    text::{Message, message},
    timeline::{AnswerFeedback, Question},
};

pub(crate) struct Exercise {
    /// The number of questions, and the answers. Surplus answers are kept, in case the exercise is made longer again.
    pub(super) progress: ExerciseOptions,
    /// The search and step at which the questions begin. While the exercise is on screen, the search stays there.
    start_bookmark: Option<Bookmark>,
    /// `None` until the search has arrived at `start_bookmark`.
    questions: Option<Vec<Question>>,
}

impl Default for Exercise {
    fn default() -> Self {
        let progress =
            ExerciseOptions { question_count: DEFAULT_QUESTION_COUNT, ..ExerciseOptions::default() };
        Self { progress, start_bookmark: None, questions: None }
    }
}

impl Exercise {
    /// The exercise that a link sets, with any answers that it holds.
    pub(crate) fn of_link(link: &Options) -> Option<Self> {
        let progress = link.exercise.clone()?;
        Some(Self { progress, start_bookmark: Some(Bookmark::of(link)), questions: None })
    }

    pub(crate) fn start_bookmark(&self) -> Option<&Bookmark> {
        self.start_bookmark.as_ref()
    }

    pub(crate) fn question_count(&self) -> u8 {
        self.progress.question_count
    }

    pub(super) fn are_questions_prepared(&self) -> bool {
        self.questions.is_some()
    }

    pub(crate) fn questions(&self) -> &[Question] {
        self.questions.as_deref().unwrap_or_default()
    }

    pub(crate) fn answers(&self) -> &[ExerciseAnswer] {
        &self.progress.answers[..self.progress.answers.len().min(self.question_count().into())]
    }

    /// Whether there is any answer, even a surplus one from when the exercise was longer.
    pub(crate) fn has_answers(&self) -> bool {
        !self.progress.answers.is_empty()
    }

    pub(crate) fn has_unanswered_questions(&self) -> bool {
        self.answers().len() < self.questions().len()
    }

    /// Whether the user chose any answer, as opposed to having it revealed.
    pub(crate) fn has_chosen_answers(&self) -> bool {
        self.answers().iter().any(|&answer| answer != ExerciseAnswer::AnswerRevealed)
    }

    /// The feedback on each answer so far.
    pub(crate) fn feedback(&self) -> impl Iterator<Item = AnswerFeedback> {
        self.questions().iter().zip(self.answers()).map(|(question, &answer)| question.grade(answer))
    }

    /// The index of the current question.
    pub(crate) fn current_index(&self) -> usize {
        self.answers().len() - usize::from(self.progress.shows_feedback)
    }

    /// The question on the board, with its feedback once it is answered. When the exercise is over, the last one stays.
    pub(crate) fn current_question(&self) -> Option<(&Question, Option<AnswerFeedback>)> {
        let index =
            self.reviewed_index().unwrap_or(self.current_index()).min(self.questions().len().checked_sub(1)?);
        let question = &self.questions()[index];
        Some((question, self.answers().get(index).map(|&answer| question.grade(answer))))
    }

    pub(crate) fn is_over(&self) -> bool {
        !self.questions().is_empty() && self.current_index() == self.questions().len()
    }

    /// The index of the question that is being reviewed.
    pub(crate) fn reviewed_index(&self) -> Option<usize> {
        self.progress.reviewed_index.filter(|_| self.is_over())
    }

    /// The index of the first wrong answer after the one under review, or of the very first if none is under review.
    pub(crate) fn next_wrong_answer_index(&self) -> Option<usize> {
        let is_later_wrong_answer = |(index, feedback): &(usize, AnswerFeedback)| {
            Some(*index) > self.reviewed_index()
                && !feedback.is_right
                && feedback.answer != ExerciseAnswer::AnswerRevealed
        };
        self.feedback().enumerate().find(is_later_wrong_answer).map(|(index, _)| index)
    }

    pub(crate) fn score(&self) -> usize {
        self.feedback().filter(|feedback| feedback.is_right).count()
    }

    /// The score, such as `7 of 10 right`, unless every answer was revealed and none chosen.
    pub(crate) fn score_message(&self) -> Option<Message> {
        self.has_chosen_answers()
            .then(|| message!("exercise-score", score = self.score(), length = self.question_count()))
    }

    /// The options that set these questions, without the answers.
    pub(crate) fn link_without_answers(&self) -> Options {
        let exercise =
            Some(ExerciseOptions { question_count: self.question_count(), ..ExerciseOptions::default() });
        match self.start_bookmark.clone() {
            Some(Bookmark { setup, step, .. }) => Options { setup, step, exercise, ..Options::default() },
            None => Options { exercise, ..Options::default() },
        }
    }

    pub(crate) fn link_with_answers(&self) -> Options {
        Options { exercise: Some(self.progress.clone()), ..self.link_without_answers() }
    }

    pub(crate) fn start_at(&mut self, bookmark: Bookmark) {
        self.start_bookmark = Some(bookmark);
        self.questions = None;
        self.clear_answers();
    }

    pub(crate) fn set_question_count(&mut self, question_count: u8) {
        self.progress.question_count = question_count;
        self.progress.reviewed_index = None;
        self.questions = None;
    }

    pub(crate) fn clear_answers(&mut self) {
        self.progress =
            ExerciseOptions { question_count: self.question_count(), ..ExerciseOptions::default() };
    }

    /// Makes the questions once the search has arrived at the bookmark, and returns whether this call made them.
    pub(crate) fn prepare_questions(&mut self, playback: &Playback) -> bool {
        let should_prepare = self.questions.is_none() && !playback.is_jumping();
        if should_prepare {
            // A link's step may be past the end, so bookmark the step that was actually reached.
            self.start_bookmark = Some(playback.bookmark());
            self.questions = Some(playback.main_timeline().questions(self.question_count()));
        }
        should_prepare
    }

    /// Fills in what the board, the sentence and the link show.
    pub(crate) fn describe(&self, status: &mut ModeStatus) {
        status.hides_search = true;
        status.link.exercise = Some(self.progress.clone());
        status.share_note = Some(message!("exercise-share-note"));
        status.exercise = Some(ExerciseStatus {
            first_step: self.start_bookmark.as_ref().map_or(0, |bookmark| bookmark.step),
            question_count: self.question_count(),
            question_number: (self.reviewed_index().unwrap_or(self.current_index()) + 1)
                .min(self.question_count().into()),
        });
        let Some((question, feedback)) = self.current_question() else { return };
        status.square_action = match feedback {
            None => SquareAction::Answer,
            Some(_) if self.is_over() => SquareAction::Inspect,
            Some(_) => SquareAction::NextQuestion,
        };
        status.show_instead_of_search(
            Scene::of_question(question, feedback.as_ref()),
            self.sentence(question, feedback),
        );
    }

    fn sentence(&self, question: &Question, feedback: Option<AnswerFeedback>) -> Message {
        if self.is_over() && self.reviewed_index().is_none() {
            return match self.score_message() {
                Some(score) => message!("exercise-over", score),
                None => message!("exercise-over-unscored"),
            };
        }
        let Some(feedback) = feedback else { return question.prompt() };
        let verdict = feedback.verdict();
        match feedback.answer {
            ExerciseAnswer::AnswerRevealed => {
                message!("exercise-answer-shown", verdict, explanation = feedback.explanation)
            }
            _ => message!("exercise-answer-judged", verdict, explanation = feedback.explanation),
        }
    }
}
