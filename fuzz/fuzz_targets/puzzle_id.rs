//! No text makes the id parser panic, and a puzzle has only one id.

#![no_main]

include!("modules.rs");

#[path = "../../src/puzzle/id.rs"]
mod id;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(id) = text.parse::<id::PuzzleId>() {
        assert_eq!(id.to_string(), text);
    }
});
