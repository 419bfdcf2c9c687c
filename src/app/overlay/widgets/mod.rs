//! The app's own controls. Each measures itself, allocates space, takes input, paints, and gives screen readers its
//! label.

mod accessibility;
mod button;
mod choice;
mod code_edit;
mod containers;
mod draft;
mod field;
mod focus;
mod icon;
mod indentation;
mod legend;
mod list;
mod slider;
mod suspect_mark;
mod text;
mod viewport;
mod wrapping;

pub(crate) use accessibility::{
    AccessibleParts, COPY_BUTTON_CLASS, NOTICES_CLASS, accessible_label, is_accessibility_on,
    report_focus_here, set_accessible_area_role_and_name, set_accessible_label, set_accessible_role_and_name,
    to_accesskit_rect,
};
pub(crate) use button::{Button, open_file_button, switch};
pub(crate) use choice::choice_buttons;
pub(crate) use containers::{
    allocate_row, card, child_ui, instant_tooltip, left_to_right, menu, progress_bar, right_to_left,
    screen_reader_region, show_scroll_area, top_down,
};
pub(crate) use draft::TextFieldDraft;
pub(crate) use field::TextField;
pub(crate) use focus::{FocusRestorer, TabOrder, make_focusable, offer_as_default_focus, take_arrow_keys};
pub(crate) use icon::Icon;
pub(crate) use legend::{paint_legend_entry, paint_legend_rows};
pub(crate) use list::{ListView, ScrollingList};
pub(crate) use slider::Slider;
pub(crate) use suspect_mark::paint_suspect_mark;
pub(crate) use text::{
    caption, error_label, fitted_galley, heading, label, non_breaking_text, paint_fitted, paragraph,
    paragraph_height, strong_label, styled_heading, subheading, text_width, verdict_label,
};
pub(crate) use viewport::{Viewport, ZoomTarget};
pub(crate) use wrapping::{lay_out_wrapped, show_label, wrapped_galley, wrapped_label};

pub(crate) use super::wording::{set_wording, text_of, wording_of};
