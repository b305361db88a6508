//! What happens to every request: an id, a log line, metrics, CORS, compression, and a net for panics.

use std::hash::{BuildHasher, RandomState};
use std::panic::AssertUnwindSafe;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::HttpBody;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::{ACCEPT, CONTENT_TYPE, ORIGIN, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderName, HeaderValue, Method};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use tower::ServiceBuilder;
use tower_http::CompressionLevel;
use tower_http::compression::{CompressionLayer, Predicate};
use tower_http::cors::CorsLayer;
use tracing::Instrument;

use super::app::App;
use super::error::ApiError;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
/// A successful GET that is quicker than this is logged at the debug level alone.
const ROUTINE: Duration = Duration::from_millis(100);

pub fn wrap(router: Router<App>, app: &App) -> Router<App> {
    router.layer(
        ServiceBuilder::new()
            .layer(cors(&app.settings.cors_origins))
            .layer(CompressionLayer::new().quality(CompressionLevel::Fastest).compress_when(WorthCompressing))
            .layer(from_fn_with_state(app.clone(), observe)),
    )
}

fn cors(origins: &[HeaderValue]) -> CorsLayer {
    let open = CorsLayer::permissive().max_age(Duration::from_secs(86_400));
    if origins.is_empty() || origins.iter().any(|origin| origin == "*") {
        open.vary([ACCEPT])
    } else {
        open.allow_origin(origins.to_vec()).vary([ACCEPT, ORIGIN])
    }
}

async fn observe(State(app): State<App>, request: Request, next: Next) -> Response {
    let start = Instant::now();
    let (id, method, uri) = (request_id(&request), request.method().clone(), request.uri().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    // A span is dear beside a small request, so at the usual level the one line below names the request.
    let span = tracing::debug_span!("request", id = id.to_str().ok(), %method, %uri);
    let mut response = match AssertUnwindSafe(next.run(request)).catch_unwind().instrument(span).await {
        Ok(response) => app.buffers.hold(response).await.into_response(),
        Err(_panic) => ApiError::Internal.into_response(),
    };
    let (status, elapsed) = (response.status(), start.elapsed());
    app.metrics.record_request(route.as_ref().map_or("unknown", MatchedPath::as_str), status, elapsed);
    let is_routine = method == Method::GET && status.as_u16() < 400 && elapsed < ROUTINE;
    if !is_routine || tracing::enabled!(tracing::Level::DEBUG) {
        tracing::info!(id = id.to_str().ok(), %method, %uri, status = status.as_u16(), ?elapsed, "answered");
    }
    response.headers_mut().insert(REQUEST_ID, id);
    response.headers_mut().insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// The id that a proxy or client sent, if it is plain; else the next of a series that starts at random.
fn request_id(request: &Request) -> HeaderValue {
    static NEXT: LazyLock<AtomicU64> = LazyLock::new(|| AtomicU64::new(RandomState::new().hash_one(())));
    let is_plain = |id: &&HeaderValue| {
        (1..=64).contains(&id.len())
            && id.as_bytes().iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(byte))
    };
    request
        .headers()
        .get(REQUEST_ID)
        .filter(is_plain)
        .cloned()
        .unwrap_or_else(|| NEXT.fetch_add(1, Ordering::Relaxed).into())
}

/// A reply that fits one packet gains nothing, a PDF is compressed already, and compressing a very
/// large reply would hold up an async thread.
#[derive(Clone, Copy)]
struct WorthCompressing;

impl Predicate for WorthCompressing {
    fn should_compress<B: HttpBody>(&self, response: &axum::http::Response<B>) -> bool {
        response.body().size_hint().exact().is_some_and(|size| (1400..=256 << 10).contains(&size))
            && response.headers().get(CONTENT_TYPE).is_some_and(|media| media != "application/pdf")
    }
}
