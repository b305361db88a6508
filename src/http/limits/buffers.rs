//! A bound on the memory held by large bodies and replies, which slow clients can keep for long.

use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody};
use axum::response::Response;
use http_body_util::BodyExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::http::error::ApiError;

/// Anything up to this size is not counted, so that large transfers never crowd out small ones.
const SMALL_BYTES: usize = 64 << 10;
const LEAST_ROOM_BYTES: usize = 256 << 20;

pub struct Buffers(Arc<Semaphore>);

/// Bytes, and the room that they take.
pub struct Buffer<T> {
    bytes: T,
    room: Option<OwnedSemaphorePermit>,
}

impl Buffers {
    pub fn new(max_body_bytes: usize) -> Self {
        Self(Arc::new(Semaphore::new(max_body_bytes.saturating_mul(2).clamp(LEAST_ROOM_BYTES, Semaphore::MAX_PERMITS))))
    }

    /// Makes room for all that `buffer` holds.
    fn account<T: AsRef<[u8]>>(&self, buffer: &mut Buffer<T>) -> Result<(), ApiError> {
        let held = buffer.room.as_ref().map_or(0, OwnedSemaphorePermit::num_permits);
        let needed = buffer.as_ref().len().saturating_sub(SMALL_BYTES + held);
        if needed > 0 {
            let mut room = self.take(needed)?;
            if let Some(earlier) = buffer.room.take() {
                room.merge(earlier);
            }
            buffer.room = Some(room);
        }
        Ok(())
    }

    /// Room for a stream that holds up to `bytes` at a time.
    pub fn reserve(&self, bytes: usize) -> Result<OwnedSemaphorePermit, ApiError> {
        self.take(bytes.saturating_sub(SMALL_BYTES))
    }

    fn take(&self, bytes: usize) -> Result<OwnedSemaphorePermit, ApiError> {
        let bytes = u32::try_from(bytes).map_err(|_| ApiError::Crowded)?;
        Arc::clone(&self.0).try_acquire_many_owned(bytes).map_err(|_| ApiError::Crowded)
    }

    pub fn append(&self, buffer: &mut Buffer<Vec<u8>>, bytes: &[u8]) -> Result<(), ApiError> {
        buffer.bytes.extend_from_slice(bytes);
        self.account(buffer)
    }

    /// Counts a finished reply until its last byte is sent. Streams reserve their own room.
    pub async fn hold(&self, response: Response) -> Result<Response, ApiError> {
        if response.body().size_hint().exact().is_none_or(|size| size <= SMALL_BYTES as u64) {
            return Ok(response);
        }
        let (head, body) = response.into_parts();
        let mut buffer = Buffer::new(body.collect().await.map_err(|_| ApiError::Internal)?.to_bytes());
        self.account(&mut buffer)?;
        Ok(Response::from_parts(head, Body::from(Bytes::from_owner(buffer))))
    }
}

impl<T> Buffer<T> {
    pub fn new(bytes: T) -> Self {
        Self { bytes, room: None }
    }
}

impl<T: AsRef<[u8]>> AsRef<[u8]> for Buffer<T> {
    fn as_ref(&self) -> &[u8] {
        self.bytes.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn large_transfers_share_the_room_and_small_ones_need_none() {
        let buffers = Buffers(Arc::new(Semaphore::new(100)));
        let reply = |extra: usize| Response::new(Body::from(vec![0; SMALL_BYTES + extra]));
        let mut upload = Buffer::new(Vec::new());
        buffers.append(&mut upload, &vec![0; SMALL_BYTES + 30]).unwrap();
        buffers.append(&mut upload, &[0; 30]).unwrap();
        let held = buffers.hold(reply(40)).await.unwrap();
        assert!(matches!(buffers.hold(reply(1)).await, Err(ApiError::Crowded)));
        assert!(buffers.hold(reply(0)).await.is_ok());
        drop((upload, held));
        assert!(buffers.hold(reply(100)).await.is_ok());
    }
}
