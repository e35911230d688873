//! A workbook of one table, over as many worksheets as it takes.

use std::io::Write;

use chrono::Datelike;
use rust_xlsxwriter::utility::cell_autofit_width;
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use crate::cell::looks_like_formula;
use crate::{Cell, Locale};

/// Excel's limit, less the header.
pub(super) const ROWS_PER_SHEET: u32 = 1_048_575;
/// Pixels. One long text must not push the other columns off the screen.
const WIDEST_COLUMN: u32 = 420;
/// Pixels that bold type and the filter button add to a heading.
const HEADING_MARGIN: u32 = 24;
/// Excel allows 31 UTF-16 units, and a continuation adds its number.
const LONGEST_TITLE: usize = 26;
const EXCEL_YEARS: std::ops::RangeInclusive<i32> = 1900..=9999;

pub(super) struct Book {
    workbook: Workbook,
    title: String,
    header: Vec<String>,
    styles: Styles,
    widths: Vec<u32>,
    rows_per_sheet: u32,
    /// The rows below the header, by worksheet.
    rows: Vec<u32>,
}

impl Book {
    pub(super) fn start(
        locale: Locale,
        title: &str,
        header: &[String],
        rows_per_sheet: u32,
    ) -> Result<Self, XlsxError> {
        let mut book = Self {
            workbook: Workbook::new(),
            title: sheet_name(title),
            header: header.to_vec(),
            styles: Styles::new(locale),
            widths: header.iter().map(|text| cell_autofit_width(text) + HEADING_MARGIN).collect(),
            rows_per_sheet,
            rows: Vec::new(),
        };
        book.add_sheet()?;
        Ok(book)
    }

    fn add_sheet(&mut self) -> Result<(), XlsxError> {
        self.rows.push(0);
        let sheet = self.workbook.add_worksheet_with_constant_memory()?;
        match self.rows.len() {
            1 => sheet.set_name(&self.title)?,
            number => sheet.set_name(format!("{} {number}", self.title))?,
        };
        sheet.set_freeze_panes(1, 0)?.set_repeat_rows(0, 0)?;
        sheet.write_row_with_format(0, 0, &self.header, &self.styles.heading)?;
        Ok(())
    }

    pub(super) fn row(&mut self, cells: &[Cell]) -> Result<(), XlsxError> {
        if self.rows.last() == Some(&self.rows_per_sheet) {
            self.add_sheet()?;
        }
        let last = self.rows.len() - 1;
        self.rows[last] += 1;
        let sheet = self.workbook.worksheet_from_index(last)?;
        self.widths.resize(self.widths.len().max(cells.len()), 0);
        for ((column, cell), widest) in (0..=u16::MAX).zip(cells).zip(&mut self.widths) {
            self.styles.write(sheet, self.rows[last], column, cell)?;
            if *widest < WIDEST_COLUMN {
                *widest = width(cell).max(*widest);
            }
        }
        Ok(())
    }

    pub(super) fn save(mut self, out: impl Write + Send) -> Result<(), XlsxError> {
        let last_column = u16::try_from(self.header.len().saturating_sub(1)).unwrap_or(u16::MAX);
        for (sheet, rows) in self.workbook.worksheets_mut().iter_mut().zip(&self.rows) {
            sheet.autofilter(0, 0, *rows, last_column)?;
            for (column, width) in (0..=u16::MAX).zip(&self.widths) {
                sheet.set_column_width_pixels(column, WIDEST_COLUMN.min(*width))?;
            }
        }
        self.workbook.save_to_writer(out)
    }
}

struct Styles {
    heading: Format,
    inert: Format,
    decimal: Format,
    date: Format,
    date_time: Format,
}

impl Styles {
    fn new(locale: Locale) -> Self {
        Self {
            heading: Format::new().set_bold(),
            // Keeps the text from turning into a formula when someone edits the cell.
            inert: Format::new().set_quote_prefix(),
            decimal: Format::new().set_num_format("0.00"),
            date: Format::new().set_num_format(locale.date_format()),
            date_time: Format::new().set_num_format(format!("{} hh:mm", locale.date_format())),
        }
    }

    fn write(
        &self,
        sheet: &mut Worksheet,
        row: u32,
        column: u16,
        cell: &Cell,
    ) -> Result<(), XlsxError> {
        match cell {
            Cell::Text(text) if looks_like_formula(text) => {
                sheet.write_string_with_format(row, column, text, &self.inert)
            }
            Cell::Text(text) => sheet.write_string(row, column, text),
            Cell::Integer(number) => sheet.write_number(row, column, *number as f64),
            Cell::Decimal(number) if number.is_finite() => {
                sheet.write_number_with_format(row, column, *number, &self.decimal)
            }
            Cell::Date(date) if EXCEL_YEARS.contains(&date.year()) => {
                sheet.write_datetime_with_format(row, column, date, &self.date)
            }
            Cell::DateTime(time) if EXCEL_YEARS.contains(&time.year()) => {
                sheet.write_datetime_with_format(row, column, time, &self.date_time)
            }
            Cell::Date(_) | Cell::DateTime(_) => sheet.write_string(row, column, cell.to_string()),
            Cell::Empty | Cell::Decimal(_) => return Ok(()),
        }
        .map(drop)
    }
}

/// In pixels, with a digit to spare: Excel shows `###` for a number or date that does not fit.
fn width(cell: &Cell) -> u32 {
    match cell {
        Cell::Empty => 0,
        Cell::Text(text) => cell_autofit_width(text),
        Cell::Integer(number) => cell_autofit_width(&format!("{number}0")),
        Cell::Decimal(number) => cell_autofit_width(&format!("{number:.3}")),
        Cell::Date(_) => cell_autofit_width("00000000000"),
        Cell::DateTime(_) => cell_autofit_width("00000000000000000"),
    }
}

fn sheet_name(title: &str) -> String {
    let mut units = 0;
    let name: String = title
        .chars()
        .filter(|letter| !letter.is_control() && !r"[]:*?/\'".contains(*letter))
        .take_while(|letter| {
            units += letter.len_utf16();
            units <= LONGEST_TITLE
        })
        .collect();
    // Excel keeps "History" for itself.
    match name.trim() {
        name if name.is_empty() || name.eq_ignore_ascii_case("history") => "Sheet".to_owned(),
        name => name.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Limits, open};

    #[test]
    fn a_full_worksheet_is_continued_under_the_same_header() {
        let mut book = Book::start(Locale::German, "Runden: 2026/27", &["n".into()], 2).unwrap();
        (1..=5).for_each(|number| book.row(&[number.into()]).unwrap());
        let mut file = Vec::new();
        book.save(&mut file).unwrap();

        let limits = Limits { unpacked_bytes: 1 << 20, cells: 100 };
        let book = open(&file, limits, Default::default(), |_| false, &false.into()).unwrap();
        let sheets = book.sheets.iter().map(|sheet| {
            let cells: Vec<_> = sheet.rows.iter().map(|row| row.get(0).to_string()).collect();
            format!("{}: {}", sheet.name.as_ref().unwrap(), cells.join(" "))
        });
        assert_eq!(
            sheets.collect::<Vec<_>>(),
            ["Runden 202627: n 1 2", "Runden 202627 2: n 3 4", "Runden 202627 3: n 5"]
        );
    }
}
