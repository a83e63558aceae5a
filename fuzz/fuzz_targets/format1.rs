//! Saves and recordings of format 1.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| wherefore_fuzz::open(&wherefore_fuzz::FIRST, 1, bytes));
