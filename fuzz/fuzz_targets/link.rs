#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| queens::internal::fuzz_link(input));
