//! Running out of time, on the routes that have nothing partial to show.

use axum::Json;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::error::ApiError;

/// The reply, or `{"status":"timeout"}`.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum Timed<T> {
    Done(T),
    RanOut {
        #[schema(pattern = "^timeout$")]
        status: &'static str,
    },
}

/// Turns running out of time into a 200 that says so, as for any search.
pub fn or_timeout(ended: Result<Response, ApiError>) -> Result<Response, ApiError> {
    match ended {
        Err(ApiError::OutOfTime) => Ok(Json(Timed::<()>::RanOut { status: "timeout" }).into_response()),
        ended => ended,
    }
}
