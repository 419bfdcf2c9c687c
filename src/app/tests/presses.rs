//! Presses as hands make them: twice, slowly, within one slow frame, and cut short by the browser.

use bevy_egui::egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};
use egui_kittest::kittest::Queryable;

use super::screen::Screen;
use crate::{
    app::{
        command::Dialog,
        exercise::ExerciseCommand,
        modes::{edit::Editor, predict::PredictState, tour},
        view::Host,
    },
    options::ExerciseAnswer,
    puzzle::Square,
};

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

/// A finger's events, as bevy_egui passes them on.
fn finger(pos: Pos2, phase: TouchPhase) -> Vec<Event> {
    let touch = Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos, force: None };
    match phase {
        TouchPhase::Start => vec![touch, Event::PointerMoved(pos), button(pos, true)],
        TouchPhase::Move => vec![touch, Event::PointerMoved(pos)],
        TouchPhase::End => vec![touch, button(pos, false), Event::PointerGone],
        TouchPhase::Cancel => vec![touch, Event::PointerGone],
    }
}

impl Screen {
    fn place_of(&self, label: &str) -> Pos2 {
        self.0.get_by_label(label).rect().center()
    }

    /// Hands over these events in one frame, and lets this many seconds pass.
    fn give(&mut self, events: impl IntoIterator<Item = Event>, seconds: f32) {
        self.0.input_mut().events.extend(events);
        self.wait(seconds);
    }

    fn double_click(&mut self, label: &str) {
        self.double_click_at(self.0.get_by_label(label).rect().lerp_inside([0.3, 0.85]));
    }

    fn drag_finger(&mut self, from: Pos2, to: Pos2) {
        self.give(finger(from, TouchPhase::Start), 0.2);
        (1..=6).for_each(|part| self.give(finger(from.lerp(to, part as f32 / 6.0), TouchPhase::Move), 0.04));
        self.give(finger(to, TouchPhase::End), 1.0);
    }

    fn queens(&self) -> Vec<Square> {
        self.rig().model().resource::<Editor>().draft.queens.iter().collect()
    }

    fn double_click_at(&mut self, pos: Pos2) {
        self.give([Event::PointerMoved(pos)], 1.0);
        [true, false, true, false].into_iter().for_each(|pressed| self.give([button(pos, pressed)], 0.08));
        self.rest();
    }
}

#[test]
fn a_double_click_does_not_land_on_what_has_moved_under_the_pointer() {
    let mut screen = Screen::open("predict=1");
    screen.0.state_mut().send(ExerciseCommand::Answer(ExerciseAnswer::Square(Square::new(1, 1))));
    screen.rest();
    screen.double_click("See the result");
    assert!(screen.rig().model().resource::<PredictState>().exercise.is_over());
    assert_eq!(screen.rig().requests, []);

    let mut screen = Screen::open("?tour=?step=1+One%0A?step=2+Two");
    screen.double_click("Next");
    assert_eq!((screen.rig().model().mode(), screen.rig().step()), (tour::MODE, 2));
    screen.double_click("Share");
    assert_eq!(screen.rig().model().view.dialog, Some(Dialog::Share));
}

#[test]
fn a_control_that_stays_takes_both_clicks_even_within_one_frame() {
    let mut screen = Screen::open("step=100");
    screen.double_click("Step forward");
    assert_eq!(screen.rig().step(), 102);
    let pos = screen.place_of("Step forward");
    screen.give([true, false, true, false].map(|pressed| button(pos, pressed)), 1.0);
    assert_eq!(screen.rig().step(), 104);
}

#[test]
fn a_slow_press_and_a_finger_that_rolls_both_click() {
    let mut screen = Screen::open("step=100");
    let pos = screen.place_of("Step forward");
    screen.give(finger(pos, TouchPhase::Start), 1.5);
    screen.give(finger(pos + vec2(7.0, 5.0), TouchPhase::Move), 0.05);
    screen.give(finger(pos + vec2(7.0, 5.0), TouchPhase::End), 0.2);
    assert_eq!(screen.rig().step(), 101);
}

#[test]
fn a_touch_that_becomes_a_scroll_neither_seeks_nor_clicks_nor_lingers() {
    let mut screen = Screen::open("step=100");
    for (label, travel) in [("Timeline", 18.0), ("Step forward", 0.0)] {
        let pos = screen.place_of(label);
        screen.give(finger(pos, TouchPhase::Start), 0.05);
        screen.give(finger(pos - vec2(0.0, travel), TouchPhase::Move), 0.05);
        screen.give(finger(Pos2::ZERO, TouchPhase::Cancel), 1.0);
        let elsewhere = screen.board().center();
        screen.give(finger(elsewhere, TouchPhase::Start), 0.08);
        screen.give(finger(elsewhere, TouchPhase::End), 1.0);
        assert_eq!(screen.rig().step(), 100, "{label}");
    }
}

#[test]
fn a_flick_along_the_timeline_within_one_frame_arrives() {
    let mut screen = Screen::open("step=100");
    let end = screen.place_of("Timeline");
    let phases =
        [(end - vec2(300.0, 0.0), TouchPhase::Start), (end, TouchPhase::Move), (end, TouchPhase::End)];
    screen.give(phases.into_iter().flat_map(|(pos, phase)| finger(pos, phase)), 1.0);
    assert_eq!(screen.rig().step(), 17_868 / 2);
}

#[test]
fn shift_with_undo_is_redo() {
    let mut screen = Screen::open("edit");
    screen.click_at(screen.board().center());
    for (modifiers, queens) in [(Modifiers::COMMAND, 0), (Modifiers::COMMAND | Modifiers::SHIFT, 1)] {
        screen.0.key_press_modifiers(modifiers, Key::Z);
        screen.rest();
        assert_eq!(screen.rig().model().main_board().scene.queens.len(), queens);
    }
}

#[test]
fn a_double_click_on_a_square_is_one_choice() {
    let mut screen = Screen::open("edit");
    for queens in [vec![Square::new(2, 3)], vec![]] {
        screen.double_click_at(screen.square(2, 3));
        assert_eq!(screen.queens(), queens);
    }
}

#[test]
fn a_queen_can_be_dragged_to_a_free_square_or_off_the_board() {
    let (first, other) = (Square::new(0, 0), Square::new(5, 5));
    let mut screen = Screen::sized("edit", vec2(375.0, 553.0));
    [(0, 0), (5, 5)].into_iter().for_each(|(x, y)| screen.click_at(screen.square(x, y)));
    screen.drag_finger(screen.square(0, 0), screen.square(5, 5));
    screen.drag_finger(screen.square(1, 3), screen.square(4, 3));
    assert_eq!(screen.queens(), [first, other]);
    screen.drag_finger(screen.square(0, 0), screen.square(3, 1));
    assert_eq!(screen.queens(), [Square::new(3, 1), other]);
    screen.rig().assert_consistent();
    screen.press("Undo");
    assert_eq!(screen.queens(), [first, other]);
    screen.drag_finger(screen.square(5, 5), screen.board().right_center() + vec2(30.0, 0.0));
    assert_eq!(screen.queens(), [first]);
}

#[test]
fn a_swipe_that_starts_on_a_scroll_bar_is_a_swipe() {
    let travel = |is_touch| {
        let mut screen = Screen::sized("strategy=mrv&step=1&panels=code&code=java", vec2(320.0, 553.0));
        screen.0.state_mut().app.world_mut().resource_mut::<Host>().uses_touch = is_touch;
        screen.rest();
        let line = |screen: &Screen| screen.0.get_by_label_contains("Current line").rect().min;
        let before = line(&screen);
        let on_the_bar = screen.0.get_by_label("Code panel").rect().right_bottom() - vec2(60.0, 31.0);
        screen.drag_finger(on_the_bar, on_the_bar - vec2(0.0, 50.0));
        line(&screen) - before
    };
    let (on_touch_screen, elsewhere) = (travel(true), travel(false));
    assert!(on_touch_screen.x == 0.0 && on_touch_screen.y < 0.0, "{on_touch_screen}");
    assert!(elsewhere.x < 0.0, "the bar was missed: {elsewhere}");
}
