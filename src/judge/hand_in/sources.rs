//! A hand-in and its source files.

use std::path::Path;

use crate::{judge::source::SourceOutline, options::Language};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SourceFile {
    /// The path relative to the hand-in's root, with `/` separators.
    pub name: String,
    /// The source text, with `\n` as its only line ending.
    pub text: String,
}

impl SourceFile {
    pub(in crate::judge) fn new(name: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Self { name: name.to_owned(), text }
    }

    /// The name without its folders.
    pub(crate) fn file_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    pub(in crate::judge) fn stem(&self) -> &str {
        Path::new(&self.name).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    pub(in crate::judge) fn is_header(&self) -> bool {
        self.name.ends_with(".h") || self.name.ends_with(".hpp")
    }
}

/// A program that someone has submitted to be judged.
#[derive(Clone, Debug)]
pub(crate) struct HandIn {
    pub language: Language,
    /// The main source file first, then the files that it uses.
    pub sources: Vec<SourceFile>,
}

impl HandIn {
    /// A program with a single source file.
    pub(crate) fn of_text(language: Language, text: &str) -> Self {
        Self { language, sources: vec![SourceFile::new(&format!("program.{}", language.extension()), text)] }
    }

    pub(in crate::judge) fn outlines(&self) -> Vec<SourceOutline<'_>> {
        self.sources.iter().map(|source| SourceOutline::new(&source.text, self.language)).collect()
    }
}
