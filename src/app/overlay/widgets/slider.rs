use bevy_egui::egui::{
    CursorIcon, Rangef, Rect, Response, Sense, Ui,
    accesskit::{Action, Role},
    pos2,
};

use super::{
    accessibility::set_percentage, make_focusable, set_accessible_role_and_name, take_arrow_keys, text_of,
    wording_of,
};
use crate::{
    app::overlay::{
        input::accept_double_click,
        theme::{ColorExt, palette},
    },
    text::Message,
};

const KNOB_RADIUS: f32 = 8.0;
/// How far a finger must move along the rail to start a drag.
const MIN_DRAG_DISTANCE: f32 = 6.0;

/// A rail with a knob. It keeps no value: it reports where it is dragged, and is told where to paint.
pub(crate) struct Slider {
    pub response: Response,
    pub rail: Rect,
    /// Where the pointer is dragging, from 0 to 1.
    pub drag_fraction: Option<f64>,
    /// The net presses of the arrow keys in this frame. Right and up are positive.
    pub net_arrow_presses: i8,
}

impl Slider {
    /// A slider that takes input in all of `area`, with its rail at height `rail_y`.
    pub(crate) fn new(ui: &Ui, label: Message, area: Rect, rail_y: f32) -> Self {
        let name = text_of(ui, &label);
        let response = ui
            .interact(area, ui.id().with(&name), Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::PointingHand);
        let rail = Rect::from_x_y_ranges(
            area.x_range().shrink(KNOB_RADIUS + 2.0),
            Rangef::point(rail_y).expand(3.0),
        );
        let (right_presses, down_presses) = take_arrow_keys(ui, &response);
        // 1 if a screen reader has requested the action, and otherwise 0.
        let request_count =
            |action| i8::from(ui.input(|input| input.has_accesskit_action_request(response.id, action)));
        let net_arrow_presses = right_presses
            .saturating_sub(down_presses)
            .saturating_add(request_count(Action::Increment) - request_count(Action::Decrement));
        let mut slider = Self { response, rail, drag_fraction: None, net_arrow_presses };
        let is_dragging =
            is_dragging(ui, &slider.response) && ui.input(|input| input.multi_touch().is_none());
        let pointer = slider.response.interact_pointer_pos().filter(|_| is_dragging);
        slider.drag_fraction = pointer.map(|pointer| slider.fraction_at(pointer.x));
        accept_double_click(ui, &slider.response, &name);
        set_accessible_role_and_name(&slider.response, Role::Slider, label);
        slider
    }

    /// Tells a screen reader the knob's position and the value that it stands for.
    pub(crate) fn set_accessible_value(&self, fraction: f64, value: &Message) {
        let wording = wording_of(&self.response.ctx);
        self.response.ctx.accesskit_node_builder(self.response.id, |node| {
            set_percentage(node, fraction);
            node.set_value(wording.text(value));
            node.add_action(Action::Increment);
            node.add_action(Action::Decrement);
            node.remove_action(Action::Click);
        });
    }

    pub(crate) fn fraction_at(&self, x: f32) -> f64 {
        ((x - self.rail.left()) / self.rail.width().max(1.0)).clamp(0.0, 1.0).into()
    }

    pub(crate) fn x_at(&self, fraction: f64) -> f32 {
        self.rail.left() + self.rail.width() * fraction.clamp(0.0, 1.0) as f32
    }

    /// Paints the rail, with the knob at `fraction`. The rail has a stronger colour up to `indexed_fraction`,
    /// the part of the search for which the `Index` has checkpoints.
    pub(crate) fn paint(&self, ui: &Ui, fraction: f64, indexed_fraction: f64) {
        let palette = palette(ui);
        let x = self.x_at(fraction);
        ui.painter().rect_filled(self.rail, 3, palette.control.color32());
        ui.painter().rect_filled(
            self.rail.with_max_x(self.x_at(indexed_fraction)),
            3,
            palette.border.color32(),
        );
        ui.painter().rect_filled(self.rail.with_max_x(x), 3, palette.accent.color32());
        let radius = if self.response.hovered() || self.drag_fraction.is_some() {
            KNOB_RADIUS
        } else {
            KNOB_RADIUS - 1.0
        };
        let knob_fill = palette.free_squares[0];
        ui.painter().circle(
            pos2(x, self.rail.center().y),
            radius,
            knob_fill.color32(),
            palette.accent.stroke(2.0),
        );
        make_focusable(ui, &self.response);
    }
}

/// Whether the pointer is dragging the knob. A mouse starts a drag at once. A finger may be about to scroll the page,
/// so it must tap, or move along the rail.
fn is_dragging(ui: &Ui, response: &Response) -> bool {
    let was_dragging = ui.data(|data| data.get_temp(response.id)).unwrap_or(false);
    let starts_drag = ui.input(|input| {
        let drag_distance = input.pointer.total_drag_delta().unwrap_or_default().abs();
        !input.any_touches() || drag_distance.x > drag_distance.y.max(MIN_DRAG_DISTANCE)
    });
    let is_dragging = response.is_pointer_button_down_on() && (was_dragging || starts_drag);
    ui.data_mut(|data| data.insert_temp(response.id, is_dragging));
    is_dragging || was_dragging || response.clicked()
}
