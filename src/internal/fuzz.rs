//! The properties that the fuzzers check.

use crate::{
    draw::Scene,
    judge::{
        answer::Checker,
        read::AnswerBoards,
        record::{LogExaminer, RecorderOutput, Replay},
    },
    options::{Fields, Tour, TreeUnfolding, WorkHints},
    puzzle::{Conventions, Notation, Puzzle, Reader, Scan, Size, SizeHint, decode_text, read_squares},
    text::Wording,
    timeline::{Direction, Measure, TimeRange, Timeline},
};

/// Panics unless the options parsed from any link survive being written and parsed again.
pub fn fuzz_link(link: &str) {
    let (options, _) = Fields::from_link(link).resolve();
    assert_eq!(Fields::from_link(&options.to_link()).resolve(), (options, Vec::new()));
}

/// Panics unless an accepted tour survives being written and parsed again.
pub fn fuzz_tour(text: &str) {
    if let Ok(tour) = text.parse::<Tour>() {
        assert_eq!(tour.to_text(Wording::default()).parse(), Ok(tour));
    }
}

/// Panics unless the bytes give valid boards or a one-line error, and a verdict with a one-line message.
pub fn fuzz_position(bytes: &[u8]) {
    let text = decode_text(bytes);
    let reader = Reader {
        size_hint: SizeHint::Otherwise(Size::default()),
        scan: Scan::Rows,
        conventions: Conventions::default(),
    };
    _ = read_squares(&text, Size::MAX);
    _ = reader.read_with_fixed_defaults(&text);
    match reader.readings(&text, Notation::RowColumn) {
        Ok(readings) => assert!(
            readings
                .iter()
                .all(|reading| reading.board.queens == reading.board.queens.within(reading.board.size))
        ),
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    }
    for size in [None, Size::new(4).ok()] {
        let report = Checker::new(size.map(Puzzle::empty), None).check(text.clone());
        assert!(!Wording::default().text(&report.finding().full_message()).contains(char::is_control));
        let Ok(answers) = AnswerBoards::read(&text, size, &reader.conventions) else { continue };
        assert!(answers.iter().all(|answer| answer.queens.iter().all(|&queen| answer.size.contains(queen))));
    }
}

/// Panics unless a log, or a recorder's output, gives a run that can be described and drawn at any step, and is the
/// same however the bytes arrive.
pub fn fuzz_log(bytes: &[u8]) {
    let new_examiner = || LogExaminer::new("log", WorkHints::default());
    let whole_run = new_examiner().examine(bytes).expect("every text gives a run");
    let mut piecewise_examiner = new_examiner();
    let (first, rest) = bytes.split_at(bytes.len() / 2);
    piecewise_examiner.feed(first);
    while piecewise_examiner.advance() {}
    assert_eq!(piecewise_examiner.examine(rest).map(|run| run.report).as_ref(), Some(&whole_run.report));
    let size = Size::new(4).expect("it is a size");
    let mut recorder_output =
        RecorderOutput::new("program".into(), size, String::from_utf8_lossy(bytes).into_owned());
    let recorder_recording = loop {
        if let Some(recorded_run) = recorder_output.advance(None) {
            break recorded_run.recording().clone();
        }
    };
    for recording in [whole_run.recording, recorder_recording.into()] {
        let mut timeline = Timeline::recorded(Replay::new(recording, 0));
        while timeline.step() < 2000 && timeline.take_step(Direction::Forward) {
            let moment = timeline.moment();
            let size = timeline.board().size();
            let scene = Scene::of(&moment);
            assert!(scene.queens.iter().chain(&scene.marks).all(|&(square, _)| size.contains(square)));
            assert!(!Wording::new(Notation::Chess).text(&moment.sentence()).is_empty());
        }
        timeline.lookups.tree(&TreeUnfolding::fully_unfolded(true));
        timeline.lookups.calls(TimeRange {
            measure: Measure::Steps,
            from: 0.0,
            to: 2000.0,
            screen_length: 2000.0,
            cutoff: None,
        });
        timeline.take_requests();
        while !timeline.answer_lookups() {}
    }
}
