//! On a phone the board keeps its size, the tabs keep their places, and what is spoken of is in view.

use bevy_egui::egui::{Key, Pos2, Rect, Vec2, accesskit::Role, vec2};
use egui_kittest::kittest::Queryable;

use super::screen::Screen;
use crate::app::command::{Dialog, ViewCommand};

const PHONES: [Vec2; 3] = [vec2(375.0, 553.0), vec2(844.0, 340.0), vec2(390.0, 844.0)];

/// The screen above the playback bar, if there is one.
fn body(screen: &Screen, size: Vec2) -> Rect {
    let bottom = screen.0.query_by_label("Timeline").map_or(size.y, |line| line.rect().top());
    Rect::from_min_size(Pos2::ZERO, vec2(size.x, bottom))
}

#[test]
fn the_board_has_one_size_in_every_mode_and_the_tabs_stay_put() {
    for size in PHONES {
        let mut screen = Screen::sized("step=2726", size);
        let labels = ["Map", "Code", "Stack", "Tree", "Routes", "Gallery", "Figures"];
        let places =
            |screen: &Screen| labels.map(|label| screen.0.get_by_role_and_label(Role::Button, label).rect());
        let (board, tabs) = (screen.board(), places(&screen));
        assert!(
            board.width() >= 200.0 && screen.shows("Map of the search") && screen.shows("route6:"),
            "{board:?}"
        );
        for label in labels {
            screen.press(label);
            assert_eq!((screen.board(), places(&screen)), (board, tabs), "{label} at {size}");
        }
        for link in [
            "",
            "edit",
            "predict=3",
            "tour&stop=5",
            "check=15863724%0A16837425",
            "strategy=mrv&scan=columns&step=3",
        ] {
            assert!(
                (Screen::sized(link, size).board().width() - board.width()).abs() <= 16.0,
                "{link} at {size}"
            );
        }
    }
}

#[test]
fn the_lit_line_of_code_is_in_view_at_every_step() {
    for (size, language) in PHONES.into_iter().flat_map(|size| [(size, "pseudocode"), (size, "java")]) {
        let mut screen = Screen::sized(&format!("size=4&step=7&panels=code&code={language}"), size);
        for _ in 0..4 {
            screen.key(Key::ArrowRight);
            let line = screen.0.get_by_label_contains("Current line").rect();
            assert!(
                body(&screen, size).contains(line.left_bottom()) && !line.intersects(screen.board()),
                "{line:?} at {size}"
            );
        }
    }
}

#[test]
fn a_tour_shows_the_panel_of_each_stop_and_next_stays_put() {
    for size in PHONES {
        let next = Screen::sized("tour", size).0.get_by_label("Next").rect();
        for (stop, label) in
            [(5, "Current line"), (7, "Route log"), (8, "Nodes of the search tree"), (9, "Map of the search")]
        {
            let mut screen = Screen::unrested(&format!("tour&stop={stop}"), size);
            screen.wait(14.0);
            let panel = screen.0.get_by_label_contains(label).rect();
            assert!(body(&screen, size).contains(panel.center()), "stop {stop} at {size}: {panel:?}");
            assert_eq!(screen.0.get_by_label("Next").rect(), next);
        }
    }
}

#[test]
fn the_solvers_answer_is_in_view_and_a_notice_covers_no_title_or_score() {
    for size in PHONES {
        let screen = Screen::sized("position=a1&edit&ask=ways", size);
        assert!(
            body(&screen, size).contains_rect(screen.0.get_by_label_contains("completed in 4 ways").rect())
        );
    }
    for size in PHONES.into_iter().chain([vec2(1366.0, 768.0)]) {
        for (link, title) in [
            ("", "The eight queens puzzle"),
            ("compare=mrv", "Backtracking: 0"),
            ("predict=1&answers=a1", "0 of 1 right"),
        ] {
            let screen = Screen::sized(&format!("{link}&scan=x"), size);
            let notice = screen
                .0
                .get_by_label_contains("is ignored")
                .rect()
                .union(screen.0.get_by_label("Dismiss").rect());
            assert!(
                screen.0.get_all_by_label_contains(title).all(|node| !node.rect().intersects(notice)),
                "{link} at {size}"
            );
        }
    }
}

#[test]
fn the_map_can_be_enlarged_and_then_has_its_legend_and_its_zoom() {
    for size in PHONES {
        let mut screen = Screen::sized("step=2726", size);
        let small = screen.0.get_by_label("Map of the search").rect();
        screen.press("Enlarge the map");
        let large = screen.0.get_by_label("Map of the search").rect();
        assert!(large.width() > small.width().max(0.6 * size.min_elem()), "{small:?} to {large:?}");
        assert!(screen.shows("Legend: dead end"));
        screen.press("Zoom into the map");
        assert!(screen.shows("Part of the search"));
        screen.press("Close");
        assert_eq!(screen.0.get_by_label("Map of the search").rect(), small);
    }
}

#[test]
fn every_export_keeps_its_button_in_view() {
    for size in PHONES {
        let mut screen = Screen::sized("step=100", size);
        screen.0.state_mut().send(ViewCommand::Dialog(Some(Dialog::Export)));
        screen.rest();
        for kind in ["GIF of steps", "Strip", "Search tree", "Map", "Worksheet", "This step"] {
            let button = |screen: &Screen, label| {
                screen.0.get_all_by_role_and_label(Role::Button, label).next_back().unwrap().rect()
            };
            screen.click_at(button(&screen, kind).center());
            let dialog = screen.0.get_by_role(Role::Dialog).rect();
            assert!(
                dialog.bottom() < size.y && dialog.contains_rect(button(&screen, "Save")),
                "{kind} at {size}"
            );
        }
    }
}

#[test]
fn undo_and_redo_share_a_row() {
    for width in (320..420).step_by(10) {
        let mut screen = Screen::sized("edit", vec2(width as f32, 553.0));
        screen.click_at(screen.square(0, 0));
        assert_eq!(screen.0.get_by_label("Undo").rect().top(), screen.0.get_by_label("Redo").rect().top());
    }
}
