//! The card of each activity, at the top of the side column.

mod check;
mod edit;
mod predict;
mod race;
mod readings;
mod tour;
mod welcome;

pub use check::show as check;
pub use edit::show as edit;
pub use predict::show as predict;
pub use race::show as race;
pub use tour::show as tour;
pub use welcome::show as welcome;
