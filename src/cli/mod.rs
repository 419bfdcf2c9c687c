//! The command line. It turns flags into `Options`, and has one module for each subcommand.

mod check;
mod count;
mod export;
mod failure;
mod given_flags;
mod help;
mod locale;
mod mark;
mod needs;
mod option_flags;
mod parsers;
mod program_flags;
mod progress;
mod show;
mod sizes;
mod solve;
mod stats;
mod terminal;
mod trace;
mod usage_error;
mod watch;
#[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the app reads a `WindowRequest`"))]
mod window;

use std::{env, ffi::OsString, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
pub(crate) use failure::Failure;
#[cfg(feature = "app")]
pub(crate) use window::FileToWatch;
pub(crate) use window::{OpenWindowError, WindowRequest};

use crate::{draw::fonts::fallback, options::LANGUAGE_FLAG, text::message};

#[derive(Parser)]
#[command(name = "queens", version, args_conflicts_with_subcommands = true)]
#[command(about = message!("about"), long_about = message!("about-long"))]
struct Cli {
    #[command(subcommand)]
    subcommand: Option<CliCommand>,
    #[command(flatten)]
    window_flags: window::Window,
}

#[derive(Subcommand)]
enum CliCommand {
    #[command(about = message!("about-solve"))]
    Solve(solve::Solve),
    #[command(about = message!("about-count"))]
    Count(count::Count),
    #[command(about = message!("about-trace"))]
    Trace(trace::Trace),
    #[command(about = message!("about-show"))]
    Show(show::Show),
    #[command(about = message!("about-export"))]
    Export(export::Export),
    #[command(about = message!("about-stats"))]
    Stats(stats::Stats),
    #[command(about = message!("about-check"))]
    Check(check::Check),
    #[command(about = message!("about-mark"))]
    Mark(mark::Mark),
    #[command(about = message!("about-watch"))]
    Watch(watch::Watch),
}

/// Runs the command line. `open_window` runs the app, or returns why it cannot.
pub(crate) fn main(open_window: impl FnOnce(WindowRequest) -> Result<ExitCode, OpenWindowError>) -> ExitCode {
    let cli = match parse_arguments() {
        Ok(cli) => cli,
        Err(failure) => return failure.print_and_get_exit_status().into(),
    };
    fallback::add_font_of(locale::chosen_locale());
    let to_success_code = |()| ExitCode::SUCCESS;
    let result = match cli.subcommand {
        Some(CliCommand::Solve(solve)) => solve.run().map(to_success_code),
        Some(CliCommand::Count(count)) => count.run().map(to_success_code),
        Some(CliCommand::Trace(trace)) => trace.run().map(to_success_code),
        Some(CliCommand::Show(show)) => show.run().map(to_success_code),
        Some(CliCommand::Export(export)) => export.run().map(to_success_code),
        Some(CliCommand::Stats(stats)) => stats.run().map(to_success_code),
        Some(CliCommand::Check(check)) => check.run(),
        Some(CliCommand::Mark(mark)) => mark.run().map(to_success_code),
        Some(CliCommand::Watch(watch)) => watch.run(open_window),
        None => cli.window_flags.run(open_window),
    };
    result.unwrap_or_else(|failure| failure.print_and_get_exit_status().into())
}

/// Parses the process's arguments. If they ask for the help or the version, it prints that and exits.
fn parse_arguments() -> Result<Cli, Failure> {
    let command = help::with_translated_text(Cli::command());
    let mut arguments = with_language_after_subcommand(env::args_os().collect(), &command);
    // Windows shells do not expand `*.py`. Only `check` takes a list of files, and other subcommands may take `*` as
    // text.
    if arguments.get(1).is_some_and(|name| name == "check") {
        arguments = with_language_after_subcommand(wild::args_os().collect(), &command);
    }
    let matches = command.try_get_matches_from(arguments);
    matches.and_then(|matches| Cli::from_arg_matches(&matches)).map_err(usage_error::failure_or_exit)
}

/// Every subcommand has `--language`, so users also write it first, where clap would take it for the window's flag.
fn with_language_after_subcommand(mut arguments: Vec<OsString>, command: &clap::Command) -> Vec<OsString> {
    let flag = format!("--{LANGUAGE_FLAG}");
    let subcommand_index = match arguments.get(1).and_then(|first| first.to_str()?.strip_prefix(&flag)) {
        Some("") => 3,
        Some(_) => 2,
        None => return arguments,
    };
    if arguments.get(subcommand_index).is_some_and(|name| command.find_subcommand(name).is_some()) {
        arguments[1..=subcommand_index].rotate_right(1);
    }
    arguments
}
