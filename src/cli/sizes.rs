//! A list of sizes, as `-n` takes it.

use super::Failure;
use crate::{
    puzzle::Size,
    text::{excerpt, message},
};

/// Parses `8`, an inclusive range such as `4..8`, or a comma-separated list of sizes and ranges.
pub(super) fn read_sizes(text: &str) -> Result<Vec<Size>, Failure> {
    let read_size = |size_text: &str| {
        size_text.parse::<Size>().map(usize::from).map_err(|error| Failure::bad_flag("size", error))
    };
    let mut sizes = Vec::new();
    for part in text.split(',') {
        let (first, last) = part.split_once("..=").or(part.split_once("..")).unwrap_or((part, part));
        let range = read_size(first)?..=read_size(last)?;
        if range.is_empty() {
            return Err(Failure::bad_flag("size", message!("sizes-range-is-empty", text = excerpt(part))));
        }
        sizes.extend(range.flat_map(Size::new));
    }
    sizes.sort();
    sizes.dedup();
    Ok(sizes)
}
