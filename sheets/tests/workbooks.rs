//! Workbooks as other programs write them, and as nobody should.
#![cfg(test)]

use std::io::{Cursor, Write};
use std::sync::atomic::AtomicBool;

use jasskeeper_sheets::*;

const LIMITS: Limits = Limits { unpacked_bytes: 1 << 20, cells: 1_000 };
const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn opened(file: &[u8]) -> Result<Workbook, ReadError> {
    open(file, LIMITS, TextFormat::default(), |_| false, &AtomicBool::new(false))
}

fn lines(file: &[u8]) -> Vec<String> {
    let line = |row: &Row| row.cells().map(|(_, cell)| cell.to_string()).collect::<Vec<_>>();
    opened(file).unwrap().sheets[0].rows.iter().map(|row| line(row).join(";")).collect()
}

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// So many sheets that all name one part, with one row of cells and one shared string.
fn xlsx(sheets: usize, settings: &str, string: &str, cells: &str) -> Vec<u8> {
    let relation = |kind, target| {
        let attributes = format!(r#"Id="r1" Type="{RELATION}/{kind}" Target="{target}""#);
        format!("<Relationships><Relationship {attributes}/></Relationships>")
    };
    let sheets: String =
        (0..sheets).map(|at| format!(r#"<sheet name="{at}" r:id="r1"/>"#)).collect();
    let main =
        format!(r#"<workbook xmlns:r="{RELATION}">{settings}<sheets>{sheets}</sheets></workbook>"#);
    archive(&[
        ("[Content_Types].xml", "<Types/>"),
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/1.xml")),
        ("xl/workbook.xml", &main),
        (
            "xl/sharedStrings.xml",
            &format!(r#"<sst><si><t xml:space="preserve">{string}</t></si></sst>"#),
        ),
        (
            "xl/worksheets/1.xml",
            &format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"),
        ),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!(r#"<table:table table:name="Jass">{rows}</table:table>"#)),
    ])
}

fn ods_row(rows: u32, columns: u32, value: &str) -> String {
    let cell = format!(r#"<table:table-cell table:number-columns-repeated="{columns}" {value}/>"#);
    format!(r#"<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>"#)
}

fn compound(stream: &str, content: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(stream).unwrap().write_all(content).unwrap();
    file.into_inner().into_inner()
}

/// So many sheets that all begin at one place. The second shared string runs over two records.
fn xls(sheets: u8, letters: u16, cells: u16) -> Vec<u8> {
    let record = |kind: u16, data: &[u8]| {
        [&kind.to_le_bytes()[..], &(data.len() as u16).to_le_bytes(), data].concat()
    };
    let (begin, end) = (record(0x809, &[0, 6, 0x10, 0]), record(0x0A, &[]));
    let first = [&[0; 8][..], b"\x01\0\0a", &letters.to_le_bytes(), b"\x01x\0"].concat();
    let rest = [vec![0], vec![b'x'; usize::from(letters) - 1]].concat();
    let strings = [record(0xFC, &first), record(0x3C, &rest)].concat();
    let start = (begin.len() + 13 * usize::from(sheets) + strings.len() + end.len()) as u32;
    let sheet = |at| record(0x85, &[&start.to_le_bytes()[..], &[0, 0, 1, 0, b'A' + at]].concat());
    let cell =
        |row: u16| record(0xFD, &[&row.to_le_bytes()[..], &[0, 0, 0, 0, 1, 0, 0, 0]].concat());
    let sheets: Vec<_> = (0..sheets).flat_map(sheet).collect();
    let cells: Vec<_> = (0..cells).flat_map(cell).collect();
    compound("Workbook", &[&*begin, &sheets, &strings, &end, &begin, &cells, &end].concat())
}

#[test]
fn a_small_file_cannot_ask_for_much_work() {
    let (too_large, too_many) = (ReadError::TooLarge(1 << 20), ReadError::TooManyCells(1_000));
    let shared = r#"<c t="s"><v>0</v></c>"#;
    let long = format!(r#"office:string-value="{}""#, "x".repeat(5_000));
    let one = r#"office:value="1""#;
    for (file, cause) in [
        (xlsx(1, "", &" ".repeat(100_000), &shared.repeat(11)), too_large.clone()),
        (xlsx(1, "", "a", &"<c/>".repeat(4_001)), too_many.clone()),
        (xlsx(2, "", "a", shared), ReadError::DamagedWorkbook),
        (ods(&ods_row(1_000_000, 100, one)), too_many),
        (ods(&ods_row(30, 30, &long)), too_large.clone()),
        (xls(1, 8_000, 200), too_large),
        (xls(2, 3, 1), ReadError::DamagedWorkbook),
        (compound("EncryptedPackage", b"?"), ReadError::OldOrLockedWorkbook),
    ] {
        assert_eq!(opened(&file).unwrap_err(), cause);
    }
    assert_eq!(lines(&xlsx(1, "", "a", &(shared.to_owned() + &"<c/>".repeat(4_000)))), ["a"]);
    assert_eq!(lines(&xls(1, 3, 900)), vec!["xxx"; 900]);
    // As LibreOffice ends a formatted sheet.
    assert_eq!(lines(&ods(&(ods_row(1, 2, one) + &ods_row(1_048_575, 16_384, "")))), ["1;1"]);
}

#[test]
fn memory_follows_a_workbooks_content_and_not_its_repeats() {
    let roomy = Limits { unpacked_bytes: 1 << 30, cells: 10_000_000 };
    let outcome = |file: &[u8]| open(file, roomy, TextFormat::default(), |_| false, &false.into());
    let one = r#"office:value="1""#;
    for file in [
        ods(&ods_row(1_000_000, 2, one)),
        xlsx(1, "", &"x".repeat(30_000), &r#"<c t="s"><v>0</v></c>"#.repeat(4_000)),
        xls(1, 8_000, 10_000),
    ] {
        assert_eq!(outcome(&file).unwrap_err(), ReadError::Repeats);
    }
    let far_apart = ods_row(2, 2, one) + &ods_row(900_000, 1_000, "") + &ods_row(1, 1, one);
    assert_eq!(lines(&ods(&far_apart)), ["1;1", "1;1", "1"]);
}

#[test]
fn opendocument_gives_a_cells_own_text_and_fills_merged_cells() {
    let row = |cells: &str| format!("<table:table-row>{cells}</table:table-row>");
    let cell =
        |more: &str, inner: &str| format!("<table:table-cell {more}>{inner}</table:table-cell>");
    let commented = "<office:annotation><text:p>Paid</text:p></office:annotation>\
        <text:p>Zo&#235;<text:s text:c=\"2\"/>&amp; <text:span>Urs</text:span></text:p>";
    let first =
        cell(r#"office:value="900" table:number-rows-spanned="2""#, "<text:p>900.00</text:p>")
            + &cell(r#"office:value-type="string" office:value="x""#, commented);
    let error =
        cell(r#"office:string-value="" calcext:value-type="error""#, "<text:p>#N/A</text:p>");
    let file = ods(&(row(&first) + &row(&format!("<table:covered-table-cell/>{error}"))));
    assert_eq!(lines(&file), ["900;Zoë  & Urs", "900;#N/A"]);
}

#[test]
fn reading_gives_up_when_told_to() {
    let one = r#"office:value="1""#;
    for file in
        [b"a;b".into(), xlsx(1, "", "", "<c><v>1</v></c>"), ods(&ods_row(1, 1, one)), xls(1, 3, 1)]
    {
        assert!(opened(&file).is_ok());
        assert!(
            open(&file, LIMITS, TextFormat::default(), |_| false, &AtomicBool::new(true)).is_err()
        );
    }
}

#[test]
fn a_formula_without_a_value_is_neither_empty_nor_zero() {
    let cells = r#"<c><f>1+1</f><v/></c><c><f>2+2</f><v>0</v></c><c><v>0</v></c><c t="str"><f>""</f><v/></c>"#;
    let uncalculated = |settings| {
        let workbook = opened(&xlsx(1, settings, "", cells)).unwrap();
        [0, 1, 2, 3].map(|column| workbook.sheets[0].rows[0].is_uncalculated(column))
    };
    assert_eq!(uncalculated(""), [true, false, false, false]);
    assert_eq!(uncalculated(r#"<calcPr fullCalcOnLoad="1"/>"#), [true, true, false, false]);
}

#[test]
fn a_bare_number_is_a_day_by_the_workbooks_own_count() {
    for (settings, day) in [("", "2021-01-15"), (r#"<workbookPr date1904="1"/>"#, "2025-01-16")] {
        let workbook = opened(&xlsx(1, settings, "", "<c><v>44211</v></c>")).unwrap();
        let notation = Notation::new(None, [], []).counting_from_1904(workbook.from_1904);
        let moment = notation.moment(workbook.sheets[0].rows[0].get(0)).unwrap();
        assert_eq!(moment.date.to_string(), day);
    }
}

#[test]
fn opendocument_keeps_days_and_times() {
    let values = [
        "date-value=\"2025-01-16\"",
        "date-value=\"2025-01-16T19:30:00\"",
        "time-value=\"PT19H30M00S\"",
    ];
    let file = ods(&values.map(|value| ods_row(1, 1, &format!("office:{value}"))).concat());
    assert_eq!(lines(&file), ["2025-01-16", "2025-01-16 19:30:00", "19:30:00"]);
}

#[test]
fn western_names_survive_a_short_file_that_is_not_unicode() {
    for name in "Müller Bjørn Søren Åse Zoë Chloé Agnès Loïc François Jürg Käthi Groß Sæther Benoît Jérôme Øystein Cœur Nuño".split(' ') {
        let text = format!("4.3.2025;{name};Urs;512;430");
        assert_eq!(lines(&encoding_rs::WINDOWS_1252.encode(&text).0), [&*text]);
    }
}

#[test]
fn a_file_without_headings_is_parted_where_most_rows_agree() {
    let text = "BMW Cup, Bern, winter, 2026, Rössli\nMüller, A.;Meier, B.;512;430\nUrs;Vera;1;2";
    assert_eq!(opened(text.as_bytes()).unwrap().sheets[0].rows[1].get(1), &Cell::from("Meier, B."));
}

#[test]
fn a_title_names_a_day_only_if_it_names_one() {
    let day = |title: &str| {
        Notation::new(None, [], []).day_within(&title.into()).map(|day| day.to_string())
    };
    for title in
        ["Preisjassen vom 15.11.2025", "Jass (15. November 2025), Saal 2", "avond_15-11-2025"]
    {
        assert_eq!(day(title).as_deref(), Ok("2025-11-15"), "{title}");
    }
    for title in ["Stand 2025/26", "1.10.2025 - 31.3.2026", "Tisch 3 12 25", "45000", "Mai 2025"] {
        assert_eq!(day(title), Err(ValueError::NotADate), "{title}");
    }
    assert_eq!(day("Jass 03/04/2025"), Err(ValueError::AmbiguousDate));
}

#[test]
fn a_spreadsheets_errors_are_known_in_any_language() {
    let is_error = |text: &&str| Cell::from(*text).is_error();
    assert!(
        ["#N/A", "#NV", "#WERT!", "#DIV/0!", "#NAME?", "Err:502", "#####"].iter().all(is_error)
    );
    assert!(!["#1", "#", "#Anna!", "Erry"].iter().any(is_error));
}
