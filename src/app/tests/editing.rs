//! The editor of the user's program, and the cards around it.

use bevy_egui::egui::{Event, Key, Modifiers, Rect, Vec2, accesskit::Role, pos2, vec2};
use egui_kittest::kittest::Queryable;

use super::{own_program::PROGRAM, rig::english, screen::Screen};
use crate::{
    app::{
        command::{Command, Dialog, ViewCommand},
        modes::{program, program::ProgramCommand},
        view::Host,
    },
    judge::{answer::Verdict, record::EXAMPLES},
};

const PHONE: Vec2 = vec2(375.0, 553.0);

/// The editor, opened after a run that has blamed this line.
fn editor_on(text: &str, line: usize) -> Screen {
    let mut screen = Screen::open("program");
    screen.send(ProgramCommand::Edit(text.into()));
    screen.0.state_mut().run_to(Verdict::Wrong, "It went wrong here.", Some(line));
    screen.rest();
    screen.press("Edit code");
    screen
}

fn type_text(screen: &mut Screen, text: &str) {
    screen.0.event(Event::Text(text.into()));
    screen.rest();
}

#[test]
fn enter_and_tab_use_the_programs_own_indentation_whatever_its_line_ends() {
    for (unit, end) in [("\t", "\n"), ("  ", "\n"), ("    ", "\n"), ("\t", "\r\n")] {
        let mut screen = editor_on(&format!("def f(n):{end}{unit}if n:{end}{unit}{unit}g(){end}"), 3);
        screen.key(Key::End);
        screen.key(Key::Enter);
        type_text(&mut screen, "for a in n:");
        screen.key(Key::Enter);
        screen.key(Key::Tab);
        screen.0.key_press_modifiers(Modifiers::SHIFT, Key::Tab);
        screen.rest();
        type_text(&mut screen, "h()");
        screen.key(Key::Enter);
        type_text(&mut screen, "return");
        screen.key(Key::Enter);
        type_text(&mut screen, "i()");
        let expected =
            "def f(n):\n>if n:\n>>g()\n>>for a in n:\n>>>h()\n>>>return\n>>i()\n".replace('>', unit);
        assert_eq!(screen.rig().program(), expected);
    }
}

#[test]
fn tab_over_a_selection_indents_it() {
    let mut screen = editor_on("def f():\n\tg()\n\nf()\n", 1);
    screen.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
    screen.rest();
    screen.key(Key::Tab);
    assert_eq!(screen.rig().program(), "\tdef f():\n\t\tg()\n\n\tf()\n");
}

#[test]
fn it_opens_on_the_line_in_question_with_the_message_in_view() {
    let filler = "x = 1\n".repeat(150);
    let mut screen = editor_on(&format!("{filler}def f():\n    wrong()\n{filler}"), 152);
    assert!(screen.painted().iter().any(|(text, _)| text == "152"));
    assert!(screen.painted().iter().any(|(text, _)| text == "It went wrong here."));
    let field = screen.0.get_by_role(Role::MultilineTextInput).rect();
    type_text(&mut screen, "not_");
    assert!(screen.rig().program().contains("\n    not_wrong()\n"));
    assert!(screen.shows("Before your change: It went wrong here."));
    assert_eq!(screen.0.get_by_role(Role::MultilineTextInput).rect(), field);
}

#[test]
fn a_long_line_scrolls_and_does_not_wrap() {
    let line = format!("total = {}end", "1 + ".repeat(80));
    let mut screen = editor_on(&format!("{line}\nprint(total)\n"), 1);
    let dialog = screen.0.get_by_role(Role::Dialog).rect();
    let place = |screen: &Screen| screen.painted().into_iter().find(|(text, _)| *text == line).unwrap().1;
    assert!(place(&screen).right() > dialog.right());
    screen.key(Key::End);
    assert!(place(&screen).right() < dialog.right());
}

#[test]
fn the_editors_own_undo_does_not_lead_to_another_program() {
    let mut screen = editor_on(PROGRAM, 1);
    type_text(&mut screen, "# ");
    screen.wait(2.0);
    ["Close", &english(&(EXAMPLES[0].title)())].into_iter().for_each(|label| screen.press(label));
    screen.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    screen.rest();
    assert_eq!(screen.rig().program(), EXAMPLES[0].text);
}

#[test]
fn source_that_cannot_run_here_is_led_to_its_line_and_has_no_run_button() {
    let rust = "fn main() {\n    let mut queens = vec![0; 8];\n    println!(\"{queens:?}\");\n}\n";
    let java = "public class Queens {\n    public static void main(String[] args) {\n        System.out.println(92);\n    }\n}\n";
    for (source, is_page, line) in
        [(rust, false, "println!(\"place"), (java, true, "System.out.println(\"place")]
    {
        let mut screen = Screen::open("program");
        screen.0.state_mut().app.world_mut().resource_mut::<Host>().page_address =
            is_page.then(|| "/".into());
        screen.send(ViewCommand::Dialog(Some(Dialog::OfMode(program::EDITOR_DIALOG))));
        screen.send(ProgramCommand::Edit(source.into()));
        screen.press("How to watch it");
        assert!(screen.shows("is watched through a log") && screen.shows(line), "{source}");
        assert!(screen.0.query_by_label("Run").is_none());
    }
}

#[test]
fn running_and_stop_are_in_view_however_far_a_phone_was_scrolled() {
    let mut screen = Screen::sized("program", PHONE);
    screen.send(Command::Paste(PROGRAM.into()));
    screen.hover(pos2(300.0, 500.0));
    screen.scroll(-400.0);
    screen.0.state_mut().send(ProgramCommand::Run);
    screen.wait(0.5);
    let side = Rect::from_min_max(pos2(0.0, screen.board().bottom()), PHONE.to_pos2());
    for label in ["Running…", "Stop"] {
        assert!(side.contains_rect(screen.0.get_by_label(label).rect()), "{label}");
    }
}

#[test]
fn a_solved_exercise_offers_the_next_and_the_last_none() {
    let mut screen = Screen::sized("program", PHONE);
    let exercises: Vec<_> = EXAMPLES.iter().filter(|example| example.is_bug_exercise).collect();
    screen.send(Command::OpenLink(format!("#program={}", encoded(exercises[0].text))));
    for exercise in &exercises {
        assert_eq!(screen.rig().program(), exercise.text);
        screen.0.state_mut().run_to(Verdict::Wrong, "Not yet.", None);
        screen.rest();
        assert!(!screen.shows("Next bug"));
        screen.send(ProgramCommand::Edit(format!("{}# Mended\n", exercise.text).into()));
        screen.0.state_mut().run_to(Verdict::Right, "It finds them all.", None);
        screen.rest();
        if exercise.text != exercises[exercises.len() - 1].text {
            screen.press("Next bug");
        }
    }
    assert!(screen.shows("Right") && !screen.shows("Next bug"));
}

fn encoded(text: &str) -> String {
    text.bytes().map(|byte| format!("%{byte:02X}")).collect()
}

#[test]
fn backspace_removes_one_level_of_indentation() {
    let mut screen = editor_on("def f():\n    if x:\n        g()\n", 3);
    screen.key(Key::Backspace);
    assert_eq!(screen.rig().program(), "def f():\n    if x:\n    g()\n");
    screen.key(Key::End);
    screen.key(Key::Backspace);
    assert_eq!(screen.rig().program(), "def f():\n    if x:\n    g(\n");
}

fn key_press(key: Key, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

#[test]
fn text_typed_in_the_same_frame_as_escape_is_kept() {
    let mut screen = editor_on("f()\n", 1);
    screen.0.input_mut().events.extend([Event::Text("x = ".into()), key_press(Key::Escape, Modifiers::NONE)]);
    screen.rest();
    assert_eq!(screen.rig().program(), "x = f()\n");
    assert_eq!(screen.rig().model().view.dialog, None);
}

#[test]
fn ctrl_enter_runs_even_if_ctrl_is_up_by_the_end_of_the_frame() {
    let mut screen = editor_on("f()\n", 1);
    screen.0.input_mut().events.push(key_press(Key::Enter, Modifiers::COMMAND));
    screen.wait(1.0);
    assert!(screen.rig().model().status.user_run.as_ref().unwrap().is_under_way);
}

#[test]
fn the_code_panel_marks_the_line_of_an_error_that_comes_before_any_step() {
    let mut screen = editor_on("x = 1\nif x\n", 2);
    screen.press("Close");
    assert!(screen.shows("Current line 2: if x"));
}
