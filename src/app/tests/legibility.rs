//! No text overlaps another or is cut off, over the modes, the sizes of screen and the languages. The made-up language
//! also shows up any English that is not from a message.

use std::collections::BTreeSet;

use bevy_egui::egui::{Color32, Event, Rect, Shape, Vec2, epaint::ClippedShape, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{
    own_program::{PROGRAM, finish_edits, finish_run, recorded},
    screen::{Screen, is_field, rows_of},
};
use crate::{
    app::{
        command::{Command, Dialog, ViewCommand},
        modes::{
            program,
            program::{HintLevel, ProgramCommand},
            tour,
        },
        overlay::InputClaims,
        view::Host,
    },
    judge::answer::Verdict,
    text::{Locale, Named},
};

const SIZES: [Vec2; 10] = [
    vec2(360.0, 640.0),
    vec2(375.0, 553.0),
    vec2(390.0, 844.0),
    vec2(667.0, 320.0),
    vec2(844.0, 340.0),
    vec2(768.0, 1024.0),
    vec2(900.0, 600.0),
    vec2(1100.0, 700.0),
    vec2(1280.0, 720.0),
    vec2(1700.0, 1000.0),
];
/// A glyph's bounds have a clear margin of about this much.
const TOLERANCE: f32 = 1.0;
/// How far a scroll area's clipping may lie from its edge.
const CLIP_MARGIN: f32 = 4.0;

struct Text {
    words: String,
    color: Rect,
    clip: Rect,
    is_painted_over: bool,
}

/// Those behind a dialog are left out.
fn texts_of(shapes: &[ClippedShape], window: Rect) -> Vec<Text> {
    fn add(shape: &Shape, clip: Rect, window: Rect, texts: &mut Vec<Text>) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| add(shape, clip, window, texts)),
            Shape::Text(text) => texts.extend(rows_of(text).into_iter().map(|(words, color)| Text {
                words,
                color,
                clip,
                is_painted_over: false,
            })),
            // A dialog's backdrop.
            Shape::Rect(rect) if rect.rect.contains_rect(window) && rect.fill != Color32::TRANSPARENT => {
                texts.clear()
            }
            Shape::Rect(rect) if rect.fill.is_opaque() => {
                for text in texts {
                    text.is_painted_over |=
                        overlaps(text.color.intersect(text.clip), rect.rect.intersect(clip));
                }
            }
            _ => {}
        }
    }
    let mut texts = Vec::new();
    shapes
        .iter()
        .for_each(|clipped| add(&clipped.shape, clipped.clip_rect.intersect(window), window, &mut texts));
    texts
}

fn overlaps(first: Rect, second: Rect) -> bool {
    first.intersect(second).size().min_elem() > 2.0 * TOLERANCE
}

/// Whether the text is cut at an edge that no scrolling gets past.
fn is_cut_off(Text { color, clip, .. }: &Text, scrolling: &[Rect]) -> bool {
    let edges: [fn(&Rect) -> f32; 4] = [|rect| -rect.left(), |rect| -rect.top(), Rect::right, Rect::bottom];
    edges.iter().any(|edge| {
        let scrolls = |area: &Rect| (edge(area) - edge(clip)).abs() <= CLIP_MARGIN;
        edge(color) > edge(clip) + TOLERANCE && !scrolling.iter().any(scrolls)
    })
}

pub(super) fn faults(screen: &Screen, size: Vec2) -> Vec<String> {
    let texts = texts_of(&screen.0.output().shapes, Rect::from_min_size(pos2(0.0, 0.0), size));
    let in_points = |&[left, top, right, bottom]: &[f32; 4]| {
        Rect::from_min_max(pos2(left * size.x, top * size.y), pos2(right * size.x, bottom * size.y))
    };
    let scrolling: Vec<Rect> =
        screen.rig().app.world().resource::<InputClaims>().scrolling_areas.iter().map(in_points).collect();
    let mut faults = Vec::new();
    for (at, text) in texts.iter().enumerate().filter(|(_, text)| text.clip.is_positive()) {
        if is_cut_off(text, &scrolling) {
            faults.push(format!("“{}” at {:?} is cut off by {:?}", text.words, text.color, text.clip));
        }
        if text.is_painted_over {
            faults.push(format!("“{}” at {:?} is painted over", text.words, text.color));
        }
        let visible = text.color.intersect(text.clip);
        for other in &texts[..at] {
            if overlaps(visible, other.color.intersect(other.clip)) {
                faults.push(format!("“{}” overlaps “{}” at {visible:?}", text.words, other.words));
            }
        }
    }
    faults
}

/// The words in plain letters that the made-up language should have replaced, apart from those in `own_text`.
fn untranslated_words(screen: &Screen, own_text: &str) -> BTreeSet<String> {
    /// Names from code and from data, which are the same in every language.
    const NAMES: &str = "route cols sums diffs PNG SVG PDF GIF English queens png JSON CSV printf place row https example org notation step";
    let painted = screen.painted().into_iter().map(|(words, _)| words);
    let nodes = screen.0.query_all_by(|node| !is_field(node.role()));
    let spoken = nodes
        .flat_map(|node| [node.accesskit_node().label(), node.accesskit_node().description(), node.value()])
        .flatten();
    let texts: Vec<String> = painted.chain(spoken).collect();
    let words = texts.iter().flat_map(|text| text.split(|character: char| !character.is_alphabetic()));
    let is_english =
        |word: &&str| word.len() > 2 && word.is_ascii() && !NAMES.contains(word) && !own_text.contains(word);
    words.filter(is_english).map(str::to_owned).collect()
}

/// Each view is a link, and what is done after opening it in English. `own_text` is what the user has written.
fn assert_legible_with(links: &[&str], own_text: &str, prepare: impl Fn(&mut Screen)) {
    let mut all = BTreeSet::new();
    for link in links {
        let mut screen = Screen::open(link);
        prepare(&mut screen);
        screen.0.event(Event::PointerGone);
        for (language, locale) in
            Locale::ALL.iter().map(|&locale| (locale.name(), locale)).chain([("made-up", Locale::MADE_UP)])
        {
            screen.0.state_mut().app.world_mut().resource_mut::<Host>().system_locale = locale;
            for size in SIZES {
                screen.0.set_size(size);
                let mut host = screen.0.state_mut().app.world_mut().resource_mut::<Host>();
                host.uses_touch = size.min_elem() < 500.0;
                screen.wait(0.15);
                let faults = faults(&screen, size).into_iter();
                all.extend(faults.map(|fault| format!("{language} {link:.60} on {size}: {fault}")));
            }
        }
        let english = untranslated_words(&screen, own_text);
        all.extend((!english.is_empty()).then(|| format!("{link:.60} has English: {english:?}")));
    }
    assert!(all.is_empty(), "\n{}", Vec::from_iter(all).join("\n"));
}

fn assert_legible(links: &[&str], prepare: impl Fn(&mut Screen)) {
    assert_legible_with(links, "", prepare);
}

#[test]
fn in_every_mode() {
    let links = [
        "",
        "step=2726",
        "step=17868",
        "arrays&step=2726&panels=code",
        "arrays&step=2726&scan=columns&notation=chess",
        "arrays&size=30&step=300",
        "size=12&step=100000&strategy=permutations",
        "strategy=mrv&step=30",
        "size=16&strategy=forward-check&step=30",
        "strategy=mrv&scan=columns&step=30",
        "strategy=mrv&scan=columns&step=30&size=12&compare=forward-check",
        "strategy=forward-check&step=30&size=20&predict=5",
        "strategy=min-conflicts&step=3",
        "strategy=hill-climb&step=2",
        "strategy=anneal&step=20",
        "compare=mrv&step=300",
        "strategy=forward-check&compare=min-conflicts&step=30",
        "edit",
        "position=a1,h8&edit",
        "position=a1&edit&ask=ways",
        "position=a6,b4,c1,d5,e8,f2,g7,h3&edit",
        "predict=10&step=40",
        "predict=1&answers=a1",
        "predict=5&answers=a1&feedback",
        "check=15863724%0A16837425%0A12345678",
        "program",
        "tour&stop=1",
        "tour&stop=7",
    ];
    assert_legible(&links, |_| {});
}

#[test]
fn in_every_panel() {
    let links = [
        "code",
        "stack",
        "tree",
        "log",
        "gallery",
        "figures",
        "map,code,stack,tree",
        "gallery,figures",
        "all",
    ]
    .map(|panels| format!("step=2726&panels={panels}"));
    assert_legible(&links.each_ref().map(String::as_str), |_| {});
    let others = [
        "size=11&step=900000&panels=gallery,figures",
        "strategy=mrv&step=300&panels=stack,figures",
        "strategy=anneal&step=40&panels=all",
    ];
    assert_legible(&others, |_| {});
}

#[test]
fn in_a_presentation() {
    assert_legible(
        &["present&step=2726", "present&step=300&compare=mrv", "present&predict=5", "present&tour&stop=7"],
        |_| {},
    );
}

#[test]
fn in_every_dialog() {
    use Dialog::*;
    let of_modes = [tour::DIALOG, program::EDITOR_DIALOG].map(OfMode);
    for dialog in [Menu, Help, Settings, Share, Export, PastePosition, OpenFile, GoToStep, Map]
        .into_iter()
        .chain(of_modes)
    {
        assert_legible(&["step=100"], |screen| screen.send(ViewCommand::Dialog(Some(dialog))));
    }
}

#[test]
fn around_the_users_own_program() {
    let long_program = format!("# {}\n{PROGRAM}", "A long first line. ".repeat(9));
    assert_legible_with(&["program"], &long_program, |screen| {
        screen.send(Command::Paste(long_program.clone()));
        screen.send(Command::Paste(PROGRAM.into()));
        screen.send(ViewCommand::DismissNotices);
    });
    assert_legible_with(&["program"], &format!("own {PROGRAM}"), |screen| {
        screen.fill(PROGRAM);
        screen.0.state_mut().send(ProgramCommand::Run);
        finish_run(screen.0.state_mut(), &recorded());
        screen.wait(4.0);
    });
    assert_legible_with(&["program"], &format!("own {PROGRAM} n = int(input()) + 1"), |screen| {
        screen.fill(PROGRAM);
        screen.0.state_mut().send(ProgramCommand::Run);
        finish_run(screen.0.state_mut(), &recorded());
        finish_edits(screen.0.state_mut());
        screen.wait(4.0);
        screen.send(ProgramCommand::ShowHint(HintLevel::Change));
    });
    let sentence = "It prints a solution at every size from 4 to 8.";
    assert_legible_with(
        &["program"],
        &["program", sentence, include_str!("../../../assets/examples/bug_1.py")].concat(),
        |screen| {
            screen.press("Find the bug 1");
            screen.0.state_mut().run_to(Verdict::Right, sentence, None);
        },
    );
}

#[test]
fn a_long_caption_leaves_a_presentations_panel_on_screen() {
    let (size, caption) = (vec2(760.0, 555.0), "The queen goes back, and tries the next square. ".repeat(8));
    let mut screen = Screen::sized("present", size);
    screen.send(Command::Paste(format!("# Mine\n?size=4&step=8&panels=tree&present {caption}\n")));
    let panel = screen.0.get_by_label("Tree panel").rect();
    assert!(panel.height() >= 150.0 && panel.bottom() < size.y - 50.0, "{panel:?}");
    assert_eq!(faults(&screen, size), [""; 0]);
}

#[test]
fn four_panels_share_a_laptops_screen() {
    let screen = Screen::open("step=2726&panels=map,code,stack,tree");
    let bottom = screen.0.get_by_label("Timeline").rect().top();
    for name in ["Map", "Code", "Stack", "Tree"] {
        let panel = screen.0.get_by_label(&format!("{name} panel")).rect();
        assert!(panel.height() >= 180.0 && panel.bottom() <= bottom, "{name}: {panel:?}");
    }
}
