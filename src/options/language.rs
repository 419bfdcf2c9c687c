//! The languages that a user's program can be written in.
//!
//! Not translated: this file's string literals are language names and patterns of source code.
//!
//! A `LinePatterns` is a list of patterns with ` | ` between them. Each matches a whole line of code, trimmed and in
//! lower case. `*` stands for any text, and `@` for a name or a number.

use std::{fmt, path::Path};

use super::source_lines::{LinePatterns, SourceLines};

/// Line patterns that identify each language. C's patterns also cover C++.
const DISTINCTIVE_PATTERNS: [(Language, LinePatterns); 4] = [
    (
        Language::Python,
        "def @(*): | def @ (*): | def @(*) -> *: | def @(*): return * | class @(*): | class @: | for * in range(*:* \
        | for * in @(*): | while *): | while true: | elif *: | if __name__* | from * import @* | *= int(input(*",
    ),
    (
        Language::Java,
        "import java* | *system.out.print* | *boolean @(*)*{ | *boolean @(*) | *boolean[]* | *new arraylist<* \
        | *arrays.fill(*",
    ),
    (
        Language::C,
        "#include*<* | #include*\"* | #define @ * | int main(* | printf(\"\"*); | *scanf(\"\"*&* | public: \
        | using namespace * | *cout <<* | *cout<<* | *vector<*>* @*",
    ),
    (
        Language::JavaScript,
        "*console.log(* | *= function*(*{ | for (let * | for (const * of * | *new array(*).fill(*",
    ),
];
const CPP_PATTERNS: LinePatterns =
    "*std::* | *namespace* | *iostream* | public: | *cout*<<* | *vector<* | #include*<bits/*";
/// Line patterns that several languages share. The first language that matches wins.
const SHARED_PATTERNS: [(Language, LinePatterns); 4] = [
    (Language::Python, "def @(* | print(*)"),
    (
        Language::JavaScript,
        "function @(*)*{ | function @ (*)*{ | const @ = *; | let @ = *; | const @ = (*=>*",
    ),
    (
        Language::Java,
        "class @ { | class @{ | public class * | public * @(*)*{ | private * @(*)*{ | *int[] @* | *int[][] @* \
        | *new int[*]; | for (int *.length*",
    ),
    (
        Language::C,
        "void @(*)* | int @(*)* | bool @(*)* | static @ @(*)* | for (int *;* | for(int *;* | int @[*]*;",
    ),
];
const PYTHON_STATEMENTS: LinePatterns = "import @ | import @, * | import @ as @ | from @* import * | def @* | class @*: \
    | for * in *: | for @ in range* | if *: | while *: | else: | print(* | print @* | print \"* | print '* \
    | *input(* | @ = [* for * in * | @ = [@]*@ | @ = [-@]*@";
const NON_PYTHON_BLOCK_DELIMITERS: LinePatterns = "end | end @ | end; | *) { | *){ | * do | * then";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Language {
    Python,
    Java,
    C,
    Cpp,
    JavaScript,
}

impl Language {
    /// The language implied by a file's extension. A notebook is Python, and a header is C.
    pub(crate) fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_string_lossy().to_lowercase().as_str() {
            "py" | "pyw" | "ipynb" => Some(Self::Python),
            "java" => Some(Self::Java),
            "c" | "h" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" | "hpp" => Some(Self::Cpp),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// The likeliest language, and the number of lines that match it.
    pub(super) fn likeliest(source_lines: &SourceLines) -> Option<(Self, usize)> {
        let (language, match_count) = source_lines.likeliest(DISTINCTIVE_PATTERNS.into_iter())?;
        Some((language.refine_c_to_cpp(source_lines), match_count))
    }

    /// Guesses the language of a fragment that only has syntax shared by several languages.
    pub(super) fn of_fragment(source_lines: &SourceLines) -> Option<Self> {
        let rules_out_python = source_lines.has_match(NON_PYTHON_BLOCK_DELIMITERS);
        let is_possible = |language| language != Self::Python || !rules_out_python;
        let first_match = SHARED_PATTERNS
            .into_iter()
            .find(|&(language, patterns)| is_possible(language) && source_lines.has_match(patterns));
        first_match.map(|(language, _)| language.refine_c_to_cpp(source_lines))
    }

    /// Whether the text is blank, or has a line that looks like Python and none that rules Python out. Such a text
    /// could also be a program's output.
    pub(crate) fn may_be_python(text: &str) -> bool {
        let source_lines = SourceLines::of(text);
        text.trim().is_empty()
            || source_lines.has_match(PYTHON_STATEMENTS)
                && !source_lines.has_match(NON_PYTHON_BLOCK_DELIMITERS)
    }

    fn refine_c_to_cpp(self, source_lines: &SourceLines) -> Self {
        let uses_bool_without_include =
            || source_lines.has_match("bool @(*") && !source_lines.has_match("#include*");
        if self == Self::C && (source_lines.has_match(CPP_PATTERNS) || uses_bool_without_include()) {
            Self::Cpp
        } else {
            self
        }
    }

    /// Whether a program needs no compiler, and so can run in a page too.
    pub(crate) fn is_interpreted(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::Java => "java",
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::JavaScript => "js",
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::JavaScript => "JavaScript",
        })
    }
}
