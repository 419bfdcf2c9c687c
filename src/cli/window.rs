//! The flags of the window, and the fallback when it cannot open.

use std::{path::PathBuf, process::ExitCode};

use clap::Args;

use super::{
    Failure,
    option_flags::{HasOptionFlags, OptionFlags},
    solve::Solve,
    terminal::print_message,
};
use crate::{
    judge::sandbox::Rights,
    options::{Options, RunHints, Subcommand, UserProgramOrLog},
    search::{Goal, Search},
    text::{Message, message},
};

/// What the window opens with.
pub(crate) struct WindowRequest {
    pub options: Options,
    pub exit_when_done: bool,
    pub file_to_watch: Option<FileToWatch>,
}

/// The file that `queens watch` was given.
pub(crate) struct FileToWatch {
    pub path: PathBuf,
    pub title: String,
    /// The program in the file, or `None` if the file is a log.
    pub program: Option<UserProgramOrLog>,
    pub hints: RunHints,
    /// Whether the program runs confined or trusted.
    pub rights: Rights,
}

/// Why the window could not open.
pub(crate) enum OpenWindowError {
    /// There is no display, or the build has no app.
    Unavailable(Message),
    /// Something that the window needs is missing.
    StartupFailed(Message),
}

// The arguments of `queens` without a subcommand. (clap would show a doc comment here as help.)
#[derive(Args)]
pub(crate) struct Window {
    #[arg(long, help = message!("help-window-exit-when-done"))]
    exit_when_done: bool,
    #[command(flatten)]
    flags: OptionFlags<Self>,
}

impl HasOptionFlags for Window {
    const SUBCOMMAND: Subcommand = Subcommand::Window;
}

impl Window {
    pub(crate) fn run(
        self,
        open_window: impl FnOnce(WindowRequest) -> Result<ExitCode, OpenWindowError>,
    ) -> Result<ExitCode, Failure> {
        let has_no_arguments = std::env::args_os().len() == 1;
        let (mut options, _) = self.flags.options_allowing_draft_board()?;
        options.play |= self.exit_when_done;
        let waits_for_the_user = options.pause_at_solutions
            || options.exercise.is_some()
            || options.checked_boards.is_some()
            || options.own_work.is_some()
            || options.tour.is_some()
            || options.draft_board.is_some();
        if self.exit_when_done && (options.looping || waits_for_the_user) {
            return Err(Failure::BadInput(message!("window-never-ends")));
        }
        if options.own_work.is_none() {
            reject_step_past_end(&options)?;
        }
        match open_window(WindowRequest { options, exit_when_done: self.exit_when_done, file_to_watch: None })
        {
            Ok(status) => Ok(status),
            Err(OpenWindowError::Unavailable(cause)) if has_no_arguments => {
                print_message(&message!("window-replaced-by-routes", cause));
                Solve::default().run().map(|()| ExitCode::SUCCESS)
            }
            Err(OpenWindowError::Unavailable(cause)) => {
                Err(Failure::Other(message!("window-unavailable", cause)))
            }
            Err(OpenWindowError::StartupFailed(cause)) => {
                Err(Failure::Other(message!("window-broken", cause)))
            }
        }
    }
}

/// Fails if the options name a step past the end of the search, and a short seek shows it. If the seek would take
/// longer, the window reports the error instead.
fn reject_step_past_end(options: &Options) -> Result<(), Failure> {
    const MAX_SEEK_COST: u64 = 20_000_000;
    let mut search = Search::new(options.setup.clone());
    let last_requested_step = options.end_step.unwrap_or(options.step);
    if search.approach(&Goal::Step(last_requested_step), MAX_SEEK_COST) && search.step() < last_requested_step
    {
        let first_step_past_end =
            if options.step > search.step() { options.step } else { last_requested_step };
        return Err(Failure::BadInput(search.figures().past_the_end_message(first_step_past_end)));
    }
    Ok(())
}
