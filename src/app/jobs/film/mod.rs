//! A film that the app is making. The desktop makes it on a thread, and a page a slice in each frame.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub(super) use native::FilmMaker;
#[cfg(target_arch = "wasm32")]
pub(super) use web::FilmMaker;
