//! No one action loses a program, a tour or a score.

use bevy_egui::egui::{Key, pos2};

use super::{
    rig::{Rig, english},
    screen::Screen,
};
use crate::{
    app::{
        command::{Command, Dialog, Import, StartPolicy, ViewCommand},
        exercise::ExerciseCommand,
        history::{HistoryCommand, HistoryKind},
        modes::{
            program,
            program::{OpenProgram, ProgramCommand},
            tour,
            tour::{TourCommand, TourPlayer},
            watch,
        },
    },
    judge::record::EXAMPLES,
    options::{ExerciseAnswer, Tour, UserProgramOrLog},
    puzzle::Square,
};

const MINE: &str = "def solve(n):\n    # Mine, after an hour's work.\n    return []\n";
const TOUR: &str = "# Week 3\n?size=4&step=8 The first dead end.\n";

fn with_my_program() -> Rig {
    let mut rig = Rig::open("program");
    rig.send(ProgramCommand::Edit(MINE.into()));
    rig
}

/// Another window, on what this one has stored.
fn reopened(rig: &mut Rig, link: &str) -> Rig {
    let (mut stored, mut other) = (String::new(), Rig::open(link));
    rig.store(&mut stored);
    other.send(HistoryCommand::Load(stored));
    other
}

fn programs(rig: &Rig) -> Vec<String> {
    rig.model().history.entries_of_kind(HistoryKind::Program).map(|entry| entry.text.to_string()).collect()
}

#[test]
fn undo_brings_back_a_program_however_it_was_replaced() {
    let example = UserProgramOrLog { text: EXAMPLES[0].text.into(), ..UserProgramOrLog::default() };
    for replacement in [
        Command::Paste("for row in range(n):\n    print(row)\n".into()),
        Command::Paste("place 0 0\nplace 1 2\n".into()),
        Command::OpenLink("#program=print(1)".into()),
        Import::work_without_file(None, example).into(),
        ProgramCommand::Edit("".into()).into(),
        ProgramCommand::Edit("x".into()).into(),
    ] {
        let mut rig = with_my_program();
        rig.send(replacement.clone());
        assert_ne!(rig.program(), MINE, "{replacement:?}");
        rig.send(Command::Undo);
        assert_eq!(rig.program(), MINE, "{replacement:?}");
    }
}

#[test]
fn redo_leads_back_to_what_replaced_it() {
    let (mut rig, other) = (with_my_program(), "for row in range(n):\n    print(row)\n");
    rig.send(Command::Paste(other.into()));
    rig.send(Command::Undo);
    rig.send(Command::Redo);
    assert_eq!(rig.program(), other);
}

#[test]
fn typing_makes_one_entry_and_a_large_cut_another() {
    let (mut rig, whole) = (Rig::open("program"), EXAMPLES[1].text.to_owned() + "# Mine\n");
    (1..=MINE.len()).for_each(|length| rig.send(ProgramCommand::Edit(MINE[..length].into())));
    assert_eq!(programs(&rig), [MINE]);
    rig.send(ProgramCommand::Edit(whole.as_str().into()));
    rig.send(ProgramCommand::Edit(whole[150..].into()));
    assert_eq!(programs(&rig), [&whole[150..], &whole, MINE]);
}

#[test]
fn an_example_opens_over_my_program_which_the_notice_and_the_list_bring_back() {
    for way_back in ["Undo", "Your program"] {
        let mut screen = Screen::open("program");
        screen.send(ProgramCommand::Edit(MINE.into()));
        screen.0.state_mut().send(ViewCommand::Dialog(None));
        screen.press(&english(&(EXAMPLES[0].title)()));
        assert_eq!(screen.rig().program(), EXAMPLES[0].text);
        screen.press("Close");
        screen.press(way_back);
        assert_eq!(screen.rig().program(), MINE);
    }
}

#[test]
fn a_program_of_any_length_outlasts_a_window_that_is_closed_in_another_mode() {
    for text in [MINE.to_owned(), MINE.to_owned() + &"# A long remark.\n".repeat(20_000)] {
        for (mode, program_is_in_front) in [(program::MODE, true), (watch::MODE, false)] {
            let mut rig = Rig::open("");
            rig.send(Command::Paste(text.clone()));
            rig.send(mode);
            let address = rig.model().options_for_reload().to_link();
            let reloaded = reopened(&mut rig, &address);
            assert_eq!(reloaded.model().mode() == program::MODE, program_is_in_front);
            assert!(reloaded.program() == text);
        }
    }
}

#[test]
fn a_link_with_another_program_leaves_the_stored_one_to_undo() {
    let mut other = reopened(&mut with_my_program(), "#program=print(1)");
    assert_eq!(other.program(), "print(1)");
    other.send(Command::Undo);
    assert_eq!(other.program(), MINE);
}

#[test]
fn two_windows_keep_each_others_work_and_clearing_in_one_holds_for_both() {
    let (mut first, mut second, mut stored) = (with_my_program(), Rig::open("program"), String::new());
    second.send(ProgramCommand::Edit("print('theirs')".into()));
    first.store(&mut stored);
    second.store(&mut stored);
    assert!(stored.contains("Mine") && stored.contains("theirs"));
    second.send(HistoryCommand::Clear);
    second.store(&mut stored);
    first.store(&mut stored);
    assert_eq!(stored, "");
}

#[test]
fn what_was_written_here_outlasts_any_number_of_pastes() {
    let mut rig = with_my_program();
    (0..40).for_each(|number| rig.send(Command::Paste(format!("def solve_{number}(n):\n    pass\n"))));
    assert!(programs(&rig).len() == 10 && programs(&rig).contains(&MINE.to_owned()));
}

#[test]
fn a_file_is_not_copied_into_the_store() {
    let (mut rig, mut stored) = (Rig::open(""), String::new());
    let work = UserProgramOrLog { text: MINE.into(), ..UserProgramOrLog::default() };
    rig.send(Import::Work {
        title: Some("ada.py".into()),
        work_without_file: work,
        file: Some("ada.py".into()),
        start: StartPolicy::WaitForUser,
    });
    rig.store(&mut stored);
    assert_eq!(stored, "");
}

#[test]
fn one_press_clears_everything_and_its_notice_can_undo_that() {
    let (mut screen, mut stored) = (Screen::open("program"), String::new());
    screen.send(ProgramCommand::Edit(MINE.into()));
    screen.send(TourCommand::Edit(TOUR.into()));
    screen.0.state_mut().store(&mut stored);
    screen.press("Settings");
    screen.press("Clear the history");
    screen.0.state_mut().store(&mut stored);
    let model = screen.rig().model();
    assert_eq!(
        (
            &*stored,
            &*model.resource::<OpenProgram>().draft.text,
            &*model.resource::<TourPlayer>().user_tour_text
        ),
        ("", "", "")
    );
    assert!(!screen.rig().link().contains("Mine"));
    screen.press("Undo");
    let model = screen.rig().model();
    assert_eq!(
        (&*model.resource::<OpenProgram>().draft.text, &*model.resource::<TourPlayer>().user_tour_text),
        (MINE, TOUR)
    );
}

#[test]
fn the_teachers_tour_outlasts_a_built_in_one_and_a_reload_even_half_typed() {
    for text in [TOUR, "# Week 4\n?size=fo"] {
        let mut screen = Screen::open("");
        screen.key(Key::T);
        screen.type_into("Your tour", text);
        screen.press("Load my tour");
        screen.send(Import::Tour(Tour::introduction()));
        screen.send(ViewCommand::Dialog(Some(Dialog::OfMode(tour::DIALOG))));
        assert_eq!(screen.text_in("Your tour"), text);
        assert_eq!(
            &*reopened(screen.0.state_mut(), "").model().resource::<TourPlayer>().user_tour_text,
            text
        );
    }
}

#[test]
fn a_copy_of_a_lesson_does_not_replace_the_copy_that_was_changed() {
    let mut rig = Rig::open("lesson=backtracking");
    rig.send(TourCommand::EditCopy);
    let changed = format!("{}?size=5 One more.\n", rig.model().resource::<TourPlayer>().user_tour_text);
    rig.send(TourCommand::Edit(changed.as_str().into()));
    rig.send(TourCommand::EditCopy);
    assert!(rig.model().history.entries_of_kind(HistoryKind::Tour).any(|entry| *entry.text == changed));
}

#[test]
fn a_score_comes_back_after_other_questions() {
    for way_back in [ExerciseCommand::NewQuestions, ExerciseCommand::StartAgain] {
        let mut rig = Rig::open("size=6&step=40&predict=1");
        rig.send(ExerciseCommand::Answer(ExerciseAnswer::Square(Square::new(5, 0))));
        rig.send(ExerciseCommand::NextQuestion);
        let link = rig.link();
        rig.go(way_back);
        assert_ne!(rig.link(), link);
        rig.go(Command::Undo);
        assert_eq!(rig.link(), link);
    }
}

#[test]
fn a_click_beside_the_paste_dialog_keeps_its_text() {
    let mut screen = Screen::open("edit");
    screen.press("Paste a position…");
    screen.type_into("Position", "b4 d5 f");
    screen.click_at(pos2(20.0, 700.0));
    assert_eq!(screen.rig().model().view.dialog, None);
    screen.press("Paste a position…");
    assert_eq!(screen.text_in("Position"), "b4 d5 f");
}
