//! The textbook searches and the paper exports, as they are used.

use std::panic;

use bevy_egui::egui::{Key, vec2};

use super::{
    rig::{FRAME, Rig},
    screen::Screen,
};
use crate::{
    app::{
        command::{Command, SetupCommand},
        exercise::ExerciseCommand,
        modes::{edit, edit::Editor, predict::PredictState, watch},
        view::PlatformRequest,
    },
    search::{Strategy, ValueOrder},
};

#[test]
fn the_menu_shows_an_option_only_where_it_applies() {
    let options = ["Middle out", "Sideways", "Cooling", "Next seed"];
    for (link, title, shown) in [
        ("step=0", "Backtracking", [true, false, false, false]),
        ("step=0&strategy=hill-climb", "Hill climbing", [false, true, false, true]),
        ("step=0&strategy=anneal", "Annealing", [false, false, true, true]),
        ("strategy=ac3&compare=min-conflicts", "Min-conflicts", [true, false, false, true]),
    ] {
        let mut screen = Screen::open(link);
        screen.press(title);
        assert!(screen.shows("Try everything") && screen.shows("Brute force"));
        assert_eq!(options.map(|option| screen.shows(option)), shown, "{link}");
    }
    let mut screen = Screen::open("step=0");
    ["Backtracking", "Least constraining"].into_iter().for_each(|label| screen.press(label));
    assert_eq!(screen.rig().model().setup().values(), ValueOrder::LeastConstraining);
}

#[test]
fn a_pasted_board_with_clashes_starts_a_local_search_and_stays_in_edit() {
    for size in [vec2(1280.0, 720.0), vec2(390.0, 664.0)] {
        let mut screen = Screen::sized("", size);
        screen.0.state_mut().send(Command::Paste("(0,4)(1,5)(2,6)(3,3)(4,4)(5,5)(6,6)(7,5)".into()));
        screen.rest();
        screen.press("Repair it by local search");
        let model = screen.rig().model();
        assert_eq!((model.mode(), model.setup().strategy()), (watch::MODE, Strategy::HillClimb));
        assert!(screen.rig().sentence().ends_with("h = 17.") && screen.shows("h over time: now 17"));
        screen.key(Key::ArrowRight);
        assert!(screen.shows("h over time: now 12"));
        screen.rig().assert_consistent();

        let mut other = Rig::open(&screen.rig().link());
        other.go(edit::MODE);
        assert_eq!(other.model().resource::<Editor>().draft.queens.len(), 8);
        assert_eq!((other.go(watch::MODE), other.model().mode()), (1, watch::MODE));
        other.send(SetupCommand::ToggleScan);
        assert!(other.notices().contains("starts at random"), "{}", other.notices());
    }
}

#[test]
fn a_local_search_has_a_key_to_its_numbers_at_every_size() {
    for size in [vec2(1280.0, 720.0), vec2(375.0, 553.0), vec2(844.0, 340.0)] {
        for (link, entries) in [
            ("strategy=hill-climb&step=0", ["the pairs of queens that attack", "a move that lowers h most"]),
            ("strategy=anneal&scan=columns&step=9", ["hotter", "h if this column’s queen moved here"]),
            ("strategy=min-conflicts&step=9", ["the pairs", "queens of other rows that attack this square"]),
        ] {
            let screen = Screen::sized(link, size);
            assert!(
                entries.iter().all(|entry| screen.shows(&format!("Legend: {entry}"))),
                "{link} at {size}"
            );
        }
    }
}

#[test]
fn a_number_explains_itself_and_a_finished_climb_can_be_rewound_and_exported_whole() {
    let mut screen = Screen::sized("strategy=hill-climb&step=9", vec2(375.0, 553.0));
    screen.hover(screen.square(3, 3));
    assert!(screen.shows("Moving the queen on (5,\u{a0}3) here would make h\u{a0}=\u{a0}10."));
    screen.key(Key::End);
    assert!(screen.shows("route1:"));
    ["Menu", "Export", "GIF of steps"].into_iter().for_each(|label| screen.press(label));
    assert!(screen.shows("steps 0 to 14"));
    screen.key(Key::Escape);
    screen.key(Key::ArrowLeft);
    assert!(screen.shows("Legend: a move that lowers h most"));
}

#[test]
fn the_export_dialog_says_why_it_offers_less() {
    for (link, reason) in [
        ("step=0", None),
        ("step=0&strategy=hill-climb", Some("A local search has no tree")),
        ("compare=mrv", Some("A worksheet needs one built-in search")),
        ("predict=3", Some("would give the answers away")),
        ("position=a1+b2&edit", Some("The other exports need a search")),
    ] {
        let mut screen = Screen::open(link);
        screen.press("Export");
        assert_eq!(screen.shows("Worksheet") && screen.shows("Search tree"), reason.is_none(), "{link}");
        assert!(reason.map_or(!screen.shows("Watch has"), |reason| screen.shows(reason)), "{link}");
    }
}

#[test]
fn the_stack_lists_every_domain_whole() {
    let screen = Screen::open("size=12&strategy=mrv&step=1&panels=stack");
    assert!(
        screen.shows("free[1] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11]")
            && screen.shows("free[11] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]")
    );
}

#[test]
fn other_questions_start_with_another() {
    let mut rig = Rig::open("predict=2");
    let first = |rig: &mut Rig| {
        rig.settle();
        rig.model().resource::<PredictState>().exercise.questions()[0].moment.step()
    };
    let before = first(&mut rig);
    rig.go(ExerciseCommand::NewQuestions);
    assert_ne!(first(&mut rig), before);
    assert_eq!(first(&mut Rig::open(&rig.link())), first(&mut rig));
}

#[test]
fn the_export_dialog_makes_each_thing_for_paper() {
    for (link, presses, name, holds) in [
        ("step=0", &["Worksheet", "SVG"][..], "worksheet-0.svg", "Name"),
        ("step=0", &["Worksheet", "SVG", "Other questions"], "worksheet-1.svg", "Seed 1"),
        ("predict=3", &["Worksheet"], "exercise.pdf", "%PDF"),
        ("size=4&step=0", &["Search tree", "Blank, to be filled in"], "blank-tree.svg", "fill in"),
        ("step=9", &["SVG", "The code and the stack beside it"], "step-9.svg", "Call stack"),
        ("step=9", &["PDF", "Only the queens: no caption or marks"], "step-9.pdf", "%PDF"),
    ] {
        let mut screen = Screen::open(link);
        ["Export"].iter().chain(presses).chain(&["Save"]).for_each(|label| screen.press(label));
        screen.0.state_mut().run_until(FRAME, |rig| rig.model().jobs.progress().is_none());
        let Some(PlatformRequest::Save { path, bytes, .. }) = screen.rig().requests.last() else {
            panic!("{presses:?}")
        };
        assert!(path.ends_with(name) && String::from_utf8_lossy(bytes).contains(holds), "{path}");
    }
}
