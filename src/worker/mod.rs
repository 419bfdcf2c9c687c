//! Long computations that the page runs in a web worker. The worker runs a separate WebAssembly module and shares no
//! memory with the app, so the two exchange only bytes.

mod client;
mod job;
mod protocol;

#[cfg(any(all(target_arch = "wasm32", feature = "app"), test))]
pub(crate) use client::set_start_worker_fn;
pub(crate) use client::{RouteLister, Worker, is_available};
pub use job::Job;

#[cfg(test)]
mod tests;
