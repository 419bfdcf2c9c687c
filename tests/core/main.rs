//! Tests of the binary and of the public library. They run with `--no-default-features` too.

mod answers;
mod boards;
mod checking;
mod class;
mod command_line;
mod encodings;
mod export_command;
mod flags;
mod languages;
mod paper;

mod program;
mod released;
mod stats;
