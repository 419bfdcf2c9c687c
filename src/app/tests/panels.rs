//! The overlay's bars, panels and dialogs.

use std::panic;

use bevy_egui::egui::{Key, Pos2, Rect, accesskit::Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::screen::{Screen, is_button};
use crate::{
    app::{
        board_id::BoardId,
        command::{Action, Command, Dialog},
        modes::{compare, edit, predict, watch},
        view::{Host, PlatformRequest, View},
    },
    options::Speed,
    puzzle::{Notation, Square},
};

#[test]
fn buttons_and_keys_do_the_same() {
    let mut screen = Screen::open("step=0");
    screen.press("Next solution");
    screen.key(Key::ArrowLeft);
    screen.press("Step forward");
    assert!(
        screen.shows("Step 982 of 17,868")
            && screen.shows("this is solution 1")
            && screen.shows("squares tested: 876")
    );
    screen.key(Key::Plus);
    screen.press("Backtracking");
    screen.press("Mark first");
    assert_eq!(screen.rig().link(), "?size=9&strategy=mark&step=0");
    screen.key(Key::Questionmark);
    assert!(screen.shows("Step back: ←"));
}

#[test]
fn the_arrays_switch_changes_the_board_the_listing_and_the_notation_until_it_is_off() {
    let mut screen = Screen::open("size=4&step=3&panels=code");
    let whole_board = screen.board();
    screen.press("Arrays");
    assert!(screen.lit_line().ends_with("if cols[col] or sums[s] or diffs[d]:"));
    assert!(screen.shows("diffs[1 − 1 + 3 = 3] is set"));
    assert!(screen.board().width() < whole_board.width() && whole_board.contains_rect(screen.board()));
    assert_eq!(screen.rig().model().notation(), Notation::RowColumnFromZero);
    screen.press("Arrays");
    assert_eq!((screen.board(), screen.rig().model().notation()), (whole_board, Notation::Xy));
}

#[test]
fn the_arrays_leave_a_links_notation_alone_and_need_backtracking() {
    let mut screen = Screen::open("step=3&panels=code&notation=chess");
    screen.press("Arrays");
    assert_eq!(screen.rig().model().notation(), Notation::Chess);
    assert_eq!(Screen::open("arrays&step=3").rig().model().notation(), Notation::RowColumnFromZero);
    assert!(!Screen::open("step=3&panels=code&strategy=mark").shows("Arrays"));
}

#[test]
fn a_pasted_pair_is_read_in_the_notation_of_the_arrays() {
    let mut screen = Screen::open("step=0&notation=row-column-0");
    screen.send(Command::Paste("(1, 4)".into()));
    assert_eq!(screen.rig().queen_sprites(BoardId::Main), [Square::new(4, 1)]);
}

#[test]
fn space_on_a_focused_button_presses_only_that_button() {
    let mut screen = Screen::open("step=5");
    screen.0.get_by_label("Step forward").focus();
    screen.rest();
    screen.key(Key::Space);
    assert_eq!((screen.rig().step(), screen.rig().model().playback.is_playing()), (6, false));
}

#[test]
fn the_log_follows_until_scrolled_and_a_click_goes_to_a_route() {
    let mut screen = Screen::open("step=9000");
    assert!(screen.shows("route46:") && !screen.shows("route1:"));
    screen.0.hover_at(screen.0.get_by_label("Route log").rect().center());
    screen.scroll(5000.0);
    screen.key(Key::ArrowRight);
    screen.0.get_by_label("route1:(0, 0)(4, 1)(7, 2)(5, 3)(2, 4)(6, 5)(1, 6)(3, 7)").click();
    screen.rest();
    assert_eq!(screen.rig().step(), 982);
}

#[test]
fn a_route_and_a_step_can_be_typed() {
    let mut screen = Screen::open("size=12&step=9000");
    screen.press("Go to…");
    screen.fill("14,201");
    screen.key(Key::Enter);
    assert!(screen.shows("There is no solution 14,201"));
    screen.key(Key::Backspace);
    screen.fill("0");
    screen.key(Key::Enter);
    assert!(screen.shows("route14200:(11, 0)(9, 1)"));
    screen.key(Key::G);
    screen.fill("77");
    screen.press("Go");
    assert_eq!(screen.rig().step(), 77);
}

#[test]
fn the_sliders_seek_and_take_over_from_auto() {
    let mut screen = Screen::open("step=0");
    screen.click_at(screen.0.get_by_label("Timeline").rect().center());
    assert_eq!(screen.rig().step(), 17_868 / 2);
    screen.click_at(
        screen.0.get_by_role_and_label(Role::Slider, "Speed").rect().left_center() + vec2(2.0, 0.0),
    );
    assert_eq!(screen.rig().model().settings.speed, Speed::StepsPerSecond(0.5));
    screen.click_at(
        screen.0.get_by_role_and_label(Role::Slider, "Speed").rect().right_center() - vec2(2.0, 0.0),
    );
    assert_eq!(screen.rig().model().settings.speed, Speed::Max);
}

#[test]
fn the_code_stack_figures_and_gallery_tell_the_step() {
    let mut screen = Screen::open("step=2726&panels=code,stack");
    assert!(
        screen.shows("Current line 4: if (x, y) is attacked")
            && screen.shows("solve(y = 4) x = 7")
            && screen.shows("same diagonal as (4, 1): 3 across, 3 down")
    );
    screen.press("Pseudocode");
    screen.press("Rust");
    assert!(screen.lit_line().ends_with(": if self.attacked(x, y) {"));

    let mut screen = Screen::open("step=17868&panels=figures");
    assert!(screen.shows("Nodes per depth: 1, 8, 42, 140, 344, 568, 550, 312, 92"));
    screen.press("Figures");
    screen.press("Gallery");
    screen.press("Group by symmetry");
    assert!(screen.shows("92 in 12 classes"));
}

#[test]
fn the_tree_can_be_walked_by_keyboard_to_a_node() {
    let mut screen = Screen::open("size=4&step=78&panels=tree");
    screen.0.get_by_label("Nodes of the search tree").focus();
    screen.rest();
    [Key::ArrowDown, Key::ArrowRight, Key::Enter].into_iter().for_each(|key| screen.key(key));
    assert_eq!(screen.rig().queen_sprites(BoardId::Main), [Square::new(1, 0)]);
}

#[test]
fn queens_are_placed_by_pointer_and_by_keyboard() {
    let mut screen = Screen::open("step=0");
    screen.press("Edit");
    screen.click_at(screen.board().lerp_inside([1.5 / 8.0, 4.5 / 8.0]));
    screen.0.get_by_label("Board").focus();
    screen.rest();
    [Key::ArrowRight, Key::ArrowDown]
        .into_iter()
        .cycle()
        .take(6)
        .chain([Key::Enter])
        .for_each(|key| screen.key(key));
    screen.press("In how many ways?");
    assert!(screen.shows("It can be completed in 2 ways."));
}

#[test]
fn a_faulty_position_stays_in_its_box_with_the_reason() {
    let mut screen = Screen::open("position=a1&step=0");
    screen.press("Edit");
    screen.press("Paste a position…");
    screen.fill("b4\nz9");
    screen.press("Set it up");
    assert!(screen.shows("Line 2: “z9” is off"));
    assert_eq!(screen.0.get_by_label("Position").value().unwrap(), "b4\nz9");
    assert_eq!(screen.rig().link(), "?position=a1&edit");
}

#[test]
fn a_question_hides_all_that_would_answer_it() {
    let screen = Screen::open("predict=5&panels=all");
    assert!(screen.shows("Where does the next queen go"));
    assert!(
        !["Timeline", "Route log", "Current line", "Nodes of the search tree"]
            .iter()
            .any(|label| screen.shows(label))
    );
}

#[test]
fn the_export_dialog_saves_the_homework_tree() {
    let mut screen = Screen::open("size=4&step=0");
    ["Export", "Search tree", "Save"].into_iter().for_each(|label| screen.press(label));
    screen.0.state_mut().settle();
    let [PlatformRequest::Save { path, bytes, .. }] = &screen.rig().requests[..] else {
        panic!("nothing was saved")
    };
    assert!(path == "queens-4-tree.svg" && String::from_utf8_lossy(bytes).contains("17 nodes"));
}

#[test]
fn the_export_dialog_has_working_defaults_and_says_what_is_wrong_before_the_button_is_pressed() {
    let mut screen = Screen::open("speed=max&step=0");
    let can_save = |screen: &Screen| !screen.0.get_by_label("Save").accesskit_node().is_disabled();
    screen.0.state_mut().app.world_mut().resource_mut::<Host>().export_folder = Some("".into());
    ["Export", "GIF of steps"].into_iter().for_each(|label| screen.press(label));
    assert!(screen.shows("59 boards, steps 0 to 58, 1 a second, 60 seconds in all"));
    screen.press("Strip");
    assert!(screen.shows("9 boards, steps 0 to 8") && can_save(&screen));
    for (label, text, fault) in [
        ("To step", "100", "end it at step 99 or sooner"),
        ("Folder", "nowhere", "there is no folder nowhere"),
    ] {
        screen.0.get_by_role_and_label(Role::TextInput, label).focus();
        screen.rest();
        screen.fill(text);
        assert!(screen.shows(fault) && !can_save(&screen), "{fault}");
    }
    let mut screen = Screen::open("step=0");
    ["Export", "Search tree", "PNG", "At full size, not folded to fit a sheet"]
        .into_iter()
        .for_each(|label| screen.press(label));
    assert!(screen.shows("use SVG") && !can_save(&screen));
    ["Strip", "Save"].into_iter().for_each(|label| screen.press(label));
    screen.0.state_mut().settle();
    assert!(
        matches!(&screen.rig().requests[..], [PlatformRequest::Save { path, .. }] if path == "queens-8-from-0.svg")
    );
}

#[test]
fn a_box_refuses_a_long_paste_whole_and_starts_empty_each_time() {
    let mut screen = Screen::open("step=0");
    ["Edit", "Paste a position…"].into_iter().for_each(|label| screen.press(label));
    screen.fill("b4");
    screen.fill(&"x".repeat(7_000_000));
    assert!(screen.shows("this box holds 100,000 characters"));
    ["Set it up", "Paste a position…"].into_iter().for_each(|label| screen.press(label));
    assert_eq!(screen.rig().model().setup().puzzle().givens().len(), 1);
    screen.fill("d5");
    assert_eq!(screen.0.get_by_label("Position").value().unwrap(), "d5");
}

#[test]
fn a_notice_leaves_a_dialogs_top_clear() {
    let mut screen = Screen::sized("size=99", vec2(390.0, 664.0));
    screen.0.state_mut().app.world_mut().resource_mut::<View>().dialog = Some(Dialog::Share);
    screen.rest();
    assert!(
        screen.0.get_by_label("Dismiss").rect().top()
            > screen.0.get_by_label("Copy the link").rect().bottom()
    );
}

#[test]
fn help_names_only_keys_that_work_here() {
    let mut screen = Screen::open("step=0");
    screen.key(Key::Questionmark);
    assert!(screen.shows("Zoom in: Ctrl +") && screen.shows("Redo: Ctrl Y"));
    let mut host = screen.0.state_mut().app.world_mut().resource_mut::<Host>();
    (host.page_address, host.has_mac_keyboard) = (Some("https://example.org/".into()), true);
    screen.rest();
    assert!(screen.shows("Undo: Cmd Z") && screen.shows("Redo: Cmd Shift Z") && !screen.shows("Zoom in:"));
}

#[test]
fn at_every_size_the_board_is_whole_and_no_control_is_cut_off_or_covers_it() {
    for size in [
        [360.0, 640.0],
        [375.0, 553.0],
        [640.0, 360.0],
        [844.0, 340.0],
        [1366.0, 768.0],
        [820.0, 1180.0],
        [870.0, 600.0],
        [1024.0, 768.0],
        [1280.0, 720.0],
        [3840.0, 2160.0],
    ] {
        for link in [
            "",
            "size=64&step=99&panels=code",
            "present&step=982",
            "compare=mrv",
            "predict=5",
            "tour",
            "edit&position=a1",
        ] {
            let (screen, window) =
                (Screen::sized(link, size.into()), Rect::from_min_size(Pos2::ZERO, size.into()));
            assert!(
                window.contains_rect(screen.board()) && screen.board().width() >= 120.0,
                "{link} at {size:?}: {:?}",
                screen.board()
            );
            // The map's branches are buttons only for a screen reader.
            let is_branch = |label: String| label.starts_with("Branch (");
            for button in
                screen.0.query_all_by(|node| is_button(node.role()) && !node.label().is_some_and(is_branch))
            {
                let (rect, label) = (button.rect(), button.accesskit_node().label());
                assert!(
                    rect.left() >= 0.0 && rect.right() <= size[0] && !rect.intersects(screen.board()),
                    "{label:?} in {link} at {size:?}"
                );
                assert!(
                    size[0].min(size[1]) > 400.0
                        || link.contains("present")
                        || rect.size().min_elem() >= 44.0,
                    "{label:?} is {rect:?}"
                );
            }
        }
    }
}

#[test]
fn no_zoom_takes_a_phones_controls_away() {
    let mut screen = Screen::sized("", vec2(360.0, 640.0));
    screen.0.state_mut().app.world_mut().resource_mut::<Host>().window_size = [360.0, 640.0].into();
    (0..10).for_each(|_| screen.0.state_mut().send(Action::ZoomIn.command()));
    screen.rest();
    assert_eq!(screen.0.ctx.zoom_factor(), 1.125);
}

#[test]
fn a_phone_reaches_every_mode_through_its_menu() {
    let mut screen = Screen::sized("", vec2(360.0, 640.0));
    for (label, mode) in
        [("Edit", edit::MODE), ("Compare", compare::MODE), ("Predict", predict::MODE), ("Watch", watch::MODE)]
    {
        screen.press("Menu");
        screen.press(label);
        assert_eq!((screen.rig().model().mode(), screen.rig().model().view.dialog), (mode, None));
    }
}
