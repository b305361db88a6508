//! The service. A request goes one way: extractor, checked value, pool, engine, reply.

// Plumbing.
mod advice;
mod app;
mod buffers;
mod caching;
mod download;
mod error;
mod extract;
mod layers;
mod metrics;
mod openapi;
mod output;
mod pace;
mod pool;
mod routes;
mod schemas;
mod search;
mod seed;
mod server;
mod settings;
mod timed;

// One file a resource.
mod count;
mod daily;
mod dated;
mod docs;
mod health;
mod hint;
mod pages;
mod puzzles;
mod solve;
mod squares;
mod sudoku;
mod validate;
mod worksheets;

pub use openapi::openapi_json;
pub use server::serve;
pub use settings::Settings;
