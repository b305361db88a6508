//! The one error type of the service. It decides the status, the body and the log level.

use std::time::Duration;

use axum::Json;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa::openapi::{ObjectBuilder, Type};

use crate::budget::{Exhausted, Halt};
use crate::refusal::{Code, Fault, Refusal};

pub const PROBLEM_JSON: &str = "application/problem+json";

#[derive(Clone, Debug)]
pub enum ApiError {
    Refused(Refusal),
    WrongMethod(Method),
    BodyTooSlow(Duration),
    BodyTooLarge(usize),
    /// The queue of long searches is full.
    Busy,
    TooManyConnections,
    /// The memory budget has no room for this request.
    OutOfMemory,
    /// It would have none even if this were the only request.
    OverMemoryBudget,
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
    #[schema(schema_with = code_schema, required)]
    code: &'static str,
}

impl ApiError {
    fn details(self) -> (StatusCode, ProblemDetails) {
        let unavailable = |code, detail: &str| (StatusCode::SERVICE_UNAVAILABLE, code, detail.to_owned());
        let (status, code, detail) = match self {
            Self::Refused(Refusal { code, detail }) => (status_of(code.fault()), code.name(), detail),
            Self::WrongMethod(method) => {
                let detail = format!("This route does not take {method}. Use a method that the Allow header lists.");
                (StatusCode::METHOD_NOT_ALLOWED, "wrong-method", detail)
            }
            Self::BodyTooSlow(patience) => {
                let detail = format!("The body fell {} ms behind. Send it without pausing.", patience.as_millis());
                (StatusCode::REQUEST_TIMEOUT, "body-too-slow", detail)
            }
            Self::BodyTooLarge(limit) => {
                let detail = format!("The body is over {limit} bytes. Use a smaller grid.");
                (StatusCode::PAYLOAD_TOO_LARGE, "body-too-large", detail)
            }
            Self::Busy => unavailable("busy", "The search queue is full. Try again shortly."),
            Self::TooManyConnections => unavailable("crowded", "Too many connections are open. Try again shortly."),
            Self::OutOfMemory => {
                unavailable("crowded", "There is too little memory free for this. Try again shortly, or ask for less.")
            }
            Self::OverMemoryBudget => {
                unavailable("crowded", "This needs more memory than the service gives to one request. Ask for less.")
            }
            Self::OutOfTime => {
                unavailable("out-of-time", "The work did not finish in time. Try again, or ask for less.")
            }
            Self::Internal => {
                let detail = "The fault is ours. Please report it with the X-Request-Id header.";
                (StatusCode::INTERNAL_SERVER_ERROR, "internal", detail.into())
            }
        };
        let title = status.canonical_reason().unwrap_or_default();
        (status, ProblemDetails { title, status: status.as_u16(), detail, code })
    }
}

fn status_of(fault: Fault) -> StatusCode {
    match fault {
        Fault::Unreadable => StatusCode::BAD_REQUEST,
        Fault::Missing => StatusCode::NOT_FOUND,
        Fault::Impossible => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

fn code_schema() -> ObjectBuilder {
    use ApiError::{BodyTooLarge, BodyTooSlow, Busy, Internal, OutOfMemory, OutOfTime, WrongMethod};
    let own = [
        WrongMethod(Method::GET),
        BodyTooSlow(Duration::ZERO),
        BodyTooLarge(0),
        Busy,
        OutOfMemory,
        OutOfTime,
        Internal,
    ];
    let codes = Code::ALL.iter().map(|code| code.name()).chain(own.map(|error| error.details().1.code));
    let description = "A stable name for programs. A later release may add more.";
    ObjectBuilder::new().schema_type(Type::String).enum_values(Some(codes)).description(Some(description))
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let (status, problem) = self.details();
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
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Failed(refusal) => refusal.into(),
            Halt::OutOfBudget => Self::OutOfTime,
        }
    }
}
