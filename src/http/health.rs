//! `/healthz` and `/metrics`, for operators.

use axum::Json;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;

use super::app::App;
use super::caching::Lifetime;

#[derive(Serialize, ToSchema)]
struct Health {
    status: &'static str,
    version: &'static str,
}

/// Check that the service is up
#[utoipa::path(get, path = "/healthz", tag = "Service", responses(
    (status = 200, description = "It is.", body = Health, example = json!({"status": "ok", "version": "0.1.0"})),
))]
pub async fn healthz() -> impl IntoResponse {
    (Lifetime::Unstored.header(), Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION") }))
}

/// Read the metrics
///
/// Requests, latency, queue depth, search outcomes and cache hits, for Prometheus.
#[utoipa::path(get, path = "/metrics", tag = "Service", responses(
    (status = 200, description = "OpenMetrics text.", body = String, content_type = "application/openmetrics-text",
        example = "loshu_queue_depth 0"),
))]
pub async fn metrics(State(app): State<App>) -> impl IntoResponse {
    let media = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(CONTENT_TYPE, media)], Lifetime::Unstored.header(), app.metrics.encode())
}
