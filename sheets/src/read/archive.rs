//! Workbooks that are ZIP files: what they may unpack to, and how often.

use std::collections::HashMap;
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicBool, Ordering};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{Budget, ReadError, Workbook, damaged, ods, xlsx};

/// A worksheet is read for its cells and for its merged cells. More means that several sheets
/// name one part, which no spreadsheet writes.
const MOST_PASSES: u8 = 3;

pub(super) type Archive<'a> = ZipArchive<Metered<'a>>;

pub(super) fn read(file: &[u8], budget: &mut Budget) -> Result<Workbook, ReadError> {
    let mut source = Metered { file: Cursor::new(file), passes: HashMap::new(), stop: budget.stop };
    let mut archive = ZipArchive::new(source.clone()).map_err(damaged)?;
    let has = |name| archive.index_for_name(name).is_some();
    let read = if has("content.xml") {
        ods::read
    } else if has("xl/workbook.bin") {
        return Err(ReadError::OtherFormat("XLSB"));
    } else if has("[Content_Types].xml") {
        xlsx::read
    } else {
        return Err(ReadError::OtherFormat("ZIP"));
    };
    // Unpacks everything into the void first: the sizes an archive declares may be lies.
    let limit = budget.limits.unpacked_bytes;
    let mut left = limit;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        if part.size() > left {
            return Err(ReadError::TooLarge(limit));
        }
        source.passes.extend(part.data_start().filter(|_| part.size() > 0).map(|at| (at, 0)));
        let size = io::copy(&mut part.take(left.saturating_add(1)), &mut io::sink());
        left = left.checked_sub(size.map_err(damaged)?).ok_or(ReadError::TooLarge(limit))?;
    }
    budget.follow_content(limit - left);
    read(source, &mut archive, budget)
}

/// The file, for a parser that cannot be told when to give up.
#[derive(Clone)]
pub(super) struct Metered<'a> {
    file: Cursor<&'a [u8]>,
    /// By where a part begins.
    passes: HashMap<u64, u8>,
    stop: &'a AtomicBool,
}

impl Read for Metered<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let passes = self.passes.get_mut(&self.file.position()).map_or(0, |passes| {
            *passes = passes.saturating_add(1);
            *passes
        });
        if passes > MOST_PASSES || self.stop.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::InvalidData.into());
        }
        self.file.read(into)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

/// Passes over a part's XML, for what calamine does not tell.
pub(super) fn scan(
    archive: &mut Archive,
    part: &str,
    mut visit: impl FnMut(Event) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let part = archive.by_name(part).map_err(damaged)?;
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(part)), vec![]);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            event => visit(event)?,
        }
        buffer.clear();
    }
}

pub(super) fn attribute(element: &BytesStart, name: &str) -> Result<Option<String>, ReadError> {
    let Some(found) = element.try_get_attribute(name).map_err(damaged)? else { return Ok(None) };
    let value = found.normalized_value(quick_xml::XmlVersion::Implicit1_0).map_err(damaged)?;
    Ok(Some(value.into_owned()))
}
