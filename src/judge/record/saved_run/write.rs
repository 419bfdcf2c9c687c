//! Writes a run for a link. A long run loses its later steps, and then its variables.

use std::io::Read;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{Compression, bufread::DeflateEncoder};

use super::format::{
    CAUSES, MAX_INFLATED_BYTES, MAX_STEPS, SavedAction, SavedCall, SavedMistake, SavedRun, SavedSquare,
    SavedStep, VERDICTS, VERSION,
};
use crate::{
    judge::record::{ExaminedRun, Recording, StepAction},
    puzzle::{Scan, Square},
    text::{Message, Wording},
};

/// Every browser opens an address of this length, with the program's source beside it.
const MAX_LENGTH: usize = 40_000;
const MAX_OUTPUT_BYTES: usize = 2000;
/// The steps that a shortened run keeps after its wrong step, or after its start.
const MIN_FURTHER_STEPS: u64 = 1000;

/// Returns `None` if the steps up to the wrong one do not fit.
pub(crate) fn save_run(run: &ExaminedRun, wording: Wording) -> Option<String> {
    let step_count = run.recording.step_count();
    let wrong_step = run.recording.mistake.as_ref().map_or(0, |mistake| mistake.step);
    let shortened_step_count = step_count.min(wrong_step + MIN_FURTHER_STEPS);
    let attempts = [(step_count, true), (shortened_step_count, true), (shortened_step_count, false)];
    attempts.into_iter().filter(|&(last_step, _)| last_step <= MAX_STEPS as u64).find_map(
        |(last_step, keeps_variables)| {
            let mut saved = saved_run_of(run, last_step, wording);
            if keeps_variables {
                saved.variables = run.recording.variables.to_saved(last_step, run.recording.board.size());
            }
            encode(&saved).filter(|text| text.len() <= MAX_LENGTH)
        },
    )
}

pub(super) fn encode(saved: &SavedRun) -> Option<String> {
    let bytes = postcard::to_allocvec(saved).ok().filter(|bytes| bytes.len() as u64 <= MAX_INFLATED_BYTES)?;
    let mut deflated = Vec::new();
    DeflateEncoder::new(&bytes[..], Compression::default()).read_to_end(&mut deflated).ok()?;
    Some(format!("{VERSION}{}", BASE64_URL_SAFE_NO_PAD.encode(deflated)))
}

pub(super) fn saved_run_of(
    ExaminedRun { recording, report, output, .. }: &ExaminedRun,
    last_step: u64,
    wording: Wording,
) -> SavedRun {
    let (steps, calls) = steps_and_calls(recording, last_step);
    SavedRun {
        title: recording.title.to_string(),
        side: recording.board.size().get(),
        is_by_columns: recording.board.scan() == Scan::Columns,
        blocked: recording.board.puzzle().blocked().iter().map(saved_square).collect(),
        verdict: index_in(&VERDICTS, report.verdict),
        message: wording.text(&report.message),
        notes: wording.text(&Message::sentences(report.notes.iter().map(|note| note.message.clone()))),
        decision: report.decision.as_ref().map(|decision| wording.text(decision)).unwrap_or_default(),
        line: report.line_number.unwrap_or(0) as u32,
        suspect_lines: report.suspect_lines.clone(),
        mistake: recording.mistake.as_ref().map(|mistake| SavedMistake {
            step: mistake.step,
            line: mistake.source_line,
            explanation: wording.text(&mistake.explanation),
            unremoved_queen: mistake.unremoved_queen.map(saved_square),
            skipped_square: mistake.skipped_square.map(saved_square),
        }),
        output: output[..output.floor_char_boundary(MAX_OUTPUT_BYTES)].to_owned()
            + if output.len() > MAX_OUTPUT_BYTES { "…" } else { "" },
        ends_before_run: recording.ends_before_run || last_step < recording.step_count(),
        steps,
        calls,
        conflicts: recording.conflicts_by_step.iter().take(last_step as usize).copied().collect(),
        variables: Vec::new(),
    }
}

/// The steps, and only those calls that a step was taken in. The calls are numbered afresh.
fn steps_and_calls(recording: &Recording, last_step: u64) -> (Vec<SavedStep>, Vec<SavedCall>) {
    let mut numbers = vec![0_u32; recording.calls.len()];
    let mut calls = Vec::new();
    let mut steps = Vec::new();
    for step in (1..=last_step).filter_map(|number| recording.step(number)) {
        let newest_call = calls.len() as i32;
        let indices = std::iter::successors(Some(step.call_index as usize), |&index| {
            Some(recording.calls[index].parent as usize)
        });
        let new_indices: Vec<usize> = indices.take_while(|&index| index > 0 && numbers[index] == 0).collect();
        for index in new_indices.into_iter().rev() {
            let call = &recording.calls[index];
            numbers[index] = calls.len() as u32 + 1;
            calls.push(SavedCall {
                caller_age: numbers[index] - numbers[call.parent as usize],
                text: call.text.to_string(),
                caller_variables: call.caller_variables.to_string(),
            });
        }
        steps.push(SavedStep {
            action: saved_action(step.action),
            cause: index_in(&CAUSES, step.cause),
            line: step.source_line,
            call_variables: recording.call_variables(step).to_owned(),
            call_age: newest_call - numbers[step.call_index as usize] as i32,
        });
    }
    (steps, calls)
}

fn index_in<T: PartialEq>(values: &[T], value: T) -> u8 {
    values.iter().position(|other| *other == value).expect("the list has every value") as u8
}

fn saved_action(action: StepAction) -> SavedAction {
    match action {
        StepAction::Place(square) => SavedAction::Place(saved_square(square)),
        StepAction::Remove(square) => SavedAction::Remove(saved_square(square)),
        StepAction::RemoveFromEmptySquare(square) => SavedAction::RemoveFromEmptySquare(saved_square(square)),
        StepAction::Reject(square) => SavedAction::Reject(saved_square(square)),
        StepAction::Move { from, to } => SavedAction::Move(saved_square(from), saved_square(to)),
        StepAction::Solution => SavedAction::Solution,
        StepAction::DeadEnd(line) => SavedAction::DeadEnd(line),
    }
}

fn saved_square(square: Square) -> SavedSquare {
    [square.x(), square.y()]
}
