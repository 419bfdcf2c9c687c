//! Keyboard focus and the tab order.

use bevy_egui::egui::{EventFilter, Id, Key, Modifiers, Response, StrokeKind, Ui};

use crate::app::overlay::theme::{CONTROL_CORNER_RADIUS, ColorExt, palette};

/// The controls that Tab visits, in order.
#[derive(Clone, Default)]
pub(crate) struct TabOrder {
    pub control_ids: Vec<Id>,
    default_focus_id: Option<Id>,
}

impl TabOrder {
    /// Removes from egui's memory, and returns, the tab order that this frame's controls have built.
    pub(crate) fn take(ui: &Ui) -> Self {
        ui.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
    }
}

/// Offers this control as the one to get the focus when the focused control goes away. A frame's first offer wins.
pub(crate) fn offer_as_default_focus(ui: &Ui, response: &Response) {
    ui.data_mut(|data| {
        _ = data.get_temp_mut_or_default::<TabOrder>(Id::NULL).default_focus_id.get_or_insert(response.id)
    });
}

/// Moves the focus to a sensible control when a dialog closes or the focused control goes away.
#[derive(Default)]
pub(crate) struct FocusRestorer {
    /// The control that last had the focus outside a dialog, unless the user gave the focus up.
    last_focused_id: Option<Id>,
    /// For how many more frames the focus is requested. One request is not enough, since egui still blocks the other
    /// controls for a frame after a dialog has closed.
    restore_frames_left: u8,
}

impl FocusRestorer {
    pub(crate) fn update(&mut self, ui: &Ui, order: &TabOrder, is_in_dialog: bool) {
        if is_in_dialog {
            self.restore_frames_left = 2;
            return;
        }
        let is_restoring = self.restore_frames_left > 0;
        self.restore_frames_left -= u8::from(is_restoring);
        let is_in_tab_order = |id: &Id| order.control_ids.contains(id);
        let focused_id = ui.memory(|memory| memory.focused()).filter(is_in_tab_order);
        self.last_focused_id = match (focused_id, self.last_focused_id) {
            (_, Some(last_focused_id)) if is_restoring => Some(last_focused_id),
            (None, Some(last_focused_id)) if !is_in_tab_order(&last_focused_id) => {
                order.default_focus_id.or(order.control_ids.first().copied())
            }
            _ => focused_id,
        };
        if let Some(id) = self.last_focused_id.filter(|_| self.last_focused_id != focused_id || is_restoring)
        {
            ui.memory_mut(|memory| memory.request_focus(id));
            ui.request_repaint();
        }
    }
}

/// Adds a control to the tab order, and paints its focus ring. Every control calls this last.
pub(crate) fn make_focusable(ui: &Ui, response: &Response) {
    if response.enabled() {
        ui.data_mut(|data| data.get_temp_mut_or_default::<TabOrder>(Id::NULL).control_ids.push(response.id));
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            CONTROL_CORNER_RADIUS,
            palette(ui).text.stroke(2.0),
            StrokeKind::Inside,
        );
    }
}

/// Consumes the arrow keys while this control has the focus, and returns the net presses as `(right, down)`.
pub(crate) fn take_arrow_keys(ui: &Ui, response: &Response) -> (i8, i8) {
    if !response.has_focus() {
        return (0, 0);
    }
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let press_count =
        |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)).min(64) as i8;
    (
        press_count(Key::ArrowRight) - press_count(Key::ArrowLeft),
        press_count(Key::ArrowDown) - press_count(Key::ArrowUp),
    )
}
