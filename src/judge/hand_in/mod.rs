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

#[cfg(not(target_arch = "wasm32"))]
pub(super) use load::{choose_program, decode_source, load};
pub(super) use notebook::CELL_SEPARATOR;
#[cfg(target_arch = "wasm32")]
pub(crate) use notebook::script_of_notebook;
pub(super) use source_dependencies::has_entry_point;
pub(super) use sources::HandIn;
pub(crate) use sources::SourceFile;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {
    files::{
        FileCollector, HandInFile, is_archive, is_folder_path, paths_in_archive, paths_in_folder, read_files,
    },
    load_error::LoadError,
};
