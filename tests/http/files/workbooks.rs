//! Rows of text, saved as each kind of workbook. Cells stand between semicolons.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use zip::write::SimpleFileOptions;

fn cells(rows: &str) -> impl Iterator<Item = (u16, u16, &str)> {
    let row = |(row, line)| (0..).zip(str::split(line, ';')).map(move |(at, it)| (row, at, it));
    (0..).zip(rows.lines()).flat_map(row).filter(|(_, _, cell)| !cell.is_empty())
}

/// Each worksheet with its name. `merged` are the first and last row and column of cells in each.
pub fn xlsx(sheets: &[(&str, &str)], merged: &[(u32, u16, u32, u16)]) -> Vec<u8> {
    let (mut workbook, day) = (Workbook::new(), Format::new().set_num_format("dd.mm.yyyy"));
    for (name, rows) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for (top, left, bottom, right) in merged {
            sheet.merge_range(*top, *left, *bottom, *right, "", &Format::new()).unwrap();
        }
        for (row, column, cell) in cells(rows) {
            let date = ExcelDateTime::parse_from_str(cell).ok().filter(|_| cell.len() == 10);
            let written = match (cell.parse::<f64>(), date) {
                (Ok(number), _) => sheet.write(row.into(), column, number),
                (_, Some(date)) => sheet.write_with_format(row.into(), column, &date, &day),
                _ => sheet.write(row.into(), column, cell),
            };
            written.unwrap();
        }
    }
    workbook.save_to_buffer().unwrap()
}

pub fn ods(rows: &str) -> Vec<u8> {
    let cell = |cell: &str| {
        let value = match cell.parse::<f64>() {
            Ok(_) => format!(r#"office:value-type="float" office:value="{cell}""#),
            Err(_) => r#"office:value-type="string""#.into(),
        };
        let text = cell.replace('&', "&amp;");
        format!("<table:table-cell {value}><text:p>{text}</text:p></table:table-cell>")
    };
    let row = |line: &str| {
        let cells: String = line.split(';').map(cell).collect();
        format!("<table:table-row>{cells}</table:table-row>")
    };
    let rows: String = rows.lines().map(row).collect();
    let mut file = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, part) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!(r#"<table:table table:name="Jass">{rows}</table:table>"#)),
    ] {
        file.start_file(name, SimpleFileOptions::default()).unwrap();
        file.write_all(part.as_bytes()).unwrap();
    }
    file.finish().unwrap().into_inner()
}

/// The few records of [MS-XLS] that one sheet of numbers and ASCII text needs.
pub fn xls(rows: &str) -> Vec<u8> {
    let record = |kind: u16, data: &[u8]| {
        [&kind.to_le_bytes()[..], &(data.len() as u16).to_le_bytes(), data].concat()
    };
    let cell = |(row, column, cell): (u16, u16, &str)| {
        let at = [row.to_le_bytes(), column.to_le_bytes(), [0, 0]].concat();
        match cell.parse::<f64>() {
            Ok(number) => record(0x203, &[&*at, &number.to_le_bytes()].concat()),
            Err(_) => record(0x204, &[&*at, &[cell.len() as u8, 0, 0], cell.as_bytes()].concat()),
        }
    };
    let (begin, end) = (record(0x809, &[0, 6, 0x10, 0]), record(0x0A, &[]));
    let sheet = |start: u32| record(0x85, &[&start.to_le_bytes()[..], b"\0\0\x01\0A"].concat());
    let sheet = sheet((begin.len() + sheet(0).len() + end.len()) as u32);
    let cells: Vec<_> = cells(rows).flat_map(cell).collect();
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    let records = [&*begin, &sheet, &end, &begin, &cells, &end].concat();
    file.create_stream("Workbook").unwrap().write_all(&records).unwrap();
    file.into_inner().into_inner()
}
