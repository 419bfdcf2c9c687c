//! Parses the raw values of a link or of command-line flags.

use crate::options::{Fields, Key, OptionProblem, ValueError, link_value::LinkValue};

/// Parses the values in `fields`, the unvalidated keys and values, and collects a problem for each invalid one.
pub(super) struct FieldReader<'a> {
    pub fields: &'a Fields,
    pub problems: Vec<OptionProblem>,
}

impl<'a> FieldReader<'a> {
    pub(super) fn new(fields: &'a Fields) -> Self {
        Self { fields, problems: Vec::new() }
    }

    /// Parses the key's value with `parse`. Returns `None` if the key is missing, or if the value is invalid, which is
    /// recorded as a problem.
    pub(super) fn read_with<T>(
        &mut self,
        key: Key,
        parse: impl FnOnce(&str) -> Result<T, ValueError>,
    ) -> Option<T> {
        let result = parse(self.fields.get(key)?);
        result.map_err(|error| self.problems.push(OptionProblem { key, error })).ok()
    }

    pub(super) fn read<T: LinkValue>(&mut self, key: Key) -> Option<T> {
        self.read_with(key, T::read)
    }

    pub(super) fn is_on(&mut self, key: Key) -> bool {
        self.read(key).unwrap_or(false)
    }

    pub(super) fn non_empty_text(&self, key: Key) -> Option<&'a str> {
        self.fields.get(key).filter(|text| !text.is_empty())
    }
}
