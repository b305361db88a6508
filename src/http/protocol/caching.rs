//! The headers that let browsers and a CDN carry the load.

use std::hash::{DefaultHasher, Hasher};

use axum::http::header::{CACHE_CONTROL, IF_NONE_MATCH};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};

use crate::http::app::Clock;
use crate::jobs::Lifetime;

/// Rounds down, so that no cache serves the reply once it is false.
pub fn cache_control(lifetime: Lifetime, clock: &Clock) -> [(HeaderName, HeaderValue); 1] {
    let value = match lifetime {
        Lifetime::Once => HeaderValue::from_static("no-store"),
        Lifetime::Forever => HeaderValue::from_static("public, max-age=31536000, immutable"),
        Lifetime::Until(end) => {
            plain(format!("public, max-age={}, must-revalidate", end.duration_since(clock()).as_secs().max(0)))
        }
    };
    [(CACHE_CONTROL, value)]
}

/// The same for the same bytes on every replica of a release. `prefix` is `W/` for a weak tag.
pub fn entity_tag(prefix: &str, body: &[u8]) -> HeaderValue {
    let mut hasher = DefaultHasher::new();
    hasher.write(body);
    plain(format!("{prefix}\"{:016x}\"", hasher.finish()))
}

fn plain(text: String) -> HeaderValue {
    text.try_into().expect("printable ASCII is a header value")
}

/// A 304 if the client already holds `tag`. As RFC 9110 asks, weak and strong tags compare alike.
pub fn not_modified(request: &HeaderMap, tag: &HeaderValue) -> Option<Response> {
    fn opaque(tag: &[u8]) -> &[u8] {
        tag.strip_prefix(b"W/").unwrap_or(tag)
    }
    let lists = request.get_all(IF_NONE_MATCH).into_iter();
    let mut held = lists.flat_map(|list| list.as_bytes().split(|&byte| byte == b',')).map(<[u8]>::trim_ascii);
    held.any(|held| held == b"*" || opaque(held) == opaque(tag.as_bytes()))
        .then(|| StatusCode::NOT_MODIFIED.into_response())
}
