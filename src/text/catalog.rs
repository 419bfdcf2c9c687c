//! The Fluent files, and the functions that they may call.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

macro_rules! ftl_files {
    ($($name:literal),+) => {
        &[$(include_str!(concat!("../../assets/locales/en/", $name, ".ftl"))),+]
    };
}

/// The contents of the Fluent files. Each build includes only the files that it uses, to keep the page's two WebAssembly
/// modules small.
const LOCALE_FILES: &[&[&str]] = &[
    ftl_files!("common", "puzzle", "search", "options", "steps", "tours", "board", "arrays"),
    #[cfg(any(feature = "app", not(target_arch = "wasm32")))]
    ftl_files!(
        "answers",
        "faults",
        "programs",
        "questions",
        "races",
        "recordings",
        "listings",
        "pictures",
        "films"
    ),
    #[cfg(not(target_arch = "wasm32"))]
    ftl_files!("sandbox", "files", "command-line", "marking"),
    #[cfg(feature = "app")]
    ftl_files!("actions", "overlay", "panels", "dialogs", "modes", "platform", "bare"),
];

pub(super) static ENGLISH_BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language tag")]);
    // Fluent's Unicode direction marks would otherwise end up in terminal output and files.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => {
            let places = number.options.minimum_fraction_digits.unwrap_or(0);
            Some(with_grouped_digits(&format!("{:.places$}", number.value)))
        }
        _ => None,
    }));
    bundle.add_function("CAPITALIZE", capitalize).expect("it is added once");
    bundle.add_function("UNGROUPED", ungrouped).expect("it is added once");
    for file in LOCALE_FILES.concat() {
        // `tests/source` fails on a file that does not parse.
        bundle.add_resource_overriding(
            FluentResource::try_new(file.to_owned())
                .unwrap_or_else(|(partial_resource, _errors)| partial_resource),
        );
    }
    bundle
});

/// Adds thousands separators: `17,868.5` for `17868.5`.
pub(super) fn with_grouped_digits(number: &str) -> String {
    let mut text = number.to_owned();
    let first_digit_index = usize::from(number.starts_with('-'));
    let mut group_end = number.find('.').unwrap_or(number.len());
    while group_end > first_digit_index + 3 {
        group_end -= 3;
        text.insert(group_end, ',');
    }
    text
}

/// `CAPITALIZE`: makes the first letter upper case, for a phrase that starts a sentence.
fn capitalize<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = arguments else { return FluentValue::Error };
    let mut characters = text.chars();
    let capitalized_first_letter = characters.next().into_iter().flat_map(char::to_uppercase);
    capitalized_first_letter.chain(characters).collect::<String>().into()
}

/// `UNGROUPED`: writes a number, such as a line number, without thousands separators.
fn ungrouped<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(number)] => number.as_string().into(),
        [FluentValue::String(digits)] => digits.replace(',', "").into(),
        _ => FluentValue::Error,
    }
}
