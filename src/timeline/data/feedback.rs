//! Grades the answer to a question, and explains why it is right or wrong.

use super::{
    question::{NextLineReason, Question, QuestionKind},
    sentences::first_attacker,
};
use crate::{
    options::ExerciseAnswer,
    puzzle::Square,
    text::{Message, Named, message},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AnswerFeedback {
    /// The answer that the user gave.
    pub answer: ExerciseAnswer,
    pub is_right: bool,
    pub explanation: Message,
    /// An attack to draw, from a queen to a square, if that explains the result.
    pub attack_ray: Option<(Square, Square)>,
}

impl AnswerFeedback {
    pub(crate) fn verdict(&self) -> Message {
        match (self.is_right, self.answer) {
            (true, _) => message!("feedback-right"),
            (_, ExerciseAnswer::AnswerRevealed) => message!("feedback-shown"),
            _ => message!("feedback-wrong"),
        }
    }
}

/// One sentence of an explanation, and the attack that it mentions, if any.
#[derive(Default)]
struct Reason {
    sentence: Message,
    ray: Option<(Square, Square)>,
}

impl Question {
    pub(crate) fn grade(&self, answer: ExerciseAnswer) -> AnswerFeedback {
        match self.kind {
            QuestionKind::Attacker { target } => self.grade_attacker_question(target, answer),
            QuestionKind::NextMove { answer: right_answer } => {
                self.grade_next_move_question(right_answer, answer)
            }
        }
    }

    fn grade_attacker_question(&self, target: Square, answer: ExerciseAnswer) -> AnswerFeedback {
        let queens = self.moment.queens();
        let size = self.moment.size();
        let why_wrong = match answer {
            ExerciseAnswer::Square(chosen_square) if queens.contains(&chosen_square) => {
                if let Some(attack) = self.explain_attack_on(target, &[chosen_square]) {
                    return AnswerFeedback {
                        answer,
                        is_right: true,
                        explanation: attack.sentence,
                        attack_ray: attack.ray,
                    };
                }
                message!("feedback-no-attack", square = chosen_square.to_coordinate(size))
            }
            ExerciseAnswer::Square(chosen_square) => {
                message!("feedback-no-queen", square = chosen_square.to_coordinate(size))
            }
            ExerciseAnswer::Backtrack | ExerciseAnswer::AnswerRevealed => Message::default(),
        };
        let attack = self.explain_attack_on(target, &queens).unwrap_or_default();
        AnswerFeedback {
            answer,
            is_right: false,
            explanation: Message::sentences([why_wrong, attack.sentence]),
            attack_ray: attack.ray,
        }
    }

    fn grade_next_move_question(
        &self,
        right_answer: ExerciseAnswer,
        answer: ExerciseAnswer,
    ) -> AnswerFeedback {
        let is_right = answer == right_answer;
        let why_wrong = match answer {
            _ if is_right => Reason::default(),
            ExerciseAnswer::AnswerRevealed => Reason::default(),
            ExerciseAnswer::Backtrack => Reason { sentence: message!("feedback-square-left"), ray: None },
            ExerciseAnswer::Square(chosen_square) => self.explain_wrong_square(chosen_square),
        };
        let explanation = Message::sentences([why_wrong.sentence, self.explain_right_move(right_answer)]);
        AnswerFeedback { answer, is_right, explanation, attack_ray: why_wrong.ray }
    }

    fn explain_right_move(&self, right_answer: ExerciseAnswer) -> Message {
        let next_line = &self.next_line;
        let line = self.moment.scan().line_name(next_line.line, self.moment.size());
        let avoids_attacks = next_line.avoids_attacks;
        match right_answer {
            ExerciseAnswer::Square(square) => message!(
                "feedback-next-square",
                line,
                avoids_attacks,
                values = next_line.value_order.name(),
                square = square.to_coordinate(self.moment.size())
            ),
            _ if next_line.free_mask != 0 => message!("feedback-all-tried", line, avoids_attacks),
            _ if !next_line.struck_squares.is_empty() => message!("feedback-all-struck", line),
            _ => message!("feedback-none-free", line, avoids_attacks),
        }
    }

    /// Why the next queen does not go on `chosen_square`.
    fn explain_wrong_square(&self, chosen_square: Square) -> Reason {
        let queens = self.moment.queens();
        let scan = self.moment.scan();
        let next_line = &self.next_line;
        let avoids_attacks = next_line.avoids_attacks;
        let square = chosen_square.to_coordinate(self.moment.size());
        let is_in_mask = |mask: u64| mask >> scan.index_of(chosen_square) & 1 == 1;
        let sentence = if queens.contains(&chosen_square) {
            message!("feedback-occupied", square)
        } else if avoids_attacks && let Some(attack) = self.explain_attack_on(chosen_square, &queens) {
            return attack;
        } else if self.moment.board().puzzle().blocked().contains(chosen_square) {
            message!("feedback-blocked", square)
        } else if scan.line_of(chosen_square) != next_line.line {
            match next_line.reason {
                NextLineReason::FirstWithoutQueen => {
                    message!("feedback-not-first-line", square, avoids_attacks, scan)
                }
                NextLineReason::FewestFreeSquares => {
                    message!("feedback-not-tightest-line", square, avoids_attacks, scan)
                }
                NextLineReason::DeadEndAhead => {
                    message!("feedback-looks-ahead-first", square, avoids_attacks)
                }
            }
        } else if !is_in_mask(next_line.free_mask) && avoids_attacks {
            message!("feedback-struck", square)
        } else if !is_in_mask(next_line.free_mask) {
            message!("feedback-index-in-use", square, scan)
        } else if is_in_mask(next_line.tried_mask) {
            message!("feedback-tried", square)
        } else {
            message!("feedback-out-of-order", square, avoids_attacks, values = next_line.value_order.name())
        };
        Reason { sentence, ray: None }
    }

    /// Describes the attack on `square` by the first of `queens` that attacks it, if any does.
    fn explain_attack_on(&self, square: Square, queens: &[Square]) -> Option<Reason> {
        let (by, along) = first_attacker(square, queens)?;
        let size = self.moment.size();
        let sentence = message!(
            "feedback-attack",
            by = by.to_coordinate(size),
            square = square.to_coordinate(size),
            along
        );
        Some(Reason { sentence, ray: Some((by, square)) })
    }
}
