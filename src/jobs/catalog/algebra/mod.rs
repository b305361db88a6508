//! The jobs' replies to a grid with unknowns.

mod hint;
mod solve;
mod validate;

pub use hint::hint;
pub use solve::solve;
pub use validate::validate;

use crate::refusal::{Code, Refusal};

fn check_no_puzzle(has_id: bool) -> Result<(), Refusal> {
    let detail = "`id` names a puzzle of numbers, but the grid has unknowns. Leave out `id`.";
    if has_id { Err(Refusal::new(Code::PuzzleMismatch, detail)) } else { Ok(()) }
}
