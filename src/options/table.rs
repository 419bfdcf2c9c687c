//! Every option, declared once. Link parsing and writing, the flags, their help, and the check for flags without effect
//! all come from this table.
//!
//! To add an option, add a field to [`Options`](super::Options), a row here, and for a flag its help in
//! `command-line.ftl`. An option's default is its value in `Options::default()`, which links omit.

use strum::{IntoStaticStr, VariantArray};
#[cfg(not(target_arch = "wasm32"))]
use {
    super::{
        DEFAULT_QUESTION_COUNT,
        Placeholder::{self, Letter},
        flag::{
            Flag, FlagNeed, HelpHeading, StrategyAbility,
            Subcommand::{self, *},
            ValueSource, flag,
        },
    },
    crate::{
        search::Tuning,
        text::{Named, message},
    },
};

use super::{
    FoldMode, ListingLanguage, Panels, RaceFinish, SolverQuestion, Speed, Task, ZoomRange, dependent_values,
    link_value::{DecimalUpToOne, LongText, TreePaths},
    value_location::{
        AnyStorage,
        Storage::{self, Dependent, InSetup, NotStored},
        field,
    },
};
use crate::{
    puzzle::{Base, Notation, PairOrder, Scan, Size},
    search::{Decimal, Pick, Schedule, Setup, Strategy, ValueOrder},
    text::Locale,
};

/// Defines [`Key`] from rows of the form `Key: type = storage, [flags];`. A key's name in a link is its variant's name
/// in kebab case, so the variants cannot be renamed.
///
/// The storage says where the value is kept:
/// - `field!(name)`: in that field of `Options`.
/// - `InSetup(getter, setter)`: in the search's `Setup`.
/// - `Dependent(getter)`: it depends on other options, so `options/read` parses it. The getter is for writing a link.
/// - `NotStored`: nowhere, since it only affects how another option is parsed.
///
/// `flag(subcommands, help)` gives those subcommands a flag, where `Window` is `queens` without a subcommand. The flag
/// is an error unless the conditions in `.needs(..)` hold, and the strategy accepts the setting in `.tunes(..)`.
macro_rules! table {
    ($($key:ident: $type:ty = $storage:expr $(, [$($flag:expr),+ $(,)?])?;)+) => {
        /// An option, by its key in a link. Links are written in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub(crate) enum Key { $($key),+ }

        impl Key {
            pub(super) fn storage(self) -> &'static dyn AnyStorage {
                match self {
                    $(Self::$key => {
                        const STORAGE: Storage<$type> = $storage;
                        &STORAGE
                    })+
                }
            }

            #[cfg(not(target_arch = "wasm32"))]
            pub(crate) fn flags(self) -> Vec<Flag> {
                match self { $(Self::$key => vec![$($($flag),+)?]),+ }
            }
        }
    };
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) const LANGUAGE_FLAG: &str = "language";
#[cfg(not(target_arch = "wasm32"))]
pub(crate) const LINK_FLAG: &str = "link";
/// The subcommands that make a built-in search, and take `--link`.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) const SEARCH_SUBCOMMANDS: &[Subcommand] = &[Window, Solve, Count, Trace, Show, Export, Stats];
/// The subcommands that step through a built-in search, which excludes `count`.
#[cfg(not(target_arch = "wasm32"))]
const STEPPING_SUBCOMMANDS: &[Subcommand] = &[Window, Solve, Trace, Show, Export, Stats];
#[cfg(not(target_arch = "wasm32"))]
const BOARD_READING_SUBCOMMANDS: &[Subcommand] = &[Window, Solve, Count, Trace, Show, Export, Stats, Check];
/// The subcommands that can replay the user's program or log, with `--of`.
#[cfg(not(target_arch = "wasm32"))]
const REPLAY_SUBCOMMANDS: &[Subcommand] = &[Trace, Show, Export];
/// The subcommands that can run the user's program.
#[cfg(not(target_arch = "wasm32"))]
const PROGRAM_SUBCOMMANDS: &[Subcommand] = &[Trace, Show, Export, Check, Watch];

table! {
    // What is searched, and how.
    Size: Size = Dependent(|options| options.board().size), [
        flag(&[Window, Solve, Count, Trace, Show, Export], message!("help-size"))
            .short('n').with_placeholder(Letter('N')).with_options_default_in_help().under_heading(HelpHeading::Search),
        flag(&[Watch], message!("help-watch-size")).short('n').with_placeholder(Letter('N')),
        flag(&[Check], message!("help-check-size")).short('n').with_placeholder(Letter('N')),
    ];
    Strategy: Strategy = InSetup(Setup::strategy, Setup::with_strategy), [
        flag(&[Window, Solve, Trace, Show, Export], message!("help-strategy"))
            .with_placeholder(Placeholder::Name).with_options_default_in_help().under_heading(HelpHeading::Search),
        flag(&[Count], message!("help-count-strategy"))
            .with_placeholder(Placeholder::Name).with_options_default_in_help().under_heading(HelpHeading::Search)
            .hiding_values(Strategy::ALL.iter().filter(|strategy| !strategy.is_tree()).map(|strategy| strategy.name())),
    ];
    // Whether the search goes by rows or by columns.
    Scan: Scan = InSetup(Setup::scan, Setup::with_scan), [
        flag(SEARCH_SUBCOMMANDS, message!("help-scan"))
            .with_placeholder(Placeholder::Lines).with_options_default_in_help().under_heading(HelpHeading::Search),
    ];
    Seed: u64 = InSetup(Setup::seed, Setup::with_seed), [
        flag(SEARCH_SUBCOMMANDS, message!("help-seed")).with_placeholder(Letter('S')).with_options_default_in_help().under_heading(HelpHeading::Search),
    ];
    // The order in which a line's squares are tried.
    Values: ValueOrder = InSetup(Setup::values, Setup::with_values), [
        flag(STEPPING_SUBCOMMANDS, message!("help-values"))
            .with_placeholder(Placeholder::Order).with_options_default_in_help().needs_tuning(Tuning::ValueOrder),
    ];
    // How hill climbing chooses its move.
    Pick: Pick = InSetup(|setup| setup.climb().pick, |setup, pick| setup.with_changed_climb(|climb| climb.pick = pick)), [
        flag(STEPPING_SUBCOMMANDS, message!("help-pick")).with_placeholder(Placeholder::How).with_options_default_in_help().needs_tuning(Tuning::HillClimb),
    ];
    // The limit on moves that leave the number of conflicts unchanged.
    Sideways: u32 = InSetup(
        |setup| setup.climb().sideways,
        |setup, moves| setup.with_changed_climb(|climb| climb.sideways = moves),
    ), [
        flag(STEPPING_SUBCOMMANDS, message!("help-sideways")).with_placeholder(Letter('K')).with_options_default_in_help().needs_tuning(Tuning::HillClimb),
    ];
    Restarts: u32 = InSetup(
        |setup| setup.climb().restarts,
        |setup, restarts| setup.with_changed_climb(|climb| climb.restarts = restarts),
    ), [
        flag(STEPPING_SUBCOMMANDS, message!("help-restarts")).with_placeholder(Letter('K')).with_options_default_in_help().needs_tuning(Tuning::HillClimb),
    ];
    Temperature: Decimal = InSetup(
        |setup| setup.schedule().temperature,
        |setup, temperature| setup.with_changed_schedule(|schedule| schedule.temperature = temperature),
    ), [
        flag(STEPPING_SUBCOMMANDS, message!("help-temperature"))
            .with_placeholder(Letter('T')).with_options_default_in_help().needs_tuning(Tuning::CoolingSchedule),
    ];
    // What annealing multiplies its temperature by after each move that it tries.
    Cooling: DecimalUpToOne = InSetup(
        |setup| DecimalUpToOne(setup.schedule().cooling),
        |setup, factor| setup.with_changed_schedule(|schedule| schedule.cooling = factor.0),
    ), [
        flag(STEPPING_SUBCOMMANDS, message!("help-cooling"))
            .with_placeholder(Placeholder::Factor).with_options_default_in_help().needs_tuning(Tuning::CoolingSchedule),
    ];
    // The number of moves that annealing tries.
    Tries: Option<u32> = Dependent(dependent_values::tries), [
        flag(STEPPING_SUBCOMMANDS, message!("help-tries"))
            .with_placeholder(Letter('K')).with_default_in_help(Schedule::default().tries).needs_tuning(Tuning::CoolingSchedule),
    ];
    // A local search's first board.
    Start: String = Dependent(dependent_values::start), [
        flag(STEPPING_SUBCOMMANDS, message!("help-start"))
            .with_placeholder(Placeholder::Position).value_source(ValueSource::ArgumentAllowingHyphen).needs_tuning(Tuning::InitialBoard),
    ];
    // The given queens, or the board to edit.
    Position: LongText = Dependent(dependent_values::position), [
        flag(SEARCH_SUBCOMMANDS, message!("help-position"))
            .with_placeholder(Placeholder::Text).value_source(ValueSource::ArgumentAllowingHyphen).under_heading(HelpHeading::Search),
        flag(SEARCH_SUBCOMMANDS, message!("help-position-file")).named("position-file")
            .with_placeholder(Placeholder::Path).value_source(ValueSource::File).conflicts_with(&["position"]).under_heading(HelpHeading::Search),
        flag(&[Check], message!("help-check-position"))
            .with_placeholder(Placeholder::Text).value_source(ValueSource::ArgumentAllowingHyphen),
        flag(&[Check], message!("help-check-position-file")).named("position-file")
            .with_placeholder(Placeholder::Path).value_source(ValueSource::File).conflicts_with(&["position"]),
    ];
    // The blocked squares.
    Block: LongText = Dependent(dependent_values::block), [
        flag(SEARCH_SUBCOMMANDS, message!("help-block")).with_placeholder(Placeholder::Squares).under_heading(HelpHeading::Search),
        flag(&[Check], message!("help-block")).with_placeholder(Placeholder::Squares),
    ];

    // How a position is written.
    PairOrder: PairOrder = NotStored, [
        flag(BOARD_READING_SUBCOMMANDS, message!("help-pair-order"))
            .with_placeholder(Placeholder::Order).under_heading(HelpHeading::ReadingBoards)
            .needs_in(SEARCH_SUBCOMMANDS, &[FlagNeed::PositionOrBlock]).needs_in(&[Check], &[FlagNeed::AnswerFile]),
    ];
    // Whether rows and columns are numbered from 0 or from 1.
    Base: Base = NotStored, [
        flag(&[Window, Count, Trace, Show, Export, Stats, Check], message!("help-base"))
            .with_placeholder(Placeholder::Base).under_heading(HelpHeading::ReadingBoards)
            .needs_in(SEARCH_SUBCOMMANDS, &[FlagNeed::PositionOrBlock]).needs_in(&[Check], &[FlagNeed::AnswerFile]),
        flag(&[Solve], message!("help-solve-base")).with_placeholder(Placeholder::Base).needs(&[FlagNeed::CoordinatesToReadOrWrite]),
    ];
    QueenSymbol: String = NotStored, [
        flag(BOARD_READING_SUBCOMMANDS, message!("help-queen-symbol"))
            .with_placeholder(Placeholder::Symbol).value_source(ValueSource::ArgumentAllowingHyphen).under_heading(HelpHeading::ReadingBoards)
            .needs_in(SEARCH_SUBCOMMANDS, &[FlagNeed::Position]).needs_in(&[Check], &[FlagNeed::AnswerFile]),
    ];
    BlockSymbol: String = NotStored, [
        flag(BOARD_READING_SUBCOMMANDS, message!("help-block-symbol"))
            .with_placeholder(Placeholder::Symbol).value_source(ValueSource::ArgumentAllowingHyphen).under_heading(HelpHeading::ReadingBoards)
            .needs_in(SEARCH_SUBCOMMANDS, &[FlagNeed::Position]).needs_in(&[Check], &[FlagNeed::AnswerFile]),
    ];

    // Editing.
    // Whether the position opens in the editor.
    Edit: bool = Dependent(|options| options.draft_board.is_some());
    // The question that the solver answers about the edited board.
    Ask: Option<SolverQuestion> = Dependent(|options| options.solver_question);

    // Playing.
    Step: Option<u64> = Dependent(dependent_values::step), [
        flag(&[Window], message!("help-step")).with_placeholder(Letter('K')),
        flag(&[Show], message!("help-show-step")).with_placeholder(Letter('K')).with_default_in_help(0_u64).needs(&[FlagNeed::NoEditedBoard]),
        flag(&[Export], message!("help-export-step")).with_placeholder(Letter('K')).needs(&[FlagNeed::Picture]),
    ];
    // The step from which a loop restarts.
    From: Option<u64> = field!(loop_start_step);
    // The step at which playback ends.
    To: Option<u64> = Dependent(|options| options.end_step), [
        flag(&[Window], message!("help-to")).with_placeholder(Letter('K')),
        flag(&[Export], message!("help-export-to")).with_placeholder(Letter('K')).needs(&[FlagNeed::GifOrStrip]),
    ];
    Speed: Speed = field!(speed), [
        flag(&[Window, Watch], message!("help-speed")).with_placeholder(Placeholder::Speed).with_options_default_in_help(),
        flag(&[Export], message!("help-export-speed"))
            .with_placeholder(Placeholder::StepsPerSecond).with_default_in_help(1_u64).needs(&[FlagNeed::NotFilm, FlagNeed::Gif]),
    ];
    Play: bool = field!(play), [flag(&[Window], message!("help-play"))];
    Loop: bool = field!(looping), [flag(&[Window], message!("help-loop"))];
    SkipRejections: bool = field!(skip_rejections), [
        flag(&[Window], message!("help-skip-rejections")),
        flag(&[Export], message!("help-export-skip-rejections"))
            .needs(&[FlagNeed::NotFilm, FlagNeed::GifOrStrip, FlagNeed::Strategy(StrategyAbility::RejectsSquares)]),
    ];
    PauseAtSolutions: bool = field!(pause_at_solutions), [flag(&[Window], message!("help-pause-at-solutions"))];

    // What is on screen.
    // Presentation mode.
    Present: bool = field!(presentation_mode), [flag(&[Window, Watch], message!("help-present"))];
    Panels: Panels = field!(panels), [
        flag(&[Window], message!("help-panels")).with_placeholder(Placeholder::List).with_options_default_in_help(),
        flag(&[Export], message!("help-export-panels"))
            .with_placeholder(Placeholder::List).needs(&[FlagNeed::BoardsInPicture, FlagNeed::NoEditedBoard]),
    ];
    HideAttacks: bool = field!(hide_attacks), [
        flag(&[Window, Export], message!("help-hide-attacks"))
            .needs_in(&[Export], &[FlagNeed::BoardsInPicture, FlagNeed::AttackShading]),
    ];
    Arrays: bool = field!(shows_arrays), [
        flag(&[Window, Export], message!("help-arrays"))
            .needs(&[FlagNeed::Strategy(StrategyAbility::TestsEachSquare)])
            .needs_in(&[Export], &[FlagNeed::BoardsInPicture, FlagNeed::AttackShading, FlagNeed::BuiltInSearch, FlagNeed::NoEditedBoard]),
    ];
    Bare: bool = field!(is_bare), [flag(&[Window], message!("help-bare"))];
    // Whether the tree shows rejected squares.
    Pruned: bool = field!(tree_view.shows_rejected_squares), [
        flag(&[Window], message!("help-pruned")),
        flag(&[Export], message!("help-export-pruned")).needs(&[FlagNeed::TreeView, FlagNeed::Strategy(StrategyAbility::Prunes)]),
    ];
    // Whether finished subtrees are folded.
    Tree: FoldMode = field!(tree_view.fold_mode);
    // The subtrees that the user has folded or unfolded.
    Toggled: TreePaths = field!(tree_view.toggled_paths);
    // Whether the gallery is grouped by symmetry.
    Grouped: bool = field!(group_by_symmetry);
    MapZoom: Option<ZoomRange> = field!(map_zoom);
    TimelineZoom: Option<ZoomRange> = field!(timeline_zoom);

    // A race.
    // The second strategy, which is called the rival.
    Compare: Option<Strategy> = field!(rival_strategy), [
        flag(&[Window, Export], message!("help-compare"))
            .with_placeholder(Placeholder::Strategy).needs_in(&[Export], &[FlagNeed::Film]),
    ];
    // Where the race ends.
    Finish: RaceFinish = field!(race_finish), [
        flag(&[Window, Export], message!("help-finish")).with_placeholder(Placeholder::Where)
            .with_options_default_in_help().needs(&[FlagNeed::CompareFlag]).needs_in(&[Export], &[FlagNeed::Film]),
    ];
    RivalStep: Option<u64> = field!(rival_step);

    // An exercise.
    // The number of questions.
    Predict: Option<u32> = Dependent(|options| Some(options.exercise.as_ref()?.question_count.into())), [
        flag(&[Window], message!("help-predict")).with_placeholder(Placeholder::Questions).conflicts_with(&["compare"]),
        flag(&[Export], message!("help-export-predict")).with_placeholder(Placeholder::Questions)
            .with_default_in_help(u32::from(DEFAULT_QUESTION_COUNT)).needs(&[FlagNeed::NotFilm, FlagNeed::StillPicture, FlagNeed::WorksheetView]),
    ];
    // The user's answers so far.
    Answers: String = Dependent(dependent_values::answers);
    // Whether the feedback on an answer is shown.
    Feedback: bool = Dependent(|options| options.exercise.as_ref().is_some_and(|exercise| exercise.shows_feedback));
    // The number of the question that is being reviewed.
    Review: Option<u64> = Dependent(|options| Some(options.exercise.as_ref()?.reviewed_index? as u64 + 1));

    // The user's own program, log or answers.
    // Which board of a checked text is shown, or the variable that holds a program's board.
    Board: Option<String> = Dependent(dependent_values::board), [
        flag(PROGRAM_SUBCOMMANDS, message!("help-program-board")).with_placeholder(Placeholder::Variable)
            .needs_in(REPLAY_SUBCOMMANDS, &[FlagNeed::ProgramOrLog]).needs_in(&[Check], &[FlagNeed::RunFlag, FlagNeed::NoCommandFlag])
            .needs(&[FlagNeed::Program]),
    ];
    // The board size for the program, log or answers.
    N: Option<Size> = Dependent(dependent_values::size_of_program_or_checked_text);
    // `One`, `All` and `Unique` say which solutions are expected.
    One: bool = Dependent(|options| dependent_values::has_task(options, Task::OneSolution)), [
        flag(REPLAY_SUBCOMMANDS, message!("help-program-one")).conflicts_with(&["all"]).needs(&[FlagNeed::ProgramOrLog]),
        flag(&[Check], message!("help-check-one")).conflicts_with(&["all", "unique"]),
        flag(&[Watch], message!("help-watch-one")).conflicts_with(&["all"]),
    ];
    All: bool = Dependent(|options| dependent_values::has_task(options, Task::AllSolutions)), [
        flag(REPLAY_SUBCOMMANDS, message!("help-program-all")).needs(&[FlagNeed::ProgramOrLog]),
        flag(&[Check], message!("help-check-all")).conflicts_with(&["unique"]),
        flag(&[Watch], message!("help-watch-all")),
    ];
    Unique: bool = Dependent(|options| dependent_values::has_task(options, Task::UniqueSolutions)), [flag(&[Check], message!("help-check-unique"))];
    // The expression that starts a program's search.
    Call: Option<String> = Dependent(|options| options.own_work.as_ref()?.hints.call.clone()), [
        flag(PROGRAM_SUBCOMMANDS, message!("help-program-call")).with_placeholder(Placeholder::Expression)
            .needs_in(REPLAY_SUBCOMMANDS, &[FlagNeed::ProgramOrLog]).needs_in(&[Check], &[FlagNeed::RunFlag, FlagNeed::NoCommandFlag])
            .needs(&[FlagNeed::Program]),
    ];
    Program: Option<LongText> = Dependent(dependent_values::program);
    Run: Option<LongText> = Dependent(|options| Some(LongText(options.own_work.as_ref()?.saved_run.as_ref()?.to_string())));
    Log: Option<LongText> = Dependent(dependent_values::log);

    // The user's preferences, which a link can override.
    Notation: Option<Notation> = field!(notation), [
        flag(&[Window], message!("help-notation")).with_placeholder(Placeholder::Name).with_default_in_help(Notation::default()),
        flag(&[Trace], message!("help-notation-of-sentences"))
            .with_placeholder(Placeholder::Name).with_default_in_help(Notation::default()).needs(&[FlagNeed::TextFormat]),
        flag(&[Watch], message!("help-notation-of-sentences")).with_placeholder(Placeholder::Name),
        flag(&[Show, Check, Mark], message!("help-notation-of-messages"))
            .with_placeholder(Placeholder::Name).with_default_in_help(Notation::default()),
        flag(&[Export], message!("help-export-notation"))
            .with_placeholder(Placeholder::Name).with_default_in_help(Notation::default()).needs(&[FlagNeed::NamedSquares]),
    ];
    // The code panel's language.
    Code: Option<ListingLanguage> = field!(listing_language), [
        flag(&[Window], message!("help-code")).with_placeholder(Placeholder::Language),
        flag(&[Export], message!("help-export-code")).with_placeholder(Placeholder::Language)
            .with_default_in_help(ListingLanguage::default()).needs(&[FlagNeed::CodePanel, FlagNeed::BuiltInSearch]),
    ];
    Lang: Option<Locale> = field!(locale), [
        flag(&[Window, Solve, Count, Trace, Show, Export, Stats, Check, Mark, Watch], message!("help-language"))
            .named(LANGUAGE_FLAG).with_placeholder(Placeholder::Locale),
    ];

    // The pasted text whose boards are checked.
    Check: Option<LongText> = Dependent(|options| Some(LongText(options.checked_boards.as_ref()?.text.to_string())));

    // A tour.
    // The number of the tour's current stop.
    Stop: Option<u64> = Dependent(dependent_values::stop);
    Tour: Option<LongText> = Dependent(dependent_values::tour), [
        flag(&[Window], message!("help-tour"))
            .with_placeholder(Placeholder::File).value_source(ValueSource::OptionalFile).conflicts_with(&["compare", "predict"]),
        flag(&[Export], message!("help-export-tour"))
            .with_placeholder(Placeholder::File).value_source(ValueSource::OptionalFile).needs(&[FlagNeed::Film]),
    ];
}
