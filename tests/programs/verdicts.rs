//! Right programs are called right, and each fault is found at its step.

use std::{fs, path::PathBuf};

use serde_json::{Value, json};

use crate::{Folder, check, correct, project, queens};

fn files_in(folder: &str, endings: &[&str]) -> Vec<PathBuf> {
    let paths = fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> =
        paths.filter(|path| endings.iter().any(|ending| path.extension().unwrap() == *ending)).collect();
    paths.sort();
    paths
}

/// Checks each file separately, since they answer different tasks and must not be treated as one class.
fn check_separately(files: &[PathBuf]) -> Vec<Value> {
    files.chunks(1).flat_map(|file| check(&[], file)).collect()
}

#[test]
fn every_correct_program_is_right() {
    let programs = files_in("tests/programs/correct", &["py", "java", "c", "cpp", "js"]);
    assert!(programs.len() >= 55);
    let listing = |name| project(&format!("assets/listings/{name}.py"));
    let listings =
        ["backtrack", "mark", "forward_check", "mrv", "ac3", "permutations", "min_conflicts", "hill_climb"];
    let rows = check_separately(&[programs, listings.map(listing).into()].concat()).into_iter();
    let others: Vec<Value> = rows.filter(|row| row["verdict"] != "right" || row["size"] != 8).collect();
    assert_eq!(others, [] as [Value; 0]);
}

#[test]
fn the_board_that_is_found_reaches_true_solutions() {
    let solutions = String::from_utf8(queens(&["solve", "-n", "5"]).output().unwrap().stdout).unwrap();
    let squares = |route: &str| {
        let mut squares: Vec<String> = route.split('(').skip(1).map(str::to_owned).collect();
        squares.sort();
        squares
    };
    let solutions: Vec<_> = solutions.lines().map(squares).collect();
    let folder = Folder::new();
    for program in files_in("tests/programs/correct", &["py"]) {
        let routes = folder.0.path().join("routes.txt");
        let output =
            queens(&["export", "-n", "5", "--of"]).arg(&program).arg("-o").arg(&routes).output().unwrap();
        assert!(output.status.success(), "{program:?}: {output:?}");
        let found: Vec<_> = fs::read_to_string(&routes).unwrap().lines().map(squares).collect();
        assert!(
            !found.is_empty() && found.iter().all(|route| solutions.contains(route)),
            "{program:?}: {found:?}"
        );
    }
}

#[test]
fn each_fault_is_found_at_its_step_and_the_changed_line_is_the_first_suspect() {
    let folder = Folder::new();
    let table = fs::read_to_string(project("tests/programs/faults.tsv")).unwrap();
    let faults: Vec<Vec<&str>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(faults.len() >= 30);
    let source = |fault: &Vec<&str>| {
        assert!(correct(fault[0]).contains(fault[1]), "{fault:?}");
        correct(fault[0]).replacen(fault[1], fault[2], 1)
    };
    let files: Vec<_> = faults
        .iter()
        .zip(1..)
        .map(|(fault, number)| folder.file(&format!("{number}{}", fault[0]), &source(fault)))
        .collect();
    let mut missed = Vec::new();
    for (fault, row) in faults.iter().zip(check_separately(&files)) {
        let line = row["line"]
            .as_u64()
            .map_or(String::new(), |line| source(fault).lines().nth(line as usize - 1).unwrap().to_owned());
        let found = [
            row["fault"].as_str().unwrap_or("none").to_owned(),
            row["size"].to_string(),
            row["step"].to_string(),
        ];
        let text = correct(fault[0]);
        let changed_line = text[..text.find(fault[1]).unwrap()].matches('\n').count() + 1;
        if found != fault[3..6] || !line.contains(fault[6]) || row["suspects"][0] != changed_line {
            missed.push(format!("{fault:?}: {row}"));
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn the_examples_are_what_they_say() {
    let rows = check_separately(&files_in("assets/examples", &["py"]));
    let outcomes: Vec<&str> =
        rows.iter().map(|row| row["fault"].as_str().or(row["verdict"].as_str()).unwrap()).collect();
    assert_eq!(outcomes, ["attacked", "not-removed", "skipped", "aliased", "right", "right", "right"]);
    let suspects: Vec<&Value> = rows.iter().map(|row| &row["suspects"][0]).take(4).collect();
    assert_eq!(suspects, [7, 20, 12, 10]);
    assert_eq!(
        rows[0]["message"],
        "Line 18 kept a queen on row 1, column 1, which the queen on row 0, column 0 attacks. Your test missed this diagonal."
    );
}

#[test]
fn a_textbook_program_takes_the_steps_of_the_built_in_search() {
    let events = |arguments: &[&str], program: Option<&str>| {
        let mut command = queens(&[&["trace", "-n", "6", "--format", "jsonl"], arguments].concat());
        command.args(program.map(|name| project("tests/programs/correct").join(name)));
        let lines = String::from_utf8(command.output().unwrap().stdout).unwrap();
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>()
    };
    let moves = |events: &[Value]| -> Vec<Value> {
        events.iter().map(|event| json!([event["event"], event["x"], event["y"]])).collect()
    };
    let built_in = moves(&events(&["--strategy", "mark"], None));
    assert_eq!(built_in.len(), 308);
    for name in [
        "grid_input_all.py",
        "list_passes_copies.py",
        "pairs_list.py",
        "masks_bits.py",
        "GridScanner.java",
        "MasksJudge.java",
        "PairsObjects.java",
        "grid_fields.js",
        "list_judge.js",
    ] {
        assert_eq!(moves(&events(&["--of"], Some(name))), built_in, "{name}");
    }
    let second = &events(&["--of"], Some("list_resets.py"))[1];
    assert_eq!(
        (&second["line"], &second["stack"]),
        (&json!(19), &json!(["solve(row = 0)", "solve(row = 1)"]))
    );
}

#[test]
fn what_was_assumed_can_be_changed() {
    let folder = Folder::new();
    let outcome = |flags: &[&str], text: &str| {
        let row = check(flags, &[folder.file("student.py", text)]).remove(0);
        format!("{} {} {} {}", row["verdict"], row["size"], row["message"], row["notes"])
    };
    let first_only = correct("grid_flags.py");
    assert!(outcome(&["--all"], &first_only).starts_with(r#""wrong" 4"#));
    assert!(outcome(&["--one", "-n", "9"], &first_only).starts_with(r#""right" 9"#));
    assert!(outcome(&["--all", "--board", "nothing"], &first_only).contains("these may: board"));
    let unstarted = correct("list_appends.py").replace("solve(int(sys.argv[1]), [])", "");
    assert!(outcome(&[], &unstarted).contains("Nothing in it starts a search"));
    assert!(outcome(&["--call", "solve(n, [])"], &unstarted).starts_with(r#""right" 8"#));
    assert!(outcome(&["--call", "solve(5, [])"], &unstarted).starts_with(r#""right" 5"#));
    assert!(outcome(&["--call", "solve(("], &unstarted).starts_with(r#""unknown""#));
    // It works only at the size that it was written for, which is not a fault.
    let only_eight = correct("list_resets.py") + "last = results[91]\n";
    assert!(outcome(&[], &only_eight).starts_with(r#""unknown" 4"#));
    assert!(outcome(&["-n", "8"], &only_eight).starts_with(r#""right" 8"#));
}

#[test]
fn a_program_that_cannot_be_started_plainly_asks_for_the_call() {
    let judged = check(&[], &[project("tests/programs/correct/grid_judge_count.py")]).remove(0);
    assert!(judged["notes"].to_string().contains("It was started by Solution()."), "{judged}");
    let calls = [
        (
            "ListNoMain.java",
            "{ ListNoMain solver = new ListNoMain(n); solver.fill(0); return solver.getQueens(); }",
        ),
        ("list_attribute.py", "[puzzle := Puzzle(n), puzzle.solve()][0].answers"),
        ("grid_several_calls.py", "n_queens(n)"),
    ];
    for (name, call) in calls {
        let path = [project("tests/programs/needs_call").join(name)];
        let unstarted = check(&[], &path).remove(0);
        assert!(
            unstarted["verdict"] == "unknown" && unstarted["message"].to_string().contains("--call"),
            "{unstarted}"
        );
        assert_eq!(check(&["--call", call], &path)[0]["verdict"], "right", "{name}");
    }
    let bare =
        check(&["--call", "fill(1)"], &[project("tests/programs/needs_call/ListNoMain.java")]).remove(0);
    assert!(bare["message"].as_str().unwrap().contains("has to name its class"), "{bare}");
}

#[test]
fn a_report_says_what_was_assumed_and_marks_an_untried_square() {
    let output = queens(&["check", "--run"]).arg(project("assets/examples/bug_3.py")).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(
        text.contains("was changed in a copy") && text.contains("is its variable “") && text.contains("[.]"),
        "{text}"
    );
}

/// This program is not among the correct samples: its last queen is in no variable, and so never reaches the recorded
/// board.
#[test]
fn boards_that_are_printed_on_the_way_are_not_taken_for_the_answer() {
    let program = fs::read_to_string(project("tests/programs/shows_its_parts.py")).unwrap();
    let folder = Folder::new();
    let one_by_one = program
        .replace("print(list(endings(8)))", "for board in endings(8):\n    print(board)\nprint('end')");
    let rows = check(&[], &[folder.file("whole.py", &program), folder.file("mingled.py", &one_by_one)]);
    assert_eq!(rows.len(), 2);
    for row in rows {
        assert_eq!(json!([row["verdict"], row["size"], row["boards"]]), json!(["right", 8, 92]), "{row}");
    }
}

#[test]
fn an_overloaded_entry_point_is_not_part_of_the_recursion() {
    let faulty = correct("ListOverloads.java").replace(" || across == row - above", "");
    let folder = Folder::new();
    let row = check(&[], &[folder.file("ListOverloads.java", &faulty)]).remove(0);
    assert!(
        row["message"].as_str().unwrap().contains("row 1, column 1, which the queen on row 0, column 0"),
        "{row}"
    );
}

#[test]
fn a_wrong_guess_at_the_size_is_dropped_and_a_count_needs_no_english() {
    let folder = Folder::new();
    let hidden = correct("list_from_one_unnamed.py").replace("range(1, 9)", "[k for k in range(9) if k]");
    let hidden =
        hidden.replace("range(8)", "range(9 - 1)").replace("print(columns)", "print(columns), exit()");
    let counted = correct("list_from_one_unnamed.py").replace("print(columns)", "seen[0] += 1");
    let counted = format!("seen = [0]\n{counted}print('Ratkaisuja:', seen[0])\n");
    let rows = check(&[], &[folder.file("hidden.py", &hidden), folder.file("counted.py", &counted)]);
    assert_eq!(
        json!([rows[0]["verdict"], rows[0]["size"], rows[0]["valid"]]),
        json!(["right", 8, 1]),
        "{}",
        rows[0]
    );
    assert!(rows[0]["notes"].to_string().contains("changing its size did not work"), "{}", rows[0]);
    assert_eq!(json!([rows[1]["verdict"], rows[1]["size"]]), json!(["right", 8]), "{}", rows[1]);
}

#[test]
fn the_size_is_not_taken_for_the_last_index_that_is_written_more_often() {
    let source = "\
used, rising, falling, queens = [0] * 8, [0] * 15, [0] * 15, [0] * 8
def place(row):
    for column in range(len(used)):
        if not (used[column] or rising[row + column] or falling[row - column + 7]):
            queens[row] = column
            used[column] = rising[row + column] = falling[row - column + 7] = 1
            print(queens) if row == 7 else place(row + 1)
            used[column] = rising[row + column] = falling[row - column + 7] = 0
place(0)
";
    let folder = Folder::new();
    let row = check(&[], &[folder.file("sevens.py", source)]).remove(0);
    assert!(row["message"].as_str().unwrap().contains("right at N = 4, 5, 6 and 7 too"), "{row}");
}

#[test]
fn an_attacked_queen_in_column_zero_is_not_hidden_by_counting_from_one() {
    let source = "\
def safe(b, row, col):
    left = zip(range(row, -1, -1), range(col, 0, -1))
    right = zip(range(row, -1, -1), range(col, n))
    return not any(b[i][j] for i, j in [*left, *right]) and not any(line[col] for line in b)
def solve(b, row):
    if row == n: return True
    for col in range(n):
        if safe(b, row, col):
            b[row][col] = 1
            if solve(b, row + 1): return True
            b[row][col] = 0
    return False
n = int(input())
b = [[0] * n for _ in range(n)]
solve(b, 0)
for line in b: print(*line)
";
    let folder = Folder::new();
    let row = check(&["-n", "6"], &[folder.file("grid.py", source)]).remove(0);
    assert_eq!(json!([row["fault"], row["step"], row["suspects"]]), json!(["attacked", 2, [2]]), "{row}");
}

#[test]
fn an_unclosed_bracket_is_an_error_and_does_not_hide_the_start() {
    let folder = Folder::new();
    let files = [
        folder.file("a.js", "function solve(q) {\n  q.push(1;\n}\nsolve([]);\n"),
        folder.file("b.c", "void solve(int q) {\n  if (q) {\n}\nint main() { solve(0); }\n"),
    ];
    for row in check(&[], &files) {
        assert_eq!(json!([row["verdict"], row["fault"]]), json!(["wrong", "crash"]), "{row}");
    }
}
