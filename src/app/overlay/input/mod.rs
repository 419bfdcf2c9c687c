//! The overlay's input: keys, pointer presses, and which events a web page should leave to the app.

mod claims;
mod double_click;
mod keys;
mod prepare;
mod presses;

pub(crate) use claims::{
    FieldChange, FieldEvent, FieldEvents, InputClaims, PageCode, PageField, to_window_fractions,
};
pub(crate) use double_click::{accept_double_click, is_second_click};
pub(crate) use keys::{key_label, read as read_keys};
pub(crate) use prepare::configure_egui_input;
