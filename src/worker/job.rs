//! The worker's side.

use std::task::Poll;

use crate::{
    options::{Fields, Options},
    puzzle::Square,
    search::{Goal, Index, Lister, Route, Search, Setup},
};

/// The work between two reports: a few milliseconds, and no more checkpoints than a frame can take in.
const EFFORT_PER_REPORT: u64 = 200_000;
const POLLS_PER_REPORT: usize = 512;

/// The first word of an order.
const LIST_ROUTES: u64 = 0;
const TO_STEP: u64 = 1;
const TO_ROUTE: u64 = 2;
const TO_TESTED: u64 = 3;
const TO_END: u64 = 4;

/// What a worker is to do.
pub struct Order {
    /// The search.
    pub link: String,
    /// The task.
    pub words: Vec<u64>,
}

impl Order {
    /// Extends the index from its frontier. A goal that names a node is never far off, and has no order.
    pub(super) fn to_extend(index: &Index, goal: &Goal) -> Option<Self> {
        let mut words = match *goal {
            Goal::Step(step) => vec![TO_STEP, step],
            Goal::Route(route) => vec![TO_ROUTE, route],
            Goal::Tested(tested) => vec![TO_TESTED, tested],
            Goal::End => vec![TO_END, 0],
            Goal::Enter(_) | Goal::Leave(_) => return None,
        };
        index.write_news(u64::MAX, &mut words);
        Some(Self::new(index.start().as_tree()?.setup(), words))
    }

    pub(super) fn to_list(setup: &Setup) -> Self {
        Self::new(setup, vec![LIST_ROUTES, 0])
    }

    fn new(setup: &Setup, words: Vec<u64>) -> Self {
        Self { link: Options { setup: setup.clone(), ..Options::default() }.to_link(), words }
    }
}

/// An order being carried out. Its items are the reports.
pub struct Job(Option<Work>);

enum Work {
    Extending(Box<Index>, Goal),
    Listing(Lister),
}

impl Job {
    /// An order that makes no sense gives no report.
    pub fn new(Order { link, words }: Order) -> Self {
        let setup = Fields::from_link(&link).resolve().0.setup;
        let goal = match words[..] {
            [LIST_ROUTES, ..] => return Self(Some(Work::Listing(Lister::new(setup)))),
            [TO_STEP, step, ..] => Goal::Step(step),
            [TO_ROUTE, route, ..] => Goal::Route(route),
            [TO_TESTED, tested, ..] => Goal::Tested(tested),
            [TO_END, _, ..] => Goal::End,
            _ => return Self(None),
        };
        let mut index = Index::unexplored(Search::new(setup));
        index.read_news(&words[2..]);
        Self(Some(Work::Extending(index.into(), goal)))
    }
}

impl Iterator for Job {
    type Item = Vec<u64>;

    fn next(&mut self) -> Option<Vec<u64>> {
        let mut report = Vec::new();
        let is_done = match self.0.as_mut()? {
            Work::Extending(index, goal) => {
                let before = index.frontier().step();
                let is_done = index.extend(goal, EFFORT_PER_REPORT);
                index.write_news(before, &mut report);
                is_done
            }
            // The routes, then the queens placed so far, and whether that is all.
            Work::Listing(lister) => {
                let is_done = (0..POLLS_PER_REPORT).any(|_| match lister.poll() {
                    Poll::Ready(route) => route.map(|route| write_route(&route, &mut report)).is_none(),
                    Poll::Pending => false,
                });
                report.extend([lister.placed(), is_done.into()]);
                is_done
            }
        };
        self.0.take_if(|_| is_done);
        Some(report)
    }
}

/// Its number, and then its queens at four to a word.
fn write_route(route: &Route, words: &mut Vec<u64>) {
    let pack = |word, queen: &Square| word << 16 | u64::from(u16::from_le_bytes([queen.x(), queen.y()]));
    words.push(route.number());
    words.extend(route.queens().chunks(4).map(|queens| queens.iter().rev().fold(0, pack)));
}

pub(super) fn read_routes<'a>(words: &'a [u64], setup: &'a Setup) -> impl Iterator<Item = Route> + 'a {
    let side = usize::from(setup.size());
    words.chunks_exact(1 + side.div_ceil(4)).map(move |route| {
        let queen = |at: usize| {
            let [x, y] = ((route[1 + at / 4] >> (16 * (at % 4))) as u16).to_le_bytes();
            Square::new(x, y)
        };
        Route::new(route[0], (0..side).map(queen), setup.scan())
    })
}
