use proptest::prelude::*;

use super::{
    read_saved_run, save_run,
    write::{encode, saved_run_of},
};
use crate::{
    judge::{
        answer::Verdict,
        record::{ExaminedRun, LogExaminer, Recording},
    },
    options::RunHints,
    text::Wording,
};

/// A search of `side` × `side` that tests no diagonal, as a trace with lines and calls.
fn faulty_run(side: usize) -> ExaminedRun {
    fn search(side: usize, columns: &mut Vec<usize>, log: &mut String) {
        let row = columns.len();
        let stack: Vec<String> = (0..=row).map(|row| format!("solve({row})")).collect();
        if row == side {
            *log += "{\"event\":\"solution\"}\n";
        }
        for column in (0..side).filter(|column| !columns.contains(column)).collect::<Vec<_>>() {
            let step = |event, line| {
                format!(
                    "{{\"event\":\"{event}\",\"x\":{column},\"y\":{row},\"line\":{line},\"stack\":{stack:?}}}\n"
                )
            };
            *log += &step("place", 7);
            columns.push(column);
            search(side, columns, log);
            columns.pop();
            *log += &step("remove", 9);
        }
    }
    let mut log = String::new();
    search(side, &mut Vec::new(), &mut log);
    LogExaminer::new("student.py", RunHints::default()).examine(log.as_bytes()).unwrap()
}

fn steps_with_stacks(recording: &Recording) -> Vec<String> {
    let describe = |number| {
        let step = recording.step(number).unwrap();
        let stack: Vec<&str> = recording.call_stack(step).map(|call| &*call.text).collect();
        format!("{:?} {:?} {} {stack:?}", step.action, step.cause, step.source_line)
    };
    (1..=recording.step_count()).map(describe).collect()
}

#[test]
fn a_run_comes_back_with_its_steps_calls_and_verdict() {
    let run = faulty_run(4);
    let wording = Wording::default();
    let read_run = read_saved_run(&save_run(&run, wording).unwrap(), "other");
    assert_eq!(steps_with_stacks(&read_run.recording), steps_with_stacks(&run.recording));
    assert_eq!(read_run.recording.last_state.figures, run.recording.last_state.figures);
    assert_eq!((read_run.report.verdict, &*read_run.recording.title), (Verdict::Wrong, "student.py"));
    let mistake = |run: &ExaminedRun| {
        run.recording.mistake.as_ref().map(|mistake| (mistake.step, wording.text(&mistake.explanation)))
    };
    assert_eq!(mistake(&read_run).unwrap(), mistake(&run).unwrap());
    assert!(!read_run.recording.ends_before_run);
}

#[test]
fn a_long_run_keeps_its_wrong_step_and_says_that_it_goes_on() {
    let run = faulty_run(8);
    let read_run = read_saved_run(&save_run(&run, Wording::default()).unwrap(), "");
    assert_eq!(read_run.report.first_wrong_step, run.report.first_wrong_step);
    assert_eq!(Some(read_run.recording.step_count()), run.report.first_wrong_step.map(|step| step + 1000));
    assert!(read_run.recording.ends_before_run);
}

#[test]
fn a_link_that_is_cut_short_says_so() {
    let text = save_run(&faulty_run(4), Wording::default()).unwrap();
    for length in [0, 1, 2, text.len() / 2, text.len() - 8] {
        let report = read_saved_run(&text[..length], "").report;
        assert!(Wording::default().text(&report.message).contains("cut short"), "{length}");
    }
}

proptest! {
    #[test]
    fn any_numbers_give_a_run_whose_calls_end(side: u8, step_index in 0..50_usize, call_age: i8, caller_age: u32, step: u8, square: [u8; 2]) {
        let run = faulty_run(4);
        let mut saved = saved_run_of(&run, run.recording.step_count(), Wording::default());
        saved.side = side % 8;
        saved.steps[step_index].call_age = call_age.into();
        saved.calls[step_index % 5].caller_age = caller_age % 4;
        let mistake = saved.mistake.as_mut().unwrap();
        mistake.step = step.into();
        mistake.skipped_square = Some(square);
        let recording = read_saved_run(&encode(&saved).unwrap(), "").recording;
        prop_assert_eq!(steps_with_stacks(&recording).len() as u64, recording.step_count());
        if let Some(mistake) = &recording.mistake {
            prop_assert!(mistake.step <= recording.step_count());
            prop_assert!(mistake.skipped_square.is_none_or(|square| recording.board.size().contains(square)));
        }
    }
}
