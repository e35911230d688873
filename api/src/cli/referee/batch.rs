//! Cuts the input into runs of lines, each small enough for one judge to hold.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;

use actix_web::web::Bytes;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use service::games::RefereeRequest;

use crate::http::FromBody;

const BATCH_BYTES: usize = 128 << 10;
const BATCH_LINES: usize = 256;
pub const LONGEST_LINE: usize = RefereeRequest::MOST_BYTES;

pub struct Batch {
    text: Bytes,
    /// Each line's number in the file and its place in `text`. One that is too long has no place.
    lines: Vec<(u64, Option<Range<usize>>)>,
}

impl Batch {
    pub fn lines(&self) -> impl Iterator<Item = (u64, Option<Bytes>)> {
        self.lines
            .iter()
            .map(|(number, place)| (*number, place.clone().map(|at| self.text.slice(at))))
    }
}

pub struct Batches<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    lines_read: u64,
}

impl<R: Read> Batches<R> {
    /// A byte order mark chooses the encoding, since PowerShell writes UTF-16.
    pub fn new(input: R) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self { input: BufReader::with_capacity(BATCH_BYTES, text), lines_read: 0 }
    }

    fn read(&mut self) -> io::Result<Option<Batch>> {
        let (mut text, mut lines) = (Vec::with_capacity(BATCH_BYTES + (8 << 10)), Vec::new());
        while text.len() < BATCH_BYTES && lines.len() < BATCH_LINES {
            // Whoever feeds a pipe may wait for these answers before sending more.
            if !lines.is_empty() && self.input.buffer().is_empty() {
                break;
            }
            let start = text.len();
            let length =
                (&mut self.input).take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut text)?;
            if length == 0 {
                break;
            }
            self.lines_read += 1;
            if length > LONGEST_LINE && !text.ends_with(b"\n") {
                self.input.skip_until(b'\n')?;
                text.truncate(start);
                lines.push((self.lines_read, None));
            } else if text[start..].trim_ascii().is_empty() {
                text.truncate(start);
            } else {
                lines.push((self.lines_read, Some(start..text.len())));
            }
        }
        Ok((!lines.is_empty()).then(|| Batch { text: text.into(), lines }))
    }
}

impl<R: Read> Iterator for Batches<R> {
    type Item = io::Result<Batch>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
