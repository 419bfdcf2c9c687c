//! A bare figure shows only what its link names, and cannot wander.

use std::time::Duration;

use bevy_egui::{
    egui,
    egui::{Key, Pos2, Rect, Vec2, accesskit::Role, pos2, vec2},
};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{
    legibility::faults,
    monkey::Monkey,
    own_program::{PROGRAM, finish_run, recorded, runs},
    rig::{FRAME, Rig},
    screen::{Screen, is_button},
};
use crate::{
    app::{
        command::{Action, Command, Dialog, PlayCommand, ViewCommand},
        history::History,
        modes::{compare, edit, predict, program, tour, watch},
        overlay,
    },
    options::{Options, Panel, Panels},
    preview::{self, Preview},
    puzzle::Square,
    search::Goal,
    test_support::options,
    timeline::Direction,
};

const SIZES: [Vec2; 7] = [
    vec2(280.0, 280.0),
    vec2(320.0, 480.0),
    vec2(360.0, 640.0),
    vec2(700.0, 280.0),
    vec2(700.0, 520.0),
    vec2(1280.0, 720.0),
    vec2(1700.0, 1000.0),
];
const PLAY_BUTTONS: [&str; 3] = ["Play", "Step back", "Step forward"];
/// `?size=4 One`, and `?size=5&step=9&panels=code&present Two`.
const TOUR: &str = "bare&tour=%3Fsize%3D4+One%0A%3Fsize%3D5%26step%3D9%26panels%3Dcode%26present+Two";

/// The labels of all buttons and switches, sorted.
fn buttons(screen: &Screen) -> Vec<String> {
    let nodes = screen.0.query_all_by(|node| is_button(node.role()));
    let mut labels: Vec<String> = nodes.filter_map(|node| node.accesskit_node().label()).collect();
    labels.sort();
    labels
}

fn program_link() -> String {
    let text: String = form_urlencoded::byte_serialize(PROGRAM.as_bytes()).collect();
    format!("bare&program={text}")
}

#[test]
fn it_has_three_buttons_and_a_slider_at_every_size() {
    let links = [
        "bare",
        "bare&step=17868",
        "bare&step=2726&panels=code,stack,tree,log,gallery,figures",
        "bare&step=10&to=30",
        "bare&compare=mrv",
    ];
    for link in links {
        for size in SIZES {
            let screen = Screen::sized(link, size);
            assert_eq!(buttons(&screen), PLAY_BUTTONS, "{link} on {size}");
            assert_eq!(screen.0.query_all_by_role(Role::Slider).count(), 1, "{link} on {size}");
            assert!(!screen.shows("Top bar"), "{link} on {size}");
        }
    }
}

#[test]
fn the_smallest_frame_has_controls_for_a_finger_and_a_wide_one_gives_the_board_its_height() {
    let size = vec2(280.0, 280.0);
    let screen = Screen::sized("bare&step=100", size);
    for label in PLAY_BUTTONS.into_iter().chain(["Timeline"]) {
        let rect = screen.0.get_by_label(label).rect();
        assert!(rect.size().min_elem() >= 44.0, "{label}: {rect:?}");
        assert!(Rect::from_min_size(Pos2::ZERO, size).contains_rect(rect), "{label}: {rect:?}");
    }
    assert!(screen.painted().iter().any(|(text, _)| text == "Step 100"));
    assert!(screen.board().width() >= 128.0, "{:?}", screen.board());
    assert!(Screen::sized("bare&step=100", vec2(700.0, 280.0)).board().width() >= 180.0);
}

#[test]
fn every_named_panel_is_in_view_and_no_other() {
    for size in SIZES {
        let whole_board = Screen::sized("bare&step=2726", size).board();
        let screen = Screen::sized("bare&step=2726&panels=map,code", size);
        let above_controls = Rect::from_min_max(Pos2::ZERO, pos2(size.x, size.y - 48.0));
        for label in ["Map panel", "Code panel"] {
            let rect = screen.0.get_by_label(label).rect();
            assert!(above_controls.contains_rect(rect), "{label} on {size}: {rect:?}");
            assert!(!rect.intersects(screen.board()), "{label} on {size}: {rect:?}");
        }
        assert!(!screen.shows("Routes panel") && !screen.shows("Enlarge the map"), "{size}");
        assert!(screen.board().width() <= whole_board.width(), "{size}");
    }
    assert!(!Screen::open("bare&step=2726").shows("Map panel"));
}

#[test]
fn no_text_overlaps_or_is_cut_off() {
    let links = [
        "bare",
        "bare&step=2726",
        "bare&step=17868",
        "bare&step=2726&panels=map,log",
        "bare&size=4&step=8&to=30&panels=tree",
        "bare&step=2726&panels=code,stack",
        "bare&strategy=mrv&scan=columns&step=30",
        "bare&compare=mrv&step=300",
        "bare&compare=mrv&step=300&panels=map",
        "bare&predict=5&answers=a1&feedback",
        TOUR,
        "bare&program=print(1)",
    ];
    let mut all_faults = Vec::new();
    for link in links {
        for size in SIZES {
            let faults_here = faults(&Screen::sized(link, size), size);
            all_faults.extend(faults_here.into_iter().map(|fault| format!("{link} on {size}: {fault}")));
        }
    }
    assert!(all_faults.is_empty(), "\n{}", all_faults.join("\n"));
}

/// What no command may change.
fn fixed_parts(rig: &Rig) -> impl PartialEq + std::fmt::Debug + use<> {
    let model = rig.model();
    let search = (model.setup().clone(), model.playback.rival_strategy(), model.settings.speed);
    // A tour's stops have searches and panels of their own.
    let search_and_panels = (model.mode() != tour::MODE).then_some((search, model.view.panels));
    let view = (model.view.is_bare, model.view.is_presenting, model.view.dialog);
    (model.mode(), search_and_panels, view, rig.program())
}

#[test]
fn no_mix_of_commands_makes_it_wander() {
    let program_link = program_link();
    let figures = [
        ("bare&size=6", watch::MODE, 0..=u64::MAX),
        ("bare&step=900&to=1100&panels=all", watch::MODE, 900..=1100),
        ("bare&step=40&from=30&to=90&loop&play&speed=50&skip-rejections", watch::MODE, 30..=90),
        ("bare&compare=mrv&step=20&to=60&panels=map", compare::MODE, 20..=60),
        ("bare&predict=3&step=40", predict::MODE, 40..=40),
        (TOUR, tour::MODE, 0..=u64::MAX),
        (program_link.as_str(), program::MODE, 0..=0),
    ];
    let mut monkey = Monkey::new(7);
    for (link, mode, allowed_steps) in figures {
        let mut rig = Rig::open(link);
        assert_eq!(rig.model().mode(), mode, "{link}");
        let parts_at_first = fixed_parts(&rig);
        let context = egui::Context::default();
        for _ in 0..500 {
            let square = Square::new(monkey.below(4) as u8, monkey.below(4) as u8);
            let command = match monkey.below(10) {
                0 => Command::ChooseSquare { square, is_secondary: false },
                1 => monkey.work_command("fresh", &rig),
                _ => monkey.command(),
            };
            // Only the platform opens a link.
            if matches!(command, Command::OpenLink(_)) {
                continue;
            }
            rig.go(command.clone());
            let size = monkey.pick(&SIZES);
            context
                .run_ui(monkey.input(size), |ui| overlay::show(ui, rig.app.world_mut()))
                .drop_without_applying_deltas();
            rig.frame(monkey.pick(&[FRAME, Duration::from_millis(1900)]));
            rig.finish_jumps();
            rig.assert_consistent();
            assert_eq!(fixed_parts(&rig), parts_at_first, "{link} after {command:?}");
            assert!(allowed_steps.contains(&rig.step()), "{link} is at {} after {command:?}", rig.step());
        }
        let history = rig.model().resource::<History>();
        assert!(history.entries().is_empty() && !history.has_unsaved_changes(), "{link}");
    }
}

#[test]
fn stepping_seeking_and_playing_stop_at_the_ends_of_the_stretch() {
    let mut rig = Rig::open("bare&step=12&from=10&to=30&speed=max");
    assert_eq!(rig.go(PlayCommand::Seek(Goal::Step(20))), 20);
    assert_eq!(rig.go(Action::GoToStart.command()), 10);
    assert_eq!(rig.go(PlayCommand::Step(Direction::Back)), 10);
    assert_eq!(rig.go(Action::NextSolution.command()), 30);
    assert_eq!(rig.go(PlayCommand::Step(Direction::Forward)), 30);
    assert_eq!(rig.go(PlayCommand::Restart), 10);
    rig.send(PlayCommand::TogglePlay);
    rig.settle();
    assert_eq!(rig.step(), 30);
    rig.send(PlayCommand::TogglePlayBackwards);
    rig.settle();
    assert_eq!((rig.step(), rig.notices().as_str()), (10, ""));

    let mut rig = Rig::open("bare&step=30&from=10&to=30&speed=1");
    let step_after_play = rig.go(PlayCommand::TogglePlay);
    assert!((10..=11).contains(&step_after_play), "Play at the end starts again: {step_after_play}");
    assert_eq!(Rig::open("bare&step=12").go(Action::GoToStart.command()), 0, "a stretch needs an end");
}

#[test]
fn a_stretch_past_the_end_of_the_search_comes_to_rest() {
    for link in ["bare&size=4&step=5&to=9999", "bare&size=4&step=5000&to=9999"] {
        let mut rig = Rig::open(link);
        rig.go(Action::GoToEnd.command());
        rig.settle();
        assert!(rig.model().playback.have_all_finished() && rig.notices().is_empty(), "{link}");
    }
}

#[test]
fn the_slider_spans_the_stretch_and_a_route_can_be_clicked() {
    let mut screen = Screen::open("bare&step=100&to=200");
    let slider = screen.0.get_by_label("Timeline").rect();
    for (fraction, step) in [(0.5, 150), (0.999, 200), (0.001, 100)] {
        screen.click_at(slider.lerp_inside([fraction, 0.5]));
        assert_eq!(screen.rig().step(), step);
    }

    let mut screen = Screen::open("bare&step=2726&panels=log");
    screen.click_at(screen.0.get_by_label_contains("route1:").rect().center());
    assert_eq!(screen.rig().step(), 982);
}

#[test]
fn an_exercise_can_be_answered_and_taken_again() {
    let mut screen = Screen::open("bare&predict=1");
    assert_eq!(buttons(&screen), ["It is time to go back"]);
    screen.click_at(screen.square(2, 1));
    screen.press("See the result");
    assert!(screen.shows("1 of 1 right") && !screen.shows("Other questions"));
    screen.press("Start again");
    assert!(screen.shows("Question 1 of 1"));
}

#[test]
fn a_tour_goes_from_stop_to_stop_and_has_no_way_out() {
    for size in [vec2(360.0, 640.0), vec2(1280.0, 720.0)] {
        let mut screen = Screen::sized(TOUR, size);
        screen.press("Next");
        assert_eq!(buttons(&screen), ["Back", "Next", "Play", "Step back", "Step forward"], "{size}");
        assert!(screen.shows("Code panel"));
        screen.key(Key::PageDown);
        screen.key(Key::Escape);
        let shared = options(&screen.rig().link());
        let position = shared.tour.unwrap();
        assert!(shared.is_bare && !position.has_view_changed);
        assert_eq!((position.stop_index, screen.rig().step()), (1, 9));
        screen.press("Back");
        assert_eq!(screen.rig().model().setup().size().get(), 4);
    }
}

#[test]
fn a_program_runs_on_a_click_and_opens_no_panel_of_its_own() {
    let mut screen = Screen::open(&program_link());
    assert_eq!(buttons(&screen), ["Run"]);
    assert!(runs(screen.rig()).is_empty());
    screen.press("Run");
    finish_run(screen.0.state_mut(), &recorded());
    screen.wait(4.0);
    assert_eq!(runs(screen.rig()).len(), 1);
    assert_eq!(screen.rig().model().view.panels, Panels::NONE);
    assert!(screen.shows("Step forward") && !screen.shows("Details"));
}

#[test]
fn its_link_survives_a_round_trip() {
    for (link, panels) in [
        ("?bare", Panels::NONE),
        ("?panels=map,log&bare", Panels::default()),
        ("?size=4&step=12&from=8&to=30&panels=tree&bare", Panels::NONE.with(Panel::Tree, true)),
        ("?step=30&from=8&to=30&bare", Panels::NONE),
    ] {
        assert_eq!((options(link).panels, options(link).to_link().as_str()), (panels, link));
        assert_eq!(Rig::open(link).link(), link);
    }
    assert_eq!(options("?bare&present&panels=none").to_link(), "?bare");
    assert_eq!(options("?bare=false"), Options::default());

    let mut rig = Rig::open("?step=8&to=30&bare");
    rig.send(PlayCommand::Step(Direction::Forward));
    assert_eq!(rig.link(), "?step=9&from=8&to=30&bare");
}

#[test]
fn bare_is_ignored_where_there_is_nothing_to_play_and_in_a_pasted_link() {
    for link in ["edit", "check=2413%0A3142", "program"] {
        assert_eq!(options(&format!("{link}&bare")), options(link));
    }
    let mut rig = Rig::open("");
    rig.go(Command::Paste("?step=5&bare".into()));
    assert_eq!(rig.link(), "?step=5");
}

#[test]
fn a_new_link_opens() {
    let mut rig = Rig::open("bare&step=10&to=30");
    assert_eq!(rig.go(Command::OpenLink("bare&size=5&step=40".into())), 40);
    rig.send(Command::OpenLink("edit".into()));
    assert_eq!((rig.model().mode(), rig.model().view.is_bare), (edit::MODE, false));
}

fn share_dialog(link: &str) -> Screen {
    let mut screen = Screen::open(link);
    screen.send(ViewCommand::SiteAddress("https://example.org/".into()));
    screen.send(ViewCommand::Dialog(Some(Dialog::Share)));
    screen
}

#[test]
fn shares_switch_makes_the_link_and_the_iframe_bare() {
    let mut screen = share_dialog("step=7");
    let whole_link = "https://example.org/?step=7&notation=xy";
    let bare_link = "https://example.org/?step=7&panels=map,log&bare&notation=xy";
    assert_eq!(screen.text_in("Link"), whole_link);
    screen.press("As a bare figure");
    assert_eq!(screen.text_in("Link"), bare_link);
    screen.press("Copy the link");
    assert_eq!(screen.rig().copied(), bare_link);
    screen.press("Copy an iframe");
    assert!(screen.rig().copied().contains(&bare_link.replace('&', "&amp;")));
    assert!(!screen.rig().model().view.is_bare);

    screen.press("Close");
    screen.press("Share");
    assert_eq!(screen.text_in("Link"), whole_link);
}

#[test]
fn share_names_the_panels_on_screen_and_offers_no_figure_of_edit_or_a_check() {
    for (link, panels) in [
        ("", Panels::NONE),
        ("predict=3", Panels::NONE),
        ("compare=mrv", Panels::NONE.with(Panel::Map, true)),
        ("step=3&panels=code&present", Panels::NONE.with(Panel::Code, true)),
    ] {
        let shared = Rig::open(link).model().status.bare_link().unwrap();
        assert_eq!((shared.panels, shared.presentation_mode), (panels, false), "{link}");
    }
    for link in ["edit", "check=2413%0A3142", "program"] {
        let screen = share_dialog(link);
        assert!(screen.shows("Copy the link") && !screen.shows("As a bare figure"), "{link}");
    }
}

#[test]
fn the_early_board_lies_where_the_app_will_put_it() {
    let links = [
        "bare",
        "bare&step=2726&panels=map,code,tree",
        "bare&step=20&arrays",
        "bare&compare=mrv",
        "bare&predict=3",
        TOUR,
    ];
    for link in links {
        let mut preview = Preview::new(link, "", "en", None).unwrap();
        while !preview.advance() {}
        for size in SIZES {
            let board = Screen::sized(link, size).board();
            let page =
                preview::Screen { size: size.into(), density: 1.0, prefers_light: false, is_touch: false };
            let [left, top, side] = [board.left(), board.top(), board.width()];
            let rect = format!(r#"x="{left}" y="{top}" width="{side}" height="{side}""#);
            assert!(preview.frame(page).svg.contains(&rect), "{link} on {size}");
        }
    }
}

#[test]
fn the_early_board_keeps_to_the_stretch_and_hands_it_over() {
    let mut preview = Preview::new("?step=8&to=10&bare", "", "en", None).unwrap();
    while !preview.advance() {}
    preview.take_step(false);
    preview.go_to_next_solution();
    assert!(preview.advance() && preview.link().is_none());
    for _ in 0..5 {
        preview.take_step(true);
    }
    assert_eq!(preview.link().unwrap(), "?step=10&from=8&to=10&bare");
}
