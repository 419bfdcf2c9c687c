use super::*;
use crate::options::Language::{self, C, Cpp, Java, JavaScript, Python};

fn plan(language: Language, source: &str) -> Result<LaunchPlan, CannotStart> {
    LaunchPlan::new(&HandIn::of_text(language, source), &[], None)
}

fn at(language: Language, source: &str, side: u8) -> Launch {
    let launches = plan(language, source).unwrap().launches;
    launches.into_iter().find(|launch| launch.size.map(Size::get) == Some(side)).unwrap()
}

#[test]
fn a_program_that_asks_for_its_size_is_given_it_and_is_not_changed() {
    let cases = [
        (Python, "n = int(input('N? '))\nprint(n)\ninput('Press Enter')", "5\n", ""),
        (Python, "import sys\nsize = int(next(sys.stdin))", "5\n", ""),
        (Python, "t = int(input())\nfor _ in range(t):\n    n = int(input())", "1\n5\n", ""),
        (Python, "import sys\nwords = sys.argv\nsize = int(words[1])", "5\n", "5"),
        (Python, "parser.add_argument('-s', '--size', default=8)", "5\n", "-s 5"),
        (
            Java,
            "class A { static void main(String[] a) { int n = new Scanner(System.in).nextInt(); } }",
            "5\n",
            "",
        ),
        (Java, "class A { static void main(String[] a) { go(Integer.parseInt(a[0])); } }", "5\n", "5"),
        (
            Java,
            "class A { static void main(String[] a) { n = new Scanner(System.in).nextShort(); } }",
            "5\n",
            "",
        ),
        (C, "#define MAX 20\nint main(int c, char *v[]) { scanf(\"%d\", &n); getchar(); }", "5\n", ""),
        (Cpp, "int main() { std::cin >> side; }", "5\n", ""),
        (JavaScript, "const n = +process.argv[2];", "5\n", "5"),
    ];
    for (language, source, input, arguments) in cases {
        let launch = at(language, source, 5);
        assert_eq!((&*launch.input, &*launch.arguments.join(" ")), (input, arguments), "{source}");
        assert_eq!((&*launch.sources[0].text, launch.doubt), (source, None));
    }
}

#[test]
fn a_second_question_leaves_a_doubt() {
    assert_eq!(at(Cpp, "int main() { cin >> n >> first; }", 5).doubt, Some(LaunchDoubt::GuessedInput));
    assert_eq!(
        at(Cpp, "const int N = 8; int main() { cin >> first; }", 8).doubt,
        Some(LaunchDoubt::GuessedInput)
    );
}

#[test]
fn an_argument_that_is_only_compared_with_a_word_is_not_the_size() {
    let cases = [
        (Python, "if sys.argv[1] == 'slow': go(range(8), 8)"),
        (Java, "class A { static void main(String[] a) { if (a[0].equals(\"-v\")) go(8, 8); } }"),
        (C, "int main(int c, char **v) { if (!strcmp(v[1], \"-v\")) go(8, 8); }"),
    ];
    for (language, source) in cases {
        assert_eq!(at(language, source, 8).size_method, SizeMethod::AsWritten, "{source}");
    }
}

#[test]
fn an_input_file_is_supplied_only_if_the_size_is_all_that_it_holds() {
    let files = |language, source: &str| {
        let files = at(language, source, 5).io_files_to_create();
        files.iter().map(|file| format!("{}={}", file.name, file.text)).collect::<String>()
    };
    let redirected = "freopen(\"q.in\", \"r\", stdin); freopen(\"q.out\", \"w\", stdout);";
    assert_eq!(files(Cpp, &format!("int main() {{ {redirected} cin >> n; }}")), "q.in=5\nq.out=");
    assert_eq!(files(Cpp, &format!("int main() {{ {redirected} cin >> n >> first; }}")), "q.out=");
    let scanner =
        "class A { static void main(String[] a) { int n = new Scanner(new File(\"n.txt\")).nextInt(); } }";
    assert_eq!(files(Java, scanner), "n.txt=5\n");
    assert_eq!(files(Python, "sys.stdin = open('../n.txt')\nn = int(input())"), "");
    assert_eq!(files(Python, "n = int(input())\nopen('a.txt', 'w')\nopen('a.txt')"), "");
}

#[test]
fn a_written_size_is_changed_in_a_copy_that_keeps_its_lines() {
    let cases = [
        (Python, "N = 8 # 8\nprint('8', N)", "N = 5 # 8\nprint('8', N)", None),
        (Python, "def solve(n): pass\nsolve(8)", "def solve(n): pass\nsolve(5)", None),
        (
            C,
            "#define N 4\nint main() { int b[N] = {0, 0,\n0, 0}; }",
            "#define N 5\nint main() { int b[N] = {0, 0, 0, 0, 0\n}; }",
            None,
        ),
        (
            Cpp,
            "struct B { B(int n) {} };\nint main() { B board(6); }",
            "struct B { B(int n) {} };\nint main() { B board(5); }",
            None,
        ),
        (
            Python,
            "a = ['........'] * 8\nb = [0] * 15\nc = 7 + 8",
            "a = ['.....'] * 5\nb = [0] * 9\nc = 4 + 5",
            Some(LaunchDoubt::EditedSize),
        ),
        (
            Python,
            "def solve(n): return n - 1, 'Q'\nsolve(1)",
            "def solve(n): return n - 1, 'Q'\nsolve(5)",
            None,
        ),
        (JavaScript, "(function go() { var n = 4; })()", "(function go() { var n = 5; })()", None),
        (
            Python,
            "go(range(4), c == 4, r <= 3, 3)",
            "go(range(5), c == 5, r <= 4, 3)",
            Some(LaunchDoubt::EditedSize),
        ),
        (Python, "n = 4\ngo(r <= 3)", "n = 5\ngo(r <= 3)", Some(LaunchDoubt::EditedSize)),
        (Python, "n = 4\nflags = [0] * 7", "n = 5\nflags = [0] * 7", Some(LaunchDoubt::EditedSize)),
    ];
    for (language, source, expected, doubt) in cases {
        let launch = at(language, source, 5);
        assert_eq!((&*launch.sources[0].text, launch.doubt), (expected, doubt));
    }
}

#[test]
fn it_is_always_run_as_written() {
    let launch = at(Python, "n = 12\nprint(n)", 12);
    assert_eq!((&*launch.sources[0].text, launch.size_method), ("n = 12\nprint(n)", SizeMethod::AsWritten));
    let several = plan(Python, "def solve(n): pass\nsolve(4)\nsolve(8)").unwrap().launches;
    assert_eq!(several.iter().map(|launch| launch.size).collect::<Vec<_>>(), [None]);
}

#[test]
fn a_size_that_cannot_be_set_is_refused() {
    let ten = Size::new(10).unwrap();
    let refusal = LaunchPlan::new(&HandIn::of_text(Python, "print(92)"), &[ten], None).unwrap_err();
    assert_eq!(refusal, CannotStart::UnsupportedSize(ten));
}

#[test]
fn only_a_program_with_no_start_gets_a_driver_and_no_argument_is_made_up() {
    let call =
        |language, source: &str| plan(language, source).map(|plan| plan.launches[0].driver_call.clone());
    let called = |text: &str| Ok(Some(text.to_owned()));
    let judge = "class Solution:\n    def totalNQueens(self, n):\n        def solve(n): pass\n";
    assert_eq!(call(Python, judge), called("Solution().totalNQueens(n)"));
    assert_eq!(call(Python, &format!("{judge}print(Solution().totalNQueens(8))")), Ok(None));
    assert_eq!(
        call(Java, "class Solution { int totalNQueens(int a) { return 0; } }"),
        called("new Solution().totalNQueens(n)")
    );
    assert_eq!(
        call(Cpp, "class Solution { public: int totalNQueens(int n) { } };"),
        called("Solution().totalNQueens(n)")
    );
    let searching = "class A { A(int n) { go(0); } void go(int row) { go(row + 1); Arrays.toString(at); }";
    assert_eq!(call(Java, &format!("{searching} }}")), called("new A(n)"));
    assert_eq!(
        call(Java, &format!("{searching} String toString() {{ }} }}")),
        Err(CannotStart::NoEntryPoint)
    );
    assert_eq!(call(JavaScript, "var solveNQueens = function(n) { };"), called("solveNQueens(n)"));
    assert_eq!(
        call(Java, "class A { void solve(int[] at, int row) { solve(at, row + 1); } }"),
        Err(CannotStart::NoEntryPoint)
    );
}

#[test]
fn a_java_file_gets_the_name_of_its_public_class() {
    let source = "package a.b;\nclass Board {}\npublic class Queens { public static void main(String[] a) { int n = 8; } }";
    let program = at(Java, source, 8).prepare_program(Java);
    assert_eq!((&*program.files[0].name, &*program.entry_point), ("Queens.java", "a.b.Queens"));
}
