//! Large replies that their readers have not taken yet. They share one memory budget. When it is
//! used up, the reader who has stalled longest is dropped.

use std::collections::BTreeMap;
use std::io;
use std::pin::Pin;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};

use actix_web::body::{BodySize, BoxBody, MessageBody, SizedStream};
use actix_web::web::Bytes;
use futures_util::stream;

const ROOM: usize = 32 << 20;
/// actix copies each piece into the connection's buffer.
const PIECE: usize = 32 << 10;

/// Global, because it bounds the memory of the whole process.
static UNSENT: Mutex<Room> = Mutex::new(Room { replies: BTreeMap::new(), bytes: 0, last: 0 });

struct Room {
    /// In the order in which they last moved: what is left of each, and its whole size.
    replies: BTreeMap<u64, (Bytes, usize)>,
    bytes: usize,
    last: u64,
}

impl Room {
    fn lock() -> MutexGuard<'static, Self> {
        UNSENT.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn put(&mut self, rest: Bytes, size: usize) -> u64 {
        self.bytes += size;
        while self.bytes > ROOM
            && let Some((_, (_, dropped))) = self.replies.pop_first()
        {
            self.bytes -= dropped;
        }
        self.last += 1;
        self.replies.insert(self.last, (rest, size));
        self.last
    }

    fn take(&mut self, place: u64) -> Option<Bytes> {
        let (rest, size) = self.replies.remove(&place)?;
        self.bytes -= size;
        Some(rest)
    }
}

/// Leaves a small reply and a stream as they are. A file that `is_embedded` takes no room.
pub(super) fn in_pieces(body: BoxBody, is_embedded: bool) -> BoxBody {
    if !matches!(body.size(), BodySize::Sized(size) if size > 2 * PIECE as u64) {
        return body;
    }
    let whole = match body.try_into_bytes() {
        Ok(whole) => whole,
        Err(stream) => return stream,
    };
    let size = whole.len();
    if is_embedded {
        let piece = move |at: usize| io::Result::Ok(whole.slice(at..size.min(at + PIECE)));
        let pieces = stream::iter((0..size).step_by(PIECE).map(piece));
        return BoxBody::new(SizedStream::new(size as u64, pieces));
    }
    BoxBody::new(Unsent { place: Some(Room::lock().put(whole, size)), size })
}

struct Unsent {
    /// `None` once all is sent.
    place: Option<u64>,
    size: usize,
}

impl MessageBody for Unsent {
    type Error = io::Error;

    fn size(&self) -> BodySize {
        BodySize::Sized(self.size as u64)
    }

    fn poll_next(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<Option<io::Result<Bytes>>> {
        let Some(place) = self.place.take() else { return Poll::Ready(None) };
        let mut room = Room::lock();
        let Some(mut rest) = room.take(place) else {
            return Poll::Ready(Some(Err(io::ErrorKind::TimedOut.into())));
        };
        let piece = rest.split_to(PIECE.min(rest.len()));
        self.place = (!rest.is_empty()).then(|| room.put(rest, self.size));
        Poll::Ready(Some(Ok(piece)))
    }
}

impl Drop for Unsent {
    fn drop(&mut self) {
        if let Some(place) = self.place {
            Room::lock().take(place);
        }
    }
}
