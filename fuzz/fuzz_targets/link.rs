//! Whatever is made of a link is written as a link that means the same.
#![no_main]

use queens::options::Fields;

libfuzzer_sys::fuzz_target!(|link: &str| {
    let (options, _) = Fields::from_link(link).resolve();
    assert_eq!(Fields::from_link(&options.to_link()).resolve(), (options, Vec::new()));
});
