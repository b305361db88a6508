#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| loshu::fuzzing::grid(text));
