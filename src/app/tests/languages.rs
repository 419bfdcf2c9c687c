//! Choosing a language, and text in Chinese.

use bevy_egui::egui::{Event, ImeEvent, accesskit::Role, vec2};
use egui_kittest::kittest::Queryable;

use super::{rig::Rig, screen::Screen};
use crate::{
    app::{
        command::{Command, Dialog, ViewCommand},
        modes::tour,
        view::{Host, PlatformRequest},
    },
    text::{Locale, Named},
};

fn language_of(rig: &Rig) -> &'static str {
    rig.model().wording().locale.name()
}

#[test]
fn a_link_comes_before_the_preference_and_that_before_the_system() {
    let mut screen = Screen::open("step=5");
    screen.0.state_mut().app.world_mut().resource_mut::<Host>().system_locale =
        Locale::matching("es-AR").unwrap();
    assert_eq!(language_of(screen.rig()), "es");

    screen.send(ViewCommand::Dialog(Some(Dialog::Settings)));
    screen.press("简体中文");
    assert_eq!(screen.rig().requests, [PlatformRequest::StorePreferences("language=zh\n".into())]);
    assert!(screen.shows("语言") && !screen.rig().model().link().contains("lang"));

    screen.send(Command::OpenLink("?tour&stop=2&lang=en".into()));
    screen.press("Next");
    screen.send(Command::OpenLink("?edit".into()));
    assert!(language_of(screen.rig()) == "en" && screen.rig().model().link().contains("lang=en"));
    screen.send(ViewCommand::Locale(None));
    assert_eq!(language_of(screen.rig()), "es");
}

#[test]
fn a_chinese_caption_never_starts_a_line_with_punctuation_and_is_spoken_whole() {
    let caption = "放下皇后，检测（同一列）的格子；冲突！".repeat(8);
    let mut screen = Screen::open("lang=zh");
    screen.send(Command::Paste(format!("# 回溯\n?size=4&step=8&panels=none {caption}\n")));
    for width in (360..440).step_by(8) {
        screen.0.set_size(vec2(width as f32, 900.0));
        screen.wait(0.2);
        let rows: Vec<String> = screen
            .painted()
            .into_iter()
            .map(|(words, _)| words)
            .filter(|words| caption.contains(words))
            .collect();
        assert!(rows.concat().contains(&caption), "{rows:?}");
        assert!(
            rows.iter().all(|row| !row.starts_with(['，', '）', '；', '！']) && !row.ends_with('（')),
            "{rows:?}"
        );
    }
    assert!(screen.0.query_all_by_role(Role::Label).any(|node| node.value().as_ref() == Some(&caption)));
}

#[test]
fn an_input_method_replaces_its_unfinished_text() {
    let mut screen = Screen::open("step=5");
    screen.send(ViewCommand::Dialog(Some(Dialog::OfMode(tour::DIALOG))));
    let field_text = |screen: &Screen| screen.0.get_by_role(Role::MultilineTextInput).value().unwrap();
    screen.0.get_by_role(Role::MultilineTextInput).focus();
    screen.rest();
    let preedit = |text: &str| ImeEvent::Preedit { text: text.into(), active_range_chars: None };
    for event in [preedit("huang"), preedit("huang hou"), preedit(""), ImeEvent::Commit("皇后".into())] {
        screen.0.event(Event::Ime(event));
        screen.rest();
    }
    assert!(field_text(&screen).contains("皇后") && !field_text(&screen).contains("huang"));
}
