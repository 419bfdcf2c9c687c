//! A run with its verdict as the value of a link's `run` key, so that it can be played without running the program.

mod format;
mod read;
#[cfg(not(target_arch = "wasm32"))]
mod write;

pub(crate) use read::read_saved_run;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use write::save_run;

#[cfg(test)]
mod tests;
