// Both targets need `grid`, and what it imports, at the root of their crate.

#[path = "../../src/budget.rs"]
mod budget;
#[path = "../../src/grid/mod.rs"]
mod grid;
#[path = "../../src/model/mod.rs"]
mod model;
#[path = "../../src/refusal.rs"]
mod refusal;
#[path = "../../src/words.rs"]
mod words;
