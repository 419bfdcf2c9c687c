//! `queens mark` and its flags.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Args;
use strum::{IntoStaticStr, VariantArray};

use super::{
    Failure,
    option_flags::{HasOptionFlags, OptionFlags},
    parsers::one_of,
    program_flags::TrustFlag,
    progress::Progress,
    terminal::{self, print_message, print_message_with, replace_terminal_controls},
};
use crate::{
    files,
    judge::sandbox::{self, Rights},
    marking::{
        Assignment, ClassMarking, HandInResult, MarkingError, MarkingSettings, RosterSource,
        gradescope_results,
    },
    options::{Placeholder, Subcommand},
    text::{excerpt, message},
};

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum MarkFormat {
    Folder,
    Gradescope,
}

#[derive(Args)]
#[command(after_help = message!("help-mark-after"))]
pub(crate) struct Mark {
    #[arg(value_name = Placeholder::Path, help = message!("help-mark-download"))]
    download: PathBuf,
    #[arg(long, value_name = Placeholder::File, help = message!("help-mark-assignment"))]
    assignment: Option<PathBuf>,
    #[arg(long, value_name = Placeholder::File, help = message!("help-mark-roster"))]
    roster: Option<PathBuf>,
    #[arg(long, requires = "roster", value_name = Placeholder::Name, help = message!("help-mark-column"))]
    column: Option<String>,
    #[arg(long, value_name = Placeholder::Url, help = message!("help-check-site"))]
    site: Option<String>,
    #[arg(short, long, value_name = Placeholder::Path, help = message!("help-mark-output"))]
    output: Option<PathBuf>,
    #[arg(long, value_parser = one_of::<MarkFormat>(), ignore_case = true, default_value = "folder")]
    #[arg(value_name = Placeholder::Format, help = message!("help-mark-format"))]
    format: MarkFormat,
    #[command(flatten)]
    trust: TrustFlag,
    #[command(flatten)]
    flags: OptionFlags<Self>,
}

impl HasOptionFlags for Mark {
    const SUBCOMMAND: Subcommand = Subcommand::Mark;
}

impl Mark {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let settings = MarkingSettings {
            assignment: self
                .assignment
                .as_deref()
                .map(Assignment::read)
                .transpose()
                .map_err(Failure::bad_input)?
                .unwrap_or_else(Assignment::with_default_tests),
            rights: self.trust.rights(),
            wording: terminal::wording(self.flags.options()?.notation),
            site_address: self.site_address()?,
        };
        match (self.format, &self.output) {
            (MarkFormat::Folder, Some(folder)) => self.mark_class(folder, settings),
            (MarkFormat::Folder, None) => Err(Failure::BadInput(message!("mark-needs-output"))),
            (MarkFormat::Gradescope, _) if self.roster.is_some() => {
                Err(Failure::bad_flag("roster", message!("mark-roster-needs-class")))
            }
            (MarkFormat::Gradescope, _) => self.mark_for_gradescope(&settings),
        }
    }

    /// A link's own query follows the address, so any that the address has is dropped.
    fn site_address(&self) -> Result<String, Failure> {
        let Some(site) = &self.site else { return Ok(String::new()) };
        if !["http://", "https://"].iter().any(|scheme| site.to_lowercase().starts_with(scheme)) {
            return Err(Failure::bad_flag("site", message!("mark-site-is-no-address", text = excerpt(site))));
        }
        Ok(site.split(['?', '#']).next().unwrap_or_default().to_owned())
    }

    fn mark_class(&self, folder: &Path, settings: MarkingSettings) -> Result<(), Failure> {
        require_confinement(settings.rights)?;
        for reading in &settings.assignment.input_readings {
            print_message_with(settings.wording, reading);
        }
        let roster = self.roster.clone().map(|path| RosterSource { path, grade_column: self.column.clone() });
        let marking = ClassMarking::prepare(&self.download, roster.as_ref(), folder, settings)
            .map_err(Failure::bad_input)?;
        sandbox::on_interrupt(|| print_message(&message!("mark-stopped")));
        let progress = Progress::new(message!("progress-marking"));
        progress.show_immediately();
        let outcome = marking.run(|fraction_done| progress.set(fraction_done));
        drop(progress);
        for line in outcome.map_err(failure_during_run)? {
            writeln!(io::stdout(), "{}", replace_terminal_controls(&line))?;
        }
        Ok(())
    }

    fn mark_for_gradescope(&self, settings: &MarkingSettings) -> Result<(), Failure> {
        require_confinement(settings.rights)?;
        if let Some(path) = &self.output {
            if files::resolve_path(path).starts_with(files::resolve_path(&self.download)) {
                return Err(Failure::bad_input(MarkingError::OutputOverlapsInput(self.download.clone())));
            }
            files::check_writable(path).map_err(Failure::bad_input)?;
        }
        sandbox::hide_from_own_user();
        let result = HandInResult::of_path(&self.download, settings).map_err(Failure::bad_input)?;
        let json = gradescope_results(&result, settings);
        match &self.output {
            Some(path) => files::write_atomically(path, json.as_bytes()).map_err(Failure::other),
            None => Ok(io::stdout().write_all(json.as_bytes())?),
        }
    }
}

/// Fails before anything runs, so that no class gets a sheet of zeros.
fn require_confinement(rights: Rights) -> Result<(), Failure> {
    if rights == Rights::Trusted {
        return Ok(());
    }
    sandbox::ensure_confinement()
        .map_err(|cause| Failure::Other(message!("mark-cannot-confine", cause = &cause)))
}

fn failure_during_run(error: MarkingError) -> Failure {
    Failure::Other(message!("mark-not-written", cause = &error))
}
