//! Leaving a mode keeps its work, and what is shared or exported is what is on screen.

use std::panic;

use bevy_egui::egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};

use super::{
    rig::{Rig, english},
    screen::Screen,
};
use crate::{
    app::{
        board_id::BoardId,
        command::{Action, Command, PlayCommand, SetupCommand},
        exercise::ExerciseCommand,
        modes::{
            check::AnswerCheck,
            compare, edit,
            edit::{EditCommand, Tool},
            predict,
            predict::PredictState,
            tour, watch,
        },
        view::PlatformRequest,
    },
    options::ExerciseAnswer,
    puzzle::{Notation, Square},
    search::{Goal, Strategy},
    timeline::Direction::{Back, Forward},
};

const TOUR: &str = "# Mine\n?size=4&step=8&notation=chess In chess.\n?size=4&step=9 In yours.\n";

fn with_two_answers() -> Rig {
    let mut rig = Rig::open("size=6&step=40&predict=5");
    for _ in 0..2 {
        rig.send(ExerciseCommand::NextQuestion);
        rig.send(ExerciseCommand::Answer(ExerciseAnswer::Square(Square::new(5, 0))));
    }
    assert!(rig.link().ends_with("predict=5&answers=f6,f6&feedback"));
    rig
}

#[test]
fn an_exercise_survives_every_key_and_a_look_elsewhere() {
    let link = with_two_answers().link();
    for &action in Action::ALL {
        let mut rig = with_two_answers();
        rig.go(action.command());
        rig.go(Action::Predict.command());
        let exercise = &rig.model().resource::<PredictState>().exercise;
        assert_eq!(
            (exercise.answers().len(), exercise.question_count(), rig.step()),
            (2, 5, 40),
            "{action:?}"
        );
    }
    let mut rig = with_two_answers();
    rig.send(watch::MODE);
    rig.send(Action::LargerBoard.command());
    rig.go(PlayCommand::Seek(Goal::Step(99)));
    rig.go(predict::MODE);
    assert_eq!(rig.link(), link);
    rig.go(watch::MODE);
    assert_eq!(rig.link(), "?size=7&step=99", "the place that was watched is kept too");
}

#[test]
fn an_exercise_survives_a_reload_from_behind_another_mode() {
    let (mut rig, mut reloaded) = (with_two_answers(), Rig::new());
    let link = rig.link();
    rig.send(watch::MODE);
    for kept in rig.kept_links() {
        reloaded.send(Command::RestoreWork(kept));
    }
    reloaded.go(Command::OpenLink(rig.link()));
    reloaded.go(predict::MODE);
    assert_eq!(reloaded.link(), link);
    reloaded.go(Command::OpenLink("size=6&step=40&predict=5".into()));
    assert_eq!(reloaded.link(), link, "and the class's link opened once more");
}

#[test]
fn undo_survives_a_search_and_a_pasted_link() {
    let (a, b) = (Square::new(0, 0), Square::new(2, 1));
    for (interruption, left) in
        [(EditCommand::RunSearch.into(), vec![a]), (Command::Paste("?size=5&step=3".into()), vec![a, b])]
    {
        let mut rig = Rig::open("");
        rig.send(edit::MODE);
        [a, b].into_iter().for_each(|square| rig.send(EditCommand::ApplyTool(Tool::Queen, square)));
        rig.go(interruption);
        assert_eq!(rig.model().mode(), watch::MODE);
        rig.send(Command::Undo);
        rig.settle();
        assert_eq!((rig.model().mode(), rig.queen_sprites(BoardId::Main)), (edit::MODE, left));
    }
}

#[test]
fn a_click_on_a_blocked_square_keeps_the_block_and_says_why() {
    let mut screen = Screen::open("block=a8&edit");
    screen.click_at(screen.board().lerp_inside([0.05, 0.05]));
    assert!(screen.rig().link() == "?block=a8&edit" && screen.shows("That square is blocked"));
}

#[test]
fn page_up_leads_back_into_a_tour_and_no_notation_leaks() {
    let mut rig = Rig::open("");
    rig.go(Command::Paste(TOUR.into()));
    for mut rig in [Rig::open(&rig.model().link()), rig] {
        let mut click = |direction| {
            (rig.go(Command::SlideClicker(direction)), rig.model().mode(), rig.model().notation())
        };
        assert_eq!(click(Forward), (9, tour::MODE, Notation::Xy));
        assert_eq!(click(Forward), (9, watch::MODE, Notation::Xy));
        assert_eq!(click(Back), (9, tour::MODE, Notation::Xy));
        assert_eq!(click(Back), (8, tour::MODE, Notation::Chess));
        assert_eq!((rig.go(watch::MODE), rig.model().notation()), (8, Notation::Xy));
    }
}

#[test]
fn a_tour_that_came_in_a_link_can_be_read_and_edited() {
    let mut sender = Rig::open("");
    sender.go(Command::Paste(TOUR.into()));
    let mut screen = Screen::open(&sender.link());
    screen.key(Key::T);
    assert_eq!(screen.0.get_by_label("Your tour").accesskit_node().value().unwrap(), TOUR);
    screen.0.get_by_label("Your tour").focus();
    screen.rest();
    screen.fill("?step=5 One more.");
    assert!(!screen.shows("Copy a link to the whole tour"), "it would be the old one");
    screen.press("Load my tour");
    assert!(screen.shows("1 of 3"));
}

#[test]
fn a_race_and_a_check_are_as_they_were_left() {
    let mut rig = Rig::open("step=300&compare=mark&rival-step=20");
    let race = rig.link();
    rig.go(watch::MODE);
    rig.go(compare::MODE);
    assert_eq!(rig.link(), race);

    let mut screen = Screen::open("");
    screen.fill("2413\n1234");
    screen.press("1 missed");
    let check = screen.rig().link();
    ["Edit", "Back to the checked boards"].into_iter().for_each(|label| screen.press(label));
    assert_eq!(screen.rig().link(), check);
}

#[test]
fn export_saves_what_is_on_screen_in_every_mode() {
    for (link, name, queens, words) in [
        ("position=a1,h8&edit", "queens-8-board.svg", 2, "attack each other"),
        ("step=3&predict=5", "queens-8-question-1.svg", 2, "A queen was just placed"),
        ("size=4&step=4&compare=mrv&rival-step=1", "queens-4-step-4.svg", 3, "step 1."),
    ] {
        let mut screen = Screen::open(link);
        ["Export", "SVG", "Save"].into_iter().for_each(|label| screen.press(label));
        screen.0.state_mut().settle();
        let [PlatformRequest::Save { path, bytes, .. }] = &screen.rig().requests[..] else {
            panic!("nothing was saved")
        };
        let svg = String::from_utf8_lossy(bytes);
        assert_eq!(
            (path.as_str(), svg.matches("\"#queen\"").count() + svg.matches("\"#given-queen\"").count()),
            (name, queens)
        );
        assert!(svg.contains(words), "{link}");
    }
}

#[test]
fn unfolding_says_when_it_is_cut_short() {
    for (link, is_cut_short) in
        [("size=9&step=70000&panels=tree&pruned", true), ("step=17868&panels=tree&pruned", false)]
    {
        let mut screen = Screen::open(link);
        screen.press("Unfold");
        assert_eq!(screen.shows("Unfolding stops at 20,000"), is_cut_short);
        assert!(screen.rig().link().contains("tree=unfolded"));
    }
}

#[test]
fn answers_outlast_a_change_of_length_and_the_classs_link() {
    let mut rig = with_two_answers();
    rig.send(ExerciseCommand::SetQuestionCount(1));
    let mut reloaded = Rig::open(&rig.link());
    reloaded.go(Command::OpenLink("size=6&step=40&predict=5".into()));
    assert_eq!(reloaded.model().resource::<PredictState>().exercise.answers().len(), 2);
}

#[test]
fn a_tour_and_a_race_give_back_the_search_that_was_watched() {
    let mut rig = Rig::open("position=b4,d5&step=400&panels=tree");
    let link = rig.link();
    rig.go(Command::Paste(TOUR.into()));
    rig.go(Command::Escape);
    assert_eq!(rig.link(), link);

    let mut rig = Rig::open("step=17868");
    [Action::GoToStart, Action::Compare, Action::Watch]
        .into_iter()
        .for_each(|action| _ = rig.go(action.command()));
    assert_eq!((rig.step(), rig.model().main_board().timeline.highest_route_reached()), (0, 92));
}

#[test]
fn editing_a_checked_board_does_not_change_what_is_being_answered() {
    let (mut rig, routes) = (Rig::open("position=a8"), include_str!("../../../tests/reference/routes-8.txt"));
    for _ in 0..2 {
        rig.send(Command::Paste(routes.lines().take(4).collect::<Vec<_>>().join("\n")));
        rig.settle();
        let message = english(&rig.model().resource::<AnswerCheck>().checked_text().unwrap().report.message);
        assert!(message.ends_with("this 8 × 8 puzzle has 4 solutions."), "{message}");
        rig.send(edit::MODE);
    }
}

#[test]
fn a_check_closes_even_if_the_mode_before_it_refuses() {
    let mut rig = with_two_answers();
    rig.send(watch::MODE);
    rig.send(SetupCommand::Strategy(Strategy::MinConflicts));
    rig.go(predict::MODE);
    for command in [ExerciseCommand::StartAgain.into(), Command::Paste("2413\n3142".into()), Command::Escape]
    {
        rig.go(command);
    }
    assert_eq!(rig.model().mode(), watch::MODE);
}
