//! Advice for a program that cannot be run, or whose steps cannot be recorded.

use crate::{
    judge::note::Note,
    options::{Language, OtherLanguage, WorkKind},
    text::{Message, Named, message},
};

/// For each language, by name, the line of logging code to add where a queen is placed.
///
/// Not translated: this table's string literals are names of languages, and source code.
pub(crate) const LOG_LINE_SNIPPETS: &[(&str, &str)] = &[
    ("C", r#"printf("place %d %d\n", row, col);"#),
    ("C++", r#"std::cout << "place " << row << ' ' << col << '\n';"#),
    ("Java", r#"System.out.println("place " + row + " " + col);"#),
    ("JavaScript", r#"console.log("place", row, col);"#),
    ("Rust", r#"println!("place {row} {col}");"#),
    ("C#", r#"System.Console.WriteLine($"place {row} {col}");"#),
    ("Clojure", r#"(println "place" row col)"#),
    ("Dart", r#"print('place $row $col');"#),
    ("Elixir", r##"IO.puts("place #{row} #{col}")"##),
    ("Erlang", r#"io:format("place ~w ~w~n", [Row, Col]),"#),
    ("Fortran", r#"print *, "place", row, col"#),
    ("Go", r#"fmt.Println("place", row, col)"#),
    ("Haskell", r#"traceM (unwords ["place", show row, show col]) -- import Debug.Trace, and run with 2>&1"#),
    ("Julia", r#"println("place $row $col")"#),
    ("Kotlin", r#"println("place $row $col")"#),
    ("Lisp", r#"(format t "place ~d ~d~%" row col)"#),
    ("Lua", r#"print("place", row, col)"#),
    ("MATLAB", r#"fprintf('place %d %d\n', row, col);"#),
    ("Nim", r#"echo "place ", row, " ", col"#),
    ("OCaml", r#"Printf.printf "place %d %d\n" row col;"#),
    ("Pascal", r#"writeln('place ', row, ' ', col);"#),
    ("Perl", r#"print "place $row $col\n";"#),
    ("PHP", r#"echo "place $row $col\n";"#),
    ("Prolog", r#"format("place ~w ~w~n", [Row, Col]),"#),
    ("R", r#"cat("place", row, col, "\n")"#),
    ("Ruby", r##"puts "place #{row} #{col}""##),
    ("Scala", r#"println(s"place $row $col")"#),
    ("Scheme", r#"(for-each display (list "place " row " " col "\n"))"#),
    ("Shell", r#"echo "place $row $col""#),
    ("Swift", r#"print("place", row, col)"#),
    ("TypeScript", r#"console.log("place", row, col);"#),
    ("Visual Basic", r#"Console.WriteLine("place " & row & " " & col)"#),
];

/// The line of logging code for the language with this name. For an unknown language, returns a
/// description of what to print.
pub(super) fn log_line_snippet(language: &str) -> Message {
    match LOG_LINE_SNIPPETS.iter().find(|(name, _)| *name == language) {
        Some(&(_, snippet)) => Message::verbatim(snippet),
        None => message!("log-line-in-any-language"),
    }
}

/// Why a source cannot be run in the language that was assumed for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrongLanguage {
    /// The source was assumed to be Python, but is in this other supported language.
    NotPython(Language),
    Unsupported(OtherLanguage),
    /// The language is unknown. Holds the number of the source line that Python failed to parse, if there is one.
    Unrecognised {
        syntax_error_line: Option<u32>,
    },
}

impl WrongLanguage {
    /// Diagnoses a text that was assumed to be Python and failed. Returns `None` if the text does look like Python.
    pub(super) fn of_failed_python(text: &str, syntax_error_line: Option<u32>) -> Option<Self> {
        match WorkKind::of_source(text) {
            Some(WorkKind::Program(Language::Python)) => None,
            Some(WorkKind::Program(language)) => Some(Self::NotPython(language)),
            Some(WorkKind::OtherLanguageProgram(language)) => Some(Self::Unsupported(language)),
            _ if Language::may_be_python(text) => None,
            _ => Some(Self::Unrecognised { syntax_error_line }),
        }
    }

    pub(super) fn to_note(self) -> Note {
        match self {
            Self::NotPython(language) => message!(
                "language-not-python",
                language = language.to_string(),
                extension = language.extension()
            )
            .into(),
            Self::Unsupported(language) => Note::with_advice(
                message!("language-unsupported", language = language.name()),
                message!("language-unsupported-advice", code = log_line_snippet(language.name())),
            ),
            Self::Unrecognised { syntax_error_line } => {
                let finding = match syntax_error_line {
                    Some(line) => message!("language-unrecognised-at-line", line),
                    None => message!("language-unrecognised"),
                };
                let how_to_view_by_output = message!("language-watch-by-output");
                Note::with_advice(
                    Message::sentences([finding, how_to_view_by_output]),
                    message!("language-unrecognised-advice"),
                )
            }
        }
    }
}
