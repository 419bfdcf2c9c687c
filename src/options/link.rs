//! Options as the query of a link. Flags take the same way, so both mean the same.

use std::{collections::BTreeMap, fmt, str::FromStr};

use super::{MAX_QUESTIONS, Options, Tour};
use crate::{
    puzzle::{Notation, Puzzle, Scan, Size, SizeHint, SquareSet, read_position, read_squares},
    search::Setup,
    words::{Named, excerpt},
};

/// Servers refuse a long address, GitHub Pages from about 7,300 characters, but never see its fragment.
const LONGEST_QUERY: usize = 2000;
/// The keys whose values can be long. No other is read from a fragment, which may be a page's own anchor.
const LONG_KEYS: [&str; 3] = ["position", "block", "tour"];

/// A value that could not be used. Its option keeps the default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub key: &'static str,
    pub cause: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.key, self.cause)
    }
}

/// A link's keys and values, not yet checked.
#[derive(Clone, Debug, Default)]
pub struct Fields {
    values: BTreeMap<String, String>,
    /// Whether a position may overrule the size.
    size_yields: bool,
}

impl Fields {
    /// Reads a link, with or without the part before `?`.
    pub fn from_link(link: &str) -> Self {
        let (link, fragment) = link.trim().split_once('#').unwrap_or((link.trim(), ""));
        let query = match link.split_once('?') {
            Some((_, query)) => query,
            None if link.contains("://") => "",
            None => link,
        };
        let long =
            pairs_in(fragment).filter(|(key, value)| LONG_KEYS.contains(&key.as_str()) && !value.is_empty());
        Self { values: long.chain(pairs_in(query)).collect(), size_yields: false }
    }

    pub fn contains(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    /// Whether any key is one of ours.
    pub fn is_recognised(&self) -> bool {
        Options::default().pairs().iter().any(|(key, _)| self.contains(key))
    }

    /// Sets a value over the link's own, and over what in the link would contradict it.
    pub fn set(&mut self, key: &str, value: impl Into<String>) {
        let value = value.into();
        let to = self.values.get("to").and_then(|to| read_number(to).ok());
        if key == "step" && to < read_number(&value).ok() && to.is_some() {
            self.values.remove("to");
        }
        self.size_yields = key != "size" && (self.size_yields || key == "position");
        self.values.insert(key.to_owned(), value);
    }

    /// The options, and a problem for each value that had to be left at its default.
    pub fn resolve(&self) -> (Options, Vec<Problem>) {
        let mut reader = Reader { fields: self, problems: Vec::new() };
        let scan = reader.named("scan").unwrap_or_default();
        let setup = Setup::new(reader.puzzle(scan))
            .with_scan(scan)
            .with_strategy(reader.named("strategy").unwrap_or_default())
            .with_seed(reader.value("seed", read_number).unwrap_or_default());
        let step = reader.value("step", read_number).unwrap_or_default();
        let options = Options {
            step,
            to: reader.value("to", |text| match read_number(text)? {
                to if to < step => {
                    Err(format!("step {to} comes before step {step}, where the stretch starts"))
                }
                to => Ok(to),
            }),
            speed: reader.value("speed", FromStr::from_str).unwrap_or_default(),
            play: reader.switch("play"),
            looping: reader.switch("loop"),
            skip_rejections: reader.switch("skip-rejections"),
            pause_at_solutions: reader.switch("pause-at-solutions"),
            present: reader.switch("present"),
            panels: reader.value("panels", FromStr::from_str).unwrap_or_default(),
            hide_attacks: reader.switch("hide-attacks"),
            pruned: reader.switch("pruned"),
            compare: reader.named("compare"),
            finish: reader.named("finish").unwrap_or_default(),
            rival_step: reader.value("rival-step", read_number),
            predict: reader.value("predict", |text| match text.trim().parse() {
                _ if !setup.strategy().is_tree() => {
                    Err("min-conflicts chooses at random, so it cannot be predicted".into())
                }
                Ok(length @ 1..=MAX_QUESTIONS) => Ok(length),
                _ => Err(format!("an exercise has 1 to {MAX_QUESTIONS} questions, not “{}”", excerpt(text))),
            }),
            tour: reader
                .value("tour", |text| if text.is_empty() { Ok(Tour::built_in()) } else { text.parse() }),
            notation: reader.named("notation"),
            language: reader.named("code"),
            setup,
        };
        (options, reader.problems)
    }
}

fn pairs_in(text: &str) -> impl Iterator<Item = (String, String)> {
    // Mail and learning platforms often leave `&amp;` in an address.
    form_urlencoded::parse(text.as_bytes())
        .map(|(key, value)| (key.trim_start_matches("amp;").to_lowercase(), value.into_owned()))
}

struct Reader<'a> {
    fields: &'a Fields,
    problems: Vec<Problem>,
}

impl Reader<'_> {
    fn value<T, E: ToString>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<T> {
        let result = read(self.fields.values.get(key)?);
        result.map_err(|error| self.problems.push(Problem { key, cause: error.to_string() })).ok()
    }

    fn named<T: Named>(&mut self, key: &'static str) -> Option<T> {
        self.value(key, T::from_name)
    }

    fn switch(&mut self, key: &'static str) -> bool {
        let read = |text: &str| match text.to_lowercase().as_str() {
            "" | "1" | "true" | "yes" | "on" => Ok(true),
            "0" | "false" | "no" | "off" => Ok(false),
            _ => Err(format!("it takes no value, or true or false, not “{}”", excerpt(text))),
        };
        self.value(key, read).unwrap_or(false)
    }

    fn puzzle(&mut self, scan: Scan) -> Puzzle {
        let size = self.value("size", Size::from_str);
        let empty = Puzzle::empty(size.unwrap_or_default());
        let hint = size
            .filter(|_| !self.fields.size_yields)
            .map_or(SizeHint::Otherwise(empty.size()), SizeHint::Exactly);
        let read =
            |text: &str| if text.is_empty() { Ok(empty.clone()) } else { read_position(text, hint, scan) };
        let puzzle = self.value("position", read).unwrap_or(empty);
        let with_blocks = |text: &str| {
            let blocked = read_squares(text, puzzle.size()).map_err(|error| error.to_string())?;
            Puzzle::new(puzzle.size(), puzzle.givens().iter(), puzzle.blocked().iter().chain(blocked))
                .map_err(|error| error.to_string())
        };
        self.value("block", with_blocks).unwrap_or(puzzle)
    }
}

/// A step, route or seed, with or without the commas that the app shows.
pub fn read_number(text: &str) -> Result<u64, String> {
    let groups: Vec<&str> = text.trim().split([',', '_', ' ']).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    let number = groups.concat().parse().ok().filter(|_| is_grouped);
    number.ok_or_else(|| format!("“{}” is not a whole number from 0 to {}", excerpt(text), u64::MAX))
}

impl Options {
    /// The text from `?` on, with defaults left out. It is empty when all are defaults.
    pub fn to_link(&self) -> String {
        let (pairs, defaults) = (self.pairs(), Self::default().pairs());
        let changed = pairs.iter().zip(&defaults).filter(|(pair, default)| pair != default);
        let parts = changed.filter_map(|((key, value), _)| {
            let encoded: String = form_urlencoded::byte_serialize(value.as_ref()?.as_bytes()).collect();
            Some(if encoded.is_empty() {
                key.to_string()
            } else {
                format!("{key}={}", encoded.replace("%2C", ","))
            })
        });
        let parts: Vec<String> = parts.collect();
        match parts.join("&") {
            query if query.is_empty() => query,
            query if query.len() <= LONGEST_QUERY => format!("?{query}"),
            _ => {
                let is_long =
                    |part: &String| part.split_once('=').is_some_and(|(key, _)| LONG_KEYS.contains(&key));
                let (long, short): (Vec<String>, Vec<String>) = parts.into_iter().partition(is_long);
                format!("?{}#{}", short.join("&"), long.join("&"))
            }
        }
    }

    fn pairs(&self) -> Vec<(&'static str, Option<String>)> {
        fn name(value: impl Named) -> Option<String> {
            Some(value.name().to_owned())
        }
        let (setup, size) = (&self.setup, self.setup.size());
        let switch = |is_on: bool| is_on.then(String::new);
        let squares = |set: &SquareSet| {
            let mut squares: Vec<_> = set.iter().collect();
            squares.sort();
            Some(
                squares
                    .iter()
                    .map(|&square| Notation::Chess.square(square, size))
                    .collect::<Vec<_>>()
                    .join(","),
            )
        };
        vec![
            ("size", Some(size.get().to_string())),
            ("strategy", name(setup.strategy())),
            ("scan", name(setup.scan())),
            ("seed", Some(setup.seed().to_string())),
            ("position", squares(setup.puzzle().givens())),
            ("block", squares(setup.puzzle().blocked())),
            ("step", Some(self.step.to_string())),
            ("to", self.to.map(|to| to.to_string())),
            ("speed", Some(self.speed.to_string())),
            ("play", switch(self.play)),
            ("loop", switch(self.looping)),
            ("skip-rejections", switch(self.skip_rejections)),
            ("pause-at-solutions", switch(self.pause_at_solutions)),
            ("present", switch(self.present)),
            ("panels", Some(self.panels.to_string())),
            ("hide-attacks", switch(self.hide_attacks)),
            ("pruned", switch(self.pruned)),
            ("compare", self.compare.and_then(name)),
            ("finish", name(self.finish)),
            ("rival-step", self.rival_step.map(|step| step.to_string())),
            ("predict", self.predict.map(|length| length.to_string())),
            ("notation", self.notation.and_then(name)),
            ("code", self.language.and_then(name)),
            (
                "tour",
                self.tour
                    .as_ref()
                    .map(|tour| if tour.is_built_in() { String::new() } else { tour.to_string() }),
            ),
        ]
    }
}
