//! The messages between the app and a web worker. Both come from the same build, so the format need not be stable.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    options::{Fields, Options},
    puzzle::Square,
    search::{Goal, IndexUpdate, Route, Setup},
};

/// What the app asks a worker to do.
#[derive(Serialize, Deserialize)]
pub(super) struct Order {
    /// The search, encoded as a link.
    link: String,
    pub task: WorkerTask,
}

#[derive(Serialize, Deserialize)]
pub(super) enum WorkerTask {
    /// Extends an index towards `goal`. Each report is an [`IndexUpdate`].
    ExtendIndex { from: IndexUpdate, goal: Goal },
    /// Lists every route. Each report is a [`RoutesReport`].
    ListRoutes,
}

#[derive(Serialize, Deserialize)]
pub(super) struct RoutesReport {
    pub routes: Vec<SerializableRoute>,
    /// The number of queens placed so far.
    pub placed_count: u64,
    /// Whether this is the final report of the task.
    pub is_last_report: bool,
}

/// A [`Route`] in serialisable form.
#[derive(Serialize, Deserialize)]
pub(super) struct SerializableRoute {
    number: u64,
    /// Each queen's `[x, y]`.
    queens: Vec<[u8; 2]>,
}

impl Order {
    pub(super) fn new(setup: &Setup, task: WorkerTask) -> Self {
        Self { link: Options { setup: setup.clone(), ..Options::default() }.to_link(), task }
    }

    pub(super) fn setup(&self) -> Setup {
        let (options, _) = Fields::from_link(&self.link).resolve();
        options.setup
    }
}

impl SerializableRoute {
    pub(super) fn of(route: &Route) -> Self {
        Self {
            number: route.number(),
            queens: route.queens().iter().map(|queen| [queen.x(), queen.y()]).collect(),
        }
    }

    pub(super) fn into_route(self, setup: &Setup) -> Route {
        Route::new(self.number, self.queens.into_iter().map(|[x, y]| Square::new(x, y)), setup.scan())
    }
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("it is plain data")
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
