#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tilescope_fuzz::read("citybuilder_campaign", bytes));
