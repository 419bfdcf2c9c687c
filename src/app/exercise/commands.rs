//! What each command does while an exercise is on screen.

use super::progress::Exercise;
use crate::{
    app::{
        command::{Command, ModeCommand, PlayCommand, SetupCommand},
        mode::{Handled, ModeContext},
        mode_id::Mode,
        playback::{Bookmark, Playback},
    },
    options::ExerciseAnswer,
    text::{Message, message},
    timeline::{Direction, QuestionKind},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ExerciseCommand {
    Answer(ExerciseAnswer),
    NextQuestion,
    /// Reviews the question with this index in a finished exercise. `None` shows the result.
    Review(Option<usize>),
    SetQuestionCount(u8),
    /// Clears the answers, and keeps the questions.
    StartAgain,
    NewQuestions,
}

impl ModeCommand for ExerciseCommand {
    fn is_allowed_when_bare(&self) -> bool {
        matches!(self, Self::Answer(_) | Self::NextQuestion | Self::Review(_) | Self::StartAgain)
    }
}

impl Exercise {
    pub(crate) fn handle(&mut self, command: &Command, context: &mut ModeContext) -> Handled {
        if let Some(&command) = command.as_mode_command() {
            self.carry_out(command, context);
            return Handled::Done;
        }
        match *command {
            Command::ChooseSquare { .. } if self.progress.shows_feedback => self.go_to_next_question(),
            Command::ChooseSquare { square, .. } => self.answer(ExerciseAnswer::Square(square)),
            Command::SlideClicker(direction) if context.view.is_presenting => {
                _ = self.handle_clicker(direction)
            }
            Command::Play(PlayCommand::TogglePlay | PlayCommand::Step(Direction::Forward))
            | Command::SlideClicker(Direction::Forward) => self.go_to_next_question(),
            Command::SlideClicker(Direction::Back) | Command::Undo => {}
            Command::Play(PlayCommand::CancelJump) => {
                context.playback.stop();
                if self.has_answers() {
                    return Handled::LeaveFor(Mode::HOME);
                }
                self.start_at(context.playback.bookmark());
            }
            Command::Setup(change) => return self.change_setup(change, context),
            _ => return Handled::PassOn,
        }
        Handled::Done
    }

    /// The reason why the search in `playback` cannot be used for an exercise, or `None` if it can.
    pub(crate) fn refusal_reason(&self, playback: &Playback) -> Option<Message> {
        let info = playback.main_timeline().info();
        let is_refused = !info.can_be_predicted && !self.has_answers();
        is_refused.then(|| message!("exercise-refused", strategy = &info.title))
    }

    /// Handles a slide clicker's press, and returns whether it had an effect. A clicker cannot choose a square, so it
    /// shows the answer, and then the next question.
    pub(crate) fn handle_clicker(&mut self, direction: Direction) -> bool {
        let are_all_questions_answered = self.answers().len() == self.questions().len();
        let was_last_answer_shown = self.progress.answers.len() <= self.questions().len()
            && self.answers().last() == Some(&ExerciseAnswer::AnswerRevealed);
        match (direction, self.progress.shows_feedback) {
            _ if self.questions().is_empty() => return false,
            (Direction::Forward, _)
                if self.is_over() || are_all_questions_answered && !self.has_chosen_answers() =>
            {
                return false;
            }
            (Direction::Forward, false) => self.progress.answers.push(ExerciseAnswer::AnswerRevealed),
            (Direction::Forward, true) => {}
            (Direction::Back, true) if was_last_answer_shown => _ = self.progress.answers.pop(),
            (Direction::Back, false) if self.has_answers() => self.progress.reviewed_index = None,
            (Direction::Back, _) => return false,
        }
        self.progress.shows_feedback = !self.progress.shows_feedback;
        true
    }

    fn carry_out(&mut self, command: ExerciseCommand, context: &mut ModeContext) {
        match command {
            ExerciseCommand::Answer(answer) => self.answer(answer),
            ExerciseCommand::NextQuestion => self.go_to_next_question(),
            ExerciseCommand::Review(question_index) => {
                self.progress.reviewed_index =
                    question_index.filter(|&index| self.is_over() && index < self.questions().len());
            }
            ExerciseCommand::SetQuestionCount(question_count) => self.set_question_count(question_count),
            ExerciseCommand::StartAgain => self.clear_answers(),
            ExerciseCommand::NewQuestions => {
                context.change_setup(SetupCommand::Seed(context.playback.setup().seed().wrapping_add(1)));
                let start = Bookmark {
                    step: context.playback.main_timeline().exercise_start_step(),
                    ..context.playback.bookmark()
                };
                context.playback.load(&start);
                self.start_at(start);
            }
        }
    }

    fn answer(&mut self, answer: ExerciseAnswer) {
        let Some((question, None)) = self.current_question() else { return };
        let is_valid_answer = match answer {
            ExerciseAnswer::Square(square) => question.moment.size().contains(square),
            ExerciseAnswer::Backtrack => matches!(question.kind, QuestionKind::NextMove { .. }),
            ExerciseAnswer::AnswerRevealed => true,
        };
        if is_valid_answer {
            self.progress.answers.push(answer);
            self.progress.shows_feedback = true;
        }
    }

    fn go_to_next_question(&mut self) {
        if self.is_over() {
            self.progress.reviewed_index = self.next_wrong_answer_index();
        } else {
            self.progress.shows_feedback = false;
        }
    }

    fn change_setup(&mut self, change: SetupCommand, context: &mut ModeContext) -> Handled {
        let setup = context.playback.setup();
        if change.apply(setup) == **setup {
            return Handled::Done;
        }
        if self.has_answers() {
            context.notices.show_info(message!("exercise-setup-locked"));
            return Handled::Done;
        }
        context.change_setup(change);
        self.start_at(context.playback.bookmark());
        let Some(refusal) = self.refusal_reason(&context.playback) else { return Handled::Done };
        context.notices.show_info(refusal);
        Handled::LeaveFor(Mode::HOME)
    }
}
