//! A built square as the body of a reply, written no faster than it is sent.

use axum::body::Body;

use super::SquareReply;
use crate::construct::{Facts, Square};
use crate::http::app::App;
use crate::http::download::{CHUNK_BYTES, CHUNKS_HELD, download};
use crate::http::error::ApiError;
use crate::http::output::Format;
use crate::render::RowWriter;

/// Up to this order, a square is written so quickly that an async thread can do it.
const MAX_INLINE_ORDER: usize = 32;
/// Room for the fields before `grid`.
const HEAD_BYTES: usize = 160;

pub fn text_body(app: App, square: Square, format: Format) -> Result<Body, ApiError> {
    let (order, square_bytes) = (square.facts.order, square.stored_bytes());
    let json_head = (format == Format::Json).then_some(square.facts);
    let tail = if json_head.is_some() { "]}" } else { "" };
    let mut chunks = Chunks { json_head, rows: RowWriter::new(square, format.table()), tail };
    if order <= MAX_INLINE_ORDER {
        return Ok(chunks.write(order).into());
    }
    let held_rows = order.min(CHUNKS_HELD * chunks.rows_in_chunk());
    let held_bytes = square_bytes + held_rows * chunks.rows.row_bytes();
    download(app, chunks, held_bytes)
}

/// The text of a reply, in runs of whole rows.
struct Chunks {
    /// What JSON says before the first row, until that is written.
    json_head: Option<Facts>,
    rows: RowWriter,
    tail: &'static str,
}

impl Chunks {
    fn rows_in_chunk(&self) -> usize {
        CHUNK_BYTES.div_ceil(self.rows.row_bytes()).min(self.rows.rows_left())
    }

    fn write(&mut self, rows: usize) -> Vec<u8> {
        let mut text = Vec::with_capacity(HEAD_BYTES + rows * self.rows.row_bytes());
        if let Some(Facts { order, sum, method, spread, .. }) = self.json_head.take() {
            let reply = SquareReply { order, sum, method, spread, grid: [] };
            serde_json::to_writer(&mut text, &reply).expect("numbers and names are JSON");
            text.truncate(text.len() - self.tail.len());
        }
        (0..rows).for_each(|_| self.rows.write_row(&mut text));
        if self.rows.rows_left() == 0 {
            text.extend_from_slice(self.tail.as_bytes());
        }
        text
    }
}

impl Iterator for Chunks {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        (self.rows.rows_left() > 0).then(|| self.write(self.rows_in_chunk()))
    }
}
