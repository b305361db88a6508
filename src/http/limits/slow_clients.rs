//! Dropping clients that send or read too slowly. A plain idle timeout would let one trickle for ever.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep};

/// The slowest transfer that is never dropped.
const LEAST_BYTES_PER_SECOND: u32 = 16 << 10;

/// Waiting for a client uses up patience, and each byte that it moves earns some back.
pub struct Patience {
    most: Duration,
    left: Duration,
}

impl Patience {
    pub fn new(most: Duration) -> Self {
        Self { most, left: most }
    }

    pub fn left(&self) -> Duration {
        self.left
    }

    pub fn record(&mut self, waited: Duration, bytes: usize) {
        let earned = Duration::from_secs(bytes as u64) / LEAST_BYTES_PER_SECOND;
        self.left = (self.left.saturating_sub(waited) + earned).min(self.most);
    }
}

/// A socket whose writes fail once the reader has used up our patience.
pub struct TimedSocket {
    socket: TcpStream,
    patience: Patience,
    /// When the current wait began, and its end.
    stall: Option<(Instant, Pin<Box<Sleep>>)>,
}

impl TimedSocket {
    pub fn new(socket: TcpStream, patience: Duration) -> Self {
        Self { socket, patience: Patience::new(patience), stall: None }
    }

    fn time(&mut self, cx: &mut Context<'_>, write: Poll<io::Result<usize>>) -> Poll<io::Result<usize>> {
        let Poll::Ready(written) = write? else {
            let left = self.patience.left();
            let (_, end) = self.stall.get_or_insert_with(|| (Instant::now(), Box::pin(tokio::time::sleep(left))));
            ready!(end.as_mut().poll(cx));
            return Poll::Ready(Err(io::ErrorKind::TimedOut.into()));
        };
        let waited = self.stall.take().map_or(Duration::ZERO, |(start, _)| start.elapsed());
        self.patience.record(waited, written);
        Poll::Ready(Ok(written))
    }
}

impl AsyncRead for TimedSocket {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context<'_>, buf: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_read(cx, buf)
    }
}

impl AsyncWrite for TimedSocket {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context<'_>, buf: &[u8]) -> Poll<io::Result<usize>> {
        let write = Pin::new(&mut self.socket).poll_write(cx, buf);
        self.time(cx, write)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bufs: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let write = Pin::new(&mut self.socket).poll_write_vectored(cx, bufs);
        self.time(cx, write)
    }

    fn is_write_vectored(&self) -> bool {
        self.socket.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(cx)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trickle_uses_up_patience_and_a_steady_flow_does_not() {
        let second = Duration::from_secs(1);
        let left_after = |bytes_per_second| {
            let mut patience = Patience::new(10 * second);
            (0..20).for_each(|_| patience.record(second, bytes_per_second));
            patience.left()
        };
        assert!(left_after(100) < second);
        assert_eq!(left_after(1 << 20), 10 * second);
    }
}
