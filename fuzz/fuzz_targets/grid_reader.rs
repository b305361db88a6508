//! No text makes the reader panic, and whatever it reads, it reads again from JSON.

#![no_main]

include!("modules.rs");

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(clues) = grid::read::text(text) {
        let json = serde_json::to_string(&clues).unwrap();
        assert_eq!(grid::read::text(&json).as_ref(), Ok(&clues), "{json}");
        let _ = model::Problem::new(clues, model::Rules::default());
    }
    let _ = text.parse::<model::Values>();
});
