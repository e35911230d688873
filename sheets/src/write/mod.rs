//! Writes one table row by row, in constant memory.

mod csv;
mod xlsx;

use std::io::{self, Write};

use crate::{Cell, Locale};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Csv,
    Xlsx,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Xlsx => "xlsx",
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Csv => "text/csv; charset=utf-8",
            Self::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        }
    }
}

/// CSV reaches `out` with every row. XLSX waits in a temporary file until [`Writer::finish`].
pub struct Writer<W> {
    out: W,
    encoder: Encoder,
}

enum Encoder {
    Csv(csv::Lines),
    Xlsx(Box<xlsx::Book>),
}

impl<W: Write + Send> Writer<W> {
    /// `title` names the worksheet, as far as Excel's rules for such names allow.
    pub fn new(
        format: Format,
        locale: Locale,
        title: &str,
        header: &[String],
        mut out: W,
    ) -> io::Result<Self> {
        let encoder = match format {
            Format::Csv => Encoder::Csv(csv::Lines::start(locale, header, &mut out)?),
            Format::Xlsx => {
                let book = xlsx::Book::start(locale, title, header, xlsx::ROWS_PER_SHEET);
                Encoder::Xlsx(Box::new(book.map_err(io::Error::other)?))
            }
        };
        Ok(Self { out, encoder })
    }

    /// A full worksheet is continued on another. Text too long for a cell is an error, never cut.
    pub fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        match &mut self.encoder {
            Encoder::Csv(lines) => lines.row(cells, &mut self.out),
            Encoder::Xlsx(book) => book.row(cells).map_err(io::Error::other),
        }
    }

    pub fn finish(mut self) -> io::Result<W> {
        if let Encoder::Xlsx(book) = self.encoder {
            book.save(&mut self.out).map_err(io::Error::other)?;
        }
        self.out.flush()?;
        Ok(self.out)
    }
}
