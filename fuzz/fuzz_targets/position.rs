//! Any bytes give boards, or a message of one line.
#![no_main]

use queens::puzzle::{
    Answers, Conventions, Notation, Reader, Scan, Size, SizeHint, decode_text, read_squares,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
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
});
