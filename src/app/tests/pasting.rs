//! What a paste does: one board with its other readings, a tour, or several boards to check.

use bevy_egui::egui::Key;
use egui_kittest::kittest::Queryable;

use super::{rig::Rig, screen::Screen};
use crate::{
    app::{
        board_id::BoardId,
        command::Command,
        modes::{check::AnswerCheck, edit, tour, watch},
    },
    options::BoardCategory,
    puzzle::Square,
};

const ROUTES: &str = include_str!("../../../tests/reference/routes-8.txt");

#[test]
fn a_paste_says_how_it_was_read_offers_the_other_readings_and_can_be_undone() {
    let mut screen = Screen::open("position=h1");
    screen.fill("[(1,2),(2,5),(3,3),(4,1),(5,4)]");
    assert!(screen.shows("Read as (row, column) from 1, on 5"));
    assert_eq!(screen.rig().link(), "?size=5&position=a2,b5,c3,d1,e4&edit");
    screen.press("(x, y) from 0, on 8 × 8");
    assert_eq!(screen.rig().link(), "?position=b6,c3,d5,e7,f4&edit");
    screen.0.state_mut().send(Command::Undo);
    screen.rest();
    assert!(screen.rig().link() == "?position=h1&edit" && !screen.shows("Read as"));
}

#[test]
fn a_paste_starts_from_the_notation_on_screen() {
    for (notation, queen) in [("xy", Square::new(1, 4)), ("row-column", Square::new(3, 0))] {
        let mut rig = Rig::open(&format!("notation={notation}&step=0"));
        rig.send(Command::Paste("(1, 4)".into()));
        assert_eq!(rig.queen_sprites(BoardId::Main), [queen]);
    }
}

#[test]
fn a_mark_that_could_be_either_is_offered_as_both() {
    let mut screen = Screen::open("");
    screen.fill("....\n.X..\n....\n....");
    assert_eq!(screen.rig().link(), "?size=4&position=b3&edit");
    screen.press("a grid, “X” for a block, on 4 × 4");
    assert_eq!(screen.rig().link(), "?size=4&block=b3&edit");
}

#[test]
fn a_board_with_a_clash_opens_in_edit_with_its_ray_and_so_does_its_link() {
    let mut rig = Rig::open("step=50");
    rig.send(Command::Paste("a1 h8".into()));
    for rig in [&Rig::open(&rig.link()), &rig] {
        assert_eq!((rig.model().mode(), rig.model().main_board().scene.rays.len()), (edit::MODE, 1));
    }
}

#[test]
fn a_pasted_tour_loads_and_a_faulty_one_names_its_line() {
    let mut rig = Rig::open("");
    rig.send(Command::Paste("# Week 3\n?size=4&step=8 Stuck\n?size=99 Too large".into()));
    assert!(rig.notices().contains("line 3: size"));
    assert_eq!(rig.go(Command::Paste("?size=4&step=8 The first dead end.".into())), 8);
    assert_eq!(rig.model().mode(), tour::MODE);
}

#[test]
fn several_boards_are_marked_and_a_click_puts_one_on_the_board() {
    let lines: Vec<&str> = ROUTES.lines().collect();
    let text = format!(
        "{}\n{}\nroute93:(0, 0)(1, 1)(7, 2)(5, 3)(2, 4)(6, 5)(4, 6)(3, 7)",
        lines[2..].join("\n"),
        lines[5]
    );
    let mut screen = Screen::open("step=50");
    screen.fill(&text);
    let check = screen.rig().model().resource::<AnswerCheck>().board_list().unwrap();
    assert_eq!(
        [BoardCategory::Invalid, BoardCategory::Repeated, BoardCategory::Missed, BoardCategory::Found]
            .map(|mark| check.count(mark)),
        [1, 1, 2, 89]
    );
    assert!(
        screen.shows("Board 92, on line 92, is no solution")
            && !screen.rig().model().main_board().scene.rays.is_empty()
    );

    let gallery = screen.0.get_by_label("Gallery of the checked boards").rect();
    screen.click_at(gallery.lerp_inside([0.25, 0.1]));
    assert!(screen.shows("This solution comes 2 times, first on line 4"));
    screen.press("2 missed");
    screen.rig().assert_consistent();
    assert_eq!(screen.rig().queen_sprites(BoardId::Main)[..2], [Square::new(0, 0), Square::new(1, 6)]);
    screen.key(Key::Escape);
    assert_eq!((screen.rig().model().mode(), screen.rig().step()), (watch::MODE, 50));
}
