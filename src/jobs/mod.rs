//! What the service and the command line share: each job's options, their checks, its work, and its reply.
//!
//! An interface fills in a [`Call`]. The [`Job`] checks that into a [`Request`], and runs it under a budget to give a
//! [`Reply`]. Routes, the OpenAPI document and flags are all made from the same `Job`.
//!
//! The modules below are in layers: each imports only from those after it.

pub mod catalog;

mod common;

mod job;

mod input;

mod output;

mod choice;

#[cfg(test)]
mod tests;

pub use input::{CELLS, GRIDS, Given, Grids, Request, Spec, Syntax};
pub use job::{Call, Input, Job};
pub use output::{
    Body, Components, Format, Interface, Lifetime, Outlet, Output, Reply, Status, Stream, reference, schema_of,
};
