//! Accepting connections, and stopping cleanly.

mod middleware;

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use axum::response::IntoResponse;
use axum::serve::{Listener, ListenerExt};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use jiff::Timestamp;
use tokio::net::{TcpListener, TcpStream};

use super::app::Service;
use super::error::ApiError;
use super::limits::slow_clients::TimedSocket;
use super::metrics::Presence;
use super::routes;
use super::settings::Settings;

/// How long replies get to drain after the signal to stop.
const DRAIN: Duration = Duration::from_secs(4);
const MAX_HEAD_BYTES: usize = 64 << 10;

/// Serves until SIGTERM or Ctrl-C, which end every search with its `timeout` reply.
pub async fn serve(address: SocketAddr, settings: Settings) -> io::Result<()> {
    let mut stop = std::pin::pin!(stop_signal()?);
    let listener = TcpListener::bind(address).await.map_err(|error| {
        io::Error::new(error.kind(), format!("cannot listen on {address}: {error}. Choose another with --listen"))
    })?;
    tracing::info!("listening on http://{}", listener.local_addr()?);
    let mut listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));

    let app = Service::new(settings, Box::new(Timestamp::now));
    tokio::spawn(routes::keep_warm(app.clone()));
    let service = TowerToHyperService::new(middleware::service(&app));
    let patience = app.settings.client_timeout();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience).max_header_size(MAX_HEAD_BYTES);
    let connections = GracefulShutdown::new();
    loop {
        let (socket, _) = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        if app.metrics.connections.get() >= app.settings.max_connections.get().into() {
            tokio::spawn(turn_away(socket));
            continue;
        }
        let open = Presence::new(&app.metrics.connections);
        let socket = TokioIo::new(TimedSocket::new(socket, patience));
        let connection = connections.watch(http.serve_connection(socket, service.clone()));
        tokio::spawn(async move {
            if let Err(error) = connection.await {
                tracing::debug!(%error, "connection dropped");
            }
            drop(open);
        });
    }
    drop(listener);
    tracing::info!("stopping");
    app.shutdown.cancel();
    if tokio::time::timeout(DRAIN, connections.shutdown()).await.is_err() {
        tracing::warn!("stopped with replies unsent");
    }
    Ok(())
}

/// Answers one request with a 503, if it comes promptly.
async fn turn_away(socket: TcpStream) {
    let refuse = service_fn(|_| async { Ok::<_, Infallible>(ApiError::Crowded.into_response()) });
    let connection = http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(socket), refuse);
    // However it ends, the socket is closed.
    let _ = tokio::time::timeout(Duration::from_millis(250), connection).await;
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
