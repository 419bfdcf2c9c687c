//! Replaces the text of clap's help with translatable messages.

use clap::{
    Arg, ArgAction, Command,
    builder::{Str, StyledStr},
};

use super::terminal::text;
use crate::{
    options::Placeholder,
    text::{Message, ToMessage, message},
};

impl From<Message> for StyledStr {
    fn from(message: Message) -> Self {
        text(&message).into()
    }
}

impl From<Message> for Str {
    fn from(message: Message) -> Self {
        text(&message).into()
    }
}

impl From<Placeholder> for Str {
    fn from(placeholder: Placeholder) -> Self {
        placeholder.to_message().into()
    }
}

/// The command, with translatable messages in place of clap's built-in text.
pub(super) fn with_translated_text(command: Command) -> Command {
    let help = help_flag(message!("help-help-short")).long_help(message!("help-help-long"));
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version)
        .help(message!("help-version"));
    let mut command = with_translated_headings(command.disable_version_flag(true), [help, version])
        .subcommand_help_heading(message!("heading-commands"))
        .subcommand_value_name(message!("placeholder-command"))
        .mut_subcommands(|subcommand| {
            with_translated_headings(subcommand, [help_flag(message!("help-help"))])
        });
    // `build` adds the subcommand `help`.
    command.build();
    with_translated_usage(command)
        .mut_subcommands(with_translated_usage)
        .mut_subcommand("help", |help| help.about(message!("about-help")))
}

/// Not translated: this function's string literals are clap's own words, for which it has no setting.
fn with_translated_usage(mut command: Command) -> Command {
    let options = text(&message!("placeholder-options"));
    if options == "OPTIONS" {
        return command;
    }
    let usage = command.render_usage().to_string();
    command.override_usage(usage.trim_start_matches("Usage: ").replace("OPTIONS", &options))
}

pub(super) fn help_with_default(help: Message, default: &str) -> Message {
    message!("help-with-default", help, default)
}

fn help_flag(help: Message) -> Arg {
    Arg::new("help").short('h').long("help").action(ArgAction::Help).help(help)
}

fn with_translated_headings(command: Command, extra_flags: impl IntoIterator<Item = Arg>) -> Command {
    let style = *command.get_styles().get_usage();
    let usage = text(&message!("heading-usage"));
    let template =
        format!("{{about-with-newline}}\n{style}{usage}{style:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    command
        .help_template(template)
        .disable_help_flag(true)
        .next_help_heading(None)
        .args(extra_flags)
        .mut_args(|arg| with_values_in_help(with_help_heading(arg)))
}

fn with_help_heading(arg: Arg) -> Arg {
    if arg.get_help_heading().is_some() {
        arg
    } else if arg.is_positional() {
        arg.help_heading(message!("heading-arguments"))
    } else {
        arg.help_heading(message!("heading-options"))
    }
}

/// Adds the default and the possible values to the argument's help.
fn with_values_in_help(arg: Arg) -> Arg {
    if !arg.get_action().takes_values() {
        return arg;
    }
    let mut help = Message::verbatim(arg.get_help().map(StyledStr::to_string).unwrap_or_default());
    if let Some(default) = arg.get_default_values().first().filter(|_| !arg.is_hide_default_value_set()) {
        help = help_with_default(help, &default.to_string_lossy());
    }
    let values = arg.get_possible_values();
    if !values.is_empty() {
        let names = values.iter().filter(|value| !value.is_hide_set()).map(|value| value.get_name());
        help = message!("help-with-values", help, values = Message::with_commas(names));
    }
    arg.help(help).hide_default_value(true).hide_possible_values(true)
}
