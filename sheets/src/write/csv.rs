//! CSV for one country's Excel.

use std::fmt::Write as _;
use std::io::{self, Write};

use crate::cell::make_inert;
use crate::{Cell, Locale};

pub(super) struct Lines {
    locale: Locale,
    line: String,
}

impl Lines {
    pub(super) fn start(
        locale: Locale,
        header: &[String],
        out: &mut impl Write,
    ) -> io::Result<Self> {
        // Without the byte-order mark Excel reads UTF-8 as Windows-1252.
        out.write_all("\u{feff}".as_bytes())?;
        let mut lines = Self { locale, line: String::new() };
        lines.row(&header.iter().cloned().map(Cell::Text).collect::<Vec<_>>(), out)?;
        Ok(lines)
    }

    pub(super) fn row(&mut self, cells: &[Cell], out: &mut impl Write) -> io::Result<()> {
        self.line.clear();
        for (index, cell) in cells.iter().enumerate() {
            if index > 0 {
                self.line.push(self.locale.separator());
            }
            match cell {
                Cell::Text(text) => self.push_text(&make_inert(text)),
                Cell::Decimal(number) => self.push_decimal(*number),
                other => write!(self.line, "{other}").map_err(io::Error::other)?,
            }
        }
        self.line.push_str("\r\n");
        out.write_all(self.line.as_bytes())
    }

    /// Quotes for every separator, not just ours: an import dialog may split at all of them.
    fn push_text(&mut self, text: &str) {
        if text.contains([',', ';', '\t', '"', '\r', '\n']) {
            self.line.extend(["\"", &text.replace('"', "\"\""), "\""]);
        } else {
            self.line.push_str(text);
        }
    }

    fn push_decimal(&mut self, number: f64) {
        if number.is_finite() {
            let mark = self.locale.decimal_mark();
            let digits = format!("{number:.2}");
            self.line.extend(digits.chars().map(|digit| if digit == '.' { mark } else { digit }));
        }
    }
}
