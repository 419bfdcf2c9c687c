//! Any bytes give a puzzle, or a message of one line.
#![no_main]

use queens::puzzle::{Scan, Size, SizeHint, decode_text, read_position, read_squares};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode_text(bytes);
    _ = read_squares(&text, Size::MAX);
    if let Err(error) = read_position(&text, SizeHint::Otherwise(Size::default()), Scan::Rows) {
        assert!(!error.to_string().contains(char::is_control), "{error:?}");
    }
});
