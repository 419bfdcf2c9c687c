//! Tests of the half that knows no engine. They run with `--no-default-features` too.

mod command_line;
mod counting;
mod exports;
mod lessons;
mod links;
mod positions;
mod properties;
mod reference;
mod support;
