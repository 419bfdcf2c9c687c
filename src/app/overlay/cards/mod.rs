//! The card of each activity, at the top of the side column.

mod check;
mod edit;
mod predict;
mod race;
mod readings;
mod tour;
mod welcome;

pub(crate) use check::show as check;
pub(crate) use edit::show as edit;
pub(crate) use predict::show as predict;
pub(crate) use race::show as race;
pub(crate) use tour::{buttons as tour_buttons, show as tour};
pub(crate) use welcome::show as welcome;
