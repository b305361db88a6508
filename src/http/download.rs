//! Replies too large to hold: made a chunk at a time, off the async threads, and only as fast as the client reads.

use axum::body::{Body, Bytes};
use tokio::sync::{Semaphore, mpsc};
use tokio::task::JoinError;

use super::app::App;
use super::error::ApiError;

/// Large enough that handing a chunk between threads costs little, and small enough to stay in the cache.
pub const CHUNK_BYTES: usize = 256 << 10;
/// The chunks that are made ahead of the connection, so that making overlaps sending.
const CHUNKS_AHEAD: usize = 2;
/// The connection buffers a few more.
pub const CHUNKS_HELD: usize = CHUNKS_AHEAD + 3;

/// The turns at making a chunk. However many downloads are open, they leave half the cores to other work.
pub struct Turns(Semaphore);

impl Turns {
    pub fn new(cores: usize) -> Self {
        Self(Semaphore::new(cores.div_ceil(2)))
    }
}

/// A body of `chunks`, which holds at most `held_bytes` at a time. Dropping it stops the work.
pub fn download(
    app: App,
    chunks: impl Iterator<Item = Vec<u8>> + Send + 'static,
    held_bytes: usize,
) -> Result<Body, ApiError> {
    let room = app.buffers.reserve(held_bytes)?;
    let (sender, mut receiver) = mpsc::channel(CHUNKS_AHEAD);
    tokio::spawn(produce(app, chunks, sender));
    Ok(Body::from_stream(futures_util::stream::poll_fn(move |context| {
        let _held_until_the_body_is_dropped = &room;
        receiver.poll_recv(context)
    })))
}

/// Waits for a slow client with no thread and no turn. A panic breaks the connection, so that nothing looks complete.
async fn produce(
    app: App,
    mut chunks: impl Iterator<Item = Vec<u8>> + Send + 'static,
    sender: mpsc::Sender<Result<Bytes, JoinError>>,
) {
    while let Ok(place) = sender.reserve().await {
        let _turn = app.download_turns.0.acquire().await;
        if sender.is_closed() {
            return;
        }
        match tokio::task::spawn_blocking(move || (chunks.next(), chunks)).await {
            Ok((Some(chunk), rest)) => {
                place.send(Ok(chunk.into()));
                chunks = rest;
            }
            Ok((None, _)) => return,
            Err(panic) => return place.send(Err(panic)),
        }
    }
}

#[cfg(test)]
mod tests;
