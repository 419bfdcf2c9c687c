//! `queens check` and its flags.

use crate::text::message;

mod batch;
mod file_result;
mod judging;
mod picture;
mod printer;
mod report;
mod results;
mod shell;
mod spreadsheet;
mod table;

use std::{path::PathBuf, process::ExitCode};

use batch::Batch;
use clap::Args;
use judging::FileJudge;
use printer::{Printer, ReportFormat};
use results::Results;
use spreadsheet::Spreadsheet;

use super::{
    Failure,
    needs::{given, require},
    option_flags::{HasOptionFlags, JudgingFlags, OptionFlags},
    parsers::one_of,
    program_flags::TrustFlag,
    sizes::read_sizes,
    terminal,
};
use crate::{
    judge::{
        answer::Checker,
        class::MajorityScope,
        run::{self, HandInRequest},
    },
    options::{FlagNeed, Key, Placeholder, Subcommand},
    puzzle::Puzzle,
};

const PUZZLE_KEYS: [Key; 3] = [Key::Size, Key::Position, Key::Block];

#[derive(Args)]
#[command(after_help = message!("help-check-after"))]
pub(crate) struct Check {
    #[arg(required = true, value_name = Placeholder::File, help = message!("help-check-files"))]
    files: Vec<PathBuf>,
    #[command(flatten)]
    flags: OptionFlags<Self>,
    // The flags that describe the user's program and its task.
    #[command(flatten)]
    work_flags: JudgingFlags<Self>,
    // Whether to run the files that are programs.
    #[arg(long, conflicts_with_all = ["position", "position-file", "block"])]
    #[arg(help = message!("help-check-run"))]
    run: bool,
    #[arg(long, value_name = Placeholder::Text, help = message!("help-check-command"))]
    command: Option<String>,
    #[command(flatten)]
    trust: TrustFlag,
    #[arg(long, value_parser = one_of::<ReportFormat>(), ignore_case = true, default_value = "text")]
    #[arg(value_name = Placeholder::Format, help = message!("help-check-format"))]
    format: ReportFormat,
    #[arg(short, long, value_name = Placeholder::File, help = message!("help-check-output"))]
    output: Option<PathBuf>,
    // The address of the web page, for the links in the reports.
    #[arg(long, value_name = Placeholder::Url, default_value = "", hide_default_value = true)]
    #[arg(help = message!("help-check-site"))]
    site: String,
}

impl HasOptionFlags for Check {
    const SUBCOMMAND: Subcommand = Subcommand::Check;
}

impl Check {
    pub(crate) fn run(self) -> Result<ExitCode, Failure> {
        let input_paths = || self.files.iter().chain(self.flags.file_of(Key::Position));
        if input_paths().filter(|&path| path == "-").count() > 1 {
            return Err(Failure::BadInput(message!("check-standard-input-twice")));
        }
        self.reject_ineffective_flags()?;
        let run_request = self.run.then(|| self.hand_in_request()).transpose()?;
        let puzzle = match &run_request {
            Some(request) => request.hints.size.map(Puzzle::empty),
            None => self.puzzle()?,
        };
        let mut checker = Checker::new(puzzle, self.work_flags.task());
        checker.conventions = self
            .flags
            .with_only_keys(&[Key::PairOrder, Key::Base, Key::QueenSymbol, Key::BlockSymbol])
            .fields()?
            .conventions();
        let wording = terminal::wording(self.flags.with_only_keys(&[Key::Notation]).options()?.notation);

        let spreadsheet = self.output.clone().map(|path| Spreadsheet::new(path, input_paths())).transpose();
        // If the flags do not state the task or the size, it is taken from what most of the files answer.
        let majority_decides =
            MajorityScope { task: checker.task.is_none(), size: !self.run && checker.puzzle.is_none() };
        let batch = Batch {
            files: &self.files,
            results: Results::new(self.files.len(), majority_decides),
            printer: Printer::new(&self.files, self.format, wording),
            wording,
            spreadsheet: spreadsheet.map_err(|cause| Failure::bad_flag("output", cause))?,
        };
        let judge = FileJudge { checker, run_request, site_address: self.site.clone() };
        batch.run(|path| judge.judge_file(path))
    }

    /// Fails if a flag is given that would have no effect with the other arguments.
    fn reject_ineffective_flags(&self) -> Result<(), Failure> {
        let has_command = self.command.is_some();
        require(given!(self: command), FlagNeed::RunFlag, self.run)?;
        self.work_flags.require(FlagNeed::RunFlag, self.run)?;
        self.trust.require(FlagNeed::RunFlag, self.run)?;
        self.work_flags.require(FlagNeed::NoCommandFlag, !has_command)?;
        let is_answer_file = |path: &PathBuf| !self.run || !has_command && !run::is_hand_in(path);
        self.flags.require(FlagNeed::AnswerFile, self.files.iter().any(is_answer_file))
    }

    /// The puzzle that the flags state, if they state one.
    fn puzzle(&self) -> Result<Option<Puzzle>, Failure> {
        let sizes = self.flags.text_of(Key::Size);
        if sizes.is_some_and(|text| read_sizes(text).is_ok_and(|sizes| sizes.len() > 1)) {
            return Err(Failure::bad_flag("size", message!("check-sizes-need-run")));
        }
        let flags = self.flags.with_only_keys(&PUZZLE_KEYS);
        let is_puzzle_stated = PUZZLE_KEYS.into_iter().any(|key| flags.has(key));
        let options = flags.options()?;
        Ok(is_puzzle_stated.then(|| options.setup.puzzle().clone()))
    }

    /// How the hand-ins are to be run, for `--run`.
    fn hand_in_request(&self) -> Result<HandInRequest, Failure> {
        let sizes = self.flags.text_of(Key::Size).map(read_sizes).transpose()?.unwrap_or_default();
        let only_size = sizes.first().copied().filter(|_| sizes.len() == 1);
        let task = self.work_flags.task();
        Ok(HandInRequest {
            hints: self.work_flags.hints(only_size),
            sizes,
            task,
            command: self.command.clone(),
            rights: self.trust.rights(),
            is_only_hand_in: self.files.len() == 1,
            needs_steps: false,
        })
    }
}
