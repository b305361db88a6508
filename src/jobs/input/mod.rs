//! From what a user wrote to typed values.

mod body;
mod figure;
mod given;
mod grids;
mod option;
mod piped;
mod request;
mod value;

pub use body::read_body;
pub use figure::{CELLS, WHOLE_QUESTION, read_figure_body};
pub use given::Given;
pub use grids::{GRIDS, Grids, Source};
pub(super) use option::options;
pub use option::{Spec, Syntax, within};
pub use request::{BlankOptions, CELL_BYTES, Request, TimeOptions, UnknownOptions};
pub use value::RawLines;
