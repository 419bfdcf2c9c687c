use std::panic;

use super::{
    rig::{FRAME, Rig},
    screen::Screen,
};
use crate::{
    app::{
        board_id::BoardId,
        command::{Command, ExportJob, JobCommand, PlayCommand, SetupCommand, ViewCommand},
        exercise::ExerciseCommand,
        modes::{
            edit,
            edit::{EditCommand, Editor, Tool, presets::presets},
            predict::PredictState,
            tour, watch,
        },
        view::{PlatformRequest, Preferences},
    },
    draw::{ExportRequest, ExportSubject, FileFormat, Style},
    options::{ExerciseAnswer, SolverQuestion, Tour},
    puzzle::Square,
    search::{Search, Setup},
    timeline::{Direction, QuestionKind},
};

fn put(x: u8, y: u8) -> EditCommand {
    EditCommand::ApplyTool(Tool::Queen, Square::new(x, y))
}

fn ask(rig: &mut Rig, question: SolverQuestion) -> String {
    rig.send(EditCommand::AskSolver(question));
    rig.settle();
    answer(rig)
}

fn answer(rig: &Rig) -> String {
    rig.text(&rig.model().resource::<Editor>().solver_query.as_ref().unwrap().sentence())
}

#[test]
fn naucks_puzzle_by_hand_has_two_completions() {
    let mut rig = Rig::open("speed=max");
    rig.send(edit::MODE);
    [put(1, 4), put(3, 3)].into_iter().for_each(|edit| rig.send(edit));
    assert_eq!(ask(&mut rig, SolverQuestion::Ways), "It can be completed in 2 ways.");
    assert_eq!(rig.link(), "?position=b4,d5&edit&ask=ways&speed=max");
    rig.send(EditCommand::RunSearch);
    rig.settle();
    assert_eq!((rig.step(), &rig.printed[..]), (462, &[1, 2][..]));
}

#[test]
fn following_the_hints_solves_the_board() {
    let mut rig = Rig::open("size=6");
    rig.send(edit::MODE);
    for _ in 0..6 {
        assert!(ask(&mut rig, SolverQuestion::Hint).starts_with("Try ("));
        let (hint, _) = *rig.model().main_board().scene.marks.last().unwrap();
        rig.send(EditCommand::ApplyTool(Tool::Queen, hint));
    }
    assert!(rig.sentence().starts_with("Solved!"));
}

#[test]
fn a_clash_is_shown_and_holds_the_user_in_the_editor_until_undone() {
    let mut rig = Rig::open("");
    rig.send(edit::MODE);
    [put(0, 0), put(5, 5)].into_iter().for_each(|edit| rig.send(edit));
    assert_eq!(rig.model().main_board().scene.rays, [(Square::new(0, 0), Square::new(5, 5))]);
    rig.send(EditCommand::RunSearch);
    assert_eq!(rig.model().mode(), edit::MODE);
    [Command::Undo, Command::Undo, Command::Redo].into_iter().for_each(|edit| rig.send(edit));
    rig.send(watch::MODE);
    rig.settle();
    assert_eq!(
        (rig.model().mode(), rig.queen_sprites(BoardId::Main)),
        (watch::MODE, vec![Square::new(0, 0)])
    );
}

#[test]
fn a_question_that_is_stopped_is_not_known_yet() {
    let mut rig = Rig::open("size=40");
    rig.send(edit::MODE);
    rig.send(EditCommand::AskSolver(SolverQuestion::Ways));
    rig.send(Command::Escape);
    rig.settle();
    assert!(answer(&rig).starts_with("Not known yet"));
}

#[test]
fn the_presets_are_as_described() {
    let solutions: Vec<usize> =
        presets().into_iter().map(|preset| Search::new(Setup::new(preset.puzzle)).routes().count()).collect();
    assert_eq!(solutions, [2, 4, 12, 0]);
}

#[test]
fn pasting_sets_a_position_or_opens_a_link_and_a_fault_changes_nothing() {
    let mut rig = Rig::open("step=50");
    rig.send(Command::Paste("b4 z9".into()));
    assert!(rig.step() == 50 && rig.notices().contains("“z9” is off"));
    assert_eq!(rig.go(Command::Paste("https://example.org/?other".into())), 50);
    rig.send(Command::Paste("2413\n".into()));
    assert!(rig.sentence().starts_with("Solved!"));
    assert_eq!(rig.go(Command::Paste("https://example.org/?size=6&step=7".into())), 7);
}

#[test]
fn the_whole_tour_can_be_walked_with_a_clicker() {
    let mut rig = Rig::open("tour&present");
    for stop in Tour::introduction().stops() {
        rig.settle();
        let end = stop.options.end_step.unwrap_or(if stop.options.play { 17_868 } else { stop.options.step });
        assert_eq!((rig.step(), rig.notices().as_str()), (end, ""), "{:?}", stop.caption);
        assert!(rig.model().mode() == tour::MODE && rig.model().view.is_presenting);
        rig.assert_consistent();
        rig.send(Command::SlideClicker(Direction::Forward));
    }
    assert_eq!(rig.model().mode(), watch::MODE);
}

#[test]
fn an_exercise_is_marked_and_its_link_sets_the_same_one() {
    let questions = |rig: &Rig| rig.model().resource::<PredictState>().exercise.questions().to_vec();
    let mut rig = Rig::open("size=6&step=40&seed=7&predict=2");
    rig.settle();
    assert_eq!(questions(&rig), questions(&Rig::open(&rig.link())));
    assert_eq!(
        rig.go(PlayCommand::GoToSolution(Direction::Forward)),
        40,
        "the transport cannot be used to peek"
    );

    let QuestionKind::NextMove { answer } = questions(&rig)[0].kind else {
        panic!("the first question is about a move")
    };
    rig.send(ExerciseCommand::Answer(answer));
    rig.send(SetupCommand::Size(rig.model().setup().size()));
    assert!(rig.sentence().starts_with("Right."), "choosing the same size loses nothing");
    rig.send(ExerciseCommand::NextQuestion);
    rig.send(ExerciseCommand::Answer(ExerciseAnswer::Square(Square::new(5, 0))));
    assert!(rig.sentence().starts_with("Not quite. The queen on (0, 0) attacks (5, 0) along a row."));
    assert_eq!(rig.model().main_board().scene.rays, [(Square::new(0, 0), Square::new(5, 0))]);
    rig.send(ExerciseCommand::NextQuestion);
    let mut screen = Screen::open(rig.link().trim_start_matches('?'));
    screen.press("Copy the result");
    let result = screen.rig().copied().replace("&notation=xy", "");
    assert!(result.starts_with("1 of 2 right") && result.ends_with("?size=6&seed=7&step=40&predict=2\n"));
}

#[test]
fn a_shared_link_carries_what_the_sender_sees() {
    let link = "?size=6&strategy=mark&step=9&speed=4&skip-rejections&panels=code,tree&pruned&compare=mrv&rival-step=1&notation=chess&code=java";
    let mut rig = Rig::open(link);
    rig.send(ViewCommand::SiteAddress("https://example.org/\"q\"/?old".into()));
    assert_eq!(rig.link(), format!("https://example.org/\"q\"/{link}"));
    assert!(
        rig.model()
            .embed_code()
            .starts_with("<iframe src=\"https://example.org/&quot;q&quot;/?size=6&amp;strategy")
    );
    assert_eq!(
        rig.model().preferences.notation,
        Preferences::default().notation,
        "a link's choices are not stored"
    );
}

#[test]
fn an_export_can_be_cancelled_and_then_saves_nothing() {
    let style = Style::default();
    let export = |to| {
        let request = ExportRequest {
            format: FileFormat::Gif,
            subject: ExportSubject::Steps { from: 5, to: Some(to) },
            style,
            side_panels: None,
        };
        JobCommand::Export(ExportJob { board: BoardId::Main, request, path: "a.gif".into() }.into())
    };
    let mut rig = Rig::open("");
    rig.send(export(900));
    rig.frame(FRAME);
    assert!(rig.model().jobs.progress().is_some());
    rig.send(JobCommand::Cancel);
    rig.settle();
    assert_eq!(rig.requests, []);

    rig.send(export(8));
    rig.send(SetupCommand::SmallerBoard);
    rig.settle();
    assert!(
        matches!(&rig.requests[..], [PlatformRequest::Save { bytes, .. }] if bytes.starts_with(b"GIF89a"))
    );
}
