//! The programs in `assets/listings`, and the lines that a step lights.
//!
//! The panel shows what lies between the comments `@begin` and `@end`. A comment such as `@place` names the role of
//! the line after it.

use super::Moment;
use crate::{
    options::Language,
    puzzle::Scan,
    search::{Event, Kind, Strategy},
    words::{Named, named_enum},
};

named_enum! {
    /// What a line of a listing does.
    pub enum Role as "role" {
        Entry = "entry",
        Solution = "solution",
        DeadEnd = "dead-end",
        Loop = "loop",
        Test = "test",
        Place = "place",
        Call = "call",
        Remove = "remove",
        Move = "move",
    }
}

/// The part of a program that the code panel shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub lines: Vec<(String, Option<Role>)>,
}

macro_rules! sources {
    ($name:literal, $class:literal) => {
        [
            include_str!(concat!("../../assets/listings/", $name, ".txt")),
            include_str!(concat!("../../assets/listings/", $class, ".java")),
            include_str!(concat!("../../assets/listings/", $name, ".py")),
            include_str!(concat!("../../assets/listings/", $name, ".rs")),
        ]
    };
}

impl Listing {
    pub fn new(strategy: Strategy, language: Language, scan: Scan) -> Self {
        let sources = match strategy {
            Strategy::Backtrack => sources!("backtrack", "Backtrack"),
            Strategy::Mark => sources!("mark", "Mark"),
            Strategy::ForwardCheck => sources!("forward_check", "ForwardCheck"),
            Strategy::Mrv => sources!("mrv", "Mrv"),
            Strategy::MinConflicts => sources!("min_conflicts", "MinConflicts"),
        };
        let tag =
            |line: &str| Some(line.trim().trim_start_matches(['/', '#', ' ']).strip_prefix('@')?.to_owned());
        let mut source =
            sources[language as usize].lines().skip_while(|line| tag(line).as_deref() != Some("begin"));
        let indent = source.next().map_or(0, |begin| begin.len() - begin.trim_start().len());
        let (mut lines, mut role) = (Vec::<(String, _)>::new(), None);
        for line in source.take_while(|line| tag(line).as_deref() != Some("end")) {
            if let Some(name) = tag(line) {
                role = Role::from_name(&name).ok();
            } else if !line.is_empty() || lines.last().is_some_and(|(last, _)| !last.is_empty()) {
                let text = line.get(indent..).unwrap_or_default();
                lines
                    .push((if scan == Scan::Rows { text.to_owned() } else { by_columns(text) }, role.take()));
            }
        }
        lines.pop_if(|(last, _)| last.is_empty());
        Self { lines }
    }
}

/// The same code with the roles of x and y exchanged. A square in pseudocode is still written `(x, y)`.
fn by_columns(line: &str) -> String {
    const SWAPS: [(&str, &str); 5] =
        [("x", "y"), ("qx", "qy"), ("xs", "ys"), ("row", "column"), ("rows", "columns")];
    let swapped: String = line
        .split_inclusive(|c: char| !c.is_alphanumeric())
        .flat_map(|piece| {
            let (word, rest) = piece.split_at(piece.trim_end_matches(|c: char| !c.is_alphanumeric()).len());
            let other =
                SWAPS.iter().find_map(|&(a, b)| (word == a).then_some(b).or((word == b).then_some(a)));
            [other.unwrap_or(word), rest]
        })
        .collect();
    swapped.replace(" (y, x)", " (x, y)")
}

impl Moment {
    /// The line that this step runs, and the line that goes with it: the call that a placement makes, or what
    /// ended the call that a removal follows.
    pub fn roles(&self) -> (Role, Option<Role>) {
        let is_tree = self.setup.strategy().is_tree();
        match self.event {
            None => (Role::Entry, None),
            Some(Event::Reject { .. }) => (Role::Test, None),
            Some(Event::Place(_)) => (Role::Place, is_tree.then_some(Role::Call)),
            Some(Event::Solution { .. }) => (Role::Solution, None),
            Some(Event::DeadEnd { .. }) => (Role::DeadEnd, None),
            Some(Event::Move { .. }) => (Role::Move, None),
            Some(Event::Remove(square)) => {
                let ended_by = is_tree.then(|| match self.node_after(square).kind {
                    Kind::Branch(_) => Role::Loop,
                    Kind::DeadEnd(_) => Role::DeadEnd,
                    Kind::Solution => Role::Solution,
                });
                (Role::Remove, ended_by)
            }
        }
    }
}
