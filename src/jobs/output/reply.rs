//! A finished reply, which the service or the command line sends on.

use jiff::Timestamp;

use super::format::Format;
use super::status::Status;

pub struct Reply {
    pub status: Status,
    /// The format of `body`, which may not be the one asked for if there was nothing to show.
    pub format: Format,
    pub body: Body,
    /// For the command line: the words that the body's format has no room for.
    pub remark: String,
    /// Whether `body` is words for people, which more words may follow.
    pub(in crate::jobs) is_report: bool,
    /// Whether `body` stops early, in a format whose readers might not notice.
    pub is_cut_short: bool,
    pub lifetime: Option<Lifetime>,
    /// The id of the puzzle shown, for the formats that have no room for it.
    pub puzzle: Option<String>,
    pub file_name: Option<String>,
}

pub enum Body {
    Bytes(Vec<u8>),
    Stream(Stream),
}

impl Body {
    pub fn into_bytes(self) -> Vec<u8> {
        match self {
            Self::Bytes(bytes) => bytes,
            Self::Stream(stream) => stream.chunks.flatten().collect(),
        }
    }
}

/// A body too large to hold, which is made a chunk at a time.
pub struct Stream {
    pub chunks: Box<dyn Iterator<Item = Vec<u8>> + Send>,
    pub chunk_count: usize,
    /// The most that one chunk holds.
    pub chunk_bytes: usize,
    /// The memory held until the last chunk is made.
    pub source_bytes: usize,
}

/// How long the same request keeps getting the same reply.
#[derive(Clone, Copy)]
pub enum Lifetime {
    /// The next may differ.
    Once,
    Until(Timestamp),
    Forever,
}

impl Reply {
    pub(in crate::jobs) fn new(status: Status, format: Format, body: Body) -> Self {
        Self {
            status,
            format,
            body,
            remark: String::new(),
            is_report: false,
            is_cut_short: false,
            lifetime: None,
            puzzle: None,
            file_name: None,
        }
    }
}
