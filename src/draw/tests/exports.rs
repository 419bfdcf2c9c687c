//! Tests that decode exported files and check their contents.

use std::{collections::BTreeSet, io::Cursor};

use crate::{
    draw::{
        CaptionedScene, Export, ExportError, ExportPlanner, ExportRequest, ExportSubject, FileFormat, Style,
        Theme,
    },
    options::TreeViewSettings,
    puzzle::Square,
    test_support::{reference_file, search, timeline},
    timeline::Timeline,
};

#[derive(PartialEq)]
enum View {
    Board,
    Strip,
    Tree,
}

pub(crate) fn make(request: ExportRequest, timeline: Timeline) -> Result<Vec<u8>, ExportError> {
    let mut planner = ExportPlanner::new(request, timeline)?;
    let mut export = loop {
        if let Some(plan) = planner.advance()? {
            break Export::new(plan)?;
        }
    };
    while !export.advance()? {}
    export.finish()
}

fn export(link: &str, format: FileFormat, view: View, to: Option<u64>) -> Result<Vec<u8>, String> {
    let timeline = timeline(link);
    let style = Style::default();
    let subject = match format.route_format() {
        Some(format) => ExportSubject::Routes(format),
        None if view == View::Tree => ExportSubject::Tree {
            step: timeline.step(),
            unfolding: TreeViewSettings::fully_unfolded(true),
            is_blank: false,
        },
        None if view == View::Strip || format == FileFormat::Gif => {
            ExportSubject::Steps { from: timeline.step(), to }
        }
        None => ExportSubject::Boards(vec![CaptionedScene::of(&timeline.moment(), style)]),
    };
    make(ExportRequest { format, subject, style, side_panels: None }, timeline)
        .map_err(|error| error.to_string())
}

/// The squares of a 4 × 4 picture whose middle has the colour of a queen's body.
fn queens_in(pixels: &[u8], width: usize) -> BTreeSet<Square> {
    let scale = width / 600;
    let is_queen = |square: &Square| {
        let [x, y] = [square.x(), square.y()].map(|line| (44 + 128 * usize::from(line) + 64) * scale);
        pixels[((y + 8 * scale) * width + x) * 4..][..4] == Theme::Dark.palette().queen.0
    };
    crate::puzzle::Size::new(4).unwrap().squares().filter(is_queen).collect()
}

fn placed(step: u64) -> BTreeSet<Square> {
    search(&format!("size=4&step={step}")).placed().into_iter().collect()
}

fn uses<'a>(svg: &'a roxmltree::Document, stamp: &str) -> Vec<roxmltree::Node<'a, 'a>> {
    let is_stamp = |node: &roxmltree::Node| node.attributes().any(|link| link.value() == format!("#{stamp}"));
    svg.descendants().filter(|node| node.has_tag_name("use")).filter(is_stamp).collect()
}

#[test]
fn a_png_shows_the_queens_of_its_step() {
    let bytes = export("size=4&step=14", FileFormat::Png, View::Board, None).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width;
    assert_eq!((queens_in(&pixels, width as usize), placed(14).len()), (placed(14), 3));
}

#[test]
fn a_gif_has_a_frame_for_each_step_up_to_the_next_solution() {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options
        .read_info(Cursor::new(export("size=4&step=5", FileFormat::Gif, View::Board, None).unwrap()))
        .unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![0; width * usize::from(decoder.height()) * 4];
    let mut step = 5;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let below = screen[usize::from(frame.top) * width * 4..].chunks_mut(4);
        for (old, new) in below.zip(frame.buffer.chunks(4)).filter(|(_, new)| new[3] != 0) {
            old.copy_from_slice(new);
        }
        assert_eq!(queens_in(&screen, width), placed(step), "step {step}");
        step += 1;
    }
    assert_eq!(step, 32);
}

#[test]
fn an_svg_places_its_queens_and_says_its_sentence() {
    let text =
        String::from_utf8(export("size=4&step=14", FileFormat::Svg, View::Board, None).unwrap()).unwrap();
    let svg = roxmltree::Document::parse(&text).unwrap();
    let line = |node: &roxmltree::Node, axis| {
        ((node.attribute(axis).unwrap().parse::<u32>().unwrap() - 44) / 128) as u8
    };
    let queens = uses(&svg, "queen")
        .iter()
        .map(|node| Square::new(line(node, "x"), line(node, "y")))
        .collect::<BTreeSet<_>>();
    assert_eq!(queens, placed(14));
    assert!(text.contains("Step 14. (1, 3) is attacked"));
}

#[test]
fn a_strip_has_a_board_for_each_step() {
    let text = String::from_utf8(export("size=4", FileFormat::Svg, View::Strip, Some(9)).unwrap()).unwrap();
    let svg = roxmltree::Document::parse(&text).unwrap();
    assert_eq!(text.matches(">Step ").count(), 10);
    assert_eq!(uses(&svg, "queen").len(), (0..=9).map(|step| placed(step).len()).sum::<usize>());
}

#[test]
fn the_homework_tree_is_whole() {
    let text =
        String::from_utf8(export("size=4&step=78", FileFormat::Svg, View::Tree, None).unwrap()).unwrap();
    let svg = roxmltree::Document::parse(&text).unwrap();
    assert_eq!(
        svg.descendants().filter(|node| node.has_tag_name("text")).count(),
        44 + 4 + 1 + 3,
        "the crosses' labels, the rows, the caption and the legend"
    );
    assert_eq!(uses(&svg, "queen").len(), 4 + 2 * 6 + 3 * 4 + 4 * 2, "each node is a board");
    assert!(text.contains("17 nodes and 44 rejected squares"));
}

#[test]
fn routes_export_whole_from_any_step() {
    assert_eq!(
        export("step=5000", FileFormat::Text, View::Board, None).unwrap(),
        reference_file("routes-8.txt").as_bytes()
    );
    let json: serde_json::Value =
        serde_json::from_slice(&export("", FileFormat::Json, View::Board, None).unwrap()).unwrap();
    assert_eq!((json.as_array().unwrap().len(), &json[91]["queens"][0]), (92, &serde_json::json!([7, 0])));
}

#[test]
fn an_oversized_export_is_refused_with_its_limit() {
    for (link, format, view, to, expected) in [
        ("", FileFormat::Gif, View::Board, Some(17_868), "at most 1,000 boards"),
        ("", FileFormat::Svg, View::Strip, Some(100), "at most 100 boards"),
        ("size=10&step=9999999", FileFormat::Svg, View::Tree, None, "at most 20,000 nodes"),
        ("size=30", FileFormat::Csv, View::Board, None, "queens solve"),
        ("size=4", FileFormat::Gif, View::Board, Some(99), "this search has 78 steps"),
        ("strategy=min-conflicts", FileFormat::Svg, View::Tree, None, "no search tree"),
    ] {
        let message = export(link, format, view, to).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn under_mrv_the_tree_names_the_line_below_each_node_where_a_level_has_several() {
    let tree = export("size=5&strategy=mrv&position=b2&step=18", FileFormat::Svg, View::Tree, None).unwrap();
    let text = String::from_utf8(tree).unwrap();
    assert_eq!([0, 1, 2, 3, 4].map(|row| text.matches(&format!(">row {row}<")).count()), [1, 2, 1, 0, 2]);
}

#[test]
fn the_worksheet_of_an_exercise_asks_its_questions_in_its_order() {
    let text_of = |timeline: Timeline, is_answer_sheet| {
        let subject = ExportSubject::Exercise { step: timeline.step(), question_count: 10, is_answer_sheet };
        let request =
            ExportRequest { format: FileFormat::Svg, subject, style: Style::default(), side_panels: None };
        let svg = String::from_utf8(make(request, timeline).unwrap()).unwrap();
        let svg = roxmltree::Document::parse(&svg).unwrap();
        let texts = svg.descendants().filter(|node| node.has_tag_name("text"));
        texts.filter_map(|node| node.text()).collect::<Vec<_>>().join(" ")
    };
    for link in ["size=4", "step=300&seed=5", "size=6&strategy=mrv&step=20&seed=2"] {
        let questions = timeline(link).questions(10);

        let sheet = text_of(timeline(link), false);
        let key = text_of(timeline(link), true);
        let mut rest = sheet.as_str();
        for question in &questions {
            let prompt = Style::default().wording.text(&question.prompt());
            rest = rest.split_once(&prompt).unwrap_or_else(|| panic!("{link}: no “{prompt}” in {rest}")).1;
        }
        let steps =
            key.split("Step ").skip(1).map(|rest| rest.split('.').next().unwrap().parse::<u64>().unwrap());
        assert!(steps.eq(questions.iter().map(|question| question.moment.step())), "{link}: {key}");
    }
}
