//! A download that is written from one snapshot, no faster than its reader takes it.

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use bytes::Bytes;
use db::AccountId;
use futures_util::stream::BoxStream;
use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;

use super::Files;
use crate::store::Transaction;
use crate::{Error, Result};

const CHUNK_BYTES: usize = 64 << 10;
const CHUNKS_AHEAD: usize = 4;
/// An open snapshot keeps the database from reclaiming space, so no reader holds one for ever.
const LONGEST: Duration = Duration::from_secs(3600);

/// `None` says that the file is whole.
type Piece = Result<Option<Bytes>>;

#[derive(Clone)]
pub struct Pipe {
    pieces: mpsc::Sender<Piece>,
    opened: Instant,
}

impl Pipe {
    pub fn buffered(&self) -> BufWriter<Self> {
        BufWriter::with_capacity(CHUNK_BYTES, self.clone())
    }

    /// Called between small pieces of work: a table that posts a round gets the processor first.
    pub fn give_way(&self) -> io::Result<()> {
        std::thread::yield_now();
        if self.pieces.is_closed() {
            Err(io::ErrorKind::BrokenPipe.into())
        } else if self.opened.elapsed() > LONGEST {
            Err(io::ErrorKind::TimedOut.into())
        } else {
            Ok(())
        }
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.give_way()?;
        let chunk = Bytes::copy_from_slice(&bytes[..bytes.len().min(CHUNK_BYTES)]);
        let length = chunk.len();
        self.pieces.blocking_send(Ok(Some(chunk))).map_err(|_| io::ErrorKind::BrokenPipe)?;
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A file as it arrives. An error ends it, so that half a file never passes for a whole one.
pub type Download = BoxStream<'static, Result<Bytes>>;

/// A failure before the first byte is this function's own.
pub async fn download(
    files: &Files,
    account: AccountId,
    write: impl FnOnce(&mut Transaction, &Pipe) -> Result<()> + Send + 'static,
) -> Result<Download> {
    let (store, turn) = (files.store.clone(), files.turns.exports.take().await?);
    let (pieces, mut arriving) = mpsc::channel(CHUNKS_AHEAD);
    let pipe = Pipe { pieces, opened: Instant::now() };
    std::thread::Builder::new().name("export".into()).spawn(move || {
        let _turn = turn;
        let written = store.database.connect().map_err(Error::from).and_then(|mut connection| {
            connection.snapshot(|snapshot| write(&mut store.reading(snapshot, account), &pipe))
        });
        // Fails only where the reader has left.
        let _ = pipe.pieces.blocking_send(written.map(|()| None));
    })?;
    let first = next(&mut arriving).await?;
    let rest = stream::try_unfold(arriving, |mut arriving| async move {
        let chunk = next(&mut arriving).await.inspect_err(|error| {
            tracing::error!(cause = %error, "an export broke off");
        });
        Ok(chunk?.map(|chunk| (chunk, arriving)))
    });
    Ok(stream::iter(first.map(Ok)).chain(rest).boxed())
}

async fn next(arriving: &mut mpsc::Receiver<Piece>) -> Piece {
    arriving.recv().await.unwrap_or_else(|| Err(Error::internal("the export's thread ended")))
}
