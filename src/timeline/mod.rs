//! One search through time. It is the only part of the app that holds a cursor: the rest asks it.

mod describe;
mod explain;
mod index_builder;
mod lookups;
mod nodes;
mod position;
mod questions;
mod routes;
mod seek;

#[cfg(test)]
pub(crate) use describe::describe;
pub(crate) use explain::explain;
pub(crate) use position::{Direction, Movement, Timeline};
pub(crate) use routes::RouteBatch;
