//! A second run does only what has changed, and keeps what was edited by hand.

use std::fs;

use super::{Desk, right_program, worksheet, wrong_program};

const COMMAND: &str = "download --assignment a.toml --roster sheet.csv";
const STUDENTS: [(u32, &str, &str); 3] = [(1, "Ana", ""), (2, "Bo", ""), (3, "Cy", "")];

/// Ana is right, Bo is wrong, and Cy needs a person.
fn marked_class() -> Desk {
    let desk = Desk::new();
    desk.write("a.toml", "task = 'all'\n[[test]]\nsize = 4\npoints = 10\n");
    desk.write("download/Ana_1_assignsubmission_file/q.py", right_program());
    desk.write("download/Bo_2_assignsubmission_file/q.py", wrong_program());
    desk.write(
        "download/Cy_3_assignsubmission_file/q.py",
        right_program().replace("print(cols)", "print('done')"),
    );
    desk.write("sheet.csv", worksheet(&STUDENTS));
    desk.mark(COMMAND);
    assert_eq!(marks(&desk), ["10||100", "0||0", "0|yes|"]);
    desk
}

/// Each student's score, review and grade.
fn marks(desk: &Desk) -> Vec<String> {
    let grades = desk.columns("out/sheet.csv", &["Grade"]);
    desk.columns("out/marks.csv", &["score", "review"])
        .iter()
        .zip(grades)
        .map(|(mark, grade)| format!("{mark}|{grade}"))
        .collect()
}

fn replace_in(desk: &Desk, file: &str, text: &str, replacement: &str) {
    assert!(desk.read(file).contains(text), "{}", desk.read(file));
    desk.write(file, desk.read(file).replacen(text, replacement, 1));
}

#[test]
fn only_a_changed_hand_in_or_test_is_run_again() {
    let desk = marked_class();
    let page_time = || fs::metadata(desk.path("out/feedback/Ana_1.html")).unwrap().modified().unwrap();
    let first_page_time = page_time();
    assert!(desk.mark(COMMAND).contains("tested now: 0. Unchanged since the last run: 3."));
    desk.write("download/Bo_2_assignsubmission_file/q.py", right_program());
    assert!(desk.mark(COMMAND).contains("tested now: 1."));
    assert_eq!((marks(&desk)[1].as_str(), page_time()), ("10||100", first_page_time));
    replace_in(&desk, "a.toml", "points = 10", "points = 5");
    assert!(desk.mark(COMMAND).contains("tested now: 0."));
    assert_eq!(marks(&desk)[0], "5||100");
    replace_in(&desk, "a.toml", "size = 4", "size = 5");
    assert!(desk.mark(COMMAND).contains("tested now: 3."));
}

#[test]
fn an_edited_score_stays_until_its_cell_is_emptied() {
    let desk = marked_class();
    replace_in(&desk, "out/marks.csv", "Bo,2,0,", "Bo,2,6.5,");
    replace_in(&desk, "out/marks.csv", "unknown,yes,", "unknown,,");
    replace_in(&desk, "out/marks.csv", "Every test is right.", "Well done <3");
    for _ in 0..2 {
        desk.mark(COMMAND);
        assert_eq!(marks(&desk), ["10||100", "6.5||65", "0||0"]);
        assert!(desk.page("2").contains("Mark: 6.5 of 10") && desk.page("1").contains("Well done &lt;3"));
    }
    desk.write("download/Bo_2_assignsubmission_file/q.py", right_program());
    assert!(desk.mark(COMMAND).contains("or its points have changed since its mark was edited."));
    assert_eq!((marks(&desk)[1].as_str(), desk.row("2")["test_score"].as_str()), ("6.5|yes|", "10"));
    fs::remove_dir_all(desk.path("out/.queens")).unwrap();
    desk.mark(COMMAND);
    assert_eq!(desk.row("2")["score"], "6.5");
    replace_in(&desk, "out/marks.csv", "Bo,2,6.5,", "Bo,2,,");
    desk.mark(COMMAND);
    assert_eq!(desk.row("2")["score"], "10");
}

#[test]
fn a_grade_from_the_platform_or_the_filled_worksheet_is_kept() {
    let desk = marked_class();
    // Ana's grade has been uploaded, and Cy's typed into Moodle.
    desk.write("sheet.csv", worksheet(&[(1, "Ana", "100.00"), STUDENTS[1], (3, "Cy", "80.00")]));
    replace_in(&desk, "out/sheet.csv", "grading,0,", "grading,40,");
    desk.write("download/Ana_1_assignsubmission_file/q.py", wrong_program());
    for _ in 0..2 {
        desk.mark(COMMAND);
        assert_eq!(marks(&desk), ["0||0", "4||40", "8||80.00"]);
    }
    replace_in(&desk, "out/marks.csv", "Bo,2,4,", "Bo,2,5,");
    desk.mark(COMMAND);
    assert_eq!(marks(&desk)[1], "5||50");
    replace_in(&desk, "out/marks.csv", "Bo,2,5,", "Bo,2,6,");
    replace_in(&desk, "out/sheet.csv", "grading,50,", "grading,70,");
    assert!(desk.mark(COMMAND).contains("the two differ"));
    assert_eq!(marks(&desk)[1], "6|yes|70");
}

#[test]
fn a_grade_that_the_tests_contradict_needs_a_person() {
    let desk = marked_class();
    fs::remove_dir_all(desk.path("out")).unwrap();
    desk.write("sheet.csv", worksheet(&[(1, "Ana", "0.00"), (2, "Bo", "0.00"), STUDENTS[2]]));
    assert!(desk.mark(COMMAND).contains("already has the grade 0.00, and the tests give 10 of 10"));
    assert_eq!(marks(&desk), ["0|yes|0.00", "0||0", "0|yes|"]);
    replace_in(&desk, "out/marks.csv", "Ana,1,0,", "Ana,1,,");
    for _ in 0..2 {
        desk.mark(COMMAND);
        assert_eq!(marks(&desk)[0], "10||100");
    }
}

#[test]
fn a_doubtful_edit_is_kept_out_of_the_upload() {
    let desk = marked_class();
    replace_in(&desk, "out/marks.csv", "right,,", "right,yes,");
    replace_in(&desk, "out/marks.csv", "Bo,2,0,", "Bo,2,70,");
    replace_in(&desk, "out/marks.csv", "Cy,3,0,", "Cy,3,7,");
    for _ in 0..2 {
        desk.mark(COMMAND);
        assert_eq!(marks(&desk), ["10|yes|", "70|yes|", "7||70"]);
    }
    replace_in(&desk, "out/marks.csv", "right,yes,", "right,,");
    replace_in(&desk, "a.toml", "points = 10", "points = 100");
    desk.mark(COMMAND);
    assert_eq!(marks(&desk), ["100||100", "70|yes|", "7|yes|"]);
}

#[test]
fn a_sheet_that_was_open_during_a_run_undoes_nothing() {
    let desk = marked_class();
    let open_sheet = desk.read("out/marks.csv").replace("Ana,1,10,", "Ana,1,9,");
    desk.write("download/Bo_2_assignsubmission_file/q.py", right_program());
    desk.mark(COMMAND);
    desk.write("out/marks.csv", open_sheet);
    desk.mark(COMMAND);
    assert_eq!(marks(&desk), ["9||90", "10||100", "0|yes|"]);
    assert_eq!(desk.row("2")["message"], "Every test is right.");
}

#[test]
fn a_later_download_may_hold_only_some_hand_ins() {
    let desk = marked_class();
    fs::remove_dir_all(desk.path("download")).unwrap();
    desk.write("download/Cy_3_assignsubmission_file/q.py", right_program());
    desk.mark(COMMAND);
    assert_eq!(marks(&desk), ["10||100", "0||0", "10||100"]);
    assert!(desk.page("2").contains("<mark"));
}

#[test]
fn the_sheet_may_come_back_from_a_spreadsheet() {
    let desk = marked_class();
    desk.write(
        "out/marks.csv",
        "id;score;review;seen by\r\n3;7,5;yes;me\r\n77;2;;gone\r\n2;0,00;;\r\n;;;\r\n1;10;;\r\n",
    );
    desk.mark(COMMAND);
    assert_eq!(
        desk.columns("out/marks.csv", &["id", "score", "review", "seen by"]),
        ["1|10||", "2|0||", "3|7.5||me", "77|2||gone"]
    );
    assert!(desk.mark(COMMAND).contains("edited by hand, and are kept: 1."));

    for (sheet, expected) in [
        (&b"id,score\r\n1,10\r\n2,six\r\n"[..], "line 3: the score “six”"),
        (b"id,score,note\n1,10,caf\xe9\n", "CSV UTF-8"),
    ] {
        desk.write("out/marks.csv", sheet);
        let error = desk.error(&format!("{COMMAND} --output out"));
        assert!(error.contains(expected), "{error}");
        assert_eq!(fs::read(desk.path("out/marks.csv")).unwrap(), sheet);
    }
}
