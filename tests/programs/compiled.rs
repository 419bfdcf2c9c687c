//! C and C++ play on the board unchanged, under GCC and Clang.

use std::{env, fs, path::PathBuf};

use serde_json::{Value, json};

use crate::{Folder, check, correct, project, queens, trace};

/// A `PATH` on which `cc` and `c++` are these compilers.
#[cfg(unix)]
fn path_with(folder: &Folder, compilers: [&str; 2]) -> std::ffi::OsString {
    for (name, compiler) in ["cc", "c++"].into_iter().zip(compilers) {
        let installed = which::which(compiler).unwrap_or_else(|_| panic!("{compiler} is not installed"));
        std::os::unix::fs::symlink(installed, folder.0.path().join(name)).unwrap();
    }
    let earlier_path = env::var_os("PATH").unwrap();
    env::join_paths([folder.0.path().to_owned()].into_iter().chain(env::split_paths(&earlier_path))).unwrap()
}

#[test]
#[cfg(unix)]
fn each_program_places_the_queens_of_the_built_in_search_under_both_compilers() {
    let placements = |steps: &[Value]| -> Vec<Value> {
        steps
            .iter()
            .filter(|step| step["event"] == "place")
            .map(|step| json!([step["x"], step["y"]]))
            .collect()
    };
    let built_in = placements(&trace(queens(&["trace", "-n", "5"])));
    let files = fs::read_dir(project("tests/programs/correct")).unwrap().map(|entry| entry.unwrap().path());
    let programs: Vec<PathBuf> = files
        .filter(|path| path.extension().is_some_and(|ending| ending == "c" || ending == "cpp"))
        .collect();
    assert!(programs.len() >= 10);
    for compilers in [["gcc", "g++"], ["clang", "clang++"]] {
        let folder = Folder::new();
        let path = path_with(&folder, compilers);
        for program in &programs {
            let mut command = queens(&["trace", "-n", "5", "--of"]);
            command.arg(program).env("PATH", &path);
            let steps = trace(command);
            let stops_at_first_solution = program.ends_with("grid_literal.c");
            let expected = if stops_at_first_solution { &built_in[..5] } else { &built_in };
            assert_eq!(placements(&steps), expected, "{program:?} with {compilers:?}");
            assert!(
                steps[1]["line"].is_u64() && steps[1]["stack"].as_array().unwrap().len() >= 2,
                "{program:?}"
            );
        }
    }
}

#[test]
#[cfg(unix)]
fn the_line_to_change_is_proved_under_clang_too() {
    let folder = Folder::new();
    let faulty = correct("grid_vla.cpp").replace("int total = 0;", "int total = 1;");
    let mut command = queens(&["check", "--run", "--format", "json"]);
    command.arg(folder.file("student.cpp", &faulty)).env("PATH", path_with(&folder, ["clang", "clang++"]));
    assert_eq!(crate::rows(command)[0]["suspects"][0], 13);
}

#[test]
fn an_index_past_the_end_is_named_even_if_the_answer_is_right() {
    let folder = Folder::new();
    let cases = [
        (
            "global.c",
            correct("grid_and_flags.c")
                .replace("    solve(0);", "    volatile char spare = board[0][N];\n    solve(0);"),
            "Line 32 used “board[0][6]”, but “board[0]” has 6 items.",
        ),
        (
            "allocated.c",
            correct("pairs_structs.c")
                .replace("    free(queens);", "    volatile int spare = queens[n].row;"),
            "Line 28 used “queens[6]”, but “queens” has 6 items.",
        ),
        (
            "vector.cpp",
            correct("grid_by_value.cpp").replace(
                "        cout << '\\n';",
                "        volatile char spare = board[0][N + 1];\n        cout << '\\n';",
            ),
            "Line 19 used “board[0][7]”, but “board[0]” has 6 items.",
        ),
    ];
    for (name, text, note) in cases {
        let row = check(&["-n", "6"], &[folder.file(name, &text)]).remove(0);
        assert!(row["verdict"] == "right" && row["notes"][0].as_str().unwrap().starts_with(note), "{row}");
    }
}

#[test]
fn a_crash_and_an_endless_recursion_have_their_lines() {
    let folder = Folder::new();
    let outcome = |text: String| {
        let row = check(&[], &[folder.file("student.c", &text)]).remove(0);
        json!([row["fault"], row["line"]])
    };
    let program = correct("pairs_structs.c");
    assert_eq!(
        outcome(program.replace("    free(queens);", "    *(volatile int *)0 = 1;")),
        json!(["crash", 28])
    );
    assert_eq!(
        outcome(program.replace("queens, placed + 1, n)", "queens, placed, n)")),
        json!(["endless", 18])
    );
}
