//! The pages for browsers, and the files that they load.

use axum::Router;
use axum::body::Bytes;
use axum::http::HeaderMap;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG};
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, get};

use crate::http::app::App;
use crate::http::protocol::caching::{entity_tag, not_modified};
use crate::web::{ASSETS, PAGES};

/// Nothing inline and nothing from elsewhere.
const POLICY: &str = "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; \
                      form-action 'self'; frame-ancestors 'none'";

pub fn router() -> Router<App> {
    let pages = PAGES.iter().map(|page| (page.path, Bytes::from(page.html())));
    let assets = ASSETS.iter().map(|&(path, text)| (path, Bytes::from(text)));
    pages.chain(assets).fold(Router::new(), |router, (path, body)| router.route(path, file(media_type(path), body)))
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit_once('.') {
        Some((_, "js")) => "text/javascript; charset=utf-8",
        Some((_, "css")) => "text/css; charset=utf-8",
        Some((_, "svg")) => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    }
}

/// Browsers ask about each file at every visit, so a deploy shows at once and an unchanged file costs a 304.
fn file(media_type: &'static str, body: Bytes) -> MethodRouter<App> {
    let tag = entity_tag("W/", &body);
    get(async move |request: HeaderMap| {
        let reply =
            not_modified(&request, &tag).unwrap_or_else(|| ([(CONTENT_TYPE, media_type)], body).into_response());
        ([(ETAG, tag)], [(CACHE_CONTROL, "no-cache"), (CONTENT_SECURITY_POLICY, POLICY)], reply)
    })
}
