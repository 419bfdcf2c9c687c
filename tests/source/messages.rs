//! The Fluent files and the source agree, and the source holds no English.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::tokens::Source;

/// Only the page's JavaScript reads this file, and `web/tests/messages.test.js` checks it.
const PAGE_FILE: &str = "page.ftl";
const ENGLISH_FOLDER: &str = "assets/locales/en";
/// Only `build.rs` reads this message.
const LANGUAGE_NAME: &str = "language-name";

/// What a message's pattern names.
#[derive(Default)]
struct References {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl References {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.to_owned()),
            InlineExpression::MessageReference { id, .. } => _ = self.messages.insert(id.name.to_owned()),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

fn catalog() -> BTreeMap<String, References> {
    catalog_of(Path::new(ENGLISH_FOLDER), |path| !path.ends_with(PAGE_FILE))
}

fn catalog_of(folder: &Path, is_wanted: fn(&Path) -> bool) -> BTreeMap<String, References> {
    let mut catalog = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().is_none_or(|extension| extension != "ftl") || !is_wanted(&path) {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut references = References::default();
            references.add_pattern(&message.value.unwrap());
            let id = message.id.name;
            assert!(catalog.insert(id.to_owned(), references).is_none(), "{id} is there twice");
        }
    }
    catalog
}

/// With those of the messages that it includes.
fn variables_of(id: &str, catalog: &BTreeMap<String, References>) -> BTreeSet<String> {
    let references = catalog.get(id).unwrap_or_else(|| panic!("a message refers to {id}, which is missing"));
    let included = references.messages.iter().flat_map(|other| variables_of(other, catalog));
    references.variables.iter().cloned().chain(included).collect()
}

fn assert_none(mut faults: Vec<String>) {
    faults.sort();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_message_that_is_used_is_there_and_gets_its_variables() {
    let catalog = catalog();
    let mut faults = Vec::new();
    for used in Source::read().uses {
        if !catalog.contains_key(&used.id) {
            faults.push(format!("{}: {} is missing", used.file, used.id));
            continue;
        }
        let variables = variables_of(&used.id, &catalog);
        if variables != BTreeSet::from_iter(used.arguments) {
            faults.push(format!("{}: {} takes {variables:?}", used.file, used.id));
        }
    }
    assert_none(faults);
}

#[test]
fn every_message_is_used() {
    let catalog = catalog();
    let mut used: BTreeSet<String> =
        Source::read().literals.into_iter().map(|literal| literal.text).collect();
    used.extend(catalog.values().flat_map(|references| references.messages.clone()));
    assert_none(catalog.into_keys().filter(|id| !used.contains(id) && id != LANGUAGE_NAME).collect());
}

/// It also prints the messages that a language lacks, which is no fault: they are given in English.
#[test]
fn each_translation_has_only_the_ids_and_variables_of_the_english() {
    let english = catalog_of(Path::new(ENGLISH_FOLDER), |_| true);
    let mut faults = Vec::new();
    for folder in fs::read_dir("assets/locales").unwrap().map(|entry| entry.unwrap().path()) {
        let translation = catalog_of(&folder, |_| true);
        for id in translation.keys() {
            if !english.contains_key(id) {
                faults.push(format!("{}: the English has no {id}", folder.display()));
            } else if !variables_of(id, &translation).is_subset(&variables_of(id, &english)) {
                faults.push(format!("{}: {id} gets only {:?}", folder.display(), variables_of(id, &english)));
            }
        }
        let missing: Vec<&String> = english.keys().filter(|id| !translation.contains_key(*id)).collect();
        println!("{} lacks {} messages: {missing:?}", folder.display(), missing.len());
    }
    assert_none(faults);
}

/// Two words with a space between them, or one with a capital.
fn looks_like_english(text: &str) -> bool {
    let is_word = |part: &str| {
        let letters = part.trim_matches(['.', ',', ':', ';', '!', '?', '…', '“', '”', '(', ')', '\n']);
        letters.len() >= 2
            && letters.chars().skip(1).all(char::is_lowercase)
            && letters.starts_with(char::is_alphabetic)
    };
    let parts: Vec<&str> = text.split(' ').collect();
    let is_beside_variable = parts.len() > 1 && text.contains('{');
    match parts.into_iter().filter(|part| is_word(part)).collect::<Vec<_>>()[..] {
        [] => false,
        [word] => is_beside_variable || word.starts_with(char::is_uppercase),
        _ => true,
    }
}

#[test]
fn no_sentence_is_written_in_rust() {
    let mut literals = Source::read().literals;
    literals.retain(|literal| !literal.may_be_english && looks_like_english(&literal.text));
    assert_none(literals.iter().map(|literal| format!("{}: {:?}", literal.file, literal.text)).collect());
}

#[test]
fn english_is_told_from_data() {
    for text in ["Run", "it is over", "{count} steps", "Running…"] {
        assert!(looks_like_english(text), "{text}");
    }
    for text in ["row-column", "{a} {b}", "PNG", "--seed", "assets/queen.svg"] {
        assert!(!looks_like_english(text), "{text}");
    }
}
