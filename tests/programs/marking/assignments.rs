//! What an assignment can ask for.

use super::{Desk, right_program};
use crate::correct;

const READS_BOARD: &str = "\
import sys
rows = sys.stdin.read().split()
n = len(rows)


def count(cols):
    if len(cols) == n:
        return 1
    total = 0
    for col in range(n):
        if rows[len(cols)][col] == '*':
            continue
        if all(c != col and abs(c - col) != len(cols) - r for r, c in enumerate(cols)):
            cols.append(col)
            total += count(cols)
            cols.pop()
    return total


print(count([]))
";

/// The verdicts of each program's tests.
fn verdicts(desk: &Desk, assignment: &str, programs: &[(&str, String)]) -> Vec<String> {
    desk.write("a.toml", assignment);
    for (name, text) in programs {
        desk.write(&format!("class/{name}"), text);
    }
    desk.mark("class --assignment a.toml");
    desk.columns("out/marks.csv", &["id", "tests"])
}

fn listing_with_count(listing: &str) -> String {
    let collects = right_program()
        .replace("import sys", "import sys\nfound = []")
        .replace("print(cols)", "found.append([c + 1 for c in cols])");
    format!("{collects}for board in {listing}:\n    print(*board)\nprint(len(found))\n")
}

#[test]
fn each_task_wants_its_own_parts() {
    let tests = ["task = 'one'", "task = 'all'", "task = 'unique'", "task = 'count'", "first = 3"];
    let assignment: String = tests.iter().map(|keys| format!("[[test]]\nsize = 7\n{keys}\n")).collect();
    let programs = [
        ("all.py", right_program()),
        ("all_and_count.py", listing_with_count("found")),
        ("count.py", listing_with_count("[]")),
        ("first.py", listing_with_count("found[:3]")),
        ("last.py", listing_with_count("found[-3:]")),
        ("swapped.py", listing_with_count("found[2::-1]")),
    ];
    assert_eq!(
        verdicts(&Desk::new(), &assignment, &programs),
        [
            "all|right right wrong unknown wrong",
            "all_and_count|right right wrong right wrong",
            "count|unknown unknown wrong right unknown",
            "first|right wrong wrong right right",
            "last|right wrong wrong right wrong",
            "swapped|right wrong wrong right wrong",
        ]
    );
}

#[test]
fn an_input_file_is_given_to_the_program_and_read_as_the_puzzle() {
    let desk = Desk::new();
    desk.write(
        "reserved.txt",
        "........\r\n........\r\n..*.....\r\n........\r\n........\r\n.....**.\r\n...*....\r\n........",
    );
    let programs = [
        ("ignores.py", READS_BOARD.replace("== '*'", "== '#'")),
        ("keeps_off.py", READS_BOARD.to_owned()),
        ("reads_nothing.py", right_program()),
    ];
    let assignment = "task = 'count'\n[[test]]\ninput = 'reserved.txt'\npoints = 3\n";
    assert_eq!(
        verdicts(&desk, assignment, &programs),
        ["ignores|wrong", "keeps_off|right", "reads_nothing|unknown"]
    );
    assert!(desk.page("ignores").contains("<svg") && !desk.page("keeps_off").contains("<svg"));
    assert!(desk.page("keeps_off").contains("has 65 solutions"));
    assert!(desk.row("ignores")["message"].contains("which is blocked"), "{:?}", desk.row("ignores"));
    assert!(desk.row("reads_nothing")["message"].contains("reads no input"));
}

#[test]
fn each_size_earns_its_own_points() {
    let desk = Desk::new();
    let programs = [
        ("fixed.py", right_program().replace("int(sys.argv[1])", "len('abcdef')")),
        ("half.py", right_program().replace("in range(n):", "in range(not cols, n):")),
        ("hard_coded.c", correct("grid_and_flags.c")),
        ("syntax.py", right_program().replace("cols.pop()", "cols.pop(")),
    ];
    let assignment = "task = 'all'\n[[test]]\nsize = 5\n[[test]]\nsize = 6\npoints = 2.5\n";
    assert_eq!(
        verdicts(&desk, assignment, &programs),
        ["fixed|unknown right", "half|wrong right", "hard_coded|right right", "syntax|wrong wrong"]
    );
    assert_eq!(
        desk.columns("out/marks.csv", &["score", "max_score", "review"]),
        ["2.5|3.5|yes", "2.5|3.5|", "3.5|3.5|", "0|3.5|"]
    );
}

#[test]
fn a_command_runs_another_language_and_its_boards_are_replayed() {
    let desk = Desk::new();
    let programs = [("a.sh", "echo '[1, 3, 0, 2]'\necho '[2, 0, 3, 1]'\n".to_owned())];
    assert_eq!(
        verdicts(&desk, "task = 'all'\ncommand = 'sh {}'\n[[test]]\nsize = 4\n", &programs),
        ["a|right"]
    );
    assert!(desk.page("a").contains("Replay your run"));
}

#[test]
fn a_mistake_is_named_with_its_line_before_anything_runs() {
    let desk = Desk::new();
    desk.write("class/a.py", right_program());
    desk.write("words.txt", "no board here");
    for (assignment, expected) in [
        ("task = \"every\"", "line 1: “every” is not a task"),
        ("task = all", "line 1: "),
        ("\u{feff}task = 'all'\r\n[[test]]\r\nsise = 4", "line 3: unknown field `sise`"),
        ("[[test]]\nsize = 4\n\n[[test]]\npoints = 2", "line 4: a test needs a size or an input"),
        ("[[test]]\nsize = 0", "line 2: "),
        ("[[test]]\nsize = '4'", "line 2: "),
        ("[[test]]\nsize = 4\npoints = -1", "line 3: points must be"),
        ("[[test]]\nsize = 4\npoints = 0", "line 1: no test has any points"),
        ("task = 'one'\nfirst = 3", "line 2: first goes only with"),
        ("task = 'all'\n[[test]]\ninput = 'absent.txt'", "line 3: "),
        ("task = 'all'\n[[test]]\ninput = 'words.txt'", "line 3: words.txt could not be read as a puzzle"),
        ("task = 'all'\n[[test]]\ninput = 'words.txt'\nsize = 4\nblock = 'h8'", "line 5: "),
        ("task = 'count'\n[[test]]\nsize = 40", "line 2: the solutions of this 40 × 40 puzzle are too many"),
    ] {
        desk.write("a.toml", assignment);
        let error = desk.error("class --assignment a.toml --output out");
        assert!(error.contains(&format!("a.toml, {expected}")), "{assignment}: {error}");
    }
    assert!(!desk.path("out").exists());
}

#[test]
fn a_java_program_is_built_for_each_size_and_recorded() {
    let desk = Desk::new();
    let program = correct("GridEights.java");
    let programs = [
        ("broken.java", program.replacen(';', "", 1)),
        ("right.java", format!("package homework; {program}")),
    ];
    let assignment = "[[test]]\nsize = 6\n[[test]]\nsize = 8\n";
    assert_eq!(verdicts(&desk, assignment, &programs), ["broken|wrong wrong", "right|right right"]);
    assert!(desk.row("right")["notes"].contains("The board is its variable"), "{:?}", desk.row("right"));
}

#[test]
fn an_answer_that_is_written_in_the_source_needs_a_person() {
    let table = "n = int(input())\nfor board in [{5: [0, 2, 4, 1, 3], 7: [0, 2, 4, 6, 1, 3, 5]}[n]]:\n    print(board)\n";
    let two_sizes = "[[test]]\nsize = 5\n[[test]]\nsize = 7\n";
    assert_eq!(
        verdicts(&Desk::new(), &format!("task = 'one'\n{two_sizes}"), &[("a.py", table.into())]),
        ["a|unknown unknown"]
    );
    let programs = [
        ("miscount.py", listing_with_count("found[:3]").replace("len(found)", "len(found) + 1")),
        (
            "table.py",
            listing_with_count("found[:3]").replace("len(found)", "{5: 10, 7: 40}[int(sys.argv[1])]"),
        ),
    ];
    assert_eq!(
        verdicts(&Desk::new(), &format!("first = 3\n{two_sizes}"), &programs),
        ["miscount|wrong wrong", "table|unknown unknown"]
    );
}

#[test]
fn a_trial_on_a_small_board_costs_no_points() {
    let programs = [(
        "demo.py",
        right_program()
            .replace("solve(int(", "print('N = 4')\nsolve(4, [])\nprint('N =', sys.argv[1])\nsolve(int("),
    )];
    let tests = verdicts(&Desk::new(), "task = 'all'\n[[test]]\nsize = 4\n[[test]]\nsize = 6\n", &programs);
    assert!(tests[0].ends_with(" right") && !tests[0].contains("wrong"), "{tests:?}");
}

#[test]
fn the_smallest_boards_can_be_tests() {
    let programs = [
        ("grids.py", correct("grid_input_all.py")),
        ("ones.py", right_program().replace("print(cols)", "print(*[c + 1 for c in cols])")),
    ];
    let assignment = "task = 'one'\n[[test]]\nsize = 1\n[[test]]\nsize = 3\n";
    assert_eq!(verdicts(&Desk::new(), assignment, &programs), ["grids|right right", "ones|right right"]);
}
