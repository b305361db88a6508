//! What is at each path.

mod daily;
mod docs;
mod file;
mod health;
mod job;
mod openapi;
mod pages;
mod table;

use axum::Router;
use axum::http::{Method, Uri};
use axum::routing::get;

pub use daily::keep_warm;
pub use openapi::openapi_json;

pub use self::table::ROUTES;
use super::app::App;
use super::error::ApiError;
use crate::refusal::{Code, Refusal, quoted};

pub fn router(app: &App) -> Router {
    ROUTES
        .iter()
        .fold(Router::new(), |router, route| router.route(route.path, job::handler(route)))
        .route("/dated/{date}/{second}/{*rest}", get(async || date_with_slashes()))
        .merge(health::router())
        .merge(docs::router())
        .merge(pages::router())
        .fallback(async |uri: Uri| no_such_route(&uri))
        .method_not_allowed_fallback(async |method: Method| ApiError::WrongMethod(method))
        .with_state(app.clone())
}

/// The pattern in the API that `path` matches, such as `/squares/{n}`; else `other`.
pub fn pattern_of(path: &str) -> &'static str {
    let fits = |pattern: &&str| match pattern.split_once('{') {
        None => *pattern == path,
        Some((before, rest)) => {
            let after = rest.split_once('}').map_or("", |(_, after)| after);
            path.strip_prefix(before).and_then(|rest| rest.strip_suffix(after)).is_some_and(|part| !part.contains('/'))
        }
    };
    ROUTES.iter().map(|route| route.path).chain([health::HEALTH, health::METRICS]).find(fits).unwrap_or("other")
}

fn no_such_route(uri: &Uri) -> ApiError {
    let detail = format!("There is nothing at {}. The routes are listed at /docs.", quoted(uri.path()));
    Refusal::new(Code::NoSuchRoute, detail).into()
}

/// Answers `/dated/2001/02/10`, where the date's slashes have become part of the path.
fn date_with_slashes() -> ApiError {
    Refusal::new(Code::NoSuchRoute, "A date in a path cannot hold slashes. Write it like /dated/2001-02-10.").into()
}
