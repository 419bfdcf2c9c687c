//! Exposes private modules to the binary, the page's small WebAssembly module (`web/core`), the benchmarks, the fuzzers
//! and the window's tests. This interface may change in any release.

mod fuzz;
mod log_bench;

use std::process::ExitCode;

pub use fuzz::{fuzz_link, fuzz_log, fuzz_position, fuzz_tour};
pub use log_bench::LogBench;

#[cfg(feature = "app")]
pub use crate::app::FrameBench;
use crate::draw::{Palette, Theme};
pub use crate::{
    preview::{Preview, PreviewFrame, Screen},
    worker::Job,
};

/// The program's entry point.
pub fn main() -> ExitCode {
    // The sandbox starts this same binary as its helper process.
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(exit_code) = crate::judge::sandbox::run_helper_if_asked() {
        return exit_code;
    }
    #[cfg(all(not(target_arch = "wasm32"), feature = "app"))]
    return crate::cli::main(crate::app::open_window);
    #[cfg(all(not(target_arch = "wasm32"), not(feature = "app")))]
    return crate::cli::main(|_| {
        Err(crate::cli::OpenWindowError::Unavailable(crate::text::message!("window-not-built")))
    });
    #[cfg(all(target_arch = "wasm32", feature = "app"))]
    return crate::app::open_page();
    #[cfg(all(target_arch = "wasm32", not(feature = "app")))]
    return ExitCode::FAILURE;
}

/// The dark theme's colours, which tests look for in a screenshot.
pub fn dark_palette() -> &'static Palette {
    Theme::Dark.palette()
}
