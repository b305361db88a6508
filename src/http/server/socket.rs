//! A client's socket, held to its limits: the memory of its buffers, and the pace at which it must read.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::io::{AsyncRead, AsyncWrite, Interest, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep};

use crate::http::limits::lock;
use crate::http::limits::memory::{Claim, Tier};
use crate::http::limits::patience::Patience;

/// The most that a connection buffers in each direction, and so the longest head of a request.
pub const BUFFER_BYTES: usize = 64 << 10;
/// What a connection holds while its requests are short: its task, and hyper's first two buffers.
pub const IDLE_BYTES: usize = 32 << 10;
const DEPARTURE_CHECK: Duration = Duration::from_millis(25);

/// Its writes fail once the reader has used up our patience.
pub struct Socket {
    client: Client,
    claim: Claim,
    /// The bytes that have come since the last reply.
    unanswered: usize,
    patience: Patience,
    /// When the current wait began, and its end.
    stall: Option<(Instant, Pin<Box<Sleep>>)>,
}

/// The far end of a socket.
#[derive(Clone)]
pub struct Client(Arc<Mutex<TcpStream>>);

impl Client {
    fn stream(&self) -> MutexGuard<'_, TcpStream> {
        lock(&self.0)
    }

    /// Ends when the client has closed its side. hyper sees that only if nothing came after the request, such as a
    /// stray line end or a second request. Unread bytes keep a socket readable, so this has to poll.
    pub async fn departure(&self) {
        loop {
            tokio::time::sleep(DEPARTURE_CHECK).await;
            let readiness = self.stream().ready(Interest::READABLE).now_or_never();
            if readiness.is_some_and(|ready| ready.map_or(true, |ready| ready.is_read_closed())) {
                return;
            }
        }
    }
}

impl Socket {
    /// `claim` holds [`IDLE_BYTES`].
    pub fn new(stream: TcpStream, claim: Claim, patience: Duration) -> Self {
        let client = Client(Arc::new(Mutex::new(stream)));
        Self { client, claim, unanswered: 0, patience: Patience::new(patience), stall: None }
    }

    pub fn client(&self) -> Client {
        self.client.clone()
    }

    fn time(&mut self, cx: &mut Context<'_>, write: Poll<io::Result<usize>>) -> Poll<io::Result<usize>> {
        self.unanswered = 0;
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

impl AsyncRead for Socket {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context<'_>, buf: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        let before = buf.filled().len();
        ready!(Pin::new(&mut *self.client.stream()).poll_read(cx, buf))?;
        self.unanswered = (self.unanswered + buf.filled().len() - before).min(BUFFER_BYTES);
        // Once it is full, the buffer doubles. The request holds its head besides.
        let bytes = IDLE_BYTES.max(4 * self.unanswered);
        if bytes > self.claim.bytes() {
            self.claim.grow_to(bytes, Tier::Brief).map_err(|_| io::ErrorKind::OutOfMemory)?;
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context<'_>, buf: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(buf)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bufs: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let write = Pin::new(&mut *self.client.stream()).poll_write_vectored(cx, bufs);
        self.time(cx, write)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.client.stream()).poll_shutdown(cx)
    }
}
