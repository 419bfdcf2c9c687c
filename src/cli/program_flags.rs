//! The flags for the user's own program or log.

use std::{path::PathBuf, sync::Arc};

use clap::Args;

use super::{
    Failure,
    given_flags::GivenFlags,
    needs::{given, require},
    option_flags::{HasOptionFlags, JudgingFlags},
    terminal::{self, print_message_with},
};
use crate::{
    judge::{
        answer::{Note, Report, Verdict},
        record::Replay,
        run::{self, HandInRequest},
        sandbox::Rights,
    },
    options::{FlagNeed, Key, Options, Placeholder, RunHints},
    text::{Message, message},
};

#[derive(Args, Default)]
pub(crate) struct TrustFlag {
    #[arg(long, help = message!("help-program-trust"))]
    pub trust: bool,
}

impl TrustFlag {
    pub(super) fn rights(&self) -> Rights {
        if self.trust { Rights::Trusted } else { Rights::Confined }
    }

    /// Fails if `need` is not met and `--trust` is given.
    pub(super) fn require(&self, need: FlagNeed, is_met: bool) -> Result<(), Failure> {
        require(given!(self: trust), need, is_met)
    }
}

// `--of` and the flags that go with it. This is not a doc comment, since clap would show that as help text.
#[derive(Args)]
#[command(next_help_heading = message!("heading-own-program"))]
pub(super) struct ReplayFlags<T: HasOptionFlags> {
    // The program or log whose run is shown in place of a built-in search.
    #[arg(long, value_name = Placeholder::ProgramOrLog)]
    #[arg(conflicts_with_all = ["strategy", "scan", "position", "position-file", "block", "link", "values"])]
    #[arg(help = message!("help-program-of"))]
    of: Option<PathBuf>,
    #[command(flatten)]
    work_flags: JudgingFlags<T>,
    #[command(flatten)]
    trust: TrustFlag,
}

impl<T: HasOptionFlags> ReplayFlags<T> {
    pub(super) fn has_program_or_log(&self) -> bool {
        self.of.is_some()
    }

    /// The source code of the program given with `--of`, or `None` without that flag. It is empty for a log.
    pub(super) fn source(&self) -> Result<Option<Arc<str>>, Failure> {
        let Some(path) = &self.of else { return Ok(None) };
        let program = run::read_program(path, &RunHints::default()).map_err(Failure::bad_input)?;
        Ok(Some(program.unwrap_or_default().text))
    }

    /// A replay, at `step`, of the program or log given with `--of`, or `None` without that flag. Prints any verdict
    /// but `Right` to standard error.
    pub(super) fn replay(
        &self,
        flags: &GivenFlags,
        options: &Options,
        step: u64,
    ) -> Result<Option<Replay>, Failure> {
        self.work_flags.require(FlagNeed::ProgramOrLog, self.has_program_or_log())?;
        self.trust.require(FlagNeed::ProgramOrLog, self.has_program_or_log())?;
        let Some(path) = &self.of else { return Ok(None) };
        self.work_flags.require(FlagNeed::Program, run::is_hand_in(path))?;
        self.trust.require(FlagNeed::Program, run::is_hand_in(path))?;
        let size = flags.has(Key::Size).then(|| options.setup.size());
        let hints = self.work_flags.hints(size);
        let wording = terminal::wording(options.notation);
        let request = HandInRequest::for_display(hints, self.trust.rights());
        let run = run::examine(path, &request, wording).map_err(Failure::bad_input)?;
        let figures = run.recording.last_state.figures;
        if figures.steps == 0 {
            return Err(Failure::Other(Message::verbatim(wording.text(&no_steps_message(&run.report)))));
        }
        if let Some(warning) = verdict_warning(&run.report) {
            print_message_with(wording, &warning);
        }
        if step > figures.steps {
            return Err(Failure::BadInput(figures.past_the_end_message(step)));
        }
        Ok(Some(Replay::new(run.recording, step)))
    }
}

fn no_steps_message(report: &Report) -> Message {
    Message::sentences(if report.verdict == Verdict::Right {
        [
            message!("replay-right-without-steps"),
            report.notes.last().map(Note::full_message).unwrap_or_default(),
        ]
    } else {
        [message!("replay-no-steps"), report.message_with_advice().full_message()]
    })
}

/// The warning to print about the run's verdict, or `None` if the verdict is right.
fn verdict_warning(report: &Report) -> Option<Message> {
    let verdict = match (report.verdict, report.first_wrong_step) {
        (Verdict::Right, _) => return None,
        (Verdict::Wrong, Some(step)) => message!("replay-wrong-at-step", step),
        (Verdict::Wrong, None) => message!("report-wrong"),
        (Verdict::Unknown, Some(step)) => message!("replay-unknown-at-step", step),
        (Verdict::Unknown, None) => message!("report-unknown"),
    };
    Some(Message::sentences([verdict, report.message_with_advice().full_message()]))
}
