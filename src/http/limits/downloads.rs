//! Replies too large to hold: made a chunk at a time, off the async threads, and only as fast as the client reads.

use axum::body::{Body, Bytes};
use tokio::sync::mpsc;

use super::CHUNKS_AHEAD;
use super::memory::{Memory, Tier};
use super::pool::Task;
use crate::http::error::ApiError;
use crate::jobs::Stream;

/// Besides those made ahead, the connection buffers a few.
const CHUNKS_HELD: usize = CHUNKS_AHEAD + 3;

/// A body that holds its claim on `memory` while it lives. Dropping it stops the work.
pub fn start(stream: Stream, task: Task, memory: &Memory) -> Result<Body, ApiError> {
    let bytes = stream.source_bytes + stream.chunk_count.min(CHUNKS_HELD) * stream.chunk_bytes;
    let claim = memory.claim(bytes, Tier::of_message(bytes))?;
    let (sender, mut receiver) = mpsc::channel(CHUNKS_AHEAD);
    tokio::spawn(produce(stream, task, sender));
    Ok(Body::from_stream(futures_util::stream::poll_fn(move |context| {
        let _held_until_the_body_is_dropped = &claim;
        receiver.poll_recv(context)
    })))
}

/// Waits for a slow client with no thread and no core. A panic breaks the connection, so that nothing looks complete.
async fn produce(stream: Stream, task: Task, sender: mpsc::Sender<Result<Bytes, &'static str>>) {
    let mut chunks = stream.chunks;
    while let Ok(place) = sender.reserve().await {
        let made = tokio::select! {
            made = task.step(move || (chunks.next(), chunks)) => made,
            () = sender.closed() => return,
        };
        match made {
            Ok((Some(chunk), rest)) => {
                place.send(Ok(chunk.into()));
                chunks = rest;
            }
            Ok((None, _)) => return,
            Err(_) => return place.send(Err("a chunk could not be made")),
        }
    }
}

#[cfg(test)]
mod tests;
