//! A download is other people's files.

use std::fs;

use super::{Desk, right_program, worksheet, wrong_program, zip_of};

const ONE_SIZE: &str = "task = 'all'\n[[test]]\nsize = 4\n";

#[test]
fn an_archive_past_a_limit_costs_only_its_own_row() {
    let desk = Desk::new();
    desk.write("a.toml", ONE_SIZE);
    let nested = |depth| {
        (0..depth).fold(zip_of(&[("q.py", right_program())]), |inner, _| zip_of(&[("inner.zip", inner)]))
    };
    let names: Vec<String> = (0..2001).map(|number| format!("{number}.txt")).collect();
    let many_files: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), "")).collect();
    let escaped_path = desk.path("escaped.py");
    let cases = [
        ("fine", nested(2), "Every test is right."),
        ("deep", nested(3), "more than 3 zips"),
        ("large", zip_of(&[("q.py", vec![b' '; 33 << 20])]), "32 MiB"),
        ("many", zip_of(&many_files), "over 2000 files"),
        ("up", zip_of(&[("../../escaped.py", right_program())]), "leaves its folder"),
        ("back", zip_of(&[("a\\..\\..\\escaped.py", right_program())]), "leaves its folder"),
        ("absolute", zip_of(&[(escaped_path.to_str().unwrap(), right_program())]), "leaves its folder"),
        ("broken", b"PK\x03\x04".to_vec(), "could not be unpacked"),
        ("rar", zip_of(&[("q.rar", "Rar!")]), "another kind of archive"),
    ];
    let paths: Vec<String> = cases
        .iter()
        .zip(1..)
        .map(|((name, ..), id)| format!("{name}_{id}_assignsubmission_file/q.zip"))
        .collect();
    let mut files: Vec<(&str, &[u8])> =
        paths.iter().zip(&cases).map(|(path, (_, bytes, _))| (path.as_str(), &bytes[..])).collect();
    files.push(("outer_99_assignsubmission_file/../../escaped.py", b"print(1)"));
    desk.write("download.zip", zip_of(&files));
    desk.mark("download.zip --assignment a.toml");

    assert_eq!(desk.sheet("out/marks.csv").len(), cases.len() + 1);
    for ((name, _, expected), id) in cases.iter().zip(1..) {
        let row = desk.row(&id.to_string());
        assert!(
            row["message"].contains(expected) && (row["review"] == "yes") == (*name != "fine"),
            "{row:?}"
        );
    }
    assert!(desk.row("99")["message"].contains("leaves its folder"));
    assert!(!escaped_path.exists());
}

#[cfg(unix)]
#[test]
fn a_link_in_a_folder_is_not_followed() {
    let desk = Desk::new();
    desk.write("model.py", right_program());
    desk.write("class/ana/notes.txt", "see the link");
    std::os::unix::fs::symlink(desk.path("model.py"), desk.path("class/ana/queens.py")).unwrap();
    desk.mark("class");
    assert_eq!(desk.row("ana")["score"], "0");
    assert!(!desk.page("ana").contains("def solve"));
}

#[test]
fn names_and_source_stay_text() {
    let desk = Desk::new();
    desk.write("a.toml", ONE_SIZE);
    let names = ["=HYPERLINK(\"x\")", "<img src=x onerror=alert(1)>", ". \u{1b}[2J"];
    let programs = [
        wrong_program() + "# </code></pre><script>alert(1)</script>\n",
        "raise Exception('<b>=1+1</b>')\n".into(),
        "print('</pre><img src=x>')\n".into(),
    ];
    let paths =
        [0, 1, 2].map(|index| format!("{}_{index}_assignsubmission_file/<img src=x>.py", names[index]));
    desk.write("download.zip", zip_of(&[0, 1, 2].map(|index| (paths[index].as_str(), &programs[index]))));
    desk.write("sheet.csv", worksheet(&[0, 1, 2].map(|index| (index as u32, names[index], ""))));
    let summary = desk.mark("download.zip --assignment a.toml --roster sheet.csv");

    assert!(!summary.contains('\u{1b}') && summary.contains("tested now: 3."));
    assert_eq!(desk.row("0")["student"], format!("'{}", names[0]));
    let filled_rows = desk.sheet("out/sheet.csv");
    assert_eq!(filled_rows[0]["Full name"], format!("'{}", names[0]));
    assert!(filled_rows[1]["Feedback comments"].contains("&lt;b&gt;=1+1"), "{filled_rows:?}");
    assert_eq!(fs::read_dir(desk.path("out/feedback")).unwrap().count(), 3);
    for id in ["0", "1", "2"] {
        let page = desk.page(id);
        assert!(["<script", "<img", "<b>"].iter().all(|tag| !page.contains(tag)), "{page}");
    }
}

#[test]
fn no_input_is_overwritten() {
    let desk = Desk::new();
    desk.write("class/a.py", right_program());
    desk.write("other/marks.csv", "name,mark\nAna,7\n");
    desk.write("roster.csv", "identifier,github_username\nAna,a\n");
    assert!(desk.error("class --output class/out/deeper").contains("would change class"));
    assert!(desk.error("class --roster roster.csv --output .").contains("would change roster.csv"));
    assert!(desk.error("class --output other").contains("has no column"));
    assert_eq!(desk.read("other/marks.csv"), "name,mark\nAna,7\n");
}
