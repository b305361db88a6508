//! The list of routes, from which both the router and the OpenAPI document are made.

use axum::Router;
use axum::http::{Method, Uri};
use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::error::ApiError;
use super::{docs, layers};
use crate::refusal::{Refusal, quoted};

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
    let router = Router::from(api())
        .route("/dated/{date}/{second}/{*rest}", get(super::dated::date_with_slashes))
        .merge(docs::router())
        .merge(super::pages::router())
        .fallback(async |uri: Uri| no_such_route(&uri))
        .method_not_allowed_fallback(async |method: Method| ApiError::WrongMethod(method));
    layers::wrap(router, app).with_state(app.clone())
}

pub fn no_such_route(uri: &Uri) -> ApiError {
    Refusal::missing(
        "no-such-route",
        format!("There is nothing at {}. The routes are listed at /docs.", quoted(uri.path())),
    )
    .into()
}
