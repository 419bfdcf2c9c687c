//! What is shown, shared or exported belongs to what is on screen.

use std::panic;

use bevy_egui::egui::{Event, Key, Modifiers, PointerButton, pos2};
use egui_kittest::kittest::Queryable;

use super::{
    own_program::{PROGRAM, runs},
    rig::{Rig, english},
    screen::Screen,
};
use crate::{
    app::{
        command::{Command, Dialog, PlayCommand, SetupCommand},
        modes::{
            edit::{EditCommand, Editor, Tool, presets::presets},
            predict::PredictState,
            program::{OpenProgram, ProgramCommand},
            tour,
        },
        view::{Host, PlatformRequest},
    },
    judge::answer::Verdict,
    options::{RunHints, SolverQuestion},
    puzzle::{Board, Size, Square, read_squares},
    search::Goal,
};

#[test]
fn an_edit_puts_the_verdict_away() {
    let mut screen = Screen::open("program");
    screen.fill(PROGRAM);
    screen.0.state_mut().run_to(Verdict::Right, "It finds them all.", None);
    screen.rest();
    assert!(screen.shows("Right"));
    screen.press("Edit code");
    screen.type_into("Your program", "x");
    screen.press("Close");
    assert!(!screen.shows("Right") && !screen.shows("It finds them all.") && !screen.shows("Details"));
    screen.press("Run");
    assert_eq!(runs(screen.rig()).len(), 2);
}

#[test]
fn a_title_and_a_chosen_board_go_with_their_program() {
    let other = "def place(queens):\n    return queens\n";
    for replacement in [ProgramCommand::Edit(other.into()).into(), Command::Paste(other.into())] {
        let mut screen = Screen::open("program");
        ["Find the bug 1", "Close"].into_iter().for_each(|label| screen.press(label));
        let rig = screen.0.state_mut();
        rig.send(ProgramCommand::RerunWithHints(RunHints {
            board_variable: Some("board".into()),
            ..RunHints::default()
        }));
        rig.send(replacement);
        rig.send(ProgramCommand::Run);
        assert_eq!(
            (&*english(&rig.model().resource::<OpenProgram>().title()), runs(rig)),
            ("Your program", vec![RunHints::default()])
        );
    }
}

/// The latest file's name and text, and the text of its answers.
fn saved(screen: &mut Screen) -> (String, String, String) {
    screen.press("Save");
    screen.0.state_mut().settle();
    let Some(PlatformRequest::Save { path, bytes, answer_key }) = screen.rig().requests.last() else {
        panic!("nothing was saved")
    };
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    (path.clone(), text(bytes), text(answer_key.as_deref().unwrap_or_default()))
}

#[test]
fn a_worksheet_comes_with_its_answers_and_its_seed_can_be_typed() {
    let mut screen = Screen::open("size=6&step=0");
    ["Export", "Worksheet", "SVG", "Other questions"].into_iter().for_each(|label| screen.press(label));
    assert!(screen.text_in("Seed") == "1" && screen.shows("queens-6-worksheet-1-answers.svg"));
    let first = saved(&mut screen);
    assert!(first.0 == "queens-6-worksheet-1.svg" && first.2.contains("<svg") && first.1 != first.2);
    ["Export", "Solutions", "CSV"].into_iter().for_each(|label| screen.press(label));
    assert_eq!(saved(&mut screen).2, "");
    ["Export", "Worksheet", "SVG"].into_iter().for_each(|label| screen.press(label));
    assert!(saved(&mut screen) == first);
    screen.press("Export");
    screen.type_into("Seed", "7");
    let typed = saved(&mut screen);
    assert!(typed.0 == "queens-6-worksheet-17.svg" && typed.2 != first.2);
}

#[test]
fn in_predict_the_worksheet_is_the_exercise_on_screen() {
    let mut screen = Screen::open("size=6&step=40&predict=5");
    ["Export", "Worksheet", "SVG"].into_iter().for_each(|label| screen.press(label));
    let (path, sheet, _) = saved(&mut screen);
    let questions = screen.rig().model().resource::<PredictState>().exercise.questions();
    let queens: usize = questions.iter().map(|question| question.moment.queens().len()).sum();
    assert_eq!((path.as_str(), sheet.matches("\"#queen\"").count()), ("queens-6-exercise.svg", queens));
}

#[test]
fn export_stays_open_while_the_system_asks_where_to_save() {
    let mut screen = Screen::open("step=5");
    screen.0.state_mut().app.world_mut().resource_mut::<Host>().has_file_dialogs = true;
    ["Export", "SVG", "Save…"].into_iter().for_each(|label| screen.press(label));
    assert!(matches!(screen.rig().requests[..], [PlatformRequest::Save { .. }]));
    assert_eq!(screen.rig().model().view.dialog, Some(Dialog::Export));
}

#[test]
fn the_map_does_not_take_the_nodes_so_far_for_all() {
    let mut screen = Screen::unrested("size=14&step=5", [1280.0, 720.0].into());
    screen.wait(0.2);
    assert!(screen.shows("3 nodes so far"));
}

#[test]
fn a_link_has_the_zoom_of_the_map_and_the_timeline_until_the_search_changes() {
    let mut screen = Screen::open("step=9000");
    ["Zoom into the map", "Zoom into the timeline"].into_iter().for_each(|label| screen.press(label));
    let link = screen.rig().link();
    assert!(link.contains("map-zoom=") && link.contains("timeline-zoom="), "{link}");
    let mut linked = Screen::open(&link);
    assert!(linked.shows("Part of the search") && linked.shows("Show all of the timeline"));
    assert_eq!(linked.rig().link(), link);
    linked.send(SetupCommand::LargerBoard);
    assert!(!linked.rig().link().contains("zoom") && !linked.shows("Part of the search"));
}

#[test]
fn a_drag_past_the_edge_of_a_zoomed_timeline_stops_at_the_edge() {
    for (x, step) in [(1279.0, 5100), (1.0, 5000)] {
        let mut screen = Screen::open("step=5050&timeline-zoom=5000-5100");
        let start = screen.0.get_by_label("Timeline").rect().center();
        screen.hover(start);
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        screen.0.event(Event::PointerButton { pos: start, button, pressed: true, modifiers });
        for wobble in 0..20 {
            screen.0.hover_at(pos2(x, start.y + (wobble % 2) as f32));
            screen.wait(0.1);
        }
        screen.0.event(Event::PointerButton { pos: pos2(x, start.y), button, pressed: false, modifiers });
        screen.rest();
        assert_eq!(screen.rig().step(), step);
    }
}

fn with_preset(name: &str) -> Screen {
    let puzzle = presets().into_iter().find(|preset| english(&preset.name).starts_with(name)).unwrap().puzzle;
    let mut screen = Screen::open("edit");
    screen.send(EditCommand::ReplaceDraft(Board::from(&puzzle).into()));
    screen
}

#[test]
fn a_challenge_keeps_the_puzzles_own_queens() {
    let mut screen = with_preset("Nauck");
    for &queen in read_squares("a6 c1 e8 f2 g7 h3", Size::default()).unwrap().iter() {
        screen.0.state_mut().send(EditCommand::ApplyTool(Tool::Queen, queen));
    }
    screen.rest();
    screen.press("Challenge a friend");
    assert_eq!(screen.rig().copied(), "?position=b4,d5&edit");
}

#[test]
fn going_on_takes_back_only_the_players_queens() {
    let mut screen = with_preset("Doomed");
    screen.send(EditCommand::ApplyTool(Tool::Queen, Square::new(2, 1)));
    let rig = screen.0.state_mut();
    rig.send(EditCommand::RunSearchFromCompletableBoard);
    assert!(rig.link().contains("position=a6"), "{}", rig.link());
}

#[test]
fn a_press_on_a_hints_tick_places_a_queen_even_after_block_was_chosen() {
    let mut screen = Screen::open("size=4&edit");
    screen.send(EditCommand::ChooseTool(Tool::Block));
    screen.send(EditCommand::AskSolver(SolverQuestion::Hint));
    let &(tick, _) = screen.rig().model().main_board().scene.marks.first().unwrap();
    screen.click_at(screen.square(tick.x(), tick.y()));
    let draft = &screen.rig().model().resource::<Editor>().draft;
    assert!(draft.queens.contains(tick) && draft.blocked.is_empty());
}

#[test]
fn a_stops_switches_end_with_the_tour() {
    let mut rig = Rig::open("size=5&step=20&speed=4");
    let link = rig.link();
    rig.go(Command::Paste(
        "# Mine\n?size=4&step=8&speed=30&skip-rejections&hide-attacks&pruned&grouped&loop&pause-at-solutions All on.\n".into(),
    ));
    assert_eq!(rig.model().mode(), tour::MODE);
    assert!(rig.model().settings.skip_rejections && rig.model().view.hide_attacks);
    rig.go(Command::Escape);
    assert_eq!(rig.link(), link);
}

#[test]
fn a_climbs_gallery_is_empty_until_it_has_its_solution() {
    let mut screen = Screen::open("strategy=min-conflicts&step=0&panels=gallery");
    assert!(screen.shows("No solution is known yet"));
    screen.send(PlayCommand::Seek(Goal::End));
    assert!(screen.shows("Gallery of solutions"));
    screen.key(Key::Home);
    assert!(!screen.shows("Gallery of solutions"));
}
