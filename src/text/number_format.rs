//! How a language writes the digits of a number.

#[derive(Clone, Copy)]
pub(super) struct NumberFormat {
    pub group_separator: char,
    decimal_separator: char,
    /// A number with fewer digits than this before its decimal separator is not grouped.
    min_grouped_digits: usize,
}

impl NumberFormat {
    pub(super) const ENGLISH: Self =
        Self { group_separator: ',', decimal_separator: '.', min_grouped_digits: 4 };

    /// `setting` gives the text of the message with an id.
    pub(super) fn from_settings(setting: impl Fn(&str) -> Option<String>) -> Self {
        let character = |id| setting(id)?.chars().next();
        let min_grouped_digits = setting("number-fewest-grouped-digits").and_then(|text| text.parse().ok());
        Self {
            group_separator: character("number-group-separator").unwrap_or(Self::ENGLISH.group_separator),
            decimal_separator: character("number-decimal-separator")
                .unwrap_or(Self::ENGLISH.decimal_separator),
            min_grouped_digits: min_grouped_digits.unwrap_or(Self::ENGLISH.min_grouped_digits),
        }
    }

    /// Rewrites a number as Rust prints it: in English, `17868.5` becomes `17,868.5`.
    pub(super) fn apply(self, number: &str) -> String {
        let mut text = number.replace('.', self.decimal_separator.encode_utf8(&mut [0; 4]));
        let first_digit_index = usize::from(number.starts_with('-'));
        let mut group_end = number.find('.').unwrap_or(number.len());
        if group_end - first_digit_index >= self.min_grouped_digits {
            while group_end > first_digit_index + 3 {
                group_end -= 3;
                text.insert(group_end, self.group_separator);
            }
        }
        text
    }
}
