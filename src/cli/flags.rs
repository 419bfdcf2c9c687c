//! The flags that say which search is meant. They become a link's fields, so flags and links are read alike.

use std::path::PathBuf;

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};

use super::{Failure, tell};
use crate::{
    files,
    options::{Fields, Options},
    puzzle::{Base, Conventions, Notation, PairOrder, Scan},
    search::Strategy,
    words::Named,
};

/// A flag's value as one of an enum's names.
pub(crate) fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|value| value.name())).try_map(|name| T::from_name(&name))
}

/// A link's key, and its value if a flag gave one.
pub(crate) type Flag = (&'static str, Option<String>);

pub(crate) fn named(key: &'static str, value: Option<impl Named>) -> Flag {
    (key, value.map(|value| value.name().to_owned()))
}

pub(crate) fn switch(key: &'static str, is_on: bool) -> Flag {
    (key, is_on.then(String::new))
}

#[derive(Args, Default)]
#[command(next_help_heading = "Search")]
pub(crate) struct SearchFlags {
    /// The board's side, from 1 to 64 [default: 8]
    #[arg(short = 'n', long, value_name = "N", allow_negative_numbers = true)]
    size: Option<String>,
    /// How to search [default: backtrack]
    #[arg(long, value_name = "NAME", value_parser = one_of::<Strategy>(), ignore_case = true)]
    strategy: Option<Strategy>,
    /// The lines that get a queen each [default: rows]
    #[arg(long, value_name = "LINES", value_parser = one_of::<Scan>(), ignore_case = true)]
    scan: Option<Scan>,
    /// Where the random choices of a local search and of --predict start [default: 0]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Queens to fix: squares (b4 d5), pairs, a grid, a list or a FEN
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,
    /// The same from a file, or from standard input for -
    #[arg(long, value_name = "PATH", conflicts_with = "position")]
    position_file: Option<PathBuf>,
    /// Squares that no queen may use: a1,h8 or (0,7)(7,0)
    #[arg(long, value_name = "SQUARES")]
    block: Option<String>,
    /// Take the options from a link; a flag beside it wins
    #[arg(long, value_name = "URL")]
    link: Option<String>,
    /// How sentences and pictures name squares [default: xy]
    #[arg(long, value_name = "NAME", value_parser = one_of::<Notation>(), ignore_case = true)]
    notation: Option<Notation>,
    #[command(flatten)]
    reading: ReadingFlags,
}

/// For what a text leaves open.
#[derive(Args, Default)]
#[command(next_help_heading = "Reading boards")]
pub(crate) struct ReadingFlags {
    /// Which number of a pair comes first: the column, x, or the row
    #[arg(long, value_name = "ORDER", value_parser = one_of::<PairOrder>(), ignore_case = true)]
    pair_order: Option<PairOrder>,
    /// The number of the first row and column, in pairs and lists
    #[arg(long, value_parser = one_of::<Base>())]
    base: Option<Base>,
    /// What stands for a queen in a grid
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    queen_symbol: Option<String>,
    /// What stands for a blocked square in a grid
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    block_symbol: Option<String>,
}

impl ReadingFlags {
    pub(crate) fn conventions(self) -> Conventions {
        Conventions {
            pair_order: self.pair_order,
            base: self.base,
            queen: self.queen_symbol,
            block: self.block_symbol,
        }
    }
}

impl SearchFlags {
    pub(crate) fn of_puzzle(
        size: Option<String>,
        position: Option<String>,
        position_file: Option<PathBuf>,
        block: Option<String>,
    ) -> Self {
        Self { size, position, position_file, block, ..Self::default() }
    }

    pub(crate) fn has_size(&self) -> bool {
        self.size.is_some()
    }

    /// The options that these flags, a subcommand's own and the link ask for.
    pub(crate) fn options(&self, more: impl IntoIterator<Item = Flag>) -> Result<Options, Failure> {
        Ok(self.resolve(more)?.0)
    }

    /// The same, with the fields that were given.
    pub(crate) fn resolve(&self, more: impl IntoIterator<Item = Flag>) -> Result<(Options, Fields), Failure> {
        self.resolve_with_draft(more.into_iter().chain([("edit", Some("false".into()))]))
    }

    /// The same for what can show a board that breaks the rules, which a link with `edit` may hold.
    pub(crate) fn resolve_with_draft(
        &self,
        more: impl IntoIterator<Item = Flag>,
    ) -> Result<(Options, Fields), Failure> {
        let from_file =
            self.position_file.as_deref().map(files::read_text).transpose().map_err(Failure::BadInput)?;
        let own = [
            // An empty value in a link means no queens, but an empty file is more likely a mistake.
            ("position", from_file.map(|text| text + "\n").or(self.position.clone())),
            ("size", self.size.clone()),
            ("seed", self.seed.clone()),
            ("block", self.block.clone()),
            named("strategy", self.strategy),
            named("scan", self.scan),
            named("notation", self.notation),
            named("pair-order", self.reading.pair_order),
            named("base", self.reading.base),
            ("queen-symbol", self.reading.queen_symbol.clone()),
            ("block-symbol", self.reading.block_symbol.clone()),
        ];
        let mut fields = Fields::from_link(self.link.as_deref().unwrap_or_default());
        let mut flagged = Vec::new();
        for (key, value) in own.into_iter().chain(more).filter_map(|(key, value)| Some((key, value?))) {
            fields.set(key, value);
            flagged.push(key);
        }
        let (options, problems) = fields.resolve();
        let Some(problem) = problems.first() else {
            fields.note().into_iter().for_each(|note| tell(format_args!("note: {note}")));
            return Ok((options, fields));
        };
        let source = match (&self.position_file, problem.key) {
            (Some(path), "position") => format!("--position-file {}", path.display()),
            (_, key) if flagged.contains(&key) => format!("--{key}"),
            (_, key) => format!("--link: {key}"),
        };
        Err(Failure::BadInput(format!("{source}: {}", problem.cause)))
    }
}
