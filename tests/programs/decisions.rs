//! A report names the decision behind the wrong step, with the program's own values, and never the change.

use crate::{Folder, correct, queens};

/// The last paragraph of the report on a correct program with one text replaced.
fn explanation(name: &str, text: &str, replacement: &str) -> String {
    assert!(correct(name).contains(text), "{name} lacks {text}");
    let folder = Folder::new();
    let faulty = folder.file(name, &correct(name).replacen(text, replacement, 1));
    let report = String::from_utf8(queens(&["check", "--run"]).arg(faulty).output().unwrap().stdout).unwrap();
    let is_change_hidden = text.len() < 8 || replacement.contains(text) || !report.contains(text);
    assert!(is_change_hidden, "{report}");
    report.trim_end().lines().last().unwrap().to_owned()
}

#[test]
fn each_kind_of_fault_has_its_decision() {
    let cases = [
        (
            "list_resets.py",
            "abs(queens[r] - col) ==",
            "queens[r] - col ==",
            "The test looked at the queen on row 0, column 0, and called the square safe. On line 8, “queens[r] == col” was “0 == 1”, which is false. \
             On line 8, “queens[r] - col == row - r” was “-1 == 1”, which is false. Look at line 8",
        ),
        (
            "grid_input_all.py",
            "while i >= 0 and j >= 0:",
            "while i > 0 and j > 0:",
            "The test called the square safe, and never looked at the queen on row 0, column 0. Look at line 6",
        ),
        (
            "grid_and_flags.c",
            " || rising[row + col]",
            "",
            "The test called the square safe. On line 22, “column[col]” was “column[1]”, which is false. \
             On line 22, “falling[row - col + N]” was “falling[5]”, which is false. Look at line 22",
        ),
        (
            "grid_judge_sets.py",
            "up.remove(r + c)",
            "pass",
            "The test called that square unsafe. On line 12, “r + c in up” was “3 in up”, which is true. \
             Line 15 marks “up”, and no line undoes that. Look at line 20",
        ),
        (
            "grid_input_all.py",
            "for col in range(n):",
            "for col in range(n - 1):",
            "The loop on line 22 went through 0, 1 and 2, and did not reach 3. Look at line 22",
        ),
        (
            "grid_input_all.py",
            "if row == n:",
            "if row == n - 1:",
            "The base case decides when the board is full. On line 19, “row == n - 1” was “3 == 3”, which is true. \
             Look at line 19",
        ),
        (
            "ListArgument.java",
            "int col = 0;",
            "int col = 1;",
            "The loop on line 18 went through 1, 2 and 3, and did not reach 0. Look at line 18",
        ),
        (
            "pairs_structs.c",
            "int total = 0;",
            "int total = 1;",
            "The search itself reached 2 different solutions, which is not the count that line 27 gives. Look at line 10",
        ),
        (
            "grid_and_flags.c",
            "board[row][col] == 'Q' ?",
            "board[row][row] == 'Q' ?",
            "The search itself reached 2 different solutions, which is not what lines 10 and 11 print. Look at line 10",
        ),
    ];
    for (name, text, replacement, expected) in cases {
        let explanation = explanation(name, text, replacement);
        assert!(explanation.starts_with(expected), "{name}: {explanation}");
    }
}

#[test]
fn a_crash_is_traced_to_the_wrong_step_before_it() {
    let folder = Folder::new();
    let faulty = folder.file("student.py", &correct("grid_judge_sets.py").replace(" or r - c in down", ""));
    let row = crate::check(&[], &[faulty]).remove(0);
    let message = row["message"].as_str().unwrap();
    assert!(
        message.starts_with("Line 17 kept a queen") && message.ends_with("Line 21 raised KeyError: 0."),
        "{row}"
    );
}

#[test]
fn a_crash_is_not_blamed_on_a_search_that_tests_only_full_boards() {
    let folder = Folder::new();
    let faulty = folder.file("student.py", &(correct("permutation_swaps.py") + "prnt(1)\n"));
    assert_eq!(crate::check(&[], &[faulty])[0]["fault"], "crash");
}

#[test]
fn a_class_has_its_verdicts_first_and_then_its_suspects() {
    let folder = Folder::new();
    let program = correct("list_appends.py");
    let files = [folder.file("a.py", &program.replace("cols.pop()", "pass")), folder.file("b.py", &program)];
    let output =
        queens(&["check", "--run", "a.py", "b.py"]).current_dir(files[0].parent().unwrap()).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(
        text.find("b.py  right") < text.find("a.py  Look at line 12") && text.contains("b.py  right"),
        "{text}"
    );
}

#[test]
fn a_queen_that_is_never_cleared_comes_off_when_her_call_returns() {
    let folder = Folder::new();
    let program = correct("list_resets.py").replace("queens[row] = -1", "pass");
    assert_ne!(program, correct("list_resets.py"));
    let mut command = queens(&["trace", "-n", "5", "--of"]);
    command.arg(folder.file("student.py", &program));
    let mut stack_by_row = std::collections::HashMap::new();
    for step in crate::trace(command) {
        if step["event"] == "place" {
            stack_by_row.insert(step["y"].as_u64(), step["stack"].clone());
        } else if step["event"] == "remove" {
            assert_eq!(step["stack"], stack_by_row[&step["y"].as_u64()], "{step}");
        }
    }
}

#[test]
fn an_unknown_program_has_only_the_suspects_that_an_edit_proves() {
    let program = "\
def solve(n, cols):
    if len(cols) == n + 1:
        return cols
    for col in range(n):
        if all(c != col and abs(c - col) != len(cols) - r for r, c in enumerate(cols)):
            if found := solve(n, cols + [col]):
                return found

print(solve(int(input()), []) or 'oh dear')
";
    let folder = Folder::new();
    let unreadable = program
        .replace("n + 1", "n")
        .replace("print(solve(int(input()), [])", "solve(int(input()), [])\nprint(0");
    for (text, suspects) in [(program, vec![2]), (&unreadable, vec![])] {
        let row = crate::check(&[], &[folder.file("student.py", text)]).remove(0);
        assert_eq!((&row["verdict"], &row["suspects"]), (&"unknown".into(), &suspects.into()), "{row}");
    }
}

#[test]
fn a_square_that_is_passed_over_is_the_first_wrong_step() {
    let folder = Folder::new();
    let upwards = correct("list_resets.py").replace("for col in range(N)", "for col in range(1, N)");
    let row = crate::check(&[], &[folder.file("student.py", &upwards)]).remove(0);
    assert!(
        row["step"] == 1 && row["message"].as_str().unwrap().contains("went past it, to row 0, column 1"),
        "{row}"
    );
    // A search from the other end may still come to the square.
    let downwards =
        correct("list_resets.py").replace("for col in range(N)", "for col in range(N - 1, 0, -1)");
    let row = crate::check(&[], &[folder.file("student.py", &downwards)]).remove(0);
    assert!(row["step"] != 1 && row["message"].as_str().unwrap().contains("was not tried"), "{row}");
}
