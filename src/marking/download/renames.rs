//! Gives files back the names that a platform, a browser or an editor has changed.
//!
//! Not translated: this file's string literals are parts of file names.

use std::path::Path;

use crate::options::{Language, OtherLanguage};

/// `queens.py` for `queens.py.txt`, which is how some editors save it and some platforms accept it.
pub(super) fn without_text_extension(name: &str) -> &str {
    let is_source = |name: &&str| {
        Language::of_file(Path::new(name)).is_some() || OtherLanguage::of_file(Path::new(name)).is_some()
    };
    name.strip_suffix(".txt").filter(is_source).unwrap_or(name)
}

/// The name without the number that a copy gets, and that number. A browser makes `queens (1).py`, and Canvas
/// `queens-1.py`.
pub(super) fn original_name(name: &str, is_from_canvas: bool) -> (String, u64) {
    let name = without_text_extension(name);
    let Some((mut stem, extension)) = name.rsplit_once('.') else { return (name.to_owned(), 0) };
    let mut copy_number = 0;
    if let Some((start, number)) = split_number(stem, '-').filter(|_| is_from_canvas) {
        stem = start;
        copy_number = number;
    }
    if let Some((start, number)) = stem.strip_suffix(')').and_then(|stem| split_number(stem, '(')) {
        stem = start.trim_end();
        copy_number = number;
    }
    (format!("{stem}.{extension}"), copy_number)
}

fn split_number(stem: &str, separator: char) -> Option<(&str, u64)> {
    let (start, number) = stem.rsplit_once(separator)?;
    let has_name = !start.trim_end().is_empty() && !start.ends_with('/');
    Some((start, number.parse().ok().filter(|&number| has_name && number < 100)?))
}
