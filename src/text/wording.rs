//! Turns a message into text.

use fluent_bundle::{
    FluentArgs, FluentValue,
    types::{FluentNumber, FluentNumberOptions},
};

use super::{
    catalog::{ENGLISH_BUNDLE, with_grouped_digits},
    message::{Argument, Message},
    named::Named,
    notation::Notation,
};

/// The limit on numbers passed to Fluent as numbers. Fluent uses `f64`, so larger integers would lose digits.
const MAX_EXACT_NUMBER: f64 = 9e15;

/// Formats messages with the user's preferences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wording {
    pub notation: Notation,
}

impl Wording {
    pub(crate) fn new(notation: Notation) -> Self {
        Self { notation }
    }

    pub(crate) fn text(self, message: &Message) -> String {
        if let Some(value) = message.verbatim_value() {
            return self.argument_text(value);
        }
        let Some(pattern) = ENGLISH_BUNDLE.get_message(message.id()).and_then(|entry| entry.value()) else {
            debug_assert!(false, "there is no message {}", message.id());
            return message.id().to_owned();
        };
        let arguments: FluentArgs =
            message.arguments().iter().map(|(name, value)| (*name, self.fluent_value(value))).collect();
        let mut errors = Vec::new();
        let text = ENGLISH_BUNDLE.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "in {}: {errors:?}", message.id());
        text
    }

    fn fluent_value(self, argument: &Argument) -> FluentValue<'_> {
        match *argument {
            Argument::Integer(number) if (number as f64).abs() < MAX_EXACT_NUMBER => (number as f64).into(),
            Argument::Decimal(number, places) if number.abs() < MAX_EXACT_NUMBER => {
                let places = usize::from(places);
                let rounded = format!("{number:.places$}").parse().unwrap_or(number);
                let options = FluentNumberOptions {
                    minimum_fraction_digits: (places > 0).then_some(places),
                    ..Default::default()
                };
                FluentValue::Number(FluentNumber::new(rounded, options))
            }
            Argument::Text(ref text) => text.as_ref().into(),
            _ => self.argument_text(argument).into(),
        }
    }

    fn argument_text(self, argument: &Argument) -> String {
        match *argument {
            Argument::Integer(number) => with_grouped_digits(&number.to_string()),
            Argument::Decimal(number, places) => {
                with_grouped_digits(&format!("{number:.*}", usize::from(places)))
            }
            Argument::Text(ref text) => text.to_string(),
            Argument::Coordinate(coordinate) => self.notation.format_coordinate(coordinate),
            Argument::CodeList(ref items) => {
                let items: Vec<String> =
                    items.iter().map(|&item| self.notation.format_coordinate(item)).collect();
                format!("[{}]", items.join(", "))
            }
            Argument::Notation => self.notation.name().to_owned(),
            Argument::Message(ref message) => self.text(message),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Coordinate, message};

    fn english(message: Message) -> String {
        Wording::default().text(&message)
    }

    #[test]
    fn numbers_read_as_people_write_them() {
        let counts =
            [1, 92, 234_907_967_154_122_528_u64].map(|count| english(message!("solution-count", count)));
        assert_eq!(counts, ["1 solution", "92 solutions", "234,907,967,154,122,528 solutions"]);
        assert_eq!(english(Message::verbatim(Argument::Decimal(-1234.56, 1))), "-1,234.6");
        let rounded_texts = [7.0, 17_868.0, 999_999.0, 1.5e6, 1.91e10, 2.64e32]
            .map(|number| english(Message::roughly(number)));
        assert_eq!(rounded_texts, ["7", "18,000", "1 million", "1.5 million", "19 billion", "2.6 × 10³²"]);
        let abbreviated_texts =
            [227, 1234, 9960, 19_178_647_470].map(|number| english(Message::abbreviated(number)));
        assert_eq!(abbreviated_texts, ["227", "1.2k", "10k", "19B"]);
    }

    #[test]
    fn a_list_of_squares_follows_the_notation() {
        let list = |length: u8| Message::list((0..length).map(|x| Coordinate::Square { x, y: 1, side: 8 }));
        let texts = [0, 1, 2, 3].map(|length| Wording::new(Notation::Chess).text(&list(length)));
        assert_eq!(texts, ["", "a7", "a7 and b7", "a7, b7 and c7"]);
        assert_eq!(english(list(2)), "(0, 1) and (1, 1)");
    }

    #[test]
    fn a_users_text_is_never_read_as_fluent() {
        let text = "{ $count } { -term }";
        assert_eq!(english(message!("sentence", phrase = text)), "{ $count } { -term }.");
    }
}
