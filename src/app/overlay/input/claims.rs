//! What the overlay and a web page tell each other about input. `web/types.d.ts` has the same types.

use bevy::prelude::Resource;
use bevy_egui::egui::{Rect, Ui};
use serde::{Deserialize, Serialize};

use crate::app::history::HistoryKind;

/// Left, top, right and bottom, as fractions of the window.
type WindowFractions = [f32; 4];

/// Which keys and gestures the overlay handles itself, and its text fields. A page leaves other input to the browser.
#[derive(Resource, Clone, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct InputClaims {
    /// Whether the overlay handles Tab, because it has a later control to focus.
    pub keeps_tab: bool,
    /// Whether the overlay handles Shift+Tab, because it has an earlier control to focus.
    pub keeps_shift_tab: bool,
    pub scrolling_areas: Vec<WindowFractions>,
    pub zooming_areas: Vec<WindowFractions>,
    pub fields: Vec<PageField>,
    /// Whether the theme is dark, which decides the colour of the fields' text.
    pub is_dark: bool,
}

/// A text field that the page lays over the canvas. Only the browser's own fields can paste on a phone.
#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PageField {
    pub label: String,
    pub hint: String,
    pub text: String,
    pub max_characters: usize,
    pub is_multiline: bool,
    /// Present if the field is for source code.
    pub code: Option<PageCode>,
    /// The kind of the user's work, such as a program or a tour, that the field edits, if any.
    pub work: Option<HistoryKind>,
    pub is_read_only: bool,
    pub has_focus: bool,
    pub area: WindowFractions,
    /// The part of the window in which the field is visible, when its dialog scrolls.
    pub visible_area: WindowFractions,
    /// The font's size, as a fraction of the window's height.
    pub font_size: f32,
}

/// The extra settings of a field for source code.
#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PageCode {
    /// One level of the program's own indentation.
    pub indent: String,
    /// The number, from 1, of the source line that the cursor starts on.
    pub first_line: Option<usize>,
    /// The numbers of the lines that are marked as suspect.
    pub marked_lines: Vec<u32>,
}

/// What the user has done to the page's fields since the last frame.
#[derive(Resource, Default)]
pub(crate) struct FieldEvents(pub Vec<FieldEvent>);

#[derive(Deserialize)]
pub(crate) struct FieldEvent {
    /// The field's label, which identifies it.
    pub label: String,
    pub change: FieldChange,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum FieldChange {
    Focused,
    /// The field now holds this text.
    Edited(String),
    /// The text was submitted with the Enter key.
    Entered,
    /// A paste was refused, since it would have exceeded `max_characters`.
    Refused,
}

pub(crate) fn to_window_fractions(ui: &Ui, area: Rect) -> WindowFractions {
    let window = ui.content_rect().size();
    [area.left() / window.x, area.top() / window.y, area.right() / window.x, area.bottom() / window.y]
}
