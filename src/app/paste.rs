//! Recognises a pasted or dropped text.

use std::sync::Arc;

use super::command::{Command, Import};
use crate::{
    judge::{
        answer::{Checker, Verdict},
        record::{classify_program_or_log, is_log},
    },
    options::{Fields, Tour, UserProgramOrLog, WorkKind},
    puzzle::{Conventions, MAX_INPUT_BYTES, Notation, Reader, Reading, SizeHint},
    search::Setup,
    text::{Message, ToMessage, message},
};

pub(crate) struct PasteReader<'a> {
    pub current_setup: &'a Setup,
    pub notation: Notation,
    /// The address of the web version.
    pub site_url: &'a str,
    /// Whether a text of several boards is taken as a log to play, and not as an answer to check.
    pub expects_log: bool,
}

impl PasteReader<'_> {
    /// The command that imports `text` as a link, a tour, a program, a log, a position or an answer to check.
    pub(crate) fn read(&self, text: &str) -> Result<Command, Message> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(message!("paste-too-long"));
        }
        if Tour::looks_like_tour(text) {
            let tour = text.parse::<Tour>().map_err(|fault| message!("paste-faulty-tour", fault = &fault))?;
            return Ok(Import::Tour(Arc::new(tour)).into());
        }
        if self.is_link(text.trim()) {
            return Ok(Command::OpenLink(text.to_owned()));
        }
        let import = match self.detect_program_or_log(text) {
            Some(kind) => Import::work_without_file(
                None,
                UserProgramOrLog { kind, text: text.into(), ..UserProgramOrLog::default() },
            ),
            None => self.read_boards(text)?,
        };
        Ok(import.into())
    }

    /// Whether `text` is a link to this app, and not just any URL.
    fn is_link(&self, text: &str) -> bool {
        is_url(text) && (text == "?" || text == self.site_url || Fields::from_link(text).has_known_key())
    }

    fn detect_program_or_log(&self, text: &str) -> Option<WorkKind> {
        if self.expects_log {
            return classify_program_or_log(text);
        }
        WorkKind::of_source(text).or(is_log(text).then_some(WorkKind::Log))
    }

    fn read_boards(&self, text: &str) -> Result<Import, Message> {
        let reader = Reader {
            // The current size applies only if the text gives none.
            size_hint: SizeHint::Otherwise(self.current_setup.size()),
            scan: self.current_setup.scan(),
            conventions: Conventions::default(),
        };
        let report = Checker::default().check(text.to_owned());
        let has_several_boards_or_a_count = report.board_count > Some(1) || report.stated_count.is_some();
        // Edit mode congratulates the user on a solved position, so a solution that is not judged right goes to the
        // checker instead.
        let is_solved_but_not_judged_right =
            |reading: &Reading| reading.board.is_solved() && report.verdict != Verdict::Right;
        let is_url = is_url(text.trim());
        let import_for_checking = Ok(Import::AnswersToCheck(text.into()));
        match reader.readings(text, self.notation) {
            Ok(readings)
                if has_several_boards_or_a_count
                    || readings.first().is_some_and(is_solved_but_not_judged_right) =>
            {
                import_for_checking
            }
            Ok(readings) => Ok(Import::Position(readings)),
            Err(error) if has_several_boards_or_a_count && !is_url || error.has_several_boards() => {
                import_for_checking
            }
            Err(_) if is_url => Err(message!("paste-other-address")),
            Err(error) => Err(error.to_message()),
        }
    }
}

fn is_url(text: &str) -> bool {
    (text.starts_with('?') || text.contains("://")) && !text.contains('\n')
}
