//! Rebuilds a run from a link. Anyone can write a link, so every number in it is checked.

use std::io::Read;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::bufread::DeflateDecoder;

use super::format::{
    CAUSES, MAX_INFLATED_BYTES, MAX_STEPS, SavedAction, SavedMistake, SavedRun, SavedSquare, VERDICTS,
    VERSION,
};
use crate::{
    judge::{
        answer::{MAX_SUSPECT_LINES, Report},
        record::{
            ExaminedRun, Recording, StepAction,
            builder::{RecordingBuilder, RunFormat},
            recording::{Mistake, ProgramCall},
            variables::Variables,
        },
    },
    puzzle::{Puzzle, Scan, Size, Square},
    text::{Message, message},
};

/// The run, or one with no steps that says that the text is damaged.
pub(crate) fn read_saved_run(text: &str, title: &str) -> ExaminedRun {
    let damaged_run = || ExaminedRun::without_steps(title, Report::unknown(message!("saved-run-damaged")));
    decode(text).and_then(rebuild).unwrap_or_else(damaged_run)
}

fn decode(text: &str) -> Option<SavedRun> {
    let deflated = BASE64_URL_SAFE_NO_PAD.decode(text.trim().strip_prefix(VERSION)?).ok()?;
    let mut bytes = Vec::new();
    DeflateDecoder::new(&deflated[..]).take(MAX_INFLATED_BYTES).read_to_end(&mut bytes).ok()?;
    postcard::from_bytes(&bytes).ok()
}

fn rebuild(mut saved: SavedRun) -> Option<ExaminedRun> {
    let mut recording = recording_of(&mut saved)?;
    recording.mistake = saved.mistake.and_then(|mistake| mistake_of(mistake, &recording));
    saved.suspect_lines.retain(|&line| line > 0);
    saved.suspect_lines.truncate(MAX_SUSPECT_LINES);
    let report = Report {
        verdict: *VERDICTS.get(usize::from(saved.verdict))?,
        size: Some(recording.board.size()),
        line_number: (saved.line > 0).then_some(saved.line as usize),
        first_wrong_step: recording.mistake.as_ref().map(|mistake| mistake.step),
        suspect_lines: saved.suspect_lines,
        decision: (!saved.decision.is_empty()).then(|| Message::verbatim(saved.decision)),
        notes: vec![Message::sentences([message!("saved-run-note"), Message::verbatim(saved.notes)]).into()],
        message: Message::verbatim(saved.message),
        ..Report::default()
    };
    Some(ExaminedRun { output: saved.output.into(), ..ExaminedRun::new(recording, report) })
}

fn recording_of(saved: &mut SavedRun) -> Option<Recording> {
    let format = RunFormat {
        size: Size::new(saved.side.into()).ok()?,
        scan: if saved.is_by_columns { Scan::Columns } else { Scan::Rows },
        reports_rejections: saved.steps.iter().any(|step| matches!(step.action, SavedAction::Reject(_))),
        reports_solutions: true,
        ..RunFormat::default()
    };
    let mut builder = RecordingBuilder::new(saved.title.as_str().into(), format);
    builder.set_puzzle(&Puzzle::new(format.size, [], saved.blocked.iter().copied().map(square_of)).ok()?);
    for (call, number) in saved.calls.iter().zip(1_u32..) {
        builder.recording.calls.push(ProgramCall {
            parent: number.checked_sub(call.caller_age.max(1))?,
            innermost_recursive_call: 0,
            text: call.text.as_str().into(),
            caller_variables: call.caller_variables.as_str().into(),
        });
    }
    let mut newest_call = 0_u32;
    for step in saved.steps.iter().take(MAX_STEPS) {
        builder.call_index = newest_call
            .checked_add_signed(step.call_age.checked_neg()?)
            .filter(|&call| call as usize <= saved.calls.len())?;
        newest_call = newest_call.max(builder.call_index);
        builder.source_line = step.line;
        builder.call_variables = step.call_variables.as_str().into();
        builder.push_saved_step(action_of(&step.action), *CAUSES.get(usize::from(step.cause))?);
    }
    Some(Recording {
        ends_before_run: saved.ends_before_run,
        conflicts_by_step: std::mem::take(&mut saved.conflicts),
        variables: Variables::from_saved(std::mem::take(&mut saved.variables)),
        ..builder.recording
    })
}

fn mistake_of(saved: SavedMistake, recording: &Recording) -> Option<Mistake> {
    let on_board = |square: Option<SavedSquare>| {
        square.map(square_of).filter(|&square| recording.board.size().contains(square))
    };
    (saved.step <= recording.step_count()).then(|| Mistake {
        step: saved.step,
        source_line: saved.line,
        explanation: Message::verbatim(saved.explanation),
        unremoved_queen: on_board(saved.unremoved_queen),
        skipped_square: on_board(saved.skipped_square),
    })
}

fn action_of(action: &SavedAction) -> StepAction {
    match *action {
        SavedAction::Place(square) => StepAction::Place(square_of(square)),
        SavedAction::Remove(square) => StepAction::Remove(square_of(square)),
        SavedAction::RemoveFromEmptySquare(square) => StepAction::RemoveFromEmptySquare(square_of(square)),
        SavedAction::Reject(square) => StepAction::Reject(square_of(square)),
        SavedAction::Move(from, to) => StepAction::Move { from: square_of(from), to: square_of(to) },
        SavedAction::Solution => StepAction::Solution,
        SavedAction::DeadEnd(line) => StepAction::DeadEnd(line),
    }
}

fn square_of([x, y]: SavedSquare) -> Square {
    Square::new(x, y)
}
