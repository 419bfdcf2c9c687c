//! The window, and what differs between a desktop and a browser: clipboard, files, address and storage.

pub(super) mod frame_bench;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod native;
#[cfg(target_arch = "wasm32")]
pub(crate) mod web;
mod windowed;
mod workarounds;
