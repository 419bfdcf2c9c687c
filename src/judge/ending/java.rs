//! Classifies the errors of `javac` and `java`.
//!
//! Not translated: this file's string literals are matched against the toolchain's output.

use super::{
    diagnostics::{Diagnostics, contains_any, recursive_call_line},
    kind::Ending,
    need::MissingRequirement,
    program_error::{ErrorCause, ProgramError},
    start_failure::StartFailure,
};
use crate::judge::exit::Limit;

/// Standard classes that students often forget to import. Any other missing class may come from a library.
const STANDARD_CLASSES: [&str; 14] = [
    "Scanner",
    "List",
    "ArrayList",
    "LinkedList",
    "Arrays",
    "Set",
    "HashSet",
    "Map",
    "HashMap",
    "Stack",
    "Random",
    "Collections",
    "BufferedReader",
    "IOException",
];
/// Syntax and methods of newer Java versions, by the version that added them.
const FEATURES_BY_VERSION: [(u32, &[&str]); 5] = [
    (11, &["var ", ".of(", ".repeat(", ".strip(", ".isBlank(", ".copyOf("]),
    (14, &["case ", "yield "]),
    (16, &["record ", "\"\"\"", ".toList()", ".formatted(", " instanceof "]),
    (21, &[".getLast(", ".getFirst(", ".removeLast(", ".addLast(", ".reversed(", ".repeat("]),
    (25, &["IO.print", "IO.read", "import module", "void main()"]),
];

#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a page compiles nothing"))]
pub(super) fn ending_of_build(diagnostics: &Diagnostics) -> Option<Ending> {
    let mut error_lines = diagnostics.stderr.lines().skip_while(|line| !line.contains(": error: "));
    let (location, error) = error_lines.next()?.split_once(": error: ")?;
    let quoted_code = error_lines.next().unwrap_or_default();
    let symbol = error_lines.take(3).find_map(|line| line.trim().strip_prefix("symbol:")).map(str::trim);
    let message = symbol.map_or(error.to_owned(), |symbol| format!("{error}: {symbol}"));
    let program_error = ProgramError::new(
        &message,
        diagnostics.main_source_line_number(&format!("{location}:")).unwrap_or(0),
    );
    let symbol_name = symbol.and_then(|symbol| symbol.rsplit(' ').next()).unwrap_or_default();
    let is_class_name = symbol_name.starts_with(char::is_uppercase)
        && symbol_name.contains(char::is_lowercase)
        && !symbol_name.contains('(');
    // From Java 25, `void main()` needs no class around it.
    let needs_implicit_class = error.starts_with("class, interface")
        && diagnostics.any_source_contains(&["void main()"])
        && diagnostics.version < 25;
    let newer_feature = FEATURES_BY_VERSION
        .iter()
        .find(|(version, patterns)| *version > diagnostics.version && contains_any(quoted_code, patterns));
    Some(if location.ends_with("QueensLauncher.java:1") {
        StartFailure::JavaDriverCallDoesNotCompile(program_error.cause).into()
    } else if needs_implicit_class || contains_any(error, &["preview feature", "not supported in -source"]) {
        MissingRequirement::NewerJava(program_error.cause).into()
    } else if let Some(&(version, _)) = newer_feature {
        MissingRequirement::JavaVersion { version, line_number: program_error.line_number }.into()
    } else if error.contains("does not exist") || is_class_name && !STANDARD_CLASSES.contains(&symbol_name) {
        MissingRequirement::LibraryOrFile(program_error.cause).into()
    } else {
        Ending::CompileError(program_error)
    })
}

pub(super) fn ending_of_run(diagnostics: &Diagnostics) -> Option<Ending> {
    if let Some(error) = diagnostics
        .stderr
        .lines()
        .find(|line| line.starts_with("Error: ") || line.starts_with("Error occurred"))
    {
        if error.contains("Main method") && diagnostics.version < 25 {
            return Some(MissingRequirement::StaticMain.into());
        }
        let is_refusal_to_start =
            contains_any(error, &["main class", "Main method", "initialization of VM", "JavaFX"]);
        return is_refusal_to_start
            .then(|| StartFailure::JvmRefusedToStart(ErrorCause::from_toolchain_message(error)).into());
    }
    let (_, trace) = diagnostics.stderr.split_once("Exception in thread \"")?;
    let (_, trace) = trace.rsplit_once("Caused by: ").or(trace.split_once("\" "))?;
    let error = trace.lines().next()?;
    let qualified_name = error.split(':').next()?;
    let exception_name = qualified_name.rsplit('.').next()?;
    let trace_line_numbers: Vec<u32> =
        trace.lines().filter_map(|frame| diagnostics.main_source_line_number(frame)).take(50).collect();
    let line_number = trace_line_numbers.first().copied().unwrap_or(0);
    let program_error = ProgramError::new(&error[qualified_name.len() - exception_name.len()..], line_number);
    let is_reading_input = trace.contains("java.util.Scanner")
        || contains_any(diagnostics.source_line(line_number), &["readLine", "args[", "argv[", "console()"]);
    Some(match exception_name {
        "StackOverflowError" => {
            Ending::StackOverflow(ProgramError::new(exception_name, recursive_call_line(&trace_line_numbers)))
        }
        "OutOfMemoryError" => Ending::StoppedAtLimit(Limit::Memory),
        _ if contains_any(trace, &["java.awt.", "javax.swing."]) => {
            MissingRequirement::GraphicalDisplay(None).into()
        }
        _ if contains_any(qualified_name, &["java.io.", "java.nio.", "java.net.", "UnsatisfiedLink"]) => {
            MissingRequirement::FileOrAccess(program_error.cause).into()
        }
        _ if is_reading_input => Ending::WantsInput(program_error),
        _ => Ending::Crashed(program_error),
    })
}
