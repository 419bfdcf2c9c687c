//! A tour that is accepted is written as text that means the same.
#![no_main]

use queens::options::Tour;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(tour) = text.parse::<Tour>() {
        assert_eq!(tour.to_string().parse(), Ok(tour));
    }
});
