//! No id makes the parser or the grader panic, and a puzzle has only one id.

#![no_main]

use loshu::{Budget, Puzzle};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(puzzle) = Puzzle::from_id(text, &mut Budget::limited(100_000)) {
        assert_eq!(puzzle.id(), text);
    }
});
