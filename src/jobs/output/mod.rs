//! From a job's answer to bytes, in the format and the words that its user asked for.

mod format;
mod interface;
mod reply;
mod schema;
mod status;

pub use format::{Format, Formats};
pub use interface::Interface;
pub use reply::{Answer, Body, Lifetime, Output, Reply, Stream};
pub use schema::{
    Components, CountStatus, HintStatus, ListStatus, PartialSquare, SolveStatus, Square, reference, schema_of,
    schema_or_timeout,
};
pub use status::Status;
