//! A download that is written from one snapshot into a temporary file, and sent from there while
//! that grows. An open snapshot keeps the database from reclaiming space, so it waits for no reader.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use bytes::Bytes;
use db::AccountId;
use futures_util::stream::BoxStream;
use futures_util::{StreamExt, stream};
use tokio::sync::{OwnedSemaphorePermit, watch};

use super::Files;
use crate::slow_work::in_background;
use crate::store::Transaction;
use crate::{Error, Result};

const CHUNK_BYTES: usize = 64 << 10;
/// No reader keeps its turn and its room on the disk for ever.
const LONGEST: Duration = Duration::from_secs(3600);

/// Without a name, so that not even a crash leaves it behind.
struct Spool {
    file: Mutex<File>,
    _turn: OwnedSemaphorePermit,
}

impl Spool {
    fn at<T>(
        &self,
        place: SeekFrom,
        work: impl FnOnce(&mut File) -> io::Result<T>,
    ) -> io::Result<T> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(place)?;
        work(&mut file)
    }
}

#[derive(Clone, Default)]
struct Progress {
    bytes: u64,
    end: Option<Result<()>>,
}

#[derive(Clone)]
pub struct Pipe {
    spool: Arc<Spool>,
    progress: watch::Sender<Progress>,
}

impl Pipe {
    pub fn buffered(&self) -> BufWriter<Self> {
        BufWriter::with_capacity(CHUNK_BYTES, self.clone())
    }

    /// Called between small pieces of work: a table that posts a round gets the processor first.
    pub fn give_way(&self) -> io::Result<()> {
        std::thread::yield_now();
        if self.progress.is_closed() { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(()) }
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.give_way()?;
        self.spool.at(SeekFrom::End(0), |file| file.write_all(bytes))?;
        self.progress.send_modify(|progress| progress.bytes += bytes.len() as u64);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Reader {
    spool: Arc<Spool>,
    progress: watch::Receiver<Progress>,
    sent: u64,
    opened: Instant,
}

impl Reader {
    /// `None` says that the file is whole.
    async fn next(&mut self) -> Result<Option<Bytes>> {
        if self.opened.elapsed() > LONGEST {
            return Err(io::Error::from(io::ErrorKind::TimedOut).into());
        }
        let (spool, sent) = (self.spool.clone(), self.sent);
        let news = self.progress.wait_for(|now| now.bytes > sent || now.end.is_some()).await;
        let Progress { bytes, end } =
            news.map_err(|_| Error::internal("the export's thread ended"))?.clone();
        if let (Some(end), true) = (end, bytes == sent) {
            return end.map(|()| None);
        }
        let mut chunk = vec![0; (bytes - sent).min(CHUNK_BYTES as u64) as usize];
        self.sent += chunk.len() as u64;
        let reading = tokio::task::spawn_blocking(move || {
            spool.at(SeekFrom::Start(sent), |file| file.read_exact(&mut chunk)).map(|()| chunk)
        });
        Ok(Some(reading.await.map_err(Error::internal)??.into()))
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
    let spool = Arc::new(Spool { file: tempfile::tempfile()?.into(), _turn: turn });
    let (sender, progress) = watch::channel(Progress::default());
    let pipe = Pipe { spool: spool.clone(), progress: sender };
    let _writing = in_background(move || {
        let _charged = store.limits.work.measure(account);
        let written = store.database.connect().map_err(Error::from).and_then(|mut connection| {
            connection.snapshot(|snapshot| write(&mut store.reading(snapshot, account), &pipe))
        });
        pipe.progress.send_modify(|progress| progress.end = Some(written));
    })?;
    let mut reader = Reader { spool, progress, sent: 0, opened: Instant::now() };
    let first = reader.next().await?;
    let rest = stream::try_unfold(reader, |mut reader| async move {
        let chunk = reader.next().await.inspect_err(|error| {
            tracing::error!(cause = %error, "an export broke off");
        });
        Ok(chunk?.map(|chunk| (chunk, reader)))
    });
    Ok(stream::iter(first.map(Ok)).chain(rest).boxed())
}
