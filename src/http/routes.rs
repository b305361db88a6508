//! The list of routes, from which both the router and the OpenAPI document are made.

use std::sync::LazyLock;

use axum::Router;
use axum::http::{Method, Uri};
use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::docs;
use super::error::ApiError;
use crate::refusal::{Code, Refusal, quoted};

pub fn api() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(super::squares::square))
        .routes(routes!(super::validate::validate))
        .routes(routes!(super::solve::solve))
        .routes(routes!(super::count::count))
        .routes(routes!(super::dated::list::date_squares))
        .routes(routes!(super::dated::list::top_squares))
        .routes(routes!(super::dated::best::best_date_square))
        .routes(routes!(super::dated::survey::survey_dates))
        .routes(routes!(super::daily::today))
        .routes(routes!(super::daily::on_date))
        .routes(routes!(super::puzzles::new_puzzle))
        .routes(routes!(super::puzzles::puzzle))
        .routes(routes!(super::puzzles::solution))
        .routes(routes!(super::hint::hint))
        .routes(routes!(super::worksheets::worksheets))
        .routes(routes!(super::sudoku::solve))
        .routes(routes!(super::health::healthz))
        .routes(routes!(super::health::metrics))
}

pub fn router(app: &App) -> Router {
    Router::from(api())
        .route("/dated/{date}/{second}/{*rest}", get(super::dated::date_with_slashes))
        .merge(docs::router())
        .merge(super::pages::router())
        .fallback(async |uri: Uri| no_such_route(&uri))
        .method_not_allowed_fallback(async |method: Method| ApiError::WrongMethod(method))
        .with_state(app.clone())
}

/// The pattern in the API that `path` matches, such as `/squares/{n}`; else `other`.
pub fn pattern_of(path: &str) -> &'static str {
    // They come sorted, which puts `/dated/survey` before `/dated/{date}`.
    static PATTERNS: LazyLock<Vec<String>> = LazyLock::new(|| api().into_openapi().paths.paths.into_keys().collect());
    let fits = |pattern: &&String| match pattern.split_once('{') {
        None => *pattern == path,
        Some((before, rest)) => {
            let after = rest.split_once('}').map_or("", |(_, after)| after);
            path.strip_prefix(before).and_then(|rest| rest.strip_suffix(after)).is_some_and(|part| !part.contains('/'))
        }
    };
    PATTERNS.iter().find(fits).map_or("other", String::as_str)
}

pub fn no_such_route(uri: &Uri) -> ApiError {
    Refusal::new(
        Code::NoSuchRoute,
        format!("There is nothing at {}. The routes are listed at /docs.", quoted(uri.path())),
    )
    .into()
}
