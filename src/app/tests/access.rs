//! The app without sight and without a mouse: its accessibility tree, the keyboard's way through it, and the page's mirror.

use std::panic;

use bevy_egui::egui::{Context, Key, RawInput, Rect, accesskit::Role, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{
    rig::{FRAME, Rig, english},
    screen::Screen,
};
use crate::app::{
    command::{Dialog, ViewCommand},
    modes::predict::PredictState,
    overlay,
    platform::mirror::{Changes, Mirror},
};

impl Screen {
    /// As a screen reader does, with no pointer.
    fn activate(&mut self, role: Role, start: &str) {
        let is_it = |node: &egui_kittest::Node| {
            node.accesskit_node().label().is_some_and(|label| label.starts_with(start))
        };
        self.0.query_all_by_role(role).find(is_it).unwrap_or_else(|| panic!("no {start}")).click_accesskit();
        self.rest();
    }

    fn labels(&self, role: Role) -> Vec<String> {
        self.0.query_all_by_role(role).filter_map(|node| node.accesskit_node().label()).collect()
    }

    fn focused(&self) -> String {
        let focused = self.0.query_all_by(|node| node.is_focused()).next();
        focused.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    }

    fn announced(&self) -> String {
        self.rig().text(&self.rig().model().announcement())
    }
}

#[test]
fn the_squares_say_what_is_on_them_and_who_attacks_them() {
    let squares = Screen::open("size=4&step=6").labels(Role::GridCell);
    assert_eq!(squares.len(), 16);
    assert_eq!(squares[0], "(0, 0): queen");
    assert_eq!(squares[2], "(2, 0): attacked from (0, 0) and (2, 1)");
    assert_eq!(squares[9], "(1, 2): attacked from (2, 1), rejected");
    assert_eq!(squares[13], "(1, 3): free");
    assert!(Screen::open("size=4&step=6&notation=chess").shows("4 × 4, with queens on a4 and c3"));
}

#[test]
fn a_question_does_not_tell_its_answer() {
    let squares = Screen::open("predict=5").labels(Role::GridCell);
    assert_eq!(squares[..2], ["(0, 0): queen", "(1, 0): empty"]);
    assert!(squares.iter().all(|square| !square.contains("attacked") && !square.contains("free")));
}

#[test]
fn a_board_is_solved_through_the_tree_alone() {
    let mut screen = Screen::open("size=4");
    screen.activate(Role::Button, "Try it yourself");
    for square in ["(1, 0): free", "(3, 1): free", "(0, 2): free", "(2, 3): free"] {
        screen.activate(Role::GridCell, square);
    }
    assert!(screen.announced().starts_with("Solved!"));
    assert_eq!(screen.focused(), "(2, 3): queen of a solution");
}

#[test]
fn one_tab_and_no_more_takes_the_keyboard_through_an_exercise() {
    let mut screen = Screen::open("predict=2");
    [Key::Tab, Key::ArrowDown, Key::ArrowRight, Key::ArrowRight, Key::Enter]
        .into_iter()
        .for_each(|key| screen.key(key));
    assert!(screen.announced().starts_with("Right"), "{}", screen.announced());
    screen.key(Key::Enter);
    assert!(screen.shows("Question 2 of 2") && screen.focused().starts_with("(2, 1)"));
    [Key::Tab, Key::Enter].into_iter().for_each(|key| screen.key(key));
    assert_eq!(screen.rig().model().resource::<PredictState>().exercise.answers().len(), 2);
    assert!(screen.focused().starts_with("(2, 1)"), "the focus is on {}", screen.focused());
    screen.key(Key::Enter);
    assert!(screen.announced().starts_with("The exercise is over") && !screen.focused().is_empty());
}

#[test]
fn play_is_near_and_takes_the_focus_from_a_control_that_goes() {
    let mut screen = Screen::open("step=5");
    (0..4).for_each(|_| screen.key(Key::Tab));
    assert_eq!(screen.focused(), "Play");

    let mut screen = Screen::open("size=4&speed=max");
    [Key::Tab, Key::Tab].into_iter().for_each(|key| screen.key(key));
    assert_eq!(screen.focused(), "Watch the computer");
    screen.key(Key::Enter);
    assert_eq!(screen.focused(), "Play");
}

#[test]
fn a_dialog_takes_the_focus_and_gives_it_back() {
    let mut screen = Screen::open("step=5");
    screen.0.get_by_role_and_label(Role::Button, "Settings").focus();
    screen.rest();
    screen.key(Key::Enter);
    assert!(screen.0.get_by_role(Role::Dialog).is_focused());
    screen.key(Key::Escape);
    assert!(screen.0.get_by_role_and_label(Role::Button, "Settings").is_focused());
}

#[test]
fn the_map_the_tree_the_log_and_the_gallery_lead_where_they_say() {
    for (panel, role, name, step) in [
        ("map", Role::Button, "Branch (1, 0): 4 nodes, 1 solution", None),
        ("tree", Role::TreeItem, "(1, 0): finished", None),
        ("log", Role::ListBoxOption, "route1:(1, 0)(3, 1)(0, 2)(2, 3)", Some(31)),
        ("gallery", Role::ListBoxOption, "Solution 1", Some(31)),
    ] {
        let mut screen = Screen::open(&format!("size=4&step=70&panels={panel}"));
        screen.activate(role, name);
        let moment = screen.rig().model().main_board().moment.clone();
        assert_eq!(moment.placed_queens[0].to_string(), "(1, 0)", "{panel}");
        assert!(step.map_or(moment.placed_queens.len() == 1, |step| moment.step() == step), "{panel}");
    }
}

#[test]
fn what_is_announced_holds_still_while_the_board_moves_or_the_solver_works() {
    for link in ["play&speed=50", "size=30&edit&ask=ways"] {
        let mut screen = Screen::unrested(link, vec2(1280.0, 720.0));
        screen.wait(0.1);
        let (said, shown) =
            (screen.announced(), screen.rig().model().sentence(screen.rig().model().main_board()));
        screen.wait(0.5);
        assert_ne!(screen.rig().model().sentence(screen.rig().model().main_board()), shown);
        assert_eq!(screen.announced(), said);
    }
    let race = Screen::open("compare=mrv&step=982&rival-step=166");
    assert_eq!(race.announced(), english(&race.rig().model().race_result().unwrap().verdict));
}

#[test]
fn a_file_is_opened_by_its_typed_path_where_the_desktop_has_no_dialog() {
    let mut screen = Screen::open("program");
    screen.press("Open its file…");
    screen.fill("nowhere.py");
    screen.key(Key::Enter);
    assert!(screen.shows("There is no file “nowhere.py”"));
    assert_eq!(screen.rig().model().view.dialog, Some(Dialog::OpenFile));
}

#[test]
fn the_mirror_is_told_only_what_has_changed() {
    let (context, mut rig, mut mirror) = (Context::default(), Rig::open("size=4&step=1"), Mirror::default());
    context.enable_accesskit();
    let mut settle = |rig: &mut Rig| -> Option<Changes> {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1280.0, 720.0))),
            ..RawInput::default()
        };
        let frames = (0..20).map(|_| {
            rig.frame(FRAME);
            let mut output = context.run_ui(input.clone(), |ui| overlay::show(ui, rig.app.world_mut()));
            output.textures_delta.clear();
            output.platform_output.accesskit_update
        });
        mirror.update(&frames.collect::<Vec<_>>().pop()??, 1.0)
    };
    let texts =
        |changes: &Changes| changes.changed.iter().map(|element| element.text.clone()).collect::<Vec<_>>();
    let first = settle(&mut rig).unwrap();
    assert!(
        texts(&first).contains(&"Step forward".into())
            && texts(&first).contains(&"(0, 1): attacked from (0, 0)".into())
    );
    assert!(settle(&mut rig).is_none());

    rig.send(crate::app::command::Action::StepForward.command());
    let second = texts(&settle(&mut rig).unwrap());
    assert!(
        second.contains(&"(0, 1): attacked from (0, 0), rejected".into())
            && !second.contains(&"(0, 0): queen".into())
    );

    rig.send(ViewCommand::Dialog(Some(Dialog::Help)));
    let third = settle(&mut rig).unwrap();
    let play = first.changed.iter().find(|element| element.text == "Play").unwrap();
    assert!(third.removed.contains(&play.id), "a dialog shuts the rest out");
    assert!(third.focus.is_some());
}
