//! One language's Fluent messages, and the functions that they may call.

use std::cell::Cell;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::number_format::NumberFormat;

thread_local! {
    /// That of the catalog which is formatting a message. Fluent's hook for numbers is a plain function, with no state.
    static NUMBER_FORMAT: Cell<NumberFormat> = const { Cell::new(NumberFormat::ENGLISH) };
}

pub(super) struct Catalog {
    bundle: FluentBundle<FluentResource>,
    pub number_format: NumberFormat,
}

impl Catalog {
    pub(super) fn new(language_tag: &str, messages: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language_tag.parse().unwrap_or_default()]);
        // Fluent's Unicode direction marks would otherwise end up in terminal output and files.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => {
                let places = number.options.minimum_fraction_digits.unwrap_or(0);
                Some(NUMBER_FORMAT.get().apply(&format!("{:.places$}", number.value)))
            }
            _ => None,
        }));
        bundle.add_function("CAPITALIZE", capitalize).expect("it is added once");
        bundle.add_function("UNGROUPED", ungrouped).expect("it is added once");
        // `tests/source` fails on a file that does not parse.
        bundle.add_resource_overriding(
            FluentResource::try_new(messages.to_owned())
                .unwrap_or_else(|(partial_resource, _errors)| partial_resource),
        );
        let catalog = Self { bundle, number_format: NumberFormat::ENGLISH };
        let number_format = NumberFormat::from_settings(|id| catalog.format(id, &FluentArgs::new()));
        Self { number_format, ..catalog }
    }

    /// The catalog of [`Locale::MADE_UP`](super::Locale::MADE_UP). Its text is about a third longer than the English.
    #[cfg(test)]
    pub(super) fn made_up_from(english_messages: &str) -> Self {
        const ACCENTED: &str = "àƀçđéƒĝĥîĵķļṁñöṗǫŕšţûṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĻṀÑÖṖǪŔŠŢÛṼŴẊÝŽ";
        let mut catalog = Self::new("en", english_messages);
        catalog.bundle.set_transform(Some(|text| {
            let replace = |character: char| {
                let index = ('a'..='z').chain('A'..='Z').position(|letter| letter == character);
                let accented = index.and_then(|index| ACCENTED.chars().nth(index)).unwrap_or(character);
                std::iter::repeat_n(accented, if "aeiou".contains(character) { 2 } else { 1 })
            };
            text.chars().flat_map(replace).collect::<String>().into()
        }));
        catalog
    }

    /// `None` if the message is missing, or names a variable or a message that is.
    pub(super) fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        NUMBER_FORMAT.set(self.number_format);
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// `CAPITALIZE`: makes the first letter upper case, for a phrase that starts a sentence.
fn capitalize<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = arguments else { return FluentValue::Error };
    // A Spanish question or exclamation opens with a mark.
    let mut characters = text.trim_start_matches(['¿', '¡']).chars();
    let opening_marks = &text[..text.len() - characters.as_str().len()];
    let capitalized_first_letter = characters.next().into_iter().flat_map(char::to_uppercase);
    opening_marks.chars().chain(capitalized_first_letter).chain(characters).collect::<String>().into()
}

/// `UNGROUPED`: writes a number, such as a line number, without thousands separators.
fn ungrouped<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(number)] => number.as_string().into(),
        [FluentValue::String(digits)] => digits.replace(NUMBER_FORMAT.get().group_separator, "").into(),
        _ => FluentValue::Error,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_or_broken_message_gives_nothing_so_that_the_english_is_used() {
        let catalog = Catalog::new("fr", "whole = Reine\nbroken = { $unknown }\nunfinished = {\n");
        let texts =
            ["whole", "broken", "unfinished", "absent"].map(|id| catalog.format(id, &FluentArgs::new()));
        assert_eq!(texts, [Some("Reine".to_owned()), None, None, None]);
    }
}
