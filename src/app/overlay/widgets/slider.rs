use bevy_egui::egui::{
    CursorIcon, Rangef, Rect, Response, Sense, Ui,
    accesskit::{Action, Role},
    pos2,
};

use super::{access::set_share, arrows, focusable, name_widget};
use crate::app::overlay::{
    input::repeatable,
    theme::{Ink, palette},
};

const KNOB_RADIUS: f32 = 8.0;
/// How far a finger goes along the rail before it takes hold.
const LEAST_TRAVEL: f32 = 6.0;

/// A rail with a knob. It keeps no value: it reports where it was pulled, and is told where to paint.
pub(crate) struct Slider {
    pub response: Response,
    pub rail: Rect,
    /// The share of the rail that the pointer is holding.
    pub held_at: Option<f64>,
    /// Presses of the arrow keys, to the right or up.
    pub nudge: i8,
}

impl Slider {
    /// A slider that answers in all of `area`, with its rail at height `y`.
    pub(crate) fn new(ui: &Ui, label: &str, area: Rect, y: f32) -> Self {
        let response = ui
            .interact(area, ui.id().with(label), Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::PointingHand);
        let rail =
            Rect::from_x_y_ranges(area.x_range().shrink(KNOB_RADIUS + 2.0), Rangef::point(y).expand(3.0));
        let (right, down) = arrows(ui, &response);
        let asked =
            |action| i8::from(ui.input(|input| input.has_accesskit_action_request(response.id, action)));
        let nudge =
            right.saturating_sub(down).saturating_add(asked(Action::Increment) - asked(Action::Decrement));
        let mut slider = Self { response, rail, held_at: None, nudge };
        let is_held = is_held(ui, &slider.response) && ui.input(|input| input.multi_touch().is_none());
        let pointer = slider.response.interact_pointer_pos().filter(|_| is_held);
        slider.held_at = pointer.map(|pointer| slider.share_at(pointer.x));
        repeatable(ui, &slider.response, label);
        name_widget(&slider.response, Role::Slider, label);
        slider
    }

    /// Tells a screen reader where it stands.
    pub(crate) fn report(&self, share: f64, words: &str) {
        self.response.ctx.accesskit_node_builder(self.response.id, |node| {
            set_share(node, share);
            node.set_value(words);
            node.add_action(Action::Increment);
            node.add_action(Action::Decrement);
            node.remove_action(Action::Click);
        });
    }

    pub(crate) fn share_at(&self, x: f32) -> f64 {
        ((x - self.rail.left()) / self.rail.width().max(1.0)).clamp(0.0, 1.0).into()
    }

    pub(crate) fn x_at(&self, share: f64) -> f32 {
        self.rail.left() + self.rail.width() * share.clamp(0.0, 1.0) as f32
    }

    /// The rail is a shade stronger up to `known`.
    pub(crate) fn paint(&self, ui: &Ui, share: f64, known: f64) {
        let (palette, x) = (palette(ui), self.x_at(share));
        ui.painter().rect_filled(self.rail, 3, palette.control.ink());
        ui.painter().rect_filled(self.rail.with_max_x(self.x_at(known)), 3, palette.border.ink());
        ui.painter().rect_filled(self.rail.with_max_x(x), 3, palette.accent.ink());
        let radius =
            if self.response.hovered() || self.held_at.is_some() { KNOB_RADIUS } else { KNOB_RADIUS - 1.0 };
        ui.painter().circle(
            pos2(x, self.rail.center().y),
            radius,
            palette.free[0].ink(),
            palette.accent.stroke(2.0),
        );
        focusable(ui, &self.response);
    }
}

/// A mouse takes hold at once. A finger may be about to scroll the page, so it must tap, or go along the rail.
fn is_held(ui: &Ui, response: &Response) -> bool {
    let was_held = ui.data(|data| data.get_temp(response.id)).unwrap_or(false);
    let takes_hold = ui.input(|input| {
        let travel = input.pointer.total_drag_delta().unwrap_or_default().abs();
        !input.any_touches() || travel.x > travel.y.max(LEAST_TRAVEL)
    });
    let is_held = response.is_pointer_button_down_on() && (was_held || takes_hold);
    ui.data_mut(|data| data.insert_temp(response.id, is_held));
    is_held || was_held || response.clicked()
}
