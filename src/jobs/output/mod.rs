//! From a job's answer to bytes, in the format and the words that its user asked for.

mod answer;
mod components;
mod echo;
mod figure_schema;
mod format;
mod interface;
mod large_integers;
mod outflow;
mod reply;
mod schema;
mod status;

pub(super) use answer::answer_as;
pub use answer::{Answer, Output};
pub use components::{Components, list_of, reference, schema_of};
pub use echo::{Echo, schema_with_warnings};
pub use figure_schema::schema_in_list;
pub use format::{Format, Formats, Picture};
pub use interface::Interface;
pub use large_integers::LargeIntegers;
pub use outflow::{CHUNK_BYTES, Outflow, Outlet};
pub use reply::{Body, Lifetime, Reply, Stream};
pub use schema::{
    CountStatus, EndStatus, HintStatus, Lines, ListStatus, PartialSquare, SolveStatus, Square, schema_or_timeout,
};
pub use status::Status;
