//! What the fuzzers hold true.

use crate::{
    options::{Fields, Tour},
    puzzle::{Answers, Conventions, Notation, Reader, Scan, Size, SizeHint, decode_text, read_squares},
};

/// Panics unless whatever is made of a link is written as a link that means the same.
pub fn fuzz_link(link: &str) {
    let (options, _) = Fields::from_link(link).resolve();
    assert_eq!(Fields::from_link(&options.to_link()).resolve(), (options, Vec::new()));
}

/// Panics unless a tour that is accepted is written as text that means the same.
pub fn fuzz_tour(text: &str) {
    if let Ok(tour) = text.parse::<Tour>() {
        assert_eq!(tour.to_string().parse(), Ok(tour));
    }
}

/// Panics unless the bytes give boards, or a message of one line.
pub fn fuzz_position(bytes: &[u8]) {
    let text = decode_text(bytes);
    let reader = Reader {
        hint: SizeHint::Otherwise(Size::default()),
        scan: Scan::Rows,
        conventions: Conventions::default(),
    };
    _ = read_squares(&text, Size::MAX);
    match reader.readings(&text, Notation::RowColumn) {
        Ok(readings) => assert!(
            readings
                .iter()
                .all(|reading| reading.board.queens == reading.board.queens.within(reading.board.size))
        ),
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    }
    for size in [None, Size::new(4).ok()] {
        let Ok(answers) = Answers::read(&text, size, &reader.conventions) else { continue };
        assert!(answers.iter().all(|answer| answer.queens.iter().all(|&queen| answer.size.contains(queen))));
    }
}
