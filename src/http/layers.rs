//! What happens to every request: an id, a log line, metrics, CORS, compression, and a net for panics.

use std::hash::{BuildHasher, RandomState};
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
use tower::ServiceBuilder;
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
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
            .layer(from_fn_with_state(app.clone(), observe))
            .layer(CatchPanicLayer::custom(|_| ApiError::Internal.into_response())),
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
    let id = request_id(&request);
    let route = request.extensions().get::<MatchedPath>().cloned();
    let is_get = request.method() == Method::GET;
    let span = tracing::info_span!("request", id = id.to_str().ok(), method = %request.method(), uri = %request.uri());
    let mut response = async {
        let response = app.buffers.hold(next.run(request).await).await.into_response();
        let (status, elapsed) = (response.status(), start.elapsed());
        app.metrics.record_request(route.as_ref().map_or("unknown", MatchedPath::as_str), status, elapsed);
        if is_get && status.as_u16() < 400 && elapsed < ROUTINE {
            tracing::debug!(status = status.as_u16(), ?elapsed, "answered");
        } else {
            tracing::info!(status = status.as_u16(), ?elapsed, "answered");
        }
        response
    }
    .instrument(span)
    .await;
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
