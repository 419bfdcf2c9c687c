//! What a release stored still opens whole in the app.

use queens::{
    app::{
        command::{Clicker, MotionChoice},
        view::Preferences,
    },
    options::Language,
    puzzle::Notation,
    scene::Theme,
};

use super::rig::Rig;

#[test]
fn preferences_keep_every_choice() {
    let expected = Preferences {
        theme: Some(Theme::Light),
        motion: MotionChoice::Reduced,
        zoom_percent: 130,
        notation: Notation::Chess,
        language: Language::Rust,
        clicker: Clicker::QueenMove,
        site: "https://example.org/queens/".into(),
    };
    assert_eq!(Preferences::from_text(include_str!("../../released/preferences.txt")), expected);
}

#[test]
fn links_open_without_a_complaint_and_are_shared_with_every_key() {
    let links: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../released/links.json")).unwrap();
    for link in links.iter().map(|entry| entry["link"].as_str().unwrap()) {
        let rig = Rig::open(link);
        let shared = rig.link();
        let parts: Vec<&str> = shared.split(['?', '&', '#']).collect();
        assert!(link.split(['?', '&']).all(|part| parts.contains(&part)), "{link} became {shared}");
        assert_eq!(rig.notices(), "");
    }
}
