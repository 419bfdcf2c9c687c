//! `queens check`.

use std::fs;

use queens::{Named, search::RouteFormat};
use serde_json::{Value, json};

use crate::program::{command, finish, run, run_with_input};

pub fn check(flags: &str, text: &str) -> Value {
    let run = run_with_input(&format!("check --format json {flags} -"), text);
    let rows: Value = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.errors));
    assert_eq!(run.status, i32::from(rows[0]["verdict"] != "right"));
    rows[0].clone()
}

/// The fault, or else the verdict.
pub fn outcome_of(row: &Value) -> String {
    row["fault"].as_str().or(row["verdict"].as_str()).unwrap().to_owned()
}

fn outcome(flags: &str, text: &str) -> String {
    outcome_of(&check(flags, text))
}

#[test]
fn what_solve_prints_is_right_in_every_format_and_at_every_size() {
    for (size, format) in
        (1..=12).flat_map(|size| RouteFormat::ALL.iter().map(move |format| (size, format.name())))
    {
        for (solve, task) in [("", "--all"), ("--unique", "--unique")] {
            let printed = run(&format!("solve -n {size} --format {format} {solve}")).out;
            let row = check(&format!("-n {size} {task}"), &printed);
            assert_eq!(
                (&row["verdict"], &row["missing"]),
                (&json!("right"), &json!(0)),
                "{size} {format} {task}: {row}"
            );
        }
    }
    for format in RouteFormat::ALL.iter().map(|format| format.name()) {
        let printed = run(&format!("solve --position b4 --block h8 --scan columns --format {format}")).out;
        assert_eq!(
            [outcome("--position b4 --block h8", &printed), outcome("--all", &printed)],
            ["right", "missing"],
            "{format}"
        );
    }
}

#[test]
fn each_fault_is_found_and_the_first_kind_is_reported() {
    for (flags, text, expected) in [
        ("", "1 3 0 2", "right"),
        ("--all", "1 3 0 2", "missing"),
        ("--one", "1 3 0 2\n1 3 0 2", "right"),
        ("", "1 3 0 2\n1 3 0 2", "duplicate"),
        ("--unique", "1 3 0 2\n2 0 3 1", "duplicate"),
        ("", "1 3 0 2\n1 3 0 2\n[2, 0, -1, -1]", "incomplete"),
        ("", "[2, 0, -1, -1]\n1 3 0 2\n1 3 0 2\n0 1 2 3", "invalid"),
        ("", "....\n....\n....\n....", "incomplete"),
        ("", "b4 d5", "incomplete"),
        ("", "Q...\nQ...\nQ...\nQ...", "invalid"),
        ("", "X X O O\nO O O O\nO O X O\nO O O X", "invalid"),
        ("-n 8", "1 3 0 2", "invalid"),
        ("-n 8", "0 4 7 5 2 6 1", "incomplete"),
        ("-n 4 --position b4", "2 0 3 1", "right"),
        ("-n 4 --position b4", "..Q.\nQ...\n...Q\n.Q..", "invalid"),
        ("-n 4 --block b4", ".Q..\n...Q\nQ...\n..Q.", "invalid"),
        // One reading must fit the whole file.
        ("", "2 4 1 3\n3 1 4 2", "right"),
        ("", "2 4 1 3\n2 0 3 1", "invalid"),
        ("", "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)", "right"),
        ("", "NO.  LINE\n #   1 2 3 4\n\n 1   2 4 1 3\n 2   3 1 4 2", "right"),
        ("", "2413\n3142\n2", "right"),
        // A board that is listed and then drawn is one board.
        ("", "[1, 3, 0, 2]\n..Q.\nQ...\n...Q\n.Q..", "right"),
        ("", "[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\n[2, 0, 3, 1]\n..Q.\nQ...\n...Q\n.Q..", "right"),
        (
            "",
            "Start:\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\nTrying (0, 0)\nTrying (1, 0)\nResult:\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
            "right",
        ),
        ("", "92", "right"),
        ("", "Number of solutions for 8 queens: 92\nTotal time: 12", "right"),
        ("", "N = 6\nFound 4 distinct solutions in 3 ms", "right"),
        ("-n 12", "14,200", "right"),
        ("-n 12", "14200", "right"),
        ("--all", "12", "missing"),
        ("--unique", "12", "right"),
        ("", "2113", "invalid"),
        ("-n 3", "Solution does not exist", "right"),
        ("-n 6", "No solution", "missing"),
        ("--one", "92", "unknown"),
        ("-n 30", "12345678", "unknown"),
        ("", "0", "unknown"),
        ("", "", "unknown"),
        (
            "",
            "Traceback (most recent call last):\n  File \"q.py\", line 12, in solve\nIndexError: list index out of range",
            "unknown",
        ),
        ("", "Placing a queen at (0, 0)\nPlacing a queen at (2, 1)", "unknown"),
        ("", ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q", "invalid"),
    ] {
        assert_eq!(outcome(flags, text), expected, "{flags}\n{text}");
    }
}

#[test]
fn a_record_says_which_board_and_which_queens_and_its_link_shows_them() {
    let row = check("", "Mine:\n1 3 0 2\n\n2 0 1 3\n");
    let expected = json!({
        "file": "-", "verdict": "wrong", "fault": "invalid", "size": 4, "boards": 2, "valid": 1, "missing": 1, "line": 4, "step": null,
        "message": "Board 2, on line 4, is no solution: the queens on (0, 1) and (1, 2) attack each other along a diagonal.",
        "link": "?size=4&position=a3,b2,c4,d1&edit", "notes": [], "suspects": [],
    });
    assert_eq!(row, expected);
    assert_eq!(
        run(&format!("show --link {}", row["link"].as_str().unwrap())).out.replace('*', "-"),
        "- - + -\n+ - - -\n- + - -\n- - - +\n"
    );
}

#[test]
fn one_file_gets_the_solutions_that_it_lacks() {
    let routes = include_str!("../reference/routes-8.txt");
    let report = run_with_input("check -", routes.split_once('\n').unwrap().1).out;
    assert!(report.starts_with("Wrong. It has 91 solutions, but 8 × 8 has 92."), "{report}");
    assert!(report.contains("(0, 0) (4, 1) (7, 2) (5, 3) (2, 4) (6, 5) (1, 6) (3, 7)"), "{report}");
    let large = run("solve -n 30 --strategy mrv --limit 2").out;
    assert_eq!(
        (outcome("--all", &large), &check("--all", &large)["missing"]),
        ("missing".into(), &Value::Null)
    );
}

#[test]
fn a_file_that_cannot_be_read_is_one_row_and_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("=1+1,x"), "2413").unwrap();
    fs::write(folder.path().join("binary"), b"\x7fELF\x02\x01\0\0\0\0 2413").unwrap();
    fs::File::create(folder.path().join("huge")).unwrap().set_len(300 << 20).unwrap();
    fs::create_dir(folder.path().join("folder")).unwrap();
    let check = |format| {
        finish(
            command(&format!("check binary huge folder absent =1+1,x --format {format}"))
                .current_dir(&folder),
            "",
        )
    };
    let run = check("csv");
    let expected = "file,verdict,fault,size,boards,valid,missing,line,step,message,link,notes,suspects
binary,unknown,,,,,,,,binary is not a text file in UTF-8.,,,
huge,unknown,,,,,,,,\"huge is over 256 MiB, which is too long to read.\",,,
folder,unknown,,,,,,,,\"It is a folder, and nothing is run without --run.\",,,
absent,unknown,,,,,,,,Cannot read absent: there is no such file.,,,
\"'=1+1,x\",right,,4,1,1,,,,The board is a solution of 4 × 4.,\"?size=4&position=a2,b4,c1,d3&edit\",,
";
    assert_eq!((run.status, run.out.as_str()), (1, expected));
    assert!(check("text").out.ends_with("5 files: 1 right, 0 wrong, 4 unknown\n"));
}

#[test]
fn a_list_of_four_that_stops_short_is_not_passed_over() {
    assert_eq!(outcome("", "1 3 0 2\n2 0 3\n"), "incomplete");
    assert_eq!(outcome("", "1 3 0 2\n\n2 0 3\n"), "incomplete");
}

#[test]
fn a_misshapen_board_is_named_by_its_number_and_in_its_own_terms() {
    let row = check("", r#"[[".Q..","...Q","Q...","..Q."],["..Q..","Q....","...Q.",".Q..."]]"#);
    assert_eq!(row["message"], "Board 2, on line 1, is no solution: it has 4 rows of 5 squares.");
}

#[test]
fn a_size_that_was_only_assumed_is_a_note_and_no_size() {
    let row = check("", "Solutions: 92");
    assert_eq!((&row["verdict"], &row["size"]), (&json!("right"), &Value::Null));
    assert_eq!(row["notes"], json!(["It names no size, so it was judged on 8 × 8. -n sets one."]));
}

#[test]
fn bad_usage_is_status_2() {
    for arguments in ["check", "check --one --all x", "check -n 0 x", "check --position a1,h8 x", "check - -"]
    {
        assert_eq!(run(arguments).status, 2, "{arguments}");
    }
}

#[test]
fn sixteen_boards_of_sixteen_squares_are_not_one_large_board() {
    let wrong = r#"["Q...", ".Q..", "..Q.", "...Q"]"#;
    let text = format!(r#"[{}, [".Q..", "...Q", "Q...", "..Q."]]"#, [wrong; 19].join(", "));
    let row = check("-n 4", &text);
    assert_eq!((&row["boards"], &row["valid"]), (&json!(20), &json!(1)));
}

/// Writes the log of a search that tests only for these attacks before it places a queen. Returns its count.
fn log_of(is_tested: fn(i32, i32) -> bool, queens: &mut Vec<i32>, log: &mut String) -> usize {
    let row = queens.len() as i32;
    let mut count = usize::from(row == 5);
    for column in (0..5).filter(|_| row < 5) {
        if !queens.iter().zip(0..).any(|(other, above)| is_tested(other - column, row - above)) {
            *log += &format!("place {row} {column}\n");
            queens.push(column);
            count += log_of(is_tested, queens, log);
            queens.pop();
        }
    }
    count
}

#[test]
fn a_log_that_fills_clashing_boards_is_right_only_if_its_answer_is() {
    let verdict = |is_tested, answer: &dyn Fn(usize) -> String| {
        let mut log = String::new();
        let count = log_of(is_tested, &mut Vec::new(), &mut log);
        let out = crate::program::run_with_input("check --format json -", &(log + &answer(count))).out;
        let row = serde_json::from_str::<serde_json::Value>(&out).unwrap()[0].clone();
        row["fault"].as_str().or(row["verdict"].as_str()).unwrap().to_owned()
    };
    let its_count = |count| format!("Found {count} solutions\n");
    let silence = |_| String::new();
    assert_eq!(verdict(|across, down| across == 0 || across.abs() == down, &silence), "right");
    assert_eq!(verdict(|across, down| across == 0 || across == down, &its_count), "attacked");
    assert_eq!(verdict(|across, down| across == 0 || across == down, &silence), "unknown");
    assert_eq!(verdict(|across, _| across == 0, &|_| "Found 10 solutions\n".into()), "right");
}
