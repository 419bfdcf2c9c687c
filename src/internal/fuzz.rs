//! The properties that the fuzzers check.

use crate::{
    draw::Scene,
    judge::{
        answer::Checker,
        read::AnswerBoards,
        record::{LogExaminer, RecorderOutput, Replay, RunDescription},
    },
    options::{Fields, RunHints, Tour, TreeViewSettings},
    puzzle::{Conventions, Notation, Puzzle, Reader, Scan, Size, SizeHint, decode_text, read_squares},
    text::Wording,
    timeline::{Direction, TimeRange, TimeUnit, Timeline},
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
        // The size to use if the text gives none.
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
        assert!(
            !Wording::default().text(&report.message_with_advice().full_message()).contains(char::is_control)
        );
        let Ok(answers) = AnswerBoards::read(&text, size, &reader.conventions) else { continue };
        assert!(answers.iter().all(|answer| answer.queens.iter().all(|&queen| answer.size.contains(queen))));
    }
}

/// Panics unless a log, or a recorder's output, gives a run that can be described and drawn at any step. A log
/// must also give the same report whether it is read whole or in two parts.
pub fn fuzz_log(bytes: &[u8]) {
    let new_examiner = || LogExaminer::new("log", RunHints::default());
    let run_read_whole = new_examiner().examine(bytes).expect("every text gives a run");
    let mut two_part_examiner = new_examiner();
    let (first_half, second_half) = bytes.split_at(bytes.len() / 2);
    two_part_examiner.feed(first_half);
    while two_part_examiner.advance() {}
    assert_eq!(
        two_part_examiner.examine(second_half).map(|run| run.report).as_ref(),
        Some(&run_read_whole.report)
    );
    let size = Size::new(4).expect("it is a size");
    let mut recorder_output = RecorderOutput::new(
        RunDescription {
            title: "program".into(),
            puzzle: Puzzle::empty(size),
            may_be_local_search: bytes.len().is_multiple_of(2),
        },
        String::from_utf8_lossy(bytes).into_owned(),
    );
    let recording_from_recorder = loop {
        if let Some(recorded_run) = recorder_output.advance(None) {
            break recorded_run.recording().clone();
        }
    };
    for recording in [run_read_whole.recording, recording_from_recorder.into()] {
        let mut timeline = Timeline::recorded(Replay::new(recording, 0));
        while timeline.step() < 2000 && timeline.take_step(Direction::Forward) {
            let moment = timeline.moment();
            let size = timeline.board().size();
            let scene = Scene::of(&moment);
            assert!(scene.queens.iter().chain(&scene.marks).all(|&(square, _)| size.contains(square)));
            assert!(!Wording::english(Notation::Chess).text(&moment.sentence()).is_empty());
        }
        // Request the tree and the calls as a view would, and then compute them.
        let shows_rejected_squares = true;
        timeline.lookups.tree(&TreeViewSettings::fully_unfolded(shows_rejected_squares));
        timeline.lookups.calls(TimeRange {
            unit: TimeUnit::Steps,
            from: 0.0,
            to: 2000.0,
            screen_length: 2000.0,
            cutoff: None,
        });
        timeline.take_lookup_requests();
        while !timeline.answer_lookups() {}
    }
}
