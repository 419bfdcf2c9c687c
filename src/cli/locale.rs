//! The language of the command line. It is chosen before the arguments are parsed, since their help and errors need it.

use std::{env, sync::LazyLock};

use crate::{
    files,
    options::{Fields, LANGUAGE_FLAG, LANGUAGE_PREFERENCE, LINK_FLAG, stored_value},
    text::Locale,
};

/// The language that a flag or a link names, or else the user's preference, or else the system's.
pub(super) fn chosen_locale() -> Locale {
    static LOCALE: LazyLock<Locale> = LazyLock::new(|| {
        let of_flag = || Locale::matching(&flag_value(LANGUAGE_FLAG)?);
        let of_link = || {
            let (options, _) = Fields::from_link(&flag_value(LINK_FLAG)?).resolve();
            options.locale
        };
        let preferred = || Locale::matching(stored_value(&files::stored_preferences(), LANGUAGE_PREFERENCE));
        of_flag().or_else(of_link).or_else(preferred).unwrap_or_else(Locale::of_system)
    });
    *LOCALE
}

/// The value in `--name value` or `--name=value`.
fn flag_value(name: &str) -> Option<String> {
    let flag = format!("--{name}");
    let mut arguments = env::args_os()
        .map(|argument| argument.to_string_lossy().into_owned())
        .take_while(|argument| argument != "--");
    let argument = arguments.find(|argument| argument.split('=').next() == Some(&flag))?;
    argument.split_once('=').map(|(_, value)| value.to_owned()).or_else(|| arguments.next())
}
