use proptest::prelude::*;

use super::*;
use crate::options::Language;

fn texts_of(source: &str, language: Language, is_wanted: fn(Node) -> bool) -> Vec<String> {
    let tree = SyntaxTree::new(source, language);
    tree.nodes().filter(|&node| is_wanted(node)).map(|node| node.text().to_owned()).collect()
}

#[test]
fn a_condition_is_split_into_its_tests() {
    let python = "if not (a[i] == c or 0 <= r - i < n) and c not in used:\n    x = [k for k in s if ok(k)]\n";
    assert_eq!(
        texts_of(python, Language::Python, |node| node.is_test()),
        ["a[i] == c", "0 <= r - i < n", "c not in used", "ok(k)"]
    );
    let cpp =
        "bool f(vector<vector<int>> &b) { vector<int> v(n); return !b[0][1] && static_cast<int>(x) < n; }";
    assert_eq!(texts_of(cpp, Language::Cpp, |node| node.is_test()), ["b[0][1]", "static_cast<int>(x) < n"]);
}

#[test]
fn javascript_needs_no_semicolons() {
    let source = "let a = 1\nb[a] = 2\n++a\nif (a) return\nf(x => {\n  g(x)\n})\n";
    assert_eq!(
        texts_of(source, Language::JavaScript, |node| node.is_simple_statement()),
        ["b[a] = 2", "++a", "return", "g(x)", "f(x => {\n  g(x)\n})"]
    );
}

#[test]
fn declarations_are_told_from_expressions() {
    let c = "#define A(x) \\\n int y;\nint n, *p, b[8][8];\nvoid f(int k) { unsigned long m = 1; n = k; rep(i, n) p[i] = 0; }";
    assert_eq!(texts_of(c, Language::C, |node| node.is(Kind::Declarator)), ["n", "*p", "b[8][8]", "m = 1"]);
    assert_eq!(
        texts_of(c, Language::C, |node| node.is(Kind::Declarator) && node.declares_integer()),
        ["n", "m = 1"]
    );
    assert_eq!(texts_of(c, Language::C, |node| node.is_loop()), ["rep(i, n) p[i] = 0;"]);
    let java = "class A { static int[][] b = new int[4][4]; static List<int[]> f(int q[]) { a[0] = 1; } }";
    assert_eq!(texts_of(java, Language::Java, |node| node.is(Kind::Declarator)), ["b = new int[4][4]"]);
    assert_eq!(texts_of(java, Language::Java, |node| node.is(Kind::Parameter)), ["int q[]"]);
}

#[test]
fn an_overload_that_starts_the_search_is_not_recursive() {
    let java = "class A { void f(int n) { f(n, 0); } void f(int n, int r) { g(n, r); } void g(int n, int r) { f(n, r + 1); } }";
    let tree = SyntaxTree::new(java, Language::Java);
    let calls: Vec<&str> = Recursion::of(&tree).calls.into_iter().map(Node::text).collect();
    assert_eq!(calls, ["g(n, r)", "f(n, r + 1)"]);
}

#[test]
fn a_source_that_is_nested_too_deeply_has_only_a_root() {
    let source = format!("x = {}1{}", "(".repeat(3000), ")".repeat(3000));
    assert_eq!(SyntaxTree::new(&source, Language::Python).nodes().count(), 1);
}

proptest! {
    #[test]
    fn any_text_is_parsed_into_one_tree(
        words in prop::collection::vec(prop::sample::select(WORDS.split(' ').collect::<Vec<_>>()), 0..40),
    ) {
        let source = words.join(" ");
        for language in [Language::Python, Language::Java, Language::C, Language::Cpp, Language::JavaScript] {
            let tree = SyntaxTree::new(&source, language);
            Recursion::of(&tree);
            for node in tree.nodes() {
                prop_assert!(tree.root().contains(node));
                _ = (node.text(), node.label(), node.is_test(), node.root_variable(), node.declares_integer());
            }
        }
    }
}

const WORDS: &str = "a é 1 'x' ( ) [ ] { } ( ) { } ; , : = => -> < > * . ? @ # \n \n\t if else elif for in while do def \
                     lambda function class new int let return case try catch operator not yield template";

#[test]
fn a_method_that_calls_the_librarys_method_of_its_name_is_not_recursive() {
    let source = "class A { void print() { System.out.print(1); } void f() { this.f(); } }";
    let tree = SyntaxTree::new(source, Language::Java);
    let calls: Vec<&str> = super::Recursion::of(&tree).calls.iter().map(|call| call.text()).collect();
    assert_eq!(calls, ["this.f()"]);
}
