//! Options and parts of replies that several jobs share.

pub mod completion;
pub mod faults;
pub mod line_totals;
pub mod look;
pub mod rules;
pub mod search;
pub mod seed;
pub mod step;
pub mod suggestion;
pub mod tally;
pub mod unknowns;
