//! Turns a subcommand's flags in the option table into clap arguments.

use std::{marker::PhantomData, ops::Deref, path::PathBuf};

use clap::{
    Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches,
    builder::{PossibleValue, PossibleValuesParser},
    value_parser,
};

use super::{
    given_flags::{FlagValue, GivenFlag, GivenFlags},
    help::help_with_default,
};
use crate::{
    options::{
        Flag, HelpHeading, Key, LINK_FLAG, Options, Placeholder, RunHints, SEARCH_SUBCOMMANDS, ShownDefault,
        Subcommand, Task, ValueSource, ValueSyntax, WantedSolutions,
    },
    puzzle::Size,
    text::{Message, Named, message},
};

const TASK_KEYS: [(Key, Task); 3] =
    [(Key::One, Task::OneSolution), (Key::All, Task::AllSolutions), (Key::Unique, Task::UniqueSolutions)];

/// A subcommand whose arguments include [`OptionFlags`].
pub(super) trait HasOptionFlags {
    const SUBCOMMAND: Subcommand;
}

/// The flags of `T` other than its [`JudgingFlags`], to be flattened into its arguments.
#[derive(Default)]
pub(super) struct OptionFlags<T>(GivenFlags, PhantomData<T>);

impl<T> Deref for OptionFlags<T> {
    type Target = GivenFlags;

    fn deref(&self) -> &GivenFlags {
        &self.0
    }
}

impl<T: HasOptionFlags> Args for OptionFlags<T> {
    fn augment_args(command: Command) -> Command {
        let mut arguments: Vec<(Option<HelpHeading>, Arg)> = flags_of(T::SUBCOMMAND, is_not_judging_key)
            .map(|(key, flag)| (flag.heading, clap_argument(key, flag)))
            .collect();
        if SEARCH_SUBCOMMANDS.contains(&T::SUBCOMMAND) {
            let link =
                Arg::new(LINK_FLAG).long(LINK_FLAG).value_name(Placeholder::Url).help(message!("help-link"));
            arguments.push((Some(HelpHeading::Search), link));
        }
        arguments.sort_by_key(|&(heading, _)| heading);
        command.args(arguments.into_iter().map(|(heading, arg)| match heading {
            Some(heading) => arg.help_heading(heading_title(heading)),
            None => arg,
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: HasOptionFlags> FromArgMatches for OptionFlags<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let flags = given_flags_in(matches, T::SUBCOMMAND, is_not_judging_key);
        let link = if SEARCH_SUBCOMMANDS.contains(&T::SUBCOMMAND) {
            matches.get_one(LINK_FLAG).cloned()
        } else {
            None
        };
        Ok(Self(GivenFlags::new(flags, link), PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// The flags of `T` that say how to start and judge the user's program or answer: the task, `--board` and `--call`.
/// They are flattened separately, so that the help lists them together.
pub(super) struct JudgingFlags<T>(GivenFlags, PhantomData<T>);

impl<T> JudgingFlags<T> {
    pub(super) fn task(&self) -> Option<Task> {
        TASK_KEYS.into_iter().find_map(|(key, task)| self.has(key).then_some(task))
    }

    /// The hints that override what `queens` would infer from a run at `size`.
    pub(super) fn hints(&self, size: Option<Size>) -> RunHints {
        let wanted_solutions = match self.task() {
            Some(Task::OneSolution) => Some(WantedSolutions::One),
            Some(Task::AllSolutions) => Some(WantedSolutions::All),
            Some(Task::UniqueSolutions) | None => None,
        };
        let text_of = |key| self.text_of(key).map(str::to_owned);
        RunHints { size, wanted_solutions, board_variable: text_of(Key::Board), call: text_of(Key::Call) }
    }
}

impl<T> Deref for JudgingFlags<T> {
    type Target = GivenFlags;

    fn deref(&self) -> &GivenFlags {
        &self.0
    }
}

impl<T: HasOptionFlags> Args for JudgingFlags<T> {
    fn augment_args(command: Command) -> Command {
        command.args(flags_of(T::SUBCOMMAND, is_judging_key).map(|(key, flag)| clap_argument(key, flag)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: HasOptionFlags> FromArgMatches for JudgingFlags<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(GivenFlags::new(given_flags_in(matches, T::SUBCOMMAND, is_judging_key), None), PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn is_judging_key(key: Key) -> bool {
    matches!(key, Key::Board | Key::Call) || TASK_KEYS.iter().any(|&(task_key, _)| task_key == key)
}

fn is_not_judging_key(key: Key) -> bool {
    !is_judging_key(key)
}

fn flags_of(subcommand: Subcommand, is_wanted: fn(Key) -> bool) -> impl Iterator<Item = (Key, Flag)> {
    let all_flags = Key::ALL.iter().flat_map(|&key| key.flags().into_iter().map(move |flag| (key, flag)));
    all_flags.filter(move |(key, flag)| is_wanted(*key) && flag.subcommands.contains(&subcommand))
}

fn given_flags_in(
    matches: &ArgMatches,
    subcommand: Subcommand,
    is_wanted: fn(Key) -> bool,
) -> Vec<GivenFlag> {
    let to_given_flag = |(key, flag): (Key, Flag)| {
        let value = value_in(matches, key, &flag)?;
        Some(GivenFlag { key, name: name_of(key, &flag), value, needs: flag.needs_of(subcommand) })
    };
    flags_of(subcommand, is_wanted).filter_map(to_given_flag).collect()
}

fn name_of(key: Key, flag: &Flag) -> &'static str {
    flag.name.unwrap_or(key.name())
}

fn heading_title(heading: HelpHeading) -> Message {
    match heading {
        HelpHeading::Search => message!("heading-search"),
        HelpHeading::ReadingBoards => message!("heading-reading-boards"),
        HelpHeading::StrategySpecific => message!("heading-some-strategies"),
    }
}

fn clap_argument(key: Key, flag: Flag) -> Arg {
    let name = name_of(key, &flag);
    let default = match flag.shown_default {
        ShownDefault::None => None,
        ShownDefault::FromDefaultOptions => key.link_value_in(&Options::default()),
        ShownDefault::SetBySubcommand(default) => Some(default),
    };
    let help = match default {
        Some(default) => help_with_default(flag.help, &default),
        None => flag.help,
    };
    let mut arg =
        Arg::new(name).long(name).short(flag.short).help(help).conflicts_with_all(flag.conflicting_flags);
    if let Some(placeholder) = flag.placeholder {
        arg = arg.value_name(placeholder);
    }
    match (key.syntax(), flag.value_source) {
        (ValueSyntax::Switch, _) => arg.action(ArgAction::SetTrue),
        (ValueSyntax::OneOf(names), _) => {
            let value = |name| PossibleValue::new(name).hide(flag.hidden_values.contains(&name));
            arg.value_parser(PossibleValuesParser::new(names.into_iter().map(value))).ignore_case(true)
        }
        // Let the option's own parser report a negative number.
        (_, ValueSource::Argument) => arg.allow_negative_numbers(true),
        (_, ValueSource::ArgumentAllowingHyphen) => arg.allow_hyphen_values(true),
        (_, ValueSource::File) => arg.value_parser(value_parser!(PathBuf)),
        (_, ValueSource::OptionalFile) => arg.value_parser(value_parser!(PathBuf)).num_args(0..=1),
    }
}

fn value_in(matches: &ArgMatches, key: Key, flag: &Flag) -> Option<FlagValue> {
    let name = name_of(key, flag);
    let empty_value = || FlagValue::Text(String::new());
    match (key.syntax(), flag.value_source) {
        (ValueSyntax::Switch, _) => matches.get_flag(name).then(empty_value),
        (_, ValueSource::Argument | ValueSource::ArgumentAllowingHyphen) => {
            matches.get_one(name).cloned().map(FlagValue::Text)
        }
        (_, ValueSource::File | ValueSource::OptionalFile) => matches
            .get_one(name)
            .cloned()
            .map(FlagValue::File)
            .or_else(|| matches.contains_id(name).then(empty_value)),
    }
}
