//! Replies that a job writes while it works. While the client lags, the job keeps its thread but gives up its core.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use axum::body::{Body, Bytes};
use futures_util::{StreamExt, stream};
use tokio::sync::{mpsc, oneshot};
use tracing::Instrument;

use super::CHUNKS_AHEAD;
use super::memory::{Memory, Tier, guarded};
use super::pool::{Task, Waiter};
use crate::budget::{Budget, Exhausted};
use crate::http::error::ApiError;
use crate::jobs::{Outlet, Reply};

/// An error breaks the connection, so that nothing looks complete.
type Sender = mpsc::Sender<Result<Bytes, &'static str>>;

pub enum Feed {
    /// The job ended before it had a chunk to send.
    Whole(Reply),
    /// Dropping it stops the job.
    Begun(Body),
}

/// Returns at the first chunk. Until then, the job may still be refused with a status of its own.
pub async fn start(
    task: Task,
    deadline: Instant,
    memory: &Memory,
    work: impl FnOnce(Arc<dyn Outlet>, &mut Budget) -> Result<Reply, ApiError> + Send + 'static,
) -> Result<Feed, ApiError> {
    let (sender, mut receiver) = mpsc::channel(CHUNKS_AHEAD);
    let channel = Channel { sender, memory: memory.clone(), has_begun: Arc::default() };
    let job = tokio::spawn(channel.feed(task, deadline, work).in_current_span());
    match receiver.recv().await {
        Some(first) => {
            let rest = stream::poll_fn(move |context| receiver.poll_recv(context));
            Ok(Feed::Begun(Body::from_stream(stream::iter([first]).chain(rest))))
        }
        None => job.await.ok().flatten().unwrap_or(Err(ApiError::Internal)).map(Feed::Whole),
    }
}

#[derive(Clone)]
struct Channel {
    sender: Sender,
    memory: Memory,
    has_begun: Arc<AtomicBool>,
}

impl Channel {
    /// Gives the job's result, unless that has gone down the channel.
    async fn feed(
        self,
        task: Task,
        deadline: Instant,
        work: impl FnOnce(Arc<dyn Outlet>, &mut Budget) -> Result<Reply, ApiError> + Send + 'static,
    ) -> Option<Result<Reply, ApiError>> {
        let channel = self.clone();
        let work = move |waiter, budget: &mut Budget| work(Arc::new(Feeder { channel, waiter }), budget);
        let result = tokio::select! {
            result = task.run_with_waiter(deadline, work) => result,
            () = self.sender.closed() => return None,
        };
        if !self.has_begun.load(Relaxed) && !result.as_ref().is_ok_and(|reply| reply.is_cut_short) {
            return Some(result);
        }
        if let Err(error) = self.finish(result).await {
            // The client may have left.
            let _ = self.sender.send(Err(error)).await;
        }
        None
    }

    async fn finish(&self, result: Result<Reply, ApiError>) -> Result<(), &'static str> {
        let Reply { body, is_cut_short, .. } = result.map_err(|_| "the job could not go on")?;
        let (bytes, (until_written, written)) = (body.into_bytes(), oneshot::channel::<()>());
        let claim = self.memory.claim(bytes.capacity(), Tier::of_message(bytes.len())).map_err(|_| "no memory")?;
        self.sender.send(Ok(guarded(bytes, (claim, until_written)))).await.map_err(|_| "the client left")?;
        if !is_cut_short {
            return Ok(());
        }
        // A connection that breaks drops what it has not yet written.
        drop(written.await);
        Err("the reply was cut short")
    }
}

struct Feeder {
    channel: Channel,
    waiter: Waiter,
}

impl Outlet for Feeder {
    fn send(&self, chunk: &mut Vec<u8>) -> Result<(), Exhausted> {
        let Channel { sender, memory, has_begun } = &self.channel;
        let place = match sender.try_reserve() {
            Ok(place) => place,
            Err(_) => self.waiter.wait(sender.reserve())?.map_err(|_| Exhausted)?,
        };
        let claim = memory.claim(chunk.len(), Tier::Transfer).map_err(|error| self.waiter.refuse(error))?;
        has_begun.store(true, Relaxed);
        place.send(Ok(claim.attach(chunk.clone())));
        chunk.clear();
        Ok(())
    }
}

#[cfg(test)]
mod tests;
