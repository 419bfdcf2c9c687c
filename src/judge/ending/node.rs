//! Classifies Node.js's uncaught errors.
//!
//! Not translated: this file's string literals are matched against the toolchain's output.

use super::{
    diagnostics::{Diagnostics, contains_any, recursive_call_line},
    kind::Ending,
    need::MissingRequirement,
    program_error::ProgramError,
};
use crate::judge::exit::Limit;

/// Global names that a browser, another JavaScript shell or a library defines, and Node.js does not.
const NON_NODE_GLOBALS: [&str; 10] =
    ["document", "window", "alert", "prompt", "$", "print", "readline", "readLine", "self", "_"];
/// Parts of the errors that an old Node.js gives for functions that were added in later versions.
const OLD_NODE_ERRORS: [&str; 6] =
    [".toSorted is", ".toReversed is", ".toSpliced is", ".with is", ".at is", "structuredClone is"];

pub(super) fn ending(diagnostics: &Diagnostics) -> Option<Ending> {
    if diagnostics.stderr.contains("heap out of memory") {
        return Some(Ending::StoppedAtLimit(Limit::Memory));
    }
    let is_error_line =
        |line: &&str| line.split([':', ' ']).next().is_some_and(|word| word.ends_with("Error"));
    let error = diagnostics.stderr.lines().find(is_error_line)?;
    let stack_line_numbers: Vec<u32> =
        diagnostics.stderr.lines().filter_map(|frame| diagnostics.main_source_line_number(frame)).collect();
    let program_error = ProgramError::new(error, stack_line_numbers.first().copied().unwrap_or(0));
    let undefined_name =
        error.strip_prefix("ReferenceError: ").and_then(|rest| rest.strip_suffix(" is not defined"));
    let is_browser_or_library_name = |name: &str| {
        NON_NODE_GLOBALS.contains(&name) || name.starts_with(char::is_uppercase) && name.len() > 1
    };
    Some(if undefined_name.is_some_and(is_browser_or_library_name) {
        MissingRequirement::BrowserOrLibrary(program_error.cause).into()
    } else if contains_any(error, &["Cannot find", "ES module", "outside a module", "Unexpected token '<'"]) {
        MissingRequirement::Library(program_error.cause).into()
    } else if contains_any(error, &OLD_NODE_ERRORS) {
        MissingRequirement::NewerNode(program_error.cause).into()
    } else if contains_any(error, &["ENOENT", "EACCES", "EPERM", "ENOSYS", "ENXIO"]) {
        MissingRequirement::FileOrAccess(program_error.cause).into()
    } else if error.contains("Maximum call stack") {
        Ending::StackOverflow(ProgramError::new(error, recursive_call_line(&stack_line_numbers)))
    } else if error.starts_with("SyntaxError") {
        Ending::CompileError(program_error)
    } else {
        Ending::Crashed(program_error)
    })
}
