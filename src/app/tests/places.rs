//! Keeps `tests/places.json` true. It says where controls lie, for the tests of the real window and the page, which see
//! only pixels. `UPDATE_PLACES=1 cargo test --lib places` writes it afresh.

use std::fs;

use bevy_egui::egui::{Rect, accesskit::Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::screen::Screen;
use crate::{
    app::{
        command::{Command, Dialog, ViewCommand},
        exercise::ExerciseCommand,
        modes::{
            edit,
            edit::{EditCommand, Tool},
            program,
            program::ProgramCommand,
        },
        view::Host,
    },
    options::ExerciseAnswer,
    puzzle::Square,
};

/// A view's name, its link, the commands that lead on from there, and the labels that are wanted where they exist.
fn views() -> Vec<(&'static str, &'static str, Vec<Command>, &'static str)> {
    let dialog = |dialog| Command::from(ViewCommand::Dialog(Some(dialog)));
    let queen = |x, y| Command::from(EditCommand::ApplyTool(Tool::Queen, Square::new(x, y)));
    let answer = Command::from(ExerciseCommand::Answer(ExerciseAnswer::Square(Square::new(1, 1))));
    vec![
        ("first screen", "", vec![], "Watch the computer|Watch|board"),
        (
            "watch",
            "step=100",
            vec![],
            "Step forward|Play|Next solution|Timeline|Speed|More controls|Menu|Edit|Compare|Export|Settings|Map of the search|board",
        ),
        ("menu", "step=100", vec![dialog(Dialog::Menu)], "Edit|Compare|Export"),
        ("speed", "step=100", vec![], "Speed|Next solution"),
        ("log", "step=17000&panels=log", vec![], "Route log|Routes: more"),
        ("log controls", "step=17000&panels=log", vec![], "Copy the route log|Go to…"),
        ("tree", "size=5&step=100&panels=tree", vec![], "Nodes of the search tree"),
        ("edit", "", vec![edit::MODE.into()], "board|Paste a position…"),
        ("two queens", "edit", vec![queen(1, 4), queen(3, 3)], "Let the computer go on"),
        ("paste", "", vec![edit::MODE.into(), dialog(Dialog::PastePosition)], "Set it up"),
        ("pasted", "", vec![Command::Paste("b4 d5".into())], "Paste a position…"),
        (
            "readings",
            "",
            vec![Command::Paste("(1,2)(2,5)(3,3)(4,1)(5,4)".into())],
            "(row, column) from 1, on 5 × 5",
        ),
        ("check", "", vec![Command::Paste("2413\n1234".into())], "1 missed"),
        ("program", "program", vec![], "Write or paste a program"),
        ("linked program", "program=print(1)", vec![], "Run|Read or edit it"),
        (
            "editor",
            "program=print(1)",
            vec![dialog(Dialog::OfMode(program::EDITOR_DIALOG))],
            "Run|Your program",
        ),
        ("settings", "program=print(1)", vec![dialog(Dialog::Settings)], "Clear the history"),
        ("running", "program=print(1)", vec![ProgramCommand::Run.into()], "Stop"),
        ("race", "compare=mrv", vec![], "Play"),
        ("question", "predict=1", vec![], "board"),
        ("answer", "predict=1", vec![answer], "See the result"),
        ("tour", "tour", vec![], "Next"),
        ("present", "present&step=100", vec![], "Step forward"),
        ("export", "step=100", vec![dialog(Dialog::Export)], "Download"),
    ]
}

fn place(screen: &Screen, label: &str) -> Option<Rect> {
    let mut controls =
        screen.0.query_all_by_label(label).filter(|node| node.accesskit_node().role() != Role::Label);
    if label == "board" { Some(screen.board()) } else { controls.next_back().map(|node| node.rect()) }
}

#[test]
fn the_list_of_places_is_up_to_date() {
    let mut lines = Vec::new();
    for (device, size) in [("desktop", vec2(1280.0, 720.0)), ("phone", vec2(390.0, 664.0))] {
        for (view, link, commands, labels) in views() {
            let mut screen = Screen::sized(link, size);
            let rig = screen.0.state_mut();
            *rig.app.world_mut().resource_mut() = Host {
                page_address: Some("/".into()),
                uses_touch: device == "phone",
                window_size: [size.x, size.y].into(),
                ..Host::default()
            };
            commands.into_iter().for_each(|command| rig.send(command));
            screen.rest();
            // A phone keeps these behind a button.
            match (device, view) {
                ("phone", "speed") => screen.press("More controls"),
                ("phone", "log controls") => screen.press("Routes: more"),
                _ => {}
            }
            for (label, rect) in labels.split('|').filter_map(|label| Some((label, place(&screen, label)?))) {
                let zoom = if label == "board" { 1.0 } else { screen.0.ctx.zoom_factor() };
                let edges = [rect.left(), rect.top(), rect.right(), rect.bottom()]
                    .map(|edge| (edge * zoom).round() as i32);
                lines.push(format!("  \"{device} / {view} / {label}\": {edges:?}"));
            }
        }
    }
    let (path, text) = (
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/places.json"),
        format!("{{\n{}\n}}\n", lines.join(",\n")),
    );
    if std::env::var_os("UPDATE_PLACES").is_some() {
        fs::write(path, &text).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), text, "run this with UPDATE_PLACES=1");
}
