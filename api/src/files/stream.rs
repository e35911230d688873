//! A download that is written from one snapshot, no faster than its reader takes it.

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use actix_web::web::{Bytes, Data};
use actix_web::{HttpResponse, HttpResponseBuilder};
use db::Connection;
use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;

use crate::app::App;
use crate::http::{Problem, Result};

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

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::internal(error)
    }
}

/// A failure before the first byte is a problem document. A later one breaks the connection, so
/// that half a file never passes for a whole one.
pub async fn download(
    app: Data<App>,
    mut head: HttpResponseBuilder,
    write: impl FnOnce(&mut Connection, &Pipe) -> Result<()> + Send + 'static,
) -> Result<HttpResponse> {
    let turn = app.files.exports.take().await?;
    let (pieces, mut arriving) = mpsc::channel(CHUNKS_AHEAD);
    let pipe = Pipe { pieces, opened: Instant::now() };
    std::thread::Builder::new().name("export".into()).spawn(move || {
        let _turn = turn;
        let written = (app.database.connect().map_err(Problem::from))
            .and_then(|mut connection| connection.snapshot(|snapshot| write(snapshot, &pipe)));
        // Fails only where the reader has left.
        let _ = pipe.pieces.blocking_send(written.map(|()| None));
    })?;
    let first = next(&mut arriving).await?;
    let rest = stream::try_unfold(arriving, async |mut arriving| {
        let chunk = next(&mut arriving).await.inspect_err(|problem| {
            tracing::error!(cause = %problem, "an export broke off");
        });
        Ok::<_, Problem>(chunk?.map(|chunk| (chunk, arriving)))
    });
    Ok(head.streaming(stream::iter(first.map(Ok)).chain(rest)))
}

async fn next(arriving: &mut mpsc::Receiver<Piece>) -> Piece {
    arriving.recv().await.unwrap_or_else(|| Err(Problem::internal("the export's thread ended")))
}
