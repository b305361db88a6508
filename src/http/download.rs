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
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use http_body_util::BodyExt;

    use super::*;
    use crate::http::Settings;
    use crate::http::app::Service;

    fn app() -> App {
        Service::new(Settings::from_flags(&["--slots", "1"]), Box::new(jiff::Timestamp::now))
    }

    #[tokio::test]
    async fn an_idle_reader_holds_no_turn_and_a_departed_one_ends_the_work() {
        let (app, made) = (app(), Arc::new(AtomicUsize::new(0)));
        let (alive, mut ended) = mpsc::channel::<()>(1);
        let counter = Arc::clone(&made);
        let endless = std::iter::repeat_with(move || {
            let _ = &alive;
            vec![counter.fetch_add(1, Ordering::Relaxed) as u8]
        });
        let idle = download(app.clone(), endless, 0).unwrap();

        let eager = download(app, std::iter::repeat_n(vec![7], 20), 0).unwrap();
        assert_eq!(eager.collect().await.unwrap().to_bytes(), [7; 20][..]);
        drop(idle);
        assert_eq!(ended.recv().await, None);
        assert_eq!(made.load(Ordering::Relaxed), CHUNKS_AHEAD);
    }

    #[tokio::test]
    async fn open_downloads_share_the_room_for_large_transfers() {
        let app = app();
        let open = || download(app.clone(), std::iter::empty(), 200 << 20);
        let first = open().unwrap();
        assert!(matches!(open(), Err(ApiError::Crowded)));
        drop(first);
        assert!(open().is_ok());
    }

    #[tokio::test]
    async fn a_panic_is_not_a_clean_end() {
        let broken = download(app(), std::iter::from_fn(|| panic!("a fault in a construction")), 0).unwrap();
        assert!(broken.collect().await.is_err());
    }
}
