//! Tests of the half that knows no engine. They run with `--no-default-features` too.

mod boards;
mod checking;
mod command_line;
mod counting;
mod export_command;
mod exports;
mod fonts;
mod lessons;
mod links;
mod positions;
mod printed;
mod program;
mod properties;
mod reference;
mod released;
mod support;
