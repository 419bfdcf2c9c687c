//! An exercise: questions on what a search does next. It is not a mode itself, since both Predict mode and tours
//! use it.

mod card;
mod commands;
mod progress;

pub(crate) use card::{link_for_students, question_card};
pub(crate) use commands::ExerciseCommand;
pub(crate) use progress::Exercise;
