//! The keyboard's way through the controls.

use bevy_egui::egui::{EventFilter, Id, Key, Modifiers, Response, StrokeKind, Ui};

use crate::app::overlay::theme::{Ink, RADIUS, palette};

/// The first and last controls that Tab visits.
#[derive(Clone, Copy, Default)]
pub(crate) struct TabOrder {
    pub first: Option<Id>,
    pub last: Option<Id>,
}

impl TabOrder {
    pub(crate) fn reset(ui: &Ui) {
        ui.data_mut(|data| data.insert_temp(Id::NULL, Self::default()));
    }

    pub(crate) fn get(ui: &Ui) -> Self {
        ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }
}

/// Every control ends with this: it joins the tab order, and shows a ring while it has the focus.
pub(crate) fn focusable(ui: &Ui, response: &Response) {
    if response.enabled() {
        ui.data_mut(|data| {
            let order = data.get_temp_mut_or_default::<TabOrder>(Id::NULL);
            *order = TabOrder { first: order.first.or(Some(response.id)), last: Some(response.id) };
        });
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, RADIUS, palette(ui).text.stroke(2.0), StrokeKind::Inside);
    }
}

/// The arrow keys pressed while this control has the focus, as steps right and down. They do nothing else.
pub(crate) fn arrows(ui: &Ui, response: &Response) -> (i8, i8) {
    if !response.has_focus() {
        return (0, 0);
    }
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)).min(64) as i8;
    (presses(Key::ArrowRight) - presses(Key::ArrowLeft), presses(Key::ArrowDown) - presses(Key::ArrowUp))
}
