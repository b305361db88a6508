//! The one error type of the service. It decides the status, the body and the log level.

use std::time::Duration;

use axum::Json;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::budget::{Exhausted, Halt};
use crate::refusal::{Fault, Refusal};

pub const PROBLEM_JSON: &str = "application/problem+json";

#[derive(Clone, Debug)]
pub enum ApiError {
    Refused(Refusal),
    WrongMethod(Method),
    BodyTooSlow(Duration),
    BodyTooLarge(usize),
    /// The search queue is full.
    Busy,
    /// Too many connections, or too many large bodies and replies, are open.
    Crowded,
    /// Work that has no `timeout` reply of its own ran out of time.
    OutOfTime,
    /// A panic.
    Internal,
}

/// An error, as RFC 9457 describes it.
#[derive(Serialize, ToSchema)]
pub struct ProblemDetails {
    /// The name of the status.
    title: &'static str,
    status: u16,
    /// Where the fault lies, and what to do.
    detail: String,
    /// A stable name for programs, such as `unknown-option`.
    code: &'static str,
}

impl ApiError {
    fn status(&self) -> StatusCode {
        match self {
            Self::Refused(refusal) => match refusal.code.fault() {
                Fault::Unreadable => StatusCode::BAD_REQUEST,
                Fault::Missing => StatusCode::NOT_FOUND,
                Fault::Impossible => StatusCode::UNPROCESSABLE_ENTITY,
            },
            Self::WrongMethod(_) => StatusCode::METHOD_NOT_ALLOWED,
            Self::BodyTooSlow(_) => StatusCode::REQUEST_TIMEOUT,
            Self::BodyTooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Busy | Self::Crowded | Self::OutOfTime => StatusCode::SERVICE_UNAVAILABLE,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    fn details(self) -> ProblemDetails {
        let status = self.status();
        let (code, detail) = match self {
            Self::Refused(refusal) => (refusal.code.name(), refusal.detail),
            Self::WrongMethod(method) => (
                "wrong-method",
                format!("This route does not take {method}. Use a method that the Allow header lists."),
            ),
            Self::BodyTooSlow(patience) => {
                ("body-too-slow", format!("The body fell {} ms behind. Send it without pausing.", patience.as_millis()))
            }
            Self::BodyTooLarge(limit) => {
                ("body-too-large", format!("The body is over {limit} bytes. Send a smaller grid."))
            }
            Self::Busy => ("busy", "The search queue is full. Try again shortly.".into()),
            Self::Crowded => ("crowded", "Too many connections or large transfers are open. Try again shortly.".into()),
            Self::OutOfTime => ("out-of-time", "The work did not finish in time. Try again, or ask for less.".into()),
            Self::Internal => ("internal", "The fault is ours. Please report it with the X-Request-Id header.".into()),
        };
        ProblemDetails { title: status.canonical_reason().unwrap_or_default(), status: status.as_u16(), detail, code }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = self.status();
        let problem = self.details();
        // The detail may quote a user, so it is logged escaped.
        match status {
            StatusCode::INTERNAL_SERVER_ERROR => tracing::error!(code = problem.code, "failed"),
            StatusCode::SERVICE_UNAVAILABLE => tracing::warn!(code = problem.code, "turned away"),
            _ => tracing::debug!(code = problem.code, detail = ?problem.detail, "refused"),
        }
        let mut response = (status, [(CONTENT_TYPE, PROBLEM_JSON)], Json(problem)).into_response();
        if status == StatusCode::SERVICE_UNAVAILABLE {
            response.headers_mut().insert(RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Exhausted> for ApiError {
    fn from(_: Exhausted) -> Self {
        Self::OutOfTime
    }
}

impl From<Halt> for ApiError {
    fn from(unmade: Halt) -> Self {
        match unmade {
            Halt::Refused(refusal) => refusal.into(),
            Halt::OutOfBudget => Self::OutOfTime,
        }
    }
}
