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

#[test]
fn a_statement_that_was_left_out_is_put_back() {
    let python = |statement| {
        format!(
            "def f(q):\n    for c in range(4):\n        {statement}\n        for r in q:\n            ok = False\n"
        )
    };
    assert!(is_proposed(Language::Python, &python("pass"), &python("ok = True")));
    let python = |statement| format!("n = 0\ndef f():\n    {statement}\n    n += 1\n");
    assert!(is_proposed(Language::Python, &python("pass"), &python("global n")));
    let c =
        |step| format!("int f(int r, int c) {{ for (int i = r, j = c; i >= 0 && j >= 0; {step}) g(i, j); }}");
    assert!(is_proposed(Language::C, &c("i--"), &c("i--, j--")));
    let c = |call| {
        format!(
            "void show(int n) {{}} void f(int r, int n) {{ if (r == n) {{ {call}return; }} f(r + 1, n); }}"
        )
    };
    assert!(is_proposed(Language::C, &c(""), &c("show(n); ")));
    let c = |place| {
        format!(
            "int q[8]; int g(int i) {{ return q[i]; }} void f(int r) {{ for (int c = 0; c < 8; c++) {{ {place}f(r + 1); }} }}"
        )
    };
    assert!(is_proposed(Language::C, &c(""), &c("q[r] = c; ")));
}

#[test]
fn a_mark_is_undone_outside_the_if_that_has_the_recursive_call() {
    let program = |undo| format!("void f(int r) {{ a[r] = 1; if (r == 7) g(); else f(r + 1);{undo} }}");
    assert!(is_proposed(Language::C, &program(""), &program(" a[r] = 0;")));
}

#[test]
fn lost_parentheses_are_put_back() {
    let program = |test| format!("int f(int a, int b, int c) {{ return {test}; }}");
    for (faulty, mended) in
        [("a || b && c", "(a || b) && c"), ("~a | b | c", "~(a | b | c)"), ("a - b + c", "a - (b + c)")]
    {
        assert!(is_proposed(Language::C, &program(faulty), &program(mended)), "{mended}");
    }
}

#[test]
fn a_loop_gets_a_variable_of_its_own() {
    let program = |keyword| format!("function f(r) {{ for ({keyword}c = 0; c < 8; c++) f(r + 1); }}");
    assert!(is_proposed(Language::JavaScript, &program(""), &program("let ")));
}
