#[path = "../core/support.rs"]
mod shared;

use queens::{
    options::{Fields, Options},
    search::{Goal, Search},
    timeline::Timeline,
};
pub use shared::*;

pub fn options(link: &str) -> Options {
    let (options, problems) = Fields::from_link(link).resolve();
    assert_eq!(problems, [], "{link}");
    options
}

/// The search of a link, at its step.
pub fn search(link: &str) -> Search {
    let options = options(link);
    let mut search = Search::new(options.setup);
    search.seek(&Goal::Step(options.step));
    search
}

pub fn timeline(link: &str) -> Timeline {
    Timeline::at(search(link))
}

pub struct Published {
    pub size: usize,
    pub solutions: u64,
    pub classes: u64,
    pub nodes: u64,
    pub tests_to_first: Option<u64>,
}

pub fn published(largest: usize) -> Vec<Published> {
    let row = |line: &str| {
        let cells: Vec<Option<u64>> = line.split('\t').map(|cell| cell.parse().ok()).collect();
        let cell = |at: usize| cells[at].unwrap();
        Published {
            size: cell(0) as usize,
            solutions: cell(1),
            classes: cell(2),
            nodes: cell(3),
            tests_to_first: cells[4],
        }
    };
    reference("published.tsv").lines().skip(1).take(largest).map(row).collect()
}
