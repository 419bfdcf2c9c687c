//! See how backtracking works: the N queens search as a cursor that steps, rewinds and seeks, and an app that
//! shows it.
//!
//! [`puzzle`] and [`search`] are the library. The other modules make up the `queens` program, and are public only
//! for its tests and benchmarks. A module imports only from those declared before it.

mod words;

pub use words::{Named, UnknownName};

pub mod puzzle;

pub mod search;

#[doc(hidden)]
pub mod options;

#[doc(hidden)]
pub mod check;

#[doc(hidden)]
pub mod lesson;

#[doc(hidden)]
pub mod scene;

#[doc(hidden)]
pub mod picture;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod files;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
