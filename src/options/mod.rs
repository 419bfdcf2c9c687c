//! The options that select what to show, their defaults, and their encoding as a link.

mod bare;
mod dependent_values;
mod fields;
#[cfg(not(target_arch = "wasm32"))]
mod flag;
mod language;
mod link;
mod link_value;
mod number;
mod other_language;
mod panels;
#[cfg(not(target_arch = "wasm32"))]
mod placeholder;
mod problem;
mod read;
mod source_lines;
mod speed;
mod stored_preferences;
mod table;
mod tour;
mod tree_view;
mod value_error;
mod value_location;
mod values;
mod work;
mod zoom;

pub(crate) use bare::Stretch;
pub(crate) use fields::Fields;
pub(crate) use language::Language;
pub(crate) use link_value::ValueSyntax;
pub(crate) use number::{NumberError, read_number};
pub(crate) use other_language::OtherLanguage;
pub(crate) use panels::{Panel, Panels};
pub(crate) use problem::OptionProblem;
pub(crate) use speed::Speed;
pub(crate) use stored_preferences::{LANGUAGE_PREFERENCE, clamp_zoom_percent, stored_value};
pub(crate) use table::Key;
pub(crate) use tour::Lesson;
pub(crate) use tree_view::{FoldMode, TreeViewSettings};
pub(crate) use value_error::ValueError;
pub(crate) use values::{
    BoardCategory, CheckInput, CheckQuestion, DEFAULT_QUESTION_COUNT, ExerciseAnswer, ExerciseOptions,
    ListingLanguage, MAX_QUESTION_COUNT, Options, RaceFinish, SolverQuestion, Task, Tour, TourPosition,
    TourStop,
};
pub(crate) use work::{RunHints, UserProgramOrLog, WantedSolutions, WorkKind};
pub(crate) use zoom::ZoomRange;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {
    flag::{Flag, FlagNeed, HelpHeading, ShownDefault, StrategyAbility, Subcommand, ValueSource},
    placeholder::Placeholder,
    table::{LANGUAGE_FLAG, LINK_FLAG, SEARCH_SUBCOMMANDS},
};

#[cfg(test)]
pub(crate) mod tests;
