//! The window, and what differs between a desktop and a browser: clipboard, files, address and storage.

mod accessibility;
mod engine_plugins;
pub(super) mod frame_bench;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod mirror;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod native;
mod storage;
#[cfg(target_arch = "wasm32")]
pub(crate) mod web;
mod windowed;
mod workarounds;
