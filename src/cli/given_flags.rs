//! The option flags that the user gave. They are converted to a link's fields, so flags and links are parsed the same
//! way.

use std::path::PathBuf;

use super::{Failure, needs::require, terminal::print_message};
use crate::{
    files,
    options::{Fields, FlagNeed, Key, OptionProblem, Options, ValueError},
    search::Strategy,
    text::{Message, Named, message},
};

#[derive(Clone, Default)]
pub(super) struct GivenFlags {
    flags: Vec<GivenFlag>,
    link: Option<String>,
}

#[derive(Clone)]
pub(super) struct GivenFlag {
    pub key: Key,
    pub name: &'static str,
    pub value: FlagValue,
    pub needs: Vec<FlagNeed>,
}

#[derive(Clone)]
pub(super) enum FlagValue {
    Text(String),
    File(PathBuf),
}

impl GivenFlags {
    pub(super) fn new(flags: Vec<GivenFlag>, link: Option<String>) -> Self {
        Self { flags, link }
    }

    pub(super) fn has(&self, key: Key) -> bool {
        self.flags.iter().any(|flag| flag.key == key)
    }

    /// The argument of `key`'s flag, for a subcommand that parses it itself.
    pub(super) fn text_of(&self, key: Key) -> Option<&str> {
        self.flags.iter().find_map(|flag| match &flag.value {
            FlagValue::Text(text) if flag.key == key => Some(text.as_str()),
            _ => None,
        })
    }

    /// The file that `key`'s value is read from, if there is one.
    pub(super) fn file_of(&self, key: Key) -> Option<&PathBuf> {
        self.flags.iter().find_map(|flag| match &flag.value {
            FlagValue::File(path) if flag.key == key => Some(path),
            _ => None,
        })
    }

    /// A copy that also sets `key` to `text`, if there is a text. It is for a subcommand that declares its own flag for
    /// that option.
    pub(super) fn with_flag(&self, key: Key, text: Option<String>) -> Self {
        let extra_flag = text.map(|text| GivenFlag {
            key,
            name: key.name(),
            value: FlagValue::Text(text),
            needs: Vec::new(),
        });
        Self { flags: self.flags.iter().cloned().chain(extra_flag).collect(), link: self.link.clone() }
    }

    /// A copy with only the flags for `keys`.
    pub(super) fn with_only_keys(&self, keys: &[Key]) -> Self {
        Self {
            flags: self.flags.iter().filter(|flag| keys.contains(&flag.key)).cloned().collect(),
            link: None,
        }
    }

    /// The names of the given flags, other than those for `keys`.
    pub(super) fn names_except(&self, keys: &[Key]) -> impl Iterator<Item = &'static str> {
        self.flags.iter().filter(|flag| !keys.contains(&flag.key)).map(|flag| flag.name)
    }

    /// Fails if `need` is not met and the user gave a flag that has no effect without it.
    pub(super) fn require(&self, need: FlagNeed, is_met: bool) -> Result<(), Failure> {
        require(self.flags.iter().map(|flag| (flag.name, flag.needs.contains(&need))), need, is_met)
    }

    /// The options from the flags and the link. If the link opens a board in Edit mode, that board is read as a
    /// puzzle instead, and so must be valid.
    pub(super) fn options(&self) -> Result<Options, Failure> {
        self.options_with_strategies(&[])
    }

    /// Like [`Self::options`], for a subcommand that also runs `other_strategies`.
    pub(super) fn options_with_strategies(&self, other_strategies: &[Strategy]) -> Result<Options, Failure> {
        let mut fields = self.fields()?;
        fields.remove(Key::Edit);
        self.parse_options(&fields, other_strategies)
    }

    /// Like [`Self::options`], for a subcommand that can show a board from Edit mode. It also returns the given fields.
    pub(super) fn options_allowing_draft_board(&self) -> Result<(Options, Fields), Failure> {
        let fields = self.fields()?;
        Ok((self.parse_options(&fields, &[])?, fields))
    }

    /// The link's keys and values, with the flags applied over them.
    pub(super) fn fields(&self) -> Result<Fields, Failure> {
        let mut fields = Fields::from_link(self.link.as_deref().unwrap_or_default());
        for flag in &self.flags {
            let text = match &flag.value {
                FlagValue::Text(text) => text.clone(),
                // Add a newline so that an empty file is an error: an empty value has its own meaning in a link.
                FlagValue::File(path) => files::read_text(path).map_err(Failure::bad_input)? + "\n",
            };
            fields.set_from_flag(flag.key, text);
        }
        Ok(fields)
    }

    fn parse_options(&self, fields: &Fields, other_strategies: &[Strategy]) -> Result<Options, Failure> {
        let (options, problems) = fields.resolve();
        if let Some(problem) = problems.first() {
            return Err(self.bad_value_error(problem, &options));
        }
        self.check_common_needs(fields, &options, other_strategies)?;
        if let Some(note) = fields.position_note() {
            print_message(&message!("cli-note", note = note.with_advice()));
        }
        Ok(options)
    }

    /// Checks the needs that depend only on the options. Each subcommand calls [`Self::require`] for its other needs.
    fn check_common_needs(
        &self,
        fields: &Fields,
        options: &Options,
        other_strategies: &[Strategy],
    ) -> Result<(), Failure> {
        let mut strategies = vec![options.setup.strategy()];
        strategies.extend(options.rival_strategy);
        strategies.extend(other_strategies);
        let has_position = fields.contains(Key::Position) || fields.contains(Key::Start);
        for &need in self.flags.iter().flat_map(|flag| &flag.needs) {
            let is_met = match need {
                FlagNeed::Strategy(ability) => {
                    strategies.iter().any(|&strategy| ability.belongs_to(strategy))
                }
                FlagNeed::Position => has_position,
                FlagNeed::PositionOrBlock => has_position || fields.contains(Key::Block),
                FlagNeed::CompareFlag => options.rival_strategy.is_some(),
                FlagNeed::NoEditedBoard => options.draft_board.is_none(),
                _ => continue,
            };
            self.require(need, is_met)?;
        }
        Ok(())
    }

    /// The error for a bad value, which says whether it came from a flag, a file or the link.
    fn bad_value_error(&self, problem: &OptionProblem, options: &Options) -> Failure {
        let cause = cause_with_advice(problem, options);
        match (self.file_of(problem.key), problem.key) {
            (Some(path), Key::Position) => {
                Failure::BadInput(message!("cli-bad-position-file", cause, file = path.as_path()))
            }
            (_, key) => match self.flags.iter().find(|flag| flag.key == key) {
                Some(flag) => Failure::bad_flag(flag.name, cause),
                None => Failure::BadInput(message!("cli-bad-link", cause, key = key.name())),
            },
        }
    }
}

fn cause_with_advice(problem: &OptionProblem, options: &Options) -> Message {
    let ValueError::NotAPosition(error) = &problem.error else { return problem.cause() };
    let is_likely_start_position =
        problem.key == Key::Position && error.has_attacking_queens() && !options.setup.strategy().is_tree();
    if is_likely_start_position {
        let advice = message!("cli-advice-use-start");
        message!("finding-and-advice", finding = error.message_with_advice(), advice)
    } else {
        error.message_with_advice()
    }
}
