//! A student's program: its source files, which of those is the entry point, and the other files that came with
//! the program.

#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod load;
#[cfg(not(target_arch = "wasm32"))]
mod load_error;
mod notebook;
mod source_dependencies;
mod sources;

pub(super) use notebook::CELL_SEPARATOR;
#[cfg(target_arch = "wasm32")]
pub(crate) use notebook::script_of_notebook;
pub(super) use source_dependencies::has_entry_point;
pub(super) use sources::{HandIn, SourceFile};
#[cfg(not(target_arch = "wasm32"))]
pub(super) use {
    files::{HandInFile, is_archive, read_files},
    load::load,
    load_error::LoadError,
};
