//! Questions on what a search does next. An exercise is not a mode itself, since a tour's stop can hold one too.

mod card;
mod commands;
mod progress;

pub(crate) use card::{link_for_students, question_card};
pub(crate) use commands::ExerciseCommand;
pub(crate) use progress::Exercise;
