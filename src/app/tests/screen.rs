//! The overlay on a manual clock, with its controls found by their labels.

use bevy_egui::egui::{
    Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, Rect, Shape, TouchDeviceId, TouchId,
    TouchPhase, Ui, UiBuilder, Vec2,
    accesskit::Role,
    epaint::{TextShape, text::PlacedRow},
    pos2, vec2,
};
use egui_kittest::{Harness, kittest::Queryable};

use super::rig::{FRAME, Rig};
use crate::app::{board_id::BoardId, command::Command, overlay, view::BoardPlacements};

pub(crate) fn is_button(role: Role) -> bool {
    matches!(role, Role::Button | Role::Switch)
}

pub(crate) fn is_field(role: Role) -> bool {
    matches!(role, Role::TextInput | Role::MultilineTextInput)
}

/// Each row's text, and the bounds of its ink.
pub(crate) fn rows_of(text: &TextShape) -> Vec<(String, Rect)> {
    let place = |row: &PlacedRow| row.visuals.mesh_bounds.translate(text.pos.to_vec2() + row.pos.to_vec2());
    text.galley
        .rows
        .iter()
        .map(|row| (row.text(), place(row)))
        .filter(|(words, _)| !words.trim().is_empty())
        .collect()
}

pub(crate) struct Screen(pub Harness<'static, Rig>);

impl Screen {
    pub(crate) fn sized(link: &str, size: Vec2) -> Self {
        let mut screen = Self::unrested(link, size);
        screen.rest();
        screen
    }

    pub(crate) fn unrested(link: &str, size: Vec2) -> Self {
        let frame = |ui: &mut Ui, rig: &mut Rig| {
            rig.frame(FRAME);
            let whole = UiBuilder::new().max_rect(ui.content_rect());
            let mut ui = ui.new_child(whole);
            ui.set_clip_rect(ui.max_rect());
            overlay::show(&mut ui, rig.app.world_mut());
        };
        Self(
            Harness::builder()
                .with_size(size)
                .with_step_dt(FRAME.as_secs_f32())
                .with_max_steps(10_000)
                .build_ui_state(frame, Rig::open(link)),
        )
    }

    pub(crate) fn open(link: &str) -> Self {
        Self::sized(link, vec2(1280.0, 720.0))
    }

    pub(crate) fn wait(&mut self, seconds: f32) {
        self.0.run_steps((seconds / FRAME.as_secs_f32()).ceil() as usize);
    }

    /// Lets commands take effect, jumps arrive and lookups finish.
    pub(crate) fn rest(&mut self) {
        self.wait(0.6);
        while self.rig().model().playback.is_busy() {
            self.0.step();
        }
        self.0.run();
    }

    pub(crate) fn rig(&self) -> &Rig {
        self.0.state()
    }

    pub(crate) fn send(&mut self, command: impl Into<Command>) {
        self.0.state_mut().send(command);
        self.rest();
    }

    /// Types into the field of this label.
    pub(crate) fn type_into(&mut self, label: &str, text: &str) {
        self.0.get_by(|node| is_field(node.role()) && node.label().as_deref() == Some(label)).focus();
        self.rest();
        self.0.event(Event::Text(text.into()));
        self.rest();
    }

    pub(crate) fn text_in(&self, label: &str) -> String {
        self.0.get_by(|node| is_field(node.role()) && node.label().as_deref() == Some(label)).value().unwrap()
    }

    pub(crate) fn press(&mut self, label: &str) {
        self.0.get_by(|node| is_button(node.role()) && node.label().as_deref() == Some(label)).click();
        self.rest();
    }

    pub(crate) fn key(&mut self, key: Key) {
        self.0.key_press(key);
        self.rest();
    }

    pub(crate) fn click_at(&mut self, pos: Pos2) {
        self.0.hover_at(pos);
        for pressed in [true, false] {
            self.0.event(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
        }
        self.rest();
    }

    /// A finger comes down here, or lifts.
    pub(crate) fn touch(&mut self, pos: Pos2, pressed: bool) {
        let phase = if pressed { TouchPhase::Start } else { TouchPhase::End };
        self.0.event(Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos, force: None });
        self.0.event(Event::PointerMoved(pos));
        self.0.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        if !pressed {
            self.0.event(Event::PointerGone);
        }
        self.rest();
    }

    pub(crate) fn hover(&mut self, pos: Pos2) {
        self.0.hover_at(pos);
        self.rest();
    }

    pub(crate) fn scroll(&mut self, points: f32) {
        let (unit, delta) = (MouseWheelUnit::Point, vec2(0.0, points));
        self.0.event(Event::MouseWheel { unit, delta, phase: TouchPhase::Move, modifiers: Modifiers::NONE });
        self.rest();
    }

    /// The number in the one text that starts so.
    pub(crate) fn number_after(&self, start: &str) -> Option<u64> {
        let texts = self.0.query_all_by_role(Role::Label).filter_map(|node| node.value());
        texts.into_iter().find_map(|text| text.strip_prefix(start)?.replace(',', "").parse().ok())
    }

    pub(crate) fn square(&self, x: u8, y: u8) -> Pos2 {
        let lines = f32::from(self.rig().model().main_board().scene.size.get());
        self.board().lerp_inside([x, y].map(|line| (f32::from(line) + 0.5) / lines))
    }

    pub(crate) fn fill(&mut self, text: &str) {
        self.0.event(Event::Paste(text.into()));
        self.rest();
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    /// Each row of text that is painted, with its place.
    pub(crate) fn painted(&self) -> Vec<(String, Rect)> {
        let rows = self.0.output().shapes.iter().flat_map(|clipped| match &clipped.shape {
            Shape::Text(text) => rows_of(text),
            _ => Vec::new(),
        });
        rows.collect()
    }

    pub(crate) fn lit_line(&self) -> String {
        self.0.get_by_label_contains("Current line").value().unwrap()
    }

    pub(crate) fn board(&self) -> Rect {
        let placement = self.rig().app.world().resource::<BoardPlacements>().get(BoardId::Main).unwrap();
        let side = placement.square_side as f32 * f32::from(self.rig().model().main_board().scene.size.get());
        Rect::from_min_size(pos2(placement.top_left.x as f32, placement.top_left.y as f32), Vec2::splat(side))
    }
}
