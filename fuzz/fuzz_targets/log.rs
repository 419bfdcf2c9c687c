#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| queens::internal::fuzz_log(input));
