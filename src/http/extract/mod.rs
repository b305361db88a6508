//! From a request to checked values.
//!
//! A handler names its options as a struct, or a tuple of structs. Each takes the fields that it knows
//! from the query and the body, and whatever is left over is refused.

mod body;
mod common;
mod options;
mod value;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

pub use body::Posted;
pub use common::{MAX_SEED, RuleOptions, TimeOptions, check_seed, parsed, within};
use options::Options;

use super::error::ApiError;
use crate::refusal::{Code, Refusal};

/// The options of a GET. `Params<()>` takes none.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Params<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        Ok(Self(Options::from_head(parts)?.parse()?))
    }
}

/// The one variable part of a route's path.
pub struct Segment(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        match Path::from_request_parts(parts, state).await {
            Ok(Path(text)) => Ok(Self(text)),
            Err(_) => Err(Refusal::new(Code::BadPath, "The path is not UTF-8. Check its % escapes.").into()),
        }
    }
}
