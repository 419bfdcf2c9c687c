//! Turns a message into text.

use fluent_bundle::{
    FluentArgs, FluentValue,
    types::{FluentNumber, FluentNumberOptions},
};

use super::{
    locale::Locale,
    message::{Argument, Message, message},
    named::Named,
    notation::Notation,
    number_format::NumberFormat,
    numbers::{abbreviated_number, rough_number},
};

/// The limit on numbers passed to Fluent as numbers. Fluent uses `f64`, so larger integers would lose digits.
const MAX_EXACT_NUMBER: f64 = 9e15;

/// Formats messages with the user's preferences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wording {
    pub locale: Locale,
    pub notation: Notation,
}

impl Wording {
    pub(crate) fn english(notation: Notation) -> Self {
        Self { locale: Locale::ENGLISH, notation }
    }

    /// A message that the language lacks is given in English.
    pub(crate) fn text(self, message: &Message) -> String {
        if let Some(value) = message.verbatim_value() {
            return self.argument_text(value);
        }
        let arguments: FluentArgs =
            message.arguments().iter().map(|(name, value)| (*name, self.fluent_value(value))).collect();
        let text_in = |locale: Locale| locale.catalog()?.format(message.id(), &arguments);
        text_in(self.locale).or_else(|| text_in(Locale::ENGLISH)).unwrap_or_else(|| {
            debug_assert!(false, "{message:?} is missing, or lacks an argument");
            message.id().to_owned()
        })
    }

    fn number_format(self) -> NumberFormat {
        self.locale.catalog().map_or(NumberFormat::ENGLISH, |catalog| catalog.number_format)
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
            Argument::Integer(number) => self.number_format().apply(&number.to_string()),
            Argument::Decimal(number, places) => {
                self.number_format().apply(&format!("{number:.*}", usize::from(places)))
            }
            Argument::Rough(number) => {
                self.text(&rough_number(number, &self.text(&message!("number-word-powers"))))
            }
            Argument::Abbreviated(number) => {
                self.text(&abbreviated_number(number, &self.text(&message!("number-short-powers"))))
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
    use crate::text::Coordinate;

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
    fn each_language_has_its_own_numbers_and_plurals() {
        let messages = [
            message!("solution-count", count = 1),
            message!("solution-count", count = 2680),
            message!("solution-count", count = 14_200),
            Message::verbatim(Argument::Decimal(-12_345.67, 1)),
            Message::roughly(17_868.0),
            Message::roughly(1.0e6),
            Message::roughly(1.5e7),
            Message::roughly(1.91e10),
            Message::roughly(2.64e32),
            Message::abbreviated(12_345),
        ];
        let texts_in = |tag| {
            let wording = Wording { locale: Locale::matching(tag).unwrap(), ..Wording::default() };
            messages.each_ref().map(|message| wording.text(message)).join(" | ").replace('\u{a0}', "_")
        };
        assert_eq!(
            texts_in("es-MX"),
            "1 solución | 2680 soluciones | 14_200 soluciones | -12_345.7 | 18_000 | 1 millón | 15 millones | \
             19 mil millones | 2.6 × 10³² | 12k"
        );
        assert_eq!(
            texts_in("zh_CN"),
            "1 个解 | 2,680 个解 | 14,200 个解 | -12,345.7 | 1.8 万 | 100 万 | 1500 万 | 190 亿 | 2.6 × 10³² | 1.2万"
        );
    }

    #[test]
    fn a_list_of_squares_follows_the_notation() {
        let list = |length: u8| Message::list((0..length).map(|x| Coordinate::Square { x, y: 1, side: 8 }));
        let texts = [0, 1, 2, 3].map(|length| Wording::english(Notation::Chess).text(&list(length)));
        assert_eq!(texts, ["", "a7", "a7 and b7", "a7, b7 and c7"]);
        assert_eq!(english(list(2)), "(0, 1) and (1, 1)");
    }

    #[test]
    fn a_users_text_is_never_read_as_fluent() {
        let text = "{ $count } { -term }";
        assert_eq!(english(message!("sentence", phrase = text)), "{ $count } { -term }.");
    }
}
