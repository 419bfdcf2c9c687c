//! The first screen, the map, the timeline, a race and a lesson, as they are used.

use bevy_egui::egui::{Key, Vec2, vec2};
use egui_kittest::kittest::Queryable;

use super::{rig::Rig, screen::Screen};
use crate::{
    app::{
        board_id::BoardId,
        command::{Command, Import},
        exercise::ExerciseCommand,
        modes::{
            edit::{EditCommand, Editor, Tool},
            predict::PredictState,
            tour,
        },
    },
    options::{ExerciseAnswer, Lesson, Tour},
    puzzle::Square,
    timeline::Direction,
};

#[test]
fn the_first_screen_states_the_rule_shows_queens_and_offers_two_things() {
    let mut screen = Screen::open("");
    assert!(screen.shows("no two share a row, a column or a diagonal") && screen.shows("Try it yourself"));
    assert_eq!(screen.rig().queen_sprites(BoardId::Main).len(), 3);
    assert!(!["Timeline", "Step forward", "Export", "Routes"].iter().any(|label| screen.shows(label)));
    screen.press("Watch the computer");
    screen.press("Pause");
    assert!(screen.rig().step() > 0 && screen.shows("Map of the search") && screen.shows("Routes"));
}

#[test]
fn a_tap_on_the_first_or_the_empty_board_places_a_queen_and_the_board_stays_put() {
    for link in ["", "step=0"] {
        let mut screen = Screen::sized(link, [375.0, 553.0].into());
        let before = screen.board();
        [true, false].into_iter().for_each(|pressed| screen.touch(screen.square(5, 2), pressed));
        assert_eq!(screen.rig().link(), "?position=f6&edit");
        assert!(screen.board() == before || link == "step=0");
    }
}

#[test]
fn the_computer_goes_on_from_a_stuck_board_by_taking_back_the_last_queens() {
    let mut rig = Rig::open("edit");
    for (x, y) in [(3, 7), (0, 0), (4, 1), (1, 2), (5, 3)] {
        rig.send(EditCommand::ApplyTool(Tool::Queen, Square::new(x, y)));
    }
    rig.send(EditCommand::RunSearchFromCompletableBoard);
    assert_eq!(rig.notices(), "There was no way on, so the computer took back your last 2 queens");
    assert_eq!(rig.model().setup().givens(), [(0, 0), (4, 1), (3, 7)].map(|(x, y)| Square::new(x, y)));
    rig.run_until(super::rig::FRAME, |rig| rig.model().main_board().moment.is_solution());
    rig.send(Command::Undo);
    assert_eq!(rig.model().resource::<Editor>().draft.queens.len(), 5);
}

#[test]
fn a_winner_gets_a_challenge_and_the_next_size() {
    let mut screen = Screen::open("size=4&edit");
    for (x, y) in [(1, 0), (3, 1), (0, 2), (2, 3)] {
        screen.click_at(screen.square(x, y));
    }
    screen.press("Challenge a friend");
    assert_eq!(screen.rig().copied(), "?size=4&edit");
    screen.press("Try 5 × 5");
    assert!(screen.rig().link() == "?size=5&edit" && screen.shows("Can you place 5 queens?"));
}

#[test]
fn hovering_or_touching_a_square_says_who_attacks_it_but_not_during_a_question() {
    let mut screen = Screen::open("step=10039");
    screen.hover(screen.square(2, 4));
    assert!(screen.shows("(2,\u{a0}4) is attacked from (2,\u{a0}1) and (3,\u{a0}3)"));
    [true, false].into_iter().for_each(|pressed| screen.touch(screen.square(3, 3), pressed));
    assert!(screen.shows("attacks along these lines"));
    screen.key(Key::ArrowRight);
    assert!(!screen.shows("attacks along these lines"));
    let mut screen = Screen::open("predict=3");
    screen.hover(screen.square(1, 1));
    assert!(!screen.shows("is attacked"));
}

#[test]
fn a_finished_search_shows_its_solutions_and_a_click_goes_to_one() {
    let mut screen = Screen::open("size=4&step=78");
    assert!(screen.shows("Result: 2 solutions"));
    screen.click_at(screen.board().lerp_inside([0.25, 0.6]));
    assert_eq!(screen.rig().step(), 31);
    assert!(Screen::open("size=3&step=28").shows("Result: No solution"));
}

#[test]
fn a_click_on_the_map_lands_on_the_step_shown() {
    for (link, board) in [("step=5000", 0), ("size=12&strategy=mrv&step=1", 0), ("compare=mrv&finish=end", 1)]
    {
        let (mut screen, mut landed) = (Screen::open(link), Vec::new());
        for turn in 0..6 {
            let wheel = screen.0.get_all_by_label_contains("Map of the search").nth(board).unwrap().rect();
            let point = wheel.center() + 0.28 * wheel.width() * Vec2::angled(-1.2 + 0.6 * turn as f32);
            screen.hover(point);
            let Some(shown) = screen.number_after("Go to step ") else { continue };
            screen.click_at(point);
            landed.push(screen.rig().model().boards[board].moment.step());
            assert_eq!(landed.last(), Some(&shown), "{link}");
        }
        landed.dedup();
        assert!(landed.len() >= 3, "{link}: {landed:?}");
    }
}

#[test]
fn the_timeline_zooms_from_billions_of_steps_to_single_ones_and_a_click_lands_on_the_step_shown() {
    let mut screen = Screen::open("size=16&step=1&panels=log");
    let (line, mut spans) = (screen.0.get_by_label("Timeline").rect(), Vec::new());
    for _ in 0..6 {
        let [first, last] = [0.3, 0.7].map(|share| {
            screen.hover(line.lerp_inside([share, 0.5]));
            let shown = screen.number_after("Step ").unwrap();
            screen.click_at(line.lerp_inside([share, 0.5]));
            assert_eq!(screen.rig().step(), shown);
            shown
        });
        spans.push(last - first);
        screen.scroll(500.0);
    }
    assert!(spans[0] > 7_000_000_000 && (4..10).contains(&spans[5]), "{spans:?}");
    screen.press("Show all of the timeline");
    screen.click_at(line.center());
    assert_eq!(screen.rig().step(), 19_178_647_470 / 2);
}

#[test]
fn a_race_marks_its_winner_says_why_and_goes_by_squares_tested() {
    let mut screen = Screen::open("compare=mrv");
    screen.key(Key::G);
    assert!(screen.shows("This race ends at 890 squares tested"));
    screen.fill("500");
    screen.press("Go");
    assert_eq!(screen.rig().model().main_board().moment.figures.tested, 500);
    screen.key(Key::End);
    assert!(
        screen.shows("Backtracking: 876 squares tested, the winner")
            && !screen.shows("890 squares tested, the")
    );
    assert!(
        screen.shows("It took more steps, 982 against 166, but")
            && screen.shows("Squares tested: 890 of 890")
    );
}

#[test]
fn a_search_that_has_tested_many_squares_at_once_is_said_to_wait() {
    let mut screen = Screen::open("compare=mrv");
    (0..5).for_each(|_| screen.key(Key::ArrowRight));
    assert!(screen.shows("Fewest free (MRV): 120 squares tested: waits for the other"));
    assert!(screen.0.query_by_label("Backtracking: 4 squares tested").is_some());
    assert!(screen.shows("Squares tested: 4 of 890"));
    screen.key(Key::End);
    assert!(!screen.shows("waits"));
}

#[test]
fn a_presented_tour_says_when_the_next_press_ends_it() {
    let mut screen = Screen::open("?tour=?step=1%26present+One%0A?step=2%26present+Two");
    assert!(screen.rig().model().view.is_presenting);
    screen.press("Next");
    assert!(screen.shows("Finish"));
}

#[test]
fn a_presentation_names_its_strategy() {
    let screen = Screen::sized("present&strategy=forward-check&step=6", vec2(1366.0, 768.0));
    assert!(screen.0.query_by_label("Forward checking").is_some());
}

#[test]
fn the_maps_of_a_race_share_a_scale() {
    let screen = Screen::open("compare=mrv&finish=end");
    let model = screen.rig().model();
    let ends = [0.0, model.playback.extent().map_length() as f64];
    for board in &model.boards {
        let range = model.playback.time_range(board.timeline, ends, 1000.0);
        let root = board.timeline.lookups.calls(range).marks(&range)[0];
        assert!((root.end_fraction - board.timeline.known_figures().tested as f32 / 15_720.0).abs() < 1e-6);
    }
    assert!(model.boards[1].timeline.known_figures().tested < 15_000);
}

#[test]
fn the_clicker_alone_runs_the_lesson_with_its_answers_there_and_back() {
    let (mut rig, mut sentences) = (Rig::open(""), Vec::new());
    rig.go(Import::Tour(Tour::of_lesson(Lesson::Backtracking)));
    while rig.model().mode() == tour::MODE {
        sentences.push(rig.sentence());
        rig.go(Command::SlideClicker(Direction::Forward));
        assert!(rig.notices().is_empty() && sentences.len() < 30);
    }
    assert_eq!(sentences.len(), Tour::of_lesson(Lesson::Backtracking).stops().len() + 5);
    assert_eq!(sentences.iter().filter(|sentence| sentence.starts_with("The answer: ")).count(), 3);

    let mut rig = Rig::open("size=6&predict=3&present");
    let question = rig.sentence();
    for direction in [Direction::Forward, Direction::Back] {
        (0..3).for_each(|_| rig.send(Command::SlideClicker(direction)));
    }
    assert_eq!(
        (rig.sentence(), rig.model().resource::<PredictState>().exercise.answers()),
        (question, &[][..])
    );
}

#[test]
fn a_result_leads_back_to_each_missed_question() {
    let mut screen = Screen::open("predict=3");
    for answer in [Square::new(2, 1), Square::new(0, 0), Square::new(7, 7)] {
        screen.0.state_mut().send(ExerciseCommand::Answer(ExerciseAnswer::Square(answer)));
        screen.0.state_mut().send(ExerciseCommand::NextQuestion);
    }
    screen.rest();
    screen.press("Look again at what I missed");
    assert!(
        screen.shows("Question 2 of 3") && screen.rig().sentence().starts_with("Not quite. (0, 0) already")
    );
    assert_eq!(Rig::open(&screen.rig().link()).sentence(), screen.rig().sentence());
    screen.press("Next missed question");
    screen.press("Back to the result");
    assert!(screen.shows("1 of 3 right"));
}

#[test]
fn a_grouped_gallery_is_numbered_and_dims_what_is_ahead() {
    let screen = Screen::open("step=982&panels=gallery&grouped");
    assert!(screen.shows("Solution 92, still to come") && screen.0.query_by_label("Solution 1").is_some());
}

#[test]
fn one_of_a_thing_is_singular() {
    assert!(Screen::open("strategy=min-conflicts&step=9&panels=figures").shows("· 1 move ·"));
    assert!(Screen::open("step=1&panels=figures").shows("1 square tested · 1 queen placed"));
}

#[test]
fn the_pages_preview_has_the_board_and_the_sentence_just_as_the_app_will() {
    use crate::preview::{self, Preview};
    let links = [
        "",
        "step=2726",
        "size=5&edit&position=a1",
        "predict=3",
        "compare=mrv",
        "tour",
        "strategy=mrv&scan=columns&step=9",
    ];
    for (link, size) in links
        .into_iter()
        .flat_map(|link| [[375.0, 553.0], [844.0, 340.0], [1366.0, 768.0]].map(|size| (link, size)))
    {
        let (screen, mut preview) =
            (Screen::sized(link, size.into()), Preview::new(link, "", "en", None).unwrap());
        while !preview.advance() {}
        let (board, model) = (screen.board(), screen.rig().model());
        let svg =
            preview.frame(preview::Screen { size, density: 1.0, prefers_light: false, is_touch: false }).svg;
        let rect = format!(
            r#"x="{}" y="{}" width="{}" height="{}""#,
            board.left(),
            board.top(),
            board.width(),
            board.height()
        );
        assert!(svg.contains(&rect), "{link} at {size:?}");
        assert!(
            preview.sentence().len() > 20
                && model.wording().text(&model.announcement()).starts_with(&preview.sentence()),
            "{link}"
        );
    }
}
