use super::{line_change::LineChange, rules::possible_edits, switched_source::*};
use crate::{judge::source::SyntaxTree, options::Language};

fn is_proposed(language: Language, faulty: &str, mended: &str) -> bool {
    possible_edits(&SyntaxTree::new(faulty, language)).iter().any(|edit| edit.applied_to(faulty) == mended)
}

#[test]
fn a_missing_undo_takes_the_place_of_pass() {
    let program = |undo| {
        format!("def f(q):\n    for c in range(4):\n        q.append(c)\n        f(q)\n        {undo}\n")
    };
    assert!(is_proposed(Language::Python, &program("pass"), &program("q.pop()")));
}

#[test]
fn a_mark_that_is_never_tested_gets_a_test_like_the_others() {
    let program = |test| {
        format!(
            "void f(int r) {{ for (int c = 0; c < 4; c++) if ({test}) {{ a[c] = b[r + c] = 1; f(r + 1); }} }}"
        )
    };
    assert!(is_proposed(Language::C, &program("!a[c]"), &program("!a[c] && !b[r + c]")));
}

#[test]
fn a_variable_is_not_proposed_outside_its_scope() {
    let program = |name| format!("int f(int n) {{ for (int i = 0; i < n; i++) g(i); return {name}; }}");
    assert!(is_proposed(Language::C, &program("5"), &program("n")));
    assert!(!is_proposed(Language::C, &program("5"), &program("i")));
}

#[test]
fn a_compilers_error_is_traced_to_its_edit() {
    let tree = SyntaxTree::new("int f(int n) { return n + 1; }", Language::C);
    let edits = possible_edits(&tree);
    let source =
        switched_source(&tree, edits.iter().enumerate().filter(|(_, edit)| can_be_switched(&tree, edit)));
    let line_number = source.lines().position(|line| line.contains("queens_edit == 2)")).unwrap() + 1;
    let errors = format!("./a.c:{line_number}:7: error: no\n./a.c:1:1: error: in no edit\n");
    assert_eq!(edits_with_errors(&source, "a.c", &errors), [2]);
}

#[test]
fn a_change_has_only_the_lines_that_differ() {
    let inserted = LineChange::between(&["a", "b", "b"], "a\nb\nb\nb");
    assert_eq!(inserted, LineChange { start: 3, end: 3, lines: vec!["b".to_owned()] });
    assert_eq!(
        LineChange::between(&["a", "b", "c"], "a\nc"),
        LineChange { start: 1, end: 2, lines: Vec::new() }
    );
}
