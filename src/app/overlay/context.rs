use bevy_egui::egui::{Rect, Ui};

use super::input::{FieldEvent, InputClaims, to_window_fractions};
use crate::{
    app::{command::Command, model::Model, view::BoardPlacements},
    draw::Layout,
    text::Message,
};

/// What every part of the overlay is given: the model to read, and the output of this frame.
pub(crate) struct UiContext<'a> {
    pub model: &'a Model<'a>,
    pub layout: Layout,
    pub commands: Vec<Command>,
    pub board_placements: BoardPlacements,
    /// The input that a web page should send to the app instead of leaving it to the browser.
    pub input_claims: InputClaims,
    pub text_field_events: Vec<FieldEvent>,
    /// The row of the route log to which a new solution is being animated, if that row is on screen.
    pub flying_picture_target: Option<Rect>,
}

impl UiContext<'_> {
    pub(crate) fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    /// Copies `text` to the clipboard, and shows `notice`.
    pub(crate) fn copy(&mut self, text: String, notice: Message) {
        self.send(Command::Copy { text, notice });
    }

    /// Asks a web page to send pinches over this area to the app, as well as scrolling.
    pub(crate) fn claim_zooming(&mut self, ui: &Ui, area: Rect) {
        self.claim_scrolling(ui, area);
        self.input_claims.zooming_areas.push(to_window_fractions(ui, area));
    }

    /// Asks a web page to send the mouse wheel and swipes over this area to the app.
    pub(crate) fn claim_scrolling(&mut self, ui: &Ui, area: Rect) {
        self.input_claims.scrolling_areas.push(to_window_fractions(ui, area));
    }
}
