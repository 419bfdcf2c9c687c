//! Runs that do not end well, and the bounds that they are kept in.

use std::fs;

use crate::{Folder, check, correct, queens, rows};

#[test]
fn each_bad_ending_has_a_clear_result_and_keeps_the_run_so_far() {
    let (folder, python, java) = (Folder::new(), correct("list_resets.py"), correct("ListArgument.java"));
    let in_python = |code: &str| python.replace("results.append(queens.copy())", code);
    let in_java = |code: &str| java.replace("System.out.println(Arrays.toString(q));", code);
    let cases = [
        ("syntax.py", python.replace("def solve(row):", "def solve(row)"), "wrong", "Line 13 has an error"),
        ("old.py", "n = 4\nprint n\n".to_owned(), "unknown", "Python 2"),
        ("module.py", "import no_such_module\n".to_owned() + &python, "unknown", "no_such_module"),
        (
            "input.py",
            in_python("input(); input()"),
            "unknown",
            "Line 15 waits for more input than the size, after 13 steps",
        ),
        (
            "flood.py",
            in_python("[print('x' * 999) for _ in range(10**9)]"),
            "unknown",
            "over 1 MiB, and was stopped after 13 steps",
        ),
        ("memory.py", in_python("bytearray(3 << 30)"), "unknown", "out of memory after 13 steps"),
        (
            "slow.py",
            in_python("[0 for _ in range(10**20) if False]"),
            "unknown",
            "out of time on 4 × 4, after 13 steps",
        ),
        ("empty.py", String::new(), "unknown", "No answer"),
        ("Syntax.java", java.replace("q[row] = col;", "q[row] = col"), "wrong", "Line 19 has an error"),
        ("Name.java", java.replace("q[row] = col;", "q[row] = column;"), "wrong", "Line 19 has an error"),
        (
            "Input.java",
            in_java("new Scanner(System.in).useDelimiter(\"x\").next();"),
            "unknown",
            "waits for more input",
        ),
        (
            "Flood.java",
            in_java("for (long k = 0; k >= 0; k++) System.out.println(\"x\".repeat(999));"),
            "unknown",
            "over 1 MiB",
        ),
        ("Memory.java", in_java("long[] all = new long[1 << 30];"), "unknown", "out of memory"),
        ("Deep.java", in_java("enumerate(q, row);"), "wrong", "Line 15 is in a recursion that never ends"),
    ];
    let files = cases.each_ref().map(|(name, text, ..)| folder.file(name, text));
    for ((name, _, verdict, words), row) in cases.iter().zip(check(&[], &files)) {
        assert!(
            row["verdict"] == *verdict && row["message"].as_str().unwrap().contains(words),
            "{name}: {row}"
        );
    }
}

#[test]
fn a_missing_interpreter_is_named() {
    let folder = Folder::new();
    let mut command = queens(&["check", "--run", "--format", "json"]);
    command.env("PATH", "").args(["a.py", "A.java"].map(|name| folder.file(name, "")));
    for (row, advice) in rows(command).iter().zip(["Install Python", "Install a JDK"]) {
        assert!(row["verdict"] == "unknown" && row["message"].as_str().unwrap().contains(advice), "{row}");
    }
}

#[test]
fn a_program_in_another_encoding_is_read() {
    let folder = Folder::new();
    let (latin, wide) = (folder.0.path().join("latin.py"), folder.0.path().join("wide.py"));
    fs::write(
        &latin,
        [b"# Acht K\xf6niginnen\r\n", correct("list_resets.py").replace('\n', "\r\n").as_bytes()].concat(),
    )
    .unwrap();
    fs::write(
        &wide,
        format!("\u{feff}{}", correct("grid_input_chinese.py"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    )
    .unwrap();
    assert!(check(&[], &[latin, wide]).iter().all(|row| row["verdict"] == "right"));
}

#[test]
#[cfg(target_os = "linux")]
fn it_runs_only_when_asked_in_a_scratch_folder_and_leaves_nothing_running() {
    let folder = Folder::new();
    let note = folder.0.path().join("note");
    let preamble = format!(
        "import os, subprocess\nchild = subprocess.Popen(['sleep', '600'])\nopen('litter', 'w').close()\n\
         open({note:?}, 'w').write(f'{{child.pid}} {{os.getcwd()}}')\n"
    );
    let program = folder.file("own.py", &(preamble + &correct("list_resets.py")));
    let mut unasked = queens(&["check", "--format", "json"]);
    unasked.arg(&program);
    assert!(rows(unasked)[0]["message"].as_str().unwrap().contains("without --run") && !note.exists());

    assert_eq!(check(&[], &[program])[0]["verdict"], "right");
    let note = fs::read_to_string(note).unwrap();
    let (child, scratch) = note.split_once(' ').unwrap();
    assert!(!fs::exists(scratch).unwrap() && !folder.0.path().join("litter").exists());
    let has_ended = || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        fs::read_to_string(format!("/proc/{child}/stat")).map_or(true, |stat| stat.contains(") Z "))
    };
    assert!((0..100).any(|_| has_ended()));
}
