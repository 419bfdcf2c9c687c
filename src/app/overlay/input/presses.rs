//! Rewrites events so that egui misses no press or typed text, and sees every press end.

use bevy_egui::egui::{Context, Event, Key, Modifiers, Plugin, PointerButton, Pos2, RawInput, Ui, Vec2};

/// How far a press may move and still be a click, in points. It allows for a finger that rolls as it lifts.
pub(crate) const CLICK_RADIUS: f32 = 12.0;

#[derive(Default)]
pub(crate) struct PressRewriter {
    /// The events that are kept for the next frame.
    pending_events: Vec<Event>,
    /// Where the pointer is while the primary button is down. `None` while that button is up.
    held_pointer_position: Option<Pos2>,
}

impl Plugin for PressRewriter {
    /// Not translated: only egui's debugger shows this name.
    fn debug_name(&self) -> &'static str {
        "Presses"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.pending_events.append(&mut input.events);
        let later_events = self.pending_events.split_off(self.event_count_for_this_frame());
        for event in std::mem::replace(&mut self.pending_events, later_events) {
            match (&event, self.held_pointer_position) {
                (&Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. }, _) => {
                    self.held_pointer_position = pressed.then_some(pos)
                }
                (&Event::PointerMoved(pos), Some(_)) => self.held_pointer_position = Some(pos),
                // The browser is using this touch to scroll the page, and will send no release event.
                (Event::PointerGone, Some(pos)) => {
                    input.events.extend(release_without_click(pos));
                    self.held_pointer_position = None;
                }
                _ => {}
            }
            input.events.push(event);
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.pending_events.is_empty() {
            ui.request_repaint();
        }
    }
}

impl PressRewriter {
    /// How many of the pending events egui gets in this frame.
    ///
    /// egui sees only the pointer's final state in each frame. So a press, a drag and a release each get a frame of
    /// their own, even if they all arrived during one slow frame. egui also moves the focus before a field reads typed
    /// text, so an event that may move the focus is delayed if typing precedes it.
    fn event_count_for_this_frame(&self) -> usize {
        let mut has_button_event = false;
        let mut has_drag = false;
        let mut has_typing = false;
        let mut position = self.held_pointer_position;
        let must_wait_for_next_frame = |event: &Event| match *event {
            Event::PointerButton { pos, .. } => {
                position = Some(pos);
                std::mem::replace(&mut has_button_event, true) || has_drag || has_typing
            }
            Event::PointerMoved(pos) if position.is_some_and(|position| position != pos) => {
                has_drag = true;
                has_button_event
            }
            Event::Key { key: Key::Escape | Key::Tab, pressed: true, .. } => has_typing,
            Event::Text(_)
            | Event::Paste(_)
            | Event::Key { key: Key::Enter | Key::Backspace | Key::Delete, pressed: true, .. } => {
                has_typing = true;
                false
            }
            _ => false,
        };
        self.pending_events.iter().position(must_wait_for_next_frame).unwrap_or(self.pending_events.len())
    }
}

/// Events that end a press without a click.
/// egui counts no click if the pointer has moved away between the press and the release, even within one frame.
pub(super) fn release_without_click(pos: Pos2) -> [Event; 3] {
    [
        Event::PointerMoved(pos + Vec2::splat(2.0 * CLICK_RADIUS)),
        Event::PointerMoved(pos),
        Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed: false,
            modifiers: Modifiers::NONE,
        },
    ]
}
