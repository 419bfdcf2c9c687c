//! Classifies C and C++ compiler errors and crashes.
//!
//! Not translated: this file's string literals are matched against the toolchain's output.

use super::{
    diagnostics::{Diagnostics, contains_any},
    kind::Ending,
    need::MissingRequirement,
    program_error::{ErrorCause, ProgramError},
    start_failure::StartFailure,
};
use crate::judge::exit::{Exit, Limit};

/// Errors in code that another compiler or standard library accepts.
const COMPILER_SPECIFIC_ERRORS: [&str; 16] = [
    "main' must return",
    "_s' was not declared",
    "identifier 'scanf_s'",
    "getch",
    "clrscr",
    "'gets'",
    "'Sleep'",
    "'itoa'",
    "_tmain",
    "__int64",
    "is not a member of 'std'",
    "in namespace 'std'",
    "only available with",
    "is ambiguous",
    "-fpermissive",
    "variable-sized object",
];
/// Errors that show a missing `#include`, which another standard library may pull in indirectly.
const MISSING_INCLUDE_ERRORS: [&str; 3] =
    ["did you forget to", "is defined in header", "has incomplete type"];

#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a page compiles nothing"))]
pub(super) fn ending_of_build(diagnostics: &Diagnostics) -> Option<Ending> {
    if let Some(error) = diagnostics
        .stderr
        .lines()
        .find(|line| contains_any(line, &["undefined reference", "Undefined symbols", "multiple definition"]))
    {
        let cause = error.rsplit(": ").next()?;
        return Some(MissingRequirement::LibraryOrFile(ErrorCause::from_toolchain_message(cause)).into());
    }
    let (location, error) = diagnostics.stderr.lines().find_map(|line| line.split_once("error: "))?;
    let program_error = ProgramError::new(error, diagnostics.main_source_line_number(location).unwrap_or(0));
    let is_in_source_file = diagnostics.sources.iter().any(|source| location.contains(source.file_name()));
    let has_driver = diagnostics.sources.iter().any(|source| source.stem() == "queens_driver");
    Some(if contains_any(error, &["No such file", "file not found"]) {
        MissingRequirement::Header(program_error.cause).into()
    } else if location.contains("queens_driver") {
        StartFailure::DriverCallDoesNotCompile(program_error.cause).into()
    } else if has_driver && contains_any(error, &["declared", "name a type"]) {
        // The program may be written for an online judge that predeclares more names than our driver does.
        MissingRequirement::OnlineJudgeDeclarations(program_error.cause).into()
    } else if !is_in_source_file
        || contains_any(error, &COMPILER_SPECIFIC_ERRORS)
        || contains_any(diagnostics.stderr, &MISSING_INCLUDE_ERRORS)
        || is_about_library_name(error)
    {
        MissingRequirement::OtherCompiler(program_error.cause).into()
    } else {
        Ending::CompileError(program_error)
    })
}

/// Whether the error is about a standard library name that some compilers declare without its header.
fn is_about_library_name(error: &str) -> bool {
    const LIBRARY_NAMES: [&str; 16] = [
        "abs",
        "fabs",
        "memset",
        "memcpy",
        "time",
        "clock",
        "rand",
        "srand",
        "system",
        "exit",
        "sort",
        "find",
        "count",
        "setw",
        "next_permutation",
        "bool",
    ];
    error.split('\'').nth(1).is_some_and(|name| LIBRARY_NAMES.contains(&name))
}

pub(super) fn ending_of_run(exit: Exit, diagnostics: &Diagnostics) -> Option<Ending> {
    // Windows reports a crash as a status with the two highest bits set: -0x3FFF_FFFB is 0xC0000005, an access violation.
    // On Unix, signal 4 is SIGILL, 5 SIGTRAP, 6 SIGABRT, 8 SIGFPE, 11 SIGSEGV, and SIGBUS is 7 or 10.
    let cause = match exit {
        Exit::Signal(11 | 7 | 10) | Exit::Code(-0x3FFF_FFFB) => ErrorCause::SegmentationFault,
        Exit::Signal(8) => ErrorCause::ArithmeticException,
        Exit::Signal(4 | 5) => ErrorCause::IllegalInstruction,
        Exit::Signal(6) => ErrorCause::of_last_line(diagnostics.stderr).unwrap_or(ErrorCause::Abort),
        Exit::Code(-0x4000_0000..=-0x3FFF_0000) => ErrorCause::OtherWindowsCrash,
        _ => return None,
    };
    Some(if diagnostics.stderr.contains("bad_alloc") {
        Ending::StoppedAtLimit(Limit::Memory)
    } else {
        Ending::Crashed(ProgramError { cause, line_number: 0 })
    })
}
