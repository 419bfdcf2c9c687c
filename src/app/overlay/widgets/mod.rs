//! The app's own controls. Each sizes, allocates, interacts, then paints, and reports its label.

mod button;
mod containers;
mod field;
mod focus;
mod icon;
mod legend;
mod list;
mod slider;
mod text;
mod viewport;

pub(crate) use button::{Button, choice, switch};
pub(crate) use field::Field;
pub(crate) use icon::Icon;
pub(crate) use legend::{legend_entry, legend_rows};
pub(crate) use list::{List, ListView};
pub(crate) use slider::Slider;
pub(crate) use text::{caption, heading, paragraph, problem, unbroken};
pub(crate) use viewport::Viewport;

pub(crate) use containers::{
    bubble, card, from_left, from_right, from_top, menu, progress_bar, region, scrolling, strip,
};
pub(crate) use focus::{TabOrder, arrows, focusable};
