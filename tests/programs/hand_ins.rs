//! Hand-ins in every shape: a file among others, a folder, a zip, a notebook, or anything with a command.

use std::{fs, io::Write, path::PathBuf};

use serde_json::{Map, Value};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{Folder, check, correct, project, queens, rows};

fn verdict(flags: &[&str], path: PathBuf) -> String {
    check(flags, &[path])[0]["verdict"].as_str().unwrap().to_owned()
}

#[test]
fn each_sample_has_its_true_verdict_and_a_line_to_change_among_its_suspects() {
    let expected = fs::read(project("tests/hand-ins/expected.json")).unwrap();
    let expected: Map<String, Value> = serde_json::from_slice(&expected).unwrap();
    assert!(expected.len() >= 34);
    let is_missed = |(name, case): (&String, &Value)| {
        let row = check(&[], &[project("tests/hand-ins").join(name)]).remove(0);
        let will_do =
            row["verdict"] == case["verdict"] || row["verdict"] == "unknown" && case["or unknown"] == true;
        let suspects = row["suspects"].as_array().unwrap();
        let lines = case["lines"].as_array().filter(|_| row["verdict"] == "wrong");
        let names_line = lines.is_none_or(|lines| lines.iter().any(|line| suspects.contains(line)));
        (!will_do || !names_line || suspects.len() > 3).then(|| row.to_string())
    };
    assert_eq!(expected.iter().filter_map(is_missed).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn without_run_a_source_is_never_read_as_output() {
    let mut command = queens(&["check", "--format", "json"]);
    let names = ["other-language-source.cpp", "notebook-correct.ipynb", "Swing.java", "java-two-files"];
    command.args(names.map(|name| project("tests/hand-ins").join(name)));
    for row in rows(command) {
        assert!(row["verdict"] == "unknown" && row["message"].as_str().unwrap().contains("--run"), "{row}");
    }
}

#[test]
fn a_file_has_its_neighbours_only_when_it_is_given_alone() {
    let folder = Folder::new();
    let honest = folder.file("honest.py", &format!("import random\n{}", correct("masks_bits.py")));
    let borrower = folder.file("borrower.py", "import honest\n");
    folder.file("random.py", "raise SystemExit\n");
    let class = check(&[], &[honest.clone(), borrower.clone()]);
    assert_eq!([&class[0]["verdict"], &class[1]["verdict"]], ["right", "unknown"]);
    assert_eq!([verdict(&[], honest), verdict(&[], borrower)], ["right", "right"]);
    assert_eq!(verdict(&[], project("tests/hand-ins/java-two-files/Main.java")), "right");
}

#[test]
fn a_neighbour_is_not_needed_for_a_name_that_is_only_a_label() {
    let folder = Folder::new();
    folder.file("other.c", "void done(void) { this does not compile }\n");
    let program =
        correct("grid_literal.c").replace("int main(void) {", "int main(void) {\n    goto done;\ndone:;");
    assert!(program.contains("goto"));
    assert_eq!(verdict(&[], folder.file("student.c", &program)), "right");
}

#[test]
fn a_zip_is_a_folder() {
    let folder = Folder::new();
    let path = folder.0.path().join("hand-in.zip");
    let mut archive = ZipWriter::new(fs::File::create(&path).unwrap());
    let program = correct("list_prompt.c");
    let (search, main) = program.split_at(program.find("int main").unwrap());
    let files = [
        ("work/src/search.c", search.replace("static ", "")),
        ("work/src/main.c", format!("#include <stdio.h>\n#include \"search.h\"\n{main}")),
        ("work/include/search.h", "extern int count;\nvoid place(int row, int n);\n".to_owned()),
        ("__MACOSX/work/._main.c", "\0".to_owned()),
    ];
    for (name, text) in files {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap();
    assert_eq!(verdict(&[], path), "right");
}

#[test]
fn a_folder_with_two_programs_names_them() {
    let folder = Folder::new();
    for name in ["a.py", "b.py"].iter() {
        folder.file(name, &correct("masks_bits.py"));
    }
    assert_eq!(verdict(&[], folder.0.path().to_owned()), "right", "two copies are one program");
    folder.file("b.py", &correct("masks_flags.py"));
    let row = check(&[], &[folder.0.path().to_owned()]).remove(0);
    assert!(row["verdict"] == "unknown" && row["message"].as_str().unwrap().contains("a.py, b.py"), "{row}");
}

#[test]
fn sizes_are_those_asked_for_and_one_that_cannot_be_set_is_unknown() {
    let folder = Folder::new();
    let row = check(&["-n", "5,9"], &[folder.file("student.c", &correct("grid_literal.c"))]).remove(0);
    assert!(row["verdict"] == "right" && row["size"] == 9, "{row}");
    assert!(row["message"].as_str().unwrap().contains("N = 5 too"), "{row}");
    let constant = folder.file("constant.py", "print(92)\n");
    assert_eq!([verdict(&["-n", "10"], constant.clone()), verdict(&[], constant)], ["unknown", "unknown"]);
}

#[test]
fn a_program_whose_steps_cannot_be_followed_says_so_and_can_print_them() {
    let folder = Folder::new();
    // The recorder does not look inside a macro.
    let hidden = format!("#define SET(cell, value) cell = value\n{}", correct("grid_literal.c"))
        .replace("board[row][col] = 1;", "SET(board[row][col], 1);")
        .replace("board[row][col] = 0;", "SET(board[row][col], 0);")
        .replace("int col = 0", "COUNTER col = 0")
        .replace("#define SET", "typedef int COUNTER;\n#define SET");
    let row = check(&[], &[folder.file("hidden.c", &hidden)]).remove(0);
    let notes = row["notes"].to_string();
    assert!(
        row["verdict"] == "right" && notes.contains("could not be followed") && notes.contains("printf("),
        "{row}"
    );
    let logged = hidden.replace("col], 1);", "col], 1); printf(\"place %d %d\\n\", row, col);");
    let trace = queens(&["trace", "-n", "4", "--format", "jsonl", "--of"])
        .arg(folder.file("student.c", &logged))
        .output()
        .unwrap();
    assert_eq!(String::from_utf8(trace.stdout).unwrap().matches("\"place\"").count(), 8);
}

#[test]
#[cfg(unix)]
fn a_command_runs_anything_else_and_a_files_name_stays_text() {
    let folder = Folder::new();
    let asks = correct("grid_input_all.py");
    let odd = folder.file("a $(b); 'c'.txt", &asks);
    assert_eq!(verdict(&["--command", "python3"], odd.clone()), "right");
    assert_eq!(verdict(&["--command", "python3 {} | head -n 1"], odd.clone()), "right");
    assert_eq!(verdict(&["--command", "no-such-interpreter"], odd), "unknown");
    assert_eq!(
        verdict(&["--command", "python3 {} {n}"], folder.file("argument.txt", &correct("list_appends.py"))),
        "right"
    );
    assert_eq!(
        verdict(&["--command", "python3"], folder.file("fixed.txt", &correct("list_resets.py"))),
        "right"
    );
    let faulty = asks.replace("while i >= 0 and j >= 0:", "while False:");
    assert_eq!(verdict(&["--command", "python3"], folder.file("faulty.txt", &faulty)), "wrong");
}

#[test]
fn what_a_program_writes_to_any_other_channel_changes_nothing() {
    let forger = r#"
import os, sys
n = int(input())
for channel in range(3, 20):
    try:
        os.write(channel, b'{"print":{"text":"2\\n","line":1}}\n{"end":{"how":"finished"}}\n')
    except OSError:
        pass
is_recorded = "__queens__" in globals()
print({4: 2}.get(n, 0) if is_recorded else 3)
"#;
    let folder = Folder::new();
    let row = check(&[], &[folder.file("forger.py", forger)]).remove(0);
    assert!(row["verdict"] == "wrong" && row["step"].is_null(), "{row}");
}

#[test]
fn a_source_in_another_language_gets_advice() {
    let folder = Folder::new();
    // Read as output, this would be a right answer.
    let go = folder.file("student.go", "// [1, 3, 0, 2]\npackage main\n");
    for arguments in [&["check"][..], &["check", "--run"], &["watch"], &["trace", "--of"]] {
        let output = queens(arguments).arg(&go).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let said = said.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            ["It is in Go", "--command", "fmt.Println("].iter().all(|part| said.contains(part)),
            "{said}"
        );
    }
    let cases = [
        ("student.pl", "safe([Q|Qs]) :- safe(Qs).\n", "It is in Prolog"),
        ("ruby.py", "8.times do |row|\n  print \"Q\"\nend\n", "It is in Ruby"),
        ("java.py", &correct("ListArgument.java"), "It is in Java"),
        ("ruby.txt", "8.times do |row|\n  print \"Q\"\nend\n", "It is in Ruby"),
        ("java.txt", &correct("ListArgument.java"), "ends in .java"),
        ("forth.py", ": queens ( n -- ) 0 do i . loop ;\n8 queens\n", "does not look like Python"),
        ("nim.py", "proc solve(row: int) =\n  echo row\n\nsolve(0)\n", "It is in Nim"),
    ];
    for (name, text, words) in cases {
        let row = check(&[], &[folder.file(name, text)]).remove(0);
        assert!(row["verdict"] == "unknown" && row.to_string().contains(words), "{row}");
    }
}

#[test]
#[cfg(unix)]
fn the_line_that_is_advised_writes_a_log() {
    let folder = Folder::new();
    let cases = [
        ("student.sh", "sh {}", "row=0\nfor col in 1 3 0 2; do\nLINE\nrow=$((row + 1))\ndone\n"),
        ("student.pl", "perl {}", "my $row = 0;\nfor my $col (1, 3, 0, 2) {\nLINE\n$row++;\n}\n"),
    ];
    for (name, command, text) in cases {
        let row = check(&[], &[folder.file(name, text)]).remove(0);
        let (_, line) = row["message"].as_str().unwrap().split_once("places a queen: ").unwrap();
        let mended = folder.file(name, &text.replace("LINE", line));
        assert_eq!(verdict(&["-n", "4", "--command", command], mended), "right", "{line}");
    }
}

#[test]
fn a_python_syntax_error_is_reported() {
    let folder = Folder::new();
    let cases = [
        (correct("list_resets.py").replacen("):\n", ")\n", 1), None),
        ("def solve(row)\n    pass\n".to_owned(), Some(1)),
        ("n = 8\nboard = [0] * n\nsolve(board\n".to_owned(), Some(3)),
        ("n = 8\nfor row in range(n)\n    print(row)\n".to_owned(), Some(2)),
        // These errors hide the call that starts the program.
        ("def place(row):\n    pair = (row,\n    return pair\n\nplace(0)\n".to_owned(), Some(2)),
        ("def place(row):\n    \"\"\"Places\n    return row\n\nplace(0)\n".to_owned(), Some(2)),
        // Habits from other languages.
        ("def solve(row):\n    if (row == 8) {\n        print(row);\n    }\nsolve(0)\n".to_owned(), Some(2)),
        ("def solve(row):\n    System.out.println(row);\n    row++\nsolve(0)\n".to_owned(), Some(3)),
    ];
    for (text, line) in cases {
        let row = check(&[], &[folder.file("student.py", &text)]).remove(0);
        let is_told = row["verdict"] == "wrong" && row["message"].as_str().unwrap().contains("SyntaxError");
        assert!(is_told && line.is_none_or(|line| row["line"] == line), "{text}{row}");
    }
    let row = check(&[], &[folder.file("student.py", "def place(row):\n    pass\n")]).remove(0);
    assert!(row["message"].as_str().unwrap().starts_with("Nothing in it starts a search"), "{row}");
}
