//! `queens watch`, which opens the window on the run of the user's program or on a log.

use std::{path::PathBuf, process::ExitCode};

use clap::Args;

use super::{
    Failure,
    option_flags::{HasOptionFlags, JudgingFlags, OptionFlags},
    program_flags::TrustFlag,
    window::{FileToWatch, OpenWindowError, WindowRequest},
};
use crate::{
    files,
    judge::run,
    options::{FlagNeed, Key, Placeholder, Subcommand},
    text::message,
};

#[derive(Args)]
#[command(after_help = message!("help-rights"))]
pub(crate) struct Watch {
    #[arg(value_name = Placeholder::ProgramOrLog, help = message!("help-watch-file"))]
    file: PathBuf,
    #[command(flatten)]
    flags: OptionFlags<Self>,
    #[command(flatten)]
    work_flags: JudgingFlags<Self>,
    #[command(flatten)]
    trust: TrustFlag,
    #[arg(long, help = message!("help-watch-exit-when-done"))]
    exit_when_done: bool,
}

impl HasOptionFlags for Watch {
    const SUBCOMMAND: Subcommand = Subcommand::Watch;
}

impl Watch {
    pub(crate) fn run(
        self,
        open_window: impl FnOnce(WindowRequest) -> Result<ExitCode, OpenWindowError>,
    ) -> Result<ExitCode, Failure> {
        let options = self.flags.options()?;
        let size = self.flags.has(Key::Size).then(|| options.setup.size());
        let hints = self.work_flags.hints(size);
        if let Some(advice) = run::advice_on_other_language(&self.file) {
            return Err(Failure::BadInput(message!(
                "hand-in-problem",
                path = self.file.as_path(),
                cause = advice.full_message()
            )));
        }
        // These flags are errors unless the file is a program.
        self.work_flags.require(FlagNeed::Program, run::is_hand_in(&self.file))?;
        self.trust.require(FlagNeed::Program, run::is_hand_in(&self.file))?;
        let program = run::read_program(&self.file, &hints).map_err(Failure::bad_input)?;
        // Check that the file can be opened, unless it is a named pipe: opening one would wait for its writer, and
        // closing it would cut that writer off.
        if self.file.is_file() || self.file.is_dir() || !self.file.exists() {
            files::open(&self.file).map_err(Failure::bad_input)?;
        }
        let file_to_watch = Some(FileToWatch {
            title: run::title_of(&self.file, super::terminal::wording(None)),
            path: self.file,
            program,
            hints,
            rights: self.trust.rights(),
        });
        open_window(WindowRequest { options, exit_when_done: self.exit_when_done, file_to_watch }).map_err(
            |(OpenWindowError::Unavailable(cause) | OpenWindowError::StartupFailed(cause))| {
                Failure::Other(message!("watch-needs-window", cause))
            },
        )
    }
}
