//! See how backtracking works: the N queens search as a cursor that steps, rewinds and seeks, and an app that
//! shows it.
//!
//! [`puzzle`] and [`search`] are the library. The private modules make up the `queens` program.

#![warn(unreachable_pub)]

// The layers, lowest first. A module imports only from those before it, and a test checks this order.
//
// The four modules that allow `dead_code` serve both the app and the command line, so a build that lacks either leaves
// much of their code unused. Only the native build with the app has both, so only that build reports their dead code.
mod text;

pub mod puzzle;

pub mod search;

#[cfg_attr(any(not(feature = "app"), target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod options;

mod worker;

#[cfg(not(target_arch = "wasm32"))]
mod experiment;

#[cfg(not(target_arch = "wasm32"))]
mod files;

#[cfg_attr(any(not(feature = "app"), target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod judge;

#[cfg_attr(any(not(feature = "app"), target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod timeline;

#[cfg_attr(any(not(feature = "app"), target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod draw;

mod preview;

#[cfg(not(target_arch = "wasm32"))]
mod marking;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(feature = "app")]
mod app;

#[doc(hidden)]
pub mod internal;

pub use text::{Named, UnknownName};

#[cfg(test)]
mod test_support;
