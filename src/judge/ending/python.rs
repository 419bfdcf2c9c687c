//! Classifies Python's tracebacks.
//!
//! Not translated: this file's string literals are matched against the toolchain's output.

use super::{
    diagnostics::{Diagnostics, contains_any, recursive_call_line},
    kind::Ending,
    need::MissingRequirement,
    program_error::ProgramError,
    start_failure::StartFailure,
};
use crate::judge::{advice::WrongLanguage, exit::Limit};

const PYTHON_2_ERRORS: [&str; 5] =
    ["Missing parentheses in call", "name 'xrange'", "name 'raw_input'", "'iteritems'", "'has_key'"];
/// Python 2 source that Python 3 rejects or treats differently.
const PYTHON_2_SOURCE_PATTERNS: [&str; 5] = ["print \"", "print '", "xrange(", "raw_input(", "python2"];
/// Minor versions of Python 3, each with fragments of the errors that older versions print for its new features.
const NEWER_FEATURE_ERRORS: [(u32, &[&str]); 3] = [
    (
        10,
        &[
            "|: 'type'",
            "|: 'types.",
            "|: '_",
            "'bit_count'",
            "zip() takes no keyword",
            "'slots'",
            "    match ",
            "name 'anext'",
        ],
    ),
    (11, &["except*", "name 'ExceptionGroup'"]),
    (12, &["f-string", "    type ", "[T]", "[T:"]),
];

/// How the run ended according to its traceback, or `None` if it did not end with one.
pub(super) fn ending(diagnostics: &Diagnostics, has_failed: bool) -> Option<Ending> {
    // An exception in a thread does not change the exit status.
    if !has_failed && !diagnostics.stderr.contains("Exception in thread") {
        return None;
    }
    let stderr_lines: Vec<&str> = diagnostics.stderr.lines().collect();
    let last_frame_index = stderr_lines.iter().rposition(|line| line.starts_with("  File \""))?;
    let error =
        *stderr_lines[last_frame_index..].iter().find(|line| !line.is_empty() && !line.starts_with(' '))?;
    let exception_name = error.split(':').next()?.rsplit('.').next()?;
    let trace_line_numbers: Vec<u32> =
        stderr_lines.iter().filter_map(|frame| line_number_in_main_source(diagnostics, frame)).collect();
    let line_number = trace_line_numbers.last().copied().unwrap_or(0);
    let program_error = ProgramError::new(error, line_number);
    let is_syntax_error = matches!(exception_name, "SyntaxError" | "IndentationError" | "TabError");
    let is_in_driver = stderr_lines[last_frame_index].contains("queens_driver");
    let error_text =
        if is_syntax_error { stderr_lines[last_frame_index..].join("\n") } else { error.to_owned() };
    let newer_feature = NEWER_FEATURE_ERRORS
        .iter()
        .find(|(version, patterns)| *version > diagnostics.version && contains_any(&error_text, patterns));
    let is_reading_input = contains_any(diagnostics.source_line(line_number), &["input(", "argv", "stdin"]);
    if is_syntax_error
        && line_number > 0
        && let Some(wrong_language) =
            WrongLanguage::of_failed_python(&diagnostics.sources[0].text, Some(line_number))
    {
        return Some(StartFailure::WrongLanguage(wrong_language).into());
    } else if contains_any(error, &PYTHON_2_ERRORS)
        || diagnostics.any_source_contains(&PYTHON_2_SOURCE_PATTERNS)
            && (is_syntax_error || exception_name == "TypeError")
    {
        return Some(MissingRequirement::Python2.into());
    } else if let Some(&(minor, _)) = newer_feature {
        return Some(MissingRequirement::PythonVersion { minor, line_number }.into());
    }
    let mentions_hand_in_module =
        || diagnostics.sources.iter().any(|source| error.contains(&format!("'{}'", source.stem())));
    Some(match exception_name {
        _ if is_in_driver => StartFailure::DriverCallFailed(program_error.cause).into(),
        _ if is_syntax_error => Ending::CompileError(program_error),
        "ModuleNotFoundError" | "ImportError" => MissingRequirement::Library(program_error.cause).into(),
        "AttributeError" if error.contains("module '") && !mentions_hand_in_module() => {
            MissingRequirement::OtherLibraryVersion(program_error.cause).into()
        }
        "NameError" if contains_any(error, &["'display'", "'get_ipython'"]) => {
            MissingRequirement::IPython.into()
        }
        // These are the exceptions of tkinter, turtle and pygame.
        "TclError" | "Terminator" | "error" => {
            MissingRequirement::GraphicalDisplay(Some(program_error.cause)).into()
        }
        _ if error.contains("[Errno")
            || error.contains("[WinError")
            || error.contains("can't start new thread") =>
        {
            MissingRequirement::FileOrAccess(program_error.cause).into()
        }
        "MemoryError" | "_ArrayMemoryError" => Ending::StoppedAtLimit(Limit::Memory),
        "RecursionError" => {
            Ending::StackOverflow(ProgramError::new(error, recursive_call_line(&trace_line_numbers)))
        }
        "EOFError" => Ending::WantsInput(program_error),
        "ValueError" | "IndexError" | "StopIteration" if is_reading_input => {
            Ending::WantsInput(program_error)
        }
        _ => Ending::Crashed(program_error),
    })
}

fn line_number_in_main_source(diagnostics: &Diagnostics, frame: &str) -> Option<u32> {
    let (path, rest) = frame.strip_prefix("  File \"")?.split_once("\", line ")?;
    let is_main_source = path.rsplit(['/', '\\']).next() == Some(diagnostics.sources[0].file_name());
    rest.split(',').next()?.parse().ok().filter(|_| is_main_source)
}
