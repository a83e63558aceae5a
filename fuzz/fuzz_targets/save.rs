//! Saves and recordings of today's format.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| wherefore_fuzz::open(
    &wherefore_fuzz::SECOND,
    wherefore::SAVE_FORMAT,
    bytes
));
