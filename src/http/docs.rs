//! `/openapi.json`, and the reference at `/docs`, which needs no network.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::http::Uri;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use utoipa_swagger_ui::Config;

use super::app::App;
use super::error::ApiError;
use super::openapi_json;
use super::routes::no_such_route;

const PAGE: &str = r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>loshu API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<div id="swagger-ui"></div>
<script src="/docs/swagger-ui-bundle.js"></script>
<script src="/docs/swagger-ui-standalone-preset.js"></script>
<script src="/docs/swagger-initializer.js"></script>
</html>
"#;

/// Swagger UI sets styles inline, and shows images and downloads from data in the page.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; \
                      base-uri 'none'; frame-ancestors 'none'";

pub fn router() -> Router<App> {
    let document = Bytes::from(openapi_json());
    let page = get(async || ([(CONTENT_TYPE, "text/html; charset=utf-8"), (CONTENT_SECURITY_POLICY, POLICY)], PAGE));
    Router::new()
        .route("/openapi.json", get(async move || ([(CONTENT_TYPE, "application/json")], document)))
        .route("/docs", page.clone())
        .route("/docs/", page)
        .route("/docs/{file}", get(asset))
}

async fn asset(uri: Uri) -> Result<Response, ApiError> {
    let config = Config::from("/openapi.json").use_base_layout().validator_url("none").try_it_out_enabled(true);
    let name = uri.path().trim_start_matches("/docs/");
    let file = name.starts_with("swagger-").then(|| utoipa_swagger_ui::serve(name, Arc::new(config)).ok()?);
    let file = file.flatten().ok_or_else(|| no_such_route(&uri))?;
    Ok(([(CONTENT_TYPE, file.content_type.as_str()), (CACHE_CONTROL, "max-age=3600")], file.bytes).into_response())
}
