//! Works out which source files start a program, and which other source files they use.

use super::SourceFile;
use crate::{
    judge::source::{Function, SourceOutline},
    options::Language,
};

/// Whether running this source does something, so that it needs no driver.
pub(in crate::judge) fn has_entry_point(outline: &SourceOutline) -> bool {
    if !matches!(outline.language, Language::Python | Language::JavaScript) {
        return outline.mentions(&["main", "_tmain"]);
    }
    let starts_work_at = |position: usize| {
        let mut functions_with_name =
            outline.functions.iter().filter(|function| function.name == outline.text_at(position));
        let is_call = outline.text_at(position + 1) == "(";
        let is_passed_as_value = outline.text_before(position) == "=" && outline.language == Language::Python;
        matches!(outline.text_at(position), "for" | "while" | "print" | "console" | "unittest")
            || functions_with_name.any(|function| {
                (is_call || is_passed_as_value)
                    && (!function.is_constructor() || outline.leads_to_recursion(function))
            })
    };
    let mut top_level_positions =
        (0..outline.tokens.len()).filter(|&position| outline.is_top_level(position));
    let is_immediately_invoked = |function: &Function| {
        let end = function.token_range.end;
        outline.text_at(end) == "(" || outline.text_at(end) == ")" && outline.text_at(end + 1) == "("
    };
    outline.functions.is_empty()
        || outline.language == Language::JavaScript && outline.functions.iter().any(is_immediately_invoked)
        || top_level_positions.any(starts_work_at)
}

/// `main_index` and the indices of all the sources that it needs, in the order in which they are found.
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a page's program is one text"))]
pub(super) fn sources_needed_by(
    main_index: usize,
    sources: &[SourceFile],
    outlines: &[SourceOutline],
) -> Vec<usize> {
    let mut needed_indices = vec![main_index];
    loop {
        let program_outlines: Vec<&SourceOutline> =
            needed_indices.iter().map(|&index| &outlines[index]).collect();
        let is_newly_needed = |index: &usize| {
            !needed_indices.contains(index)
                && is_needed_by_program(&sources[*index], &outlines[*index], &program_outlines)
        };
        match (0..sources.len()).find(is_newly_needed) {
            Some(index) => needed_indices.push(index),
            None => return needed_indices,
        }
    }
}

/// Whether any of `program_outlines`, the sources already in the program, refers to `source`.
fn is_needed_by_program(
    source: &SourceFile,
    outline: &SourceOutline,
    program_outlines: &[&SourceOutline],
) -> bool {
    let is_named_in_a_string = |program_outline: &&SourceOutline| {
        let mut quoted_file_names =
            program_outline.tokens.iter().filter_map(|token| token.string_content()?.rsplit('/').next());
        quoted_file_names.any(|name| {
            name == source.file_name() || outline.language == Language::JavaScript && name == source.stem()
        })
    };
    let is_used_but_undefined = |name: &str| {
        let is_defined = |program_outline: &&SourceOutline| {
            program_outline
                .classes
                .iter()
                .any(|class| class.name == name && program_outline.language == Language::Java)
                || program_outline.functions.iter().any(|function| function.name == name)
        };
        program_outlines.iter().any(|program_outline| program_outline.mentions(&[name]))
            && !program_outlines.iter().any(is_defined)
    };
    match outline.language {
        Language::Python => {
            let module = if source.stem() == "__init__" {
                source.name.rsplit('/').nth(1)
            } else {
                Some(source.stem())
            };
            module.is_some_and(|module| {
                program_outlines.iter().any(|program_outline| imports(program_outline, module))
            })
        }
        Language::JavaScript => program_outlines.iter().any(is_named_in_a_string),
        Language::Java => outline.classes.iter().any(|class| is_used_but_undefined(class.name)),
        Language::C | Language::Cpp => {
            // A label or a variable may have the same name as a function in someone else's file.
            let is_called = |name: &str| {
                program_outlines
                    .iter()
                    .any(|program_outline| program_outline.find_sequence(&[name, "("]).next().is_some())
            };
            let is_needed = |function: &Function| {
                let has_its_class = function.class_names.iter().all(|class| {
                    program_outlines.iter().any(|program_outline| program_outline.mentions(&[class]))
                });
                is_called(function.name) && is_used_but_undefined(function.name) && has_its_class
            };
            let defines_needed_function = || outline.functions.iter().any(is_needed);
            program_outlines.iter().any(is_named_in_a_string)
                || !source.is_header() && !has_entry_point(outline) && defines_needed_function()
        }
    }
}

fn imports(outline: &SourceOutline, module: &str) -> bool {
    outline
        .find_sequence(&["import"])
        .any(|position| outline.mentions_in(outline.statement_around(position), &[module]))
}
