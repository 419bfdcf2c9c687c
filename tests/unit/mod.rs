//! Tests of the private modules. All but `app` run with `--no-default-features` too.

#[cfg(feature = "app")]
mod app;
mod counting;
mod exports;
mod fonts;
mod layers;
mod lessons;
mod links;
mod logs;
mod maps;
mod printed;
mod properties;
mod reference;
mod support;
