//! The verdict on a pasted answer, and the question that it is taken to answer.

use std::fs;

use bevy_egui::egui::vec2;
use egui_kittest::kittest::Queryable;

use super::{
    rig::{Rig, english},
    screen::Screen,
};
use crate::{
    app::{
        command::{Command, SetupCommand, ViewCommand},
        modes::{
            check,
            check::{AnswerCheck, CheckCommand},
            edit,
            edit::Editor,
            program,
            program::OpenProgram,
        },
        run_in_progress::RunInProgress,
    },
    draw::SquareSymbol,
    judge::{
        answer::{Checker, Report, Verdict},
        record::check_text,
    },
    options::BoardCategory,
    puzzle::{Notation, Square, decode_text},
};

const ROUTES: &str = include_str!("../../../tests/reference/routes-8.txt");
const FIRST: &str = r#"[".Q..","...Q","Q...","..Q."]"#;

fn first_routes(number: usize) -> String {
    ROUTES.split_inclusive('\n').take(number).collect()
}

fn report(rig: &Rig) -> Report {
    rig.model().resource::<AnswerCheck>().checked_text().unwrap().report.clone()
}

#[test]
fn a_right_board_beside_a_bad_answer_has_not_solved_it() {
    for text in [
        format!(r#"[{FIRST},["..Q.","Q..","...Q",".Q.."]]"#),
        format!(r#"[{FIRST},["..Q.","Q...","...Q","...."]]"#),
        format!(r#"[{FIRST},["....","....","....","...."]]"#),
        format!("Input: n = 4\nOutput: []\nExpected: [{FIRST}]"),
        format!("{FIRST}\nTotal solutions: 9"),
    ] {
        let mut screen = Screen::open("");
        screen.fill(&text);
        assert!(!screen.shows("You solved") && screen.rig().model().mode() == check::MODE, "{text}");
        assert_ne!(report(screen.rig()).verdict, Verdict::Right, "{text}");
    }
}

#[test]
fn a_malformed_board_is_one_invalid_board() {
    let mut rig = Rig::open("");
    rig.send(Command::Paste(format!(r#"[{FIRST},["..Q..","Q....","...Q.",".Q..."]]"#)));
    rig.settle();
    let list = rig.model().resource::<AnswerCheck>().board_list().unwrap();
    assert_eq!([BoardCategory::Invalid, BoardCategory::Found].map(|mark| list.count(mark)), [1, 1]);
    assert_eq!(rig.sentence(), "Board 2, on line 1, is no solution: it has 4 rows of 5 squares.");
}

#[test]
fn a_paste_gets_the_verdict_of_the_command_line() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/answers")).unwrap();
    let paths = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|own| own == "txt"));
    let mut checked = 0;
    for path in paths {
        let text = decode_text(&fs::read(&path).unwrap());
        let expected = check_text(&Checker::default(), text.clone());
        let mut rig = Rig::open("");
        rig.send(Command::Paste(text));
        rig.run_until(std::time::Duration::ZERO, |rig| {
            !rig.model().resource::<RunInProgress>().is_under_way()
        });
        let model = rig.model();
        match model.mode() {
            check::MODE => assert_eq!(report(&rig), expected, "{path:?}"),
            program::MODE => {
                assert_eq!(model.resource::<OpenProgram>().run.as_ref().unwrap().report, expected, "{path:?}")
            }
            edit::MODE => {
                assert_eq!(
                    model.resource::<Editor>().draft.is_solved(),
                    expected.verdict == Verdict::Right,
                    "{path:?}"
                )
            }
            _ => assert!(expected.verdict != Verdict::Right && !rig.notices().is_empty(), "{path:?}"),
        }
        checked += 1;
    }
    assert!(checked > 40);
}

#[test]
fn assumed_givens_are_shown_and_one_press_drops_them() {
    for size in [vec2(1280.0, 720.0), vec2(375.0, 553.0)] {
        let mut screen = Screen::sized("position=a8&notation=chess", size);
        screen.fill(&first_routes(4));
        assert_eq!(report(screen.rig()).verdict, Verdict::Right);
        assert!(screen.shows("as all solutions of this puzzle") && screen.shows("a given queen on a8"));
        screen.press("Drop the givens");
        assert_eq!(report(screen.rig()).missing_solution_count, Some(88));
        assert_eq!(report(&Rig::open(&screen.rig().model().link())), report(screen.rig()));
    }
}

#[test]
fn a_board_that_lacks_a_given_is_not_drawn_as_solved() {
    let mut screen = Screen::open("position=a8");
    screen.fill("[0, 4, 7, 5, 2, 6, 1, 3]\n[0, 5, 7, 2, 6, 3, 1, 4]\n[1, 3, 5, 7, 2, 0, 6, 4]\n");
    screen.press("Judge it on your board");
    screen.wait(1.0);
    assert!(screen.rig().sentence().contains("is not there"), "{}", screen.rig().sentence());
    let model = screen.rig().model();
    assert!(!model.main_board().scene.is_solved);
    assert_eq!(model.main_board().scene.marks, [(Square::new(0, 0), SquareSymbol::AbsentQueen)]);
}

#[test]
fn a_puzzle_that_the_boards_ignore_is_offered() {
    let mut screen = Screen::open("position=a8");
    screen.fill(ROUTES);
    assert_eq!(report(screen.rig()).verdict, Verdict::Right);
    screen.press("Judge it on your board");
    assert_eq!(report(screen.rig()).valid_board_count, Some(4));
    assert_eq!(report(&Rig::open(&screen.rig().link())), report(screen.rig()));
}

#[test]
fn a_few_solutions_get_no_verdict_until_the_question_is_chosen() {
    let mut screen = Screen::open("");
    screen.fill(&first_routes(3));
    assert!(
        screen.shows("No verdict") && screen.shows("it may mean to show only some.") && !screen.shows("--")
    );
    for (label, verdict, key) in
        [("Any", Verdict::Right, "one"), ("All", Verdict::Wrong, "all"), ("Unique", Verdict::Wrong, "unique")]
    {
        screen.press(label);
        let link = screen.rig().link();
        assert!(link.starts_with(&format!("?{key}&check=")), "{link}");
        assert_eq!([report(screen.rig()).verdict, report(&Rig::open(&link)).verdict], [verdict; 2]);
    }
}

#[test]
fn a_count_is_checked() {
    for (link, text, verdict) in [
        ("", "92", Verdict::Right),
        ("", "Total solutions: 91", Verdict::Wrong),
        ("size=6", "Total solutions: 4", Verdict::Right),
        ("size=6", "Total solutions: 5", Verdict::Wrong),
        ("size=6", "N = 5\nTotal solutions: 10", Verdict::Right),
        ("position=a8", "Total solutions: 4", Verdict::Right),
        ("position=a8", "Total solutions: 92", Verdict::Right),
    ] {
        let mut rig = Rig::open(link);
        rig.send(Command::Paste(text.into()));
        assert_eq!(report(&rig).verdict, verdict, "{link} {text}");
        rig.assert_consistent();
    }
}

#[test]
fn the_board_on_screen_never_makes_a_verdict_worse() {
    for (link, text, verdict) in [
        ("size=4", "Total solutions: 10", Verdict::Unknown),
        ("size=4", "No solution", Verdict::Unknown),
        ("size=4", "Total solutions: 724", Verdict::Right),
        ("size=6&position=b6", "Total solutions: 40", Verdict::Unknown),
        ("block=a8", ROUTES, Verdict::Right),
        ("position=a8", &first_routes(3), Verdict::Unknown),
    ] {
        let mut rig = Rig::open(link);
        rig.send(Command::Paste(text.into()));
        assert_eq!(report(&rig).verdict, verdict, "{link} {text}");
        assert_eq!(report(&Rig::open(&rig.model().link())), report(&rig), "{link} {text}");
    }
}

#[test]
fn a_large_puzzle_is_not_counted_for_a_paste() {
    let mut rig = Rig::open("size=16&block=a1");
    rig.send(Command::Paste("Total solutions: 17".into()));
    assert_eq!(report(&rig).verdict, Verdict::Unknown);
    assert!(english(&report(&rig).message).contains("too large to count here"));
    rig.send(CheckCommand::UseEmptyBoard);
    assert_eq!(report(&rig).verdict, Verdict::Wrong);
}

#[test]
fn a_phone_shows_that_a_paste_is_solved_and_why_a_log_is_right() {
    let phone = vec2(375.0, 553.0);
    let mut screen = Screen::sized("", phone);
    screen.fill("[(1,2),(2,5),(3,3),(4,1),(5,4)]");
    let heading = screen.0.get_by_label("You solved 5 × 5!").rect();
    assert!(heading.bottom() < screen.0.get_by_label_contains("Read as").rect().top());
    assert!(heading.bottom() < phone.y);

    screen.fill(include_str!("../../../tests/released/logs/words.txt"));
    assert!(screen.shows("Nothing is missing or repeated"));
}

#[test]
fn a_count_of_another_size_is_offered_on_both() {
    let mut screen = Screen::open("");
    screen.fill("Total solutions: 40");
    assert!(screen.shows("No verdict") && screen.shows("that is the total of"));
    screen.press("On 8 × 8");
    assert_eq!(report(screen.rig()).verdict, Verdict::Wrong);
    screen.press("On 7 × 7");
    assert_eq!(report(screen.rig()).verdict, Verdict::Right);
    screen.0.state_mut().send(SetupCommand::SmallerBoard);
    assert!(english(&report(screen.rig()).message).contains("6 × 6 has 4"));
}

#[test]
fn the_verdict_follows_the_notation() {
    let mut rig = Rig::open("");
    rig.send(Command::Paste("2413\n1234".into()));
    rig.send(ViewCommand::Notation(Notation::Chess));
    assert!(rig.text(&report(&rig).message).contains("a4 and b3"), "{}", english(&report(&rig).message));
}
