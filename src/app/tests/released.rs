//! What a release stored still opens whole in the app.

use super::rig::Rig;
use crate::{
    app::{
        board_id::BoardId,
        command::{AnimationPreference, Command, SlideClickerAction},
        modes::{check::AnswerCheck, predict::PredictState, program, program::OpenProgram},
        view::Preferences,
    },
    draw::Theme,
    options::{
        BoardCategory, ListingLanguage,
        tests::released::{session, work_links},
    },
    puzzle::{Notation, Square},
    text::Named,
};

#[test]
fn preferences_keep_every_choice() {
    let expected = Preferences {
        locale: None,
        theme: Some(Theme::Light),
        motion: AnimationPreference::Reduced,
        zoom_percent: 130,
        notation: Notation::Chess,
        listing_language: ListingLanguage::Rust,
        slide_clicker_action: SlideClickerAction::QueenMove,
        site_address: "https://example.org/queens/".into(),
    };
    assert_eq!(Preferences::from_text(include_str!("../../../tests/released/preferences.txt")), expected);
}

#[test]
fn links_open_without_a_complaint_and_are_shared_with_every_key() {
    let links: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/released/links.json")).unwrap();
    for link in links.iter().map(|entry| entry["link"].as_str().unwrap()) {
        let rig = Rig::open(link);
        let shared = rig.link();
        let parts: Vec<&str> = shared.split(['?', '&', '#']).collect();
        assert!(link.split(['?', '&']).all(|part| parts.contains(&part)), "{link} became {shared}");
        assert_eq!(rig.notices(), "");
    }
}

#[test]
fn links_that_carry_work_open_whole() {
    for stored in work_links() {
        let link = stored.link;
        let mut rig = Rig::open(&link);
        rig.settle();
        let model = rig.model();
        assert_eq!((model.link(), rig.notices()), (link.clone(), String::new()));
        if let Some(program) = stored.program {
            assert_eq!(
                (model.mode(), &*model.resource::<OpenProgram>().draft.text),
                (program::MODE, &*program)
            );
        }
        if let Some(queens) = stored.queens {
            let mut queens: Vec<Square> = queens.into_iter().map(|[x, y]| Square::new(x, y)).collect();
            queens.sort();
            assert_eq!(rig.queen_sprites(BoardId::Main), queens, "{link}");
        }
        if let Some(marks) = stored.marks {
            let list = model.resource::<AnswerCheck>().board_list().unwrap();
            assert_eq!(
                BoardCategory::ALL.iter().map(|&mark| list.count(mark)).collect::<Vec<_>>(),
                marks,
                "{link}"
            );
        }
        if let Some(answers) = stored.answers {
            assert_eq!(model.resource::<PredictState>().exercise.answers().len(), answers, "{link}");
        }
    }
}

#[test]
fn the_pages_drafts_come_back_after_a_reload() {
    let session = session();
    let mut rig = Rig::new();
    for draft in session.kept.lines() {
        rig.send(Command::RestoreWork(draft.into()));
    }
    assert_eq!(rig.go(Command::OpenLink(session.latest)), 14);
    let mut kept = rig.kept_links();
    let mut stored: Vec<&str> = session.kept.lines().collect();
    kept.sort();
    stored.sort();
    assert_eq!(kept, stored);
}
