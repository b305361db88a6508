//! The service: the jobs over HTTP.
//!
//! The modules below are in layers: each imports only from those after it.

mod server;

mod routes;

mod protocol;

mod app;

mod daily_cache;
mod limits;

mod error;
mod metrics;
mod settings;

pub use routes::openapi_json;
pub use server::serve;
pub use settings::Settings;
#[cfg(fuzzing)]
pub use {protocol::media::accepted, routes::ROUTES};
