//! Server-sent events on a connection, whatever they tell of.

use std::fmt::Display;
use std::io::Write;

use actix_web::http::header::{self, Accept, Header};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use futures_util::stream;
use serde::Serialize;
use service::Error;

use super::sockets;
use crate::http::Result;

const EVENT_STREAM: &str = "text/event-stream";
/// Keeps proxies from closing a quiet line, and shows the reader that it is alive.
pub const HEARTBEAT: &[u8] = b": heartbeat\n\n";

/// A connection's buffer never shrinks, and a feed stays for hours. So the server flushes at this
/// size, and a feed hands over a long match in pieces.
pub const WRITE_BUFFER: usize = 4096;
const PIECE: usize = WRITE_BUFFER / 2;

pub fn wants_feed(request: &HttpRequest) -> bool {
    Accept::parse(request).is_ok_and(|accept| accept.preference().essence_str() == EVENT_STREAM)
}

/// It is asked only while the socket takes more, so a stalled reader makes nothing pile up.
pub trait Source: 'static {
    /// `None` ends the feed.
    async fn next_frames(&mut self) -> Option<Result<Bytes>>;
}

pub fn respond(request: &HttpRequest, opening: Vec<u8>, source: impl Source) -> HttpResponse {
    let start = (source, Bytes::from(opening));
    let pieces = stream::unfold(start, |(mut source, mut unsent)| async move {
        if unsent.is_empty() {
            match source.next_frames().await? {
                Ok(frames) => unsent = frames,
                failure => return Some((failure, (source, unsent))),
            }
        }
        // `take` frees the buffer after the last piece; `split_to` would keep it allocated.
        let piece = match unsent.len() {
            ..=PIECE => std::mem::take(&mut unsent),
            _ => unsent.split_to(PIECE),
        };
        Some((Ok(piece), (source, unsent)))
    });
    sockets::mark_as_feed(request);
    HttpResponse::Ok()
        .content_type(EVENT_STREAM)
        .insert_header((header::CACHE_CONTROL, "no-store, no-transform"))
        .insert_header(("x-accel-buffering", "no"))
        .force_close()
        .streaming(pieces)
}

/// Compact JSON holds no line break, so one `data` line carries it.
pub fn write_frame(
    frames: &mut Vec<u8>,
    id: Option<impl Display>,
    data: &impl Serialize,
) -> Result<()> {
    if let Some(id) = id {
        writeln!(frames, "id: {id}").map_err(Error::internal)?;
    }
    frames.extend_from_slice(b"data: ");
    serde_json::to_writer(&mut *frames, data).map_err(Error::internal)?;
    frames.extend_from_slice(b"\n\n");
    Ok(())
}
