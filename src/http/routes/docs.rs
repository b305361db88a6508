//! `/openapi.json`, and the reference at `/docs`, which needs no network.

use std::io::Read;
use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::routing::{MethodRouter, get};
use flate2::bufread::DeflateDecoder;
use rawzip::ZipArchive;
use utoipa_swagger_ui_vendored::SWAGGER_UI_VENDORED;

use super::openapi::openapi_json;
use crate::http::app::App;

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

const INITIALIZER: &str = r##"SwaggerUIBundle({
  dom_id: "#swagger-ui",
  url: "/openapi.json",
  deepLinking: true,
  tryItOutEnabled: true,
  validatorUrl: "none",
  presets: [SwaggerUIBundle.presets.apis, SwaggerUIStandalonePreset],
});
"##;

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
        .route("/docs/swagger-ui.css", asset("text/css", || unzip("swagger-ui.css")))
        .route("/docs/swagger-ui-bundle.js", script(|| unzip("swagger-ui-bundle.js")))
        .route("/docs/swagger-ui-standalone-preset.js", script(|| unzip("swagger-ui-standalone-preset.js")))
        .route("/docs/swagger-initializer.js", script(|| INITIALIZER.into()))
}

fn script(load: fn() -> Bytes) -> MethodRouter<App> {
    asset("text/javascript", load)
}

/// Serves a file, which is loaded when it is first asked for.
fn asset(media_type: &'static str, load: fn() -> Bytes) -> MethodRouter<App> {
    let file = Arc::new(LazyLock::new(load));
    get(async move || ([(CONTENT_TYPE, media_type), (CACHE_CONTROL, "max-age=3600")], Bytes::clone(&file)))
}

/// A file from Swagger UI's release, which is compiled in.
fn unzip(name: &str) -> Bytes {
    let path = format!("/dist/{name}");
    let read = || {
        let archive = ZipArchive::from_slice(SWAGGER_UI_VENDORED).ok()?;
        let header = archive.entries().flatten().find(|file| file.file_path().as_bytes().ends_with(path.as_bytes()))?;
        let mut bytes = Vec::new();
        DeflateDecoder::new(archive.get_entry(header.wayfinder()).ok()?.data()).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    };
    read().expect("the archive holds this file").into()
}
