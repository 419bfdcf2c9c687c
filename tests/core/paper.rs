//! Worksheets, blank trees, bare boards, slides and PDF.

use std::{collections::HashMap, io::Read};

use crate::program::{command, finish};

fn exported(arguments: &str, ending: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let run = finish(command(&format!("export {arguments} -o out.{ending}")).current_dir(&folder), "");
    assert_eq!(run.status, 0, "{arguments}: {}", run.errors);
    std::fs::read(folder.path().join(format!("out.{ending}"))).unwrap()
}

/// The texts of an SVG, and the names of its stamps.
fn svg(arguments: &str) -> (Vec<String>, Vec<String>) {
    let text = String::from_utf8(exported(arguments, "svg")).unwrap();
    let document = roxmltree::Document::parse(&text).unwrap();
    let nodes = |name| document.descendants().filter(move |node: &roxmltree::Node| node.has_tag_name(name));
    let stamps = nodes("use").map(|node| node.attributes().next().unwrap().value().to_owned());
    (nodes("text").filter_map(|node| node.text()).map(str::to_owned).collect(), stamps.collect())
}

fn find(bytes: &[u8], wanted: &[u8]) -> impl Iterator<Item = usize> {
    (0..bytes.len()).filter(move |&at| bytes[at..].starts_with(wanted))
}

#[test]
fn a_worksheet_asks_and_only_its_key_answers() {
    let (asked, stamps) = svg("--view worksheet --predict 7 --seed 3");
    let (answered, marked) = svg("--key --predict 7 --seed 3");
    let queens = |stamps: &[String]| stamps.iter().filter(|stamp| *stamp == "#queen").count();
    assert!(
        asked.contains(&"7.".to_owned())
            && !asked.contains(&"8.".to_owned())
            && asked.contains(&"Name".to_owned())
    );
    assert!(
        stamps
            .iter()
            .all(|stamp| ["#queen", "#tried-queen", "#square-in-question"].contains(&stamp.as_str())),
        "{stamps:?}"
    );
    assert!(!asked.concat().contains("Step") && answered.join(" ").matches("Step ").count() == 7);
    assert!(queens(&stamps) == queens(&marked) && marked.contains(&"#attacker-ring".to_owned()));
    assert_ne!(svg("--predict 1 --seed 3").0, svg("--predict 1 --seed 4").0);
}

#[test]
fn a_worksheet_explains_its_givens_and_each_attack_has_one_answer() {
    let says_given = |arguments| svg(arguments).0.join(" ").contains("An underlined queen is given");
    assert!(says_given("--view worksheet --position b4,d5") && !says_given("--view worksheet"));
    let (texts, _) = svg("--key --predict 18 --position b4,d5");
    assert!(texts.iter().any(|text| text.contains(" attacks ")));
    let answers: Vec<_> = texts.iter().filter(|text| text.starts_with('(') && text.ends_with(')')).collect();
    assert!(
        !answers.is_empty() && answers.iter().all(|answer| answer.matches('(').count() == 1),
        "{answers:?}"
    );
}

#[test]
fn a_blank_tree_and_a_bare_board_give_nothing_away() {
    let (texts, stamps) = svg("-n 4 --view tree --blank");
    assert!(stamps.is_empty() && texts.len() == 1 && texts[0].contains("fill in"), "{texts:?}");
    for (arguments, queens) in [
        ("--step 2726", 4),
        ("--step 982", 8),
        ("--strategy hill-climb --step 8", 8),
        ("--strategy mrv --step 2", 2),
    ] {
        let (texts, stamps) = svg(&format!("{arguments} --no-caption"));
        assert_eq!((texts.len(), stamps), (2 * 8 + 2, vec!["#queen".to_owned(); queens]), "{arguments}");
    }
}

#[test]
fn the_code_and_the_stack_go_beside_the_board() {
    let (texts, _) = svg("-n 4 --strategy forward-check --step 1 --panels code,stack --code python");
    for expected in ["        queens[y] = x", "solve(…)  y = 0, x = 0 of [0, 1, 2, 3]", "free[3] = [1, 2]"]
    {
        assert!(texts.contains(&expected.to_owned()), "{texts:?}");
    }
    assert!(!svg("--link ?panels=code,stack").0.contains(&"Code".to_owned()));
}

#[test]
fn every_picture_can_be_a_pdf_and_a_long_one_has_pages() {
    for (arguments, pages) in [
        ("--step 9", 1),
        ("-n 4 --view tree", 1),
        ("-n 5 --view map", 1),
        ("-n 4 --view strip", 1),
        ("-n 4 --view strip --to 31", 4),
        ("-n 4 --view strip --to 2 --panels stack", 3),
        ("--view worksheet --predict 13", 3),
    ] {
        let pdf = exported(arguments, "pdf");
        assert!(pdf.starts_with(b"%PDF-") && pdf.ends_with(b"%%EOF"));
        assert_eq!(find(&pdf, b"/MediaBox").count(), pages, "{arguments}");
    }
}

#[test]
fn a_pdf_shows_text_in_an_embedded_font_and_says_what_each_glyph_means() {
    let pdf = exported("-n 1 --no-caption --notation chess", "pdf");
    let meanings: HashMap<u16, char> = String::from_utf8_lossy(&pdf)
        .lines()
        .filter_map(|line| {
            let (glyph, character) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
            Some((
                u16::from_str_radix(glyph, 16).ok()?,
                char::from_u32(u32::from_str_radix(character, 16).ok()?)?,
            ))
        })
        .collect();
    let mut page = Vec::new();
    let start = find(&pdf, b"stream\n\x78").next().unwrap() + "stream\n".len();
    flate2::read::ZlibDecoder::new(&pdf[start..]).read_to_end(&mut page).unwrap();
    assert_eq!(find(&page, b" Tj").count(), 4, "a, 1, file and rank");
    assert!(
        "a1filerank".chars().all(|character| meanings.values().any(|&meaning| meaning == character)),
        "{meanings:?}"
    );
    assert_eq!(find(&pdf, b"/FontFile3").count(), 1);
}

#[test]
fn what_cannot_be_printed_is_refused() {
    for (arguments, said) in [
        ("--view worksheet --strategy anneal", "cannot be predicted"),
        ("--view worksheet -n 1", "too short"),
        ("--predict 51", "1 to 50 questions"),
        ("--view map --key", "--key needs --view worksheet"),
        ("--panels tree", "only code and stack"),
        ("--view tree --panels code", "needs a step's board"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let run = finish(command(&format!("export {arguments} -o out.pdf")).current_dir(&folder), "");
        assert!(run.status == 2 && run.errors.contains(said), "{arguments}: {}", run.errors);
    }
}

/// In points, the shorter side first.
fn printed_size(arguments: &str, ending: &str) -> [f32; 2] {
    let text = String::from_utf8_lossy(&exported(arguments, ending)).into_owned();
    let after = |start: &str, end: char| text.split_once(start).unwrap().1.split_once(end).unwrap().0;
    let [width, height] = match ending {
        "pdf" => {
            [2, 3].map(|at| after("/MediaBox [", ']').split(' ').nth(at).unwrap().parse::<f32>().unwrap())
        }
        _ => [" width=\"", " height=\""].map(|name| 0.75 * after(name, '"').parse::<f32>().unwrap()),
    };
    [width.min(height), width.max(height)]
}

#[test]
fn by_default_a_picture_fits_a_sheet_of_paper() {
    for arguments in [
        "--view tree",
        "--view tree -n 5 --pruned",
        "--view tree --strategy mrv --step 900",
        "--view tree -n 40 --step 3000",
        "--blank",
        "--view strip",
        "--view strip -n 64",
        "--view map",
        "-n 64",
    ] {
        for ending in ["pdf", "svg"] {
            let [short, long] = printed_size(arguments, ending);
            assert!(short <= 595.1 && long <= 842.1, "{arguments} as {ending} is {short} by {long}");
        }
    }
    assert!(printed_size("--view tree --full-size", "pdf")[1] > 10_000.0);
}
