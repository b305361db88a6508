//! Replies too large to hold: made a chunk at a time, off the async threads, and only as fast as the client reads.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use tokio::sync::{Semaphore, mpsc};
use tokio::task::JoinError;

use super::buffers::Buffers;
use crate::http::error::ApiError;
use crate::jobs::Stream;

/// The chunks that are made ahead of the connection, so that making overlaps sending.
const CHUNKS_AHEAD: usize = 2;
/// The connection buffers a few more.
const CHUNKS_HELD: usize = CHUNKS_AHEAD + 3;

pub struct Downloads {
    /// The turns at making a chunk. However many downloads are open, they leave half the cores to other work.
    turns: Arc<Semaphore>,
}

impl Downloads {
    pub fn new(cores: usize) -> Self {
        Self { turns: Arc::new(Semaphore::new(cores.div_ceil(2))) }
    }

    /// A body that holds room in `buffers` while it lives. Dropping it stops the work.
    pub fn start(&self, stream: Stream, buffers: &Buffers) -> Result<Body, ApiError> {
        let room = buffers.reserve(stream.source_bytes + stream.chunk_count.min(CHUNKS_HELD) * stream.chunk_bytes)?;
        let (sender, mut receiver) = mpsc::channel(CHUNKS_AHEAD);
        tokio::spawn(produce(stream, Arc::clone(&self.turns), sender));
        Ok(Body::from_stream(futures_util::stream::poll_fn(move |context| {
            let _held_until_the_body_is_dropped = &room;
            receiver.poll_recv(context)
        })))
    }
}

/// Waits for a slow client with no thread and no turn. A panic breaks the connection, so that nothing looks complete.
async fn produce(stream: Stream, turns: Arc<Semaphore>, sender: mpsc::Sender<Result<Bytes, JoinError>>) {
    let mut chunks = stream.chunks;
    while let Ok(place) = sender.reserve().await {
        let _turn = turns.acquire().await;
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
