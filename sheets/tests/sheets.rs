#![cfg(test)]

use std::io::{Cursor, Write};

use chrono::NaiveDate;
use jasskeeper_sheets::*;
use rust_xlsxwriter::Workbook;

const LIMITS: Limits = Limits { unpacked_bytes: 100_000, cells: 1_000 };

fn is_heading(text: &str) -> bool {
    ["Name", "Points"].contains(&text)
}

fn written(format: Format, tag: &str, rows: &[Vec<Cell>]) -> Vec<u8> {
    let header = ["Name".to_owned(), "Points".to_owned()];
    let locale = Locale::from_tag(tag).unwrap();
    let mut writer = Writer::new(format, locale, "Table", &header, Vec::new()).unwrap();
    rows.iter().for_each(|row| writer.row(row).unwrap());
    writer.finish().unwrap()
}

fn opened(file: &[u8], format: TextFormat) -> Result<Vec<Sheet>, ReadError> {
    open(file, LIMITS, format, is_heading, &false.into()).map(|workbook| workbook.sheets)
}

/// Every cell below the header, as `B3=value`.
fn cells(file: &[u8]) -> Result<Vec<String>, ReadError> {
    let sheets = opened(file, TextFormat::default())?;
    let rows = sheets[0].rows.iter().skip_while(|row| row.get(0) != &"Name".into()).skip(1);
    let cells = rows.flat_map(|row| {
        row.cells().map(|(column, cell)| format!("{}{}={cell}", column_name(column), row.number))
    });
    Ok(cells.collect())
}

fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn csv_uses_the_separator_and_decimal_mark_of_its_locale() {
    let day = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();
    let row = vec!["Bjørn".into(), (-40).into(), 1234.5.into(), day.into(), "=1+1".into()];
    let comma = "Name;Points\r\nBjørn;-40;1234,50;2026-12-25;'=1+1";
    for (tag, expected) in [
        ("en", "Name,Points\r\nBjørn,-40,1234.50,2026-12-25,'=1+1"),
        ("de-CH", "Name;Points\r\nBjørn;-40;1234.50;2026-12-25;'=1+1"),
        ("de", comma),
        ("nl-BE", comma),
        ("fr", comma),
        ("nb_NO", comma),
    ] {
        let file = written(Format::Csv, tag, std::slice::from_ref(&row));
        assert_eq!(String::from_utf8(file).unwrap(), format!("\u{feff}{expected}\r\n"), "{tag}");
    }
}

#[test]
fn any_text_reads_back_as_it_was() {
    let texts =
        ["=1+1", "'=1+1", "-x", "@a", "'t Hart", "a;b,c\td", "\"q\"", "a\nb", "=\"7\"", "_x0041_"];
    let rows: Vec<_> = texts.iter().map(|text| vec![Cell::from(*text)]).collect();
    let expected: Vec<_> = (2..).zip(texts).map(|(row, text)| format!("A{row}={text}")).collect();
    for (format, tag) in [(Format::Csv, "en"), (Format::Csv, "de"), (Format::Xlsx, "de")] {
        assert_eq!(cells(&written(format, tag, &rows)).unwrap(), expected, "{format:?} {tag}");
    }
}

#[test]
fn xlsx_keeps_the_type_of_each_cell() {
    let day = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();
    let evening = day.and_hms_opt(19, 30, 7).unwrap();
    let row = vec!["007".into(), (-40).into(), 2.5.into(), day.into(), evening.into()];
    let file = written(Format::Xlsx, "nl", std::slice::from_ref(&row));
    let sheets = opened(&file, TextFormat::default()).unwrap();
    assert_eq!(sheets[0].rows[1].cells().map(|(_, cell)| cell.clone()).collect::<Vec<_>>(), row);
}

#[test]
fn text_too_long_for_a_cell_is_refused() {
    let mut writer = Writer::new(Format::Xlsx, Locale::English, "", &[], Vec::new()).unwrap();
    assert!(writer.row(&["x".repeat(40_000).into()]).is_err());
}

#[test]
fn separators_and_encodings_read_alike() {
    let text = "Name;Points\nMüller;1,5\n";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 8] = [
        text.into(),
        "Name,Points\r\nMüller,\"1,5\"".into(),
        "Name\tPoints\rMüller\t1,5\r".into(),
        "sep=:\r\nName:Points\r\nMüller:1,5".into(),
        " Name ; Points ;;\n Müller\u{a0};=\"1,5\";;\n;;;\n\u{1a}".into(),
        b"Name;Points\nM\xfcller;1,5".into(),
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
    ];
    for file in files {
        assert_eq!(cells(&file).unwrap(), ["A2=Müller", "B2=1,5"], "{file:?}");
    }
}

#[test]
fn a_named_encoding_and_separator_are_taken() {
    let format = TextFormat { encoding: Encoding::for_label(b"macintosh"), separator: Some(b',') };
    let sheets = opened(b"M\x9fller,1;2;3", format).unwrap();
    assert_eq!([0, 1].map(|at| sheets[0].rows[0].get(at).to_string()), ["Müller", "1;2;3"]);
}

#[test]
fn rows_are_numbered_as_a_spreadsheet_shows_them() {
    let text = "\nJass club, Bern, winter, 2026\n\nName;Points\n\"a\nb\";1\n\n;\nc;2\n";
    for end in ["\n", "\r\n", "\r"] {
        let found = cells(text.replace('\n', end).as_bytes()).unwrap();
        assert_eq!(found, [&format!("A5=a{end}b"), "B5=1", "A8=c", "B8=2"]);
    }
}

#[test]
fn far_corners_cost_nothing_and_merged_cells_fill_their_rows() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(2, 0, ["Name", "Points"]).unwrap();
    sheet.merge_range(3, 0, 5, 0, "Anna", &Default::default()).unwrap();
    sheet.write_column(3, 1, [1, 2]).unwrap().write(1_048_575, 16_383, "x").unwrap();
    let found = cells(&workbook.save_to_buffer().unwrap()).unwrap();
    assert_eq!(found, ["A4=Anna", "B4=1", "A5=Anna", "B5=2", "XFD1048576=x"]);
}

#[test]
fn what_cannot_be_read_is_refused_by_cause() {
    let workbook = written(Format::Xlsx, "en", &[]);
    let mut repeats = Workbook::new();
    repeats.add_worksheet().write_column(0, 0, vec!["x".repeat(30_000); 4]).unwrap();
    let cases: [(Vec<u8>, ReadError); 13] = [
        (b" \r\n;;\n".into(), ReadError::Empty),
        (b"%PDF-1.7".into(), ReadError::OtherFormat("PDF")),
        (b"<html><table>".into(), ReadError::OtherFormat("HTML/XML")),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1".into(), ReadError::DamagedWorkbook),
        (b"\x7fELF\0\0\0".into(), ReadError::Binary),
        (b"Name;Points\nA;1\n\"B;2\nC;3\n".into(), ReadError::OpenQuote { row: 3 }),
        (
            b"\xef\xbb\xbfName\nM\xc3\xbcller\nBj\xf8rn".into(),
            ReadError::BrokenEncoding { line: 3 },
        ),
        ("1;".repeat(1_001).into(), ReadError::TooManyCells(1_000)),
        (archive(&[("xl/workbook.bin", b"")]), ReadError::OtherFormat("XLSB")),
        (archive(&[("club.csv", b"")]), ReadError::OtherFormat("ZIP")),
        (archive(&[("[Content_Types].xml", &[b' '; 100_001])]), ReadError::TooLarge(100_000)),
        (repeats.save_to_buffer().unwrap(), ReadError::TooLarge(100_000)),
        (workbook[..workbook.len() / 2].into(), ReadError::DamagedWorkbook),
    ];
    for (file, cause) in cases {
        assert_eq!(cells(&file), Err(cause));
    }
}

/// Reads the first of `column`.
fn moment(tag: &str, column: &[&str]) -> Result<String, ValueError> {
    let cells: Vec<_> = column.iter().map(|text| Cell::from(*text)).collect();
    let moment = Notation::new(Locale::from_tag(tag), &cells, []).moment(&cells[0])?;
    let time = moment.time.map(|time| format!(" {time}")).unwrap_or_default();
    let offset = moment.offset.map(|offset| offset.to_string()).unwrap_or_default();
    Ok(format!("{}{time}{offset}", moment.date))
}

#[test]
fn dates_are_read_in_every_usual_spelling() {
    let days = "2026-12-25|25.12.2026|25.12.26|25. 12. 2026|25/12/2026|12/25/2026|25-12-2026|\
        2026/12/25|20261225|46381|Fr, 25.12.2026|25. Dezember 2026|Dec 25th, 2026|25-Dec-26|\
        vendredi 25 déc. 2026|25. des. 2026";
    for text in days.split('|') {
        assert_eq!(moment("", &[text]).as_deref(), Ok("2026-12-25"), "{text}");
    }
    let evenings = "2026-12-25T19:30:00.250|25.12.2026 19:30 Uhr|12/25/2026 7:30 PM|46381,8125|\
        25.12.2026 kl. 19.30|25/12/2026 19h30";
    for text in evenings.split('|') {
        assert_eq!(moment("", &[text]).as_deref(), Ok("2026-12-25 19:30:00"), "{text}");
    }
    assert_eq!(moment("", &["2026-12-25T19:30Z"]).unwrap(), "2026-12-25 19:30:00+00:00");
    assert_eq!(moment("", &["2026-12-25 19:30-0530"]).unwrap(), "2026-12-25 19:30:00-05:30");
    for text in ["31.02.2026", "25.12.", "2026", "soon", "vor 3.4.2026", "1.1.2026 25:00", "é:"] {
        assert_eq!(moment("", &[text]), Err(ValueError::NotADate), "{text}");
    }
}

#[test]
fn the_order_of_day_and_month_is_never_guessed() {
    let ambiguous = Err(ValueError::AmbiguousDate);
    assert_eq!(moment("", &["03/04/2026", "25.12.2026"]), ambiguous);
    assert_eq!(moment("en", &["03/04/2026"]), ambiguous);
    assert_eq!(moment("", &["26-12-25"]), ambiguous);
    assert_eq!(moment("", &["03/04/2026", "25/12/2026", "12/25/2026"]), ambiguous);
    assert_eq!(moment("", &["03/04/2026", "25/12/2026"]).unwrap(), "2026-04-03");
    assert_eq!(moment("", &["04/04/2026"]).unwrap(), "2026-04-04");
    assert_eq!(moment("fr", &["03/04/2026"]).unwrap(), "2026-04-03");
    assert_eq!(moment("en-US", &["03/04/2026"]).unwrap(), "2026-03-04");
    assert_eq!(moment("en-GB", &["12/25/2026"]), Err(ValueError::NotADate));
}

#[test]
fn whole_numbers_are_read_with_any_marks() {
    let integer = |tag: &str, column: &[&str]| {
        let cells: Vec<_> = column.iter().map(|text| Cell::from(*text)).collect();
        Notation::new(Locale::from_tag(tag), [], &cells).integer(&cells[0])
    };
    for text in "1040|1'040|1’040|1 040|1.040|1,040|1.040,00|1,040.0|+1040|1.04E+3".split('|') {
        assert_eq!(integer("", &[text]), Ok(1040), "{text}");
    }
    for text in ["-40", "−40", "(40)", "-40,0"] {
        assert_eq!(integer("", &[text]), Ok(-40), "{text}");
    }
    for text in ["", "-", "1'00", "12 34", "1.2.3", "4O", "--4", "1e999", "99999999999999999999"] {
        assert_eq!(integer("", &[text]), Err(ValueError::NotANumber), "{text}");
    }
    assert_eq!(integer("", &["12,5"]), Err(ValueError::NotWhole));
    assert_eq!(integer("en", &["1.040"]), Err(ValueError::NotWhole));
    assert_eq!(integer("", &["1.000"]), Err(ValueError::AmbiguousNumber));
    assert_eq!(integer("en", &["1.000", "870"]), Err(ValueError::AmbiguousNumber));
    assert_eq!(integer("", &["1.000", "870"]), Ok(1000));
    assert_eq!(integer("de", &["1.000"]), Ok(1000));
    assert_eq!(integer("en", &["1.000"]), Ok(1));
}
