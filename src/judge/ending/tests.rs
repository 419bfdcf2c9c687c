use super::*;
use crate::judge::hand_in::SourceFile;

fn diagnostics<T>(
    language: Language,
    source: &str,
    stderr: &str,
    version: u32,
    read: impl Fn(&Diagnostics) -> T,
) -> T {
    let sources = [SourceFile::new(&format!("Q.{}", language.extension()), source)];
    read(&Diagnostics { language, stderr, sources: &sources, version })
}

fn python(code: &str, error: &str, version: u32) -> Ending {
    let stderr = format!(
        "Traceback (most recent call last):\n  File \"/x/./Q.py\", line 2, in <module>\n    {code}\n{error}\n"
    );
    diagnostics(Language::Python, &format!("import sys\n{code}\n"), &stderr, version, |diagnostics| {
        Ending::of_run(Exit::Code(1), diagnostics)
    })
}

fn build(language: Language, stderr: &str, version: u32) -> Ending {
    diagnostics(language, "", stderr, version, |diagnostics| Ending::of_build(Exit::Code(1), diagnostics))
}

fn program_error(message: &str, line_number: u32) -> ProgramError {
    ProgramError { cause: ErrorCause::ToolchainMessage(message.to_owned()), line_number }
}

#[test]
fn python_bugs_are_distinguished_from_missing_dependencies() {
    assert_eq!(
        python("a[9]", "IndexError: out of range", 11),
        Ending::Crashed(program_error("IndexError: out of range", 2))
    );
    assert!(matches!(python("sys.argv[2]", "IndexError: out of range", 11), Ending::WantsInput(_)));
    assert!(matches!(
        python("import numpy", "ModuleNotFoundError: No module named 'numpy'", 11),
        Ending::UnmetNeed { need: MissingRequirement::Library(_), .. }
    ));
    assert!(matches!(
        python("open('/a')", "PermissionError: [Errno 13] Permission denied", 11),
        Ending::UnmetNeed { need: MissingRequirement::FileOrAccess(_), .. }
    ));
    assert_eq!(
        python("match a:", "SyntaxError: invalid syntax", 9),
        MissingRequirement::PythonVersion { minor: 10, line_number: 2 }.into()
    );
    assert!(matches!(python("match a", "SyntaxError: invalid syntax", 11), Ending::CompileError(_)));
}

#[test]
fn a_full_width_mark_is_explained() {
    let hint = |text| {
        ErrorCause::from_toolchain_message(text)
            .full_width_hint()
            .map(|hint| crate::text::Wording::default().text(&hint))
    };
    assert_eq!(
        hint("SyntaxError: invalid character '（' (U+FF08)").unwrap(),
        "“（” is a full-width character: type “(” instead."
    );
    assert_eq!(hint("SyntaxError: expected ':'"), None);
}

#[test]
fn an_exit_status_alone_is_no_crash() {
    for language in [Language::Python, Language::Java, Language::C, Language::JavaScript] {
        assert_eq!(
            diagnostics(language, "", "Done\n", 11, |diagnostics| Ending::of_run(Exit::Code(3), diagnostics)),
            Ending::Finished
        );
    }
}

#[test]
fn a_compilers_error_is_the_programs_only_if_every_compiler_would_give_it() {
    let missing = |name: &str| {
        format!("./Q.java:7: error: cannot find symbol\n    code\n    ^\n  symbol:   class {name}\n")
    };
    assert_eq!(
        build(Language::Java, &missing("Scanner"), 17),
        Ending::CompileError(program_error("cannot find symbol: class Scanner", 7))
    );
    assert!(matches!(build(Language::Java, &missing("StdOut"), 17), Ending::UnmetNeed { .. }));
    let newer_feature = "./Q.java:3: error: cannot find symbol\n  at.removeLast();\n";
    assert_eq!(
        build(Language::Java, newer_feature, 17),
        MissingRequirement::JavaVersion { version: 21, line_number: 3 }.into()
    );
    assert_eq!(
        build(Language::C, "./Q.c:4:9: error: expected ';'\n", 12),
        Ending::CompileError(program_error("expected ';'", 4))
    );
    for error in ["fatal error: conio.h: No such file or directory", "error: '::main' must return 'int'"] {
        assert!(matches!(
            build(Language::Cpp, &format!("./Q.cpp:1:1: {error}\n"), 12),
            Ending::UnmetNeed { .. }
        ));
    }
}
