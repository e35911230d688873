use std::io::{Cursor, Write};

use sheets::{Limits, Locale, Notation};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

pub fn fuzz_file(file: &[u8]) {
    jasskeeper::parsers::read_import(file);
    let is_heading = |text: &str| text.starts_with(['D', 'S']);
    let limits = Limits { unpacked_bytes: 1 << 18, cells: 1 << 13 };
    let Ok(workbook) = sheets::open(file, limits, Default::default(), is_heading, &false.into())
    else {
        return;
    };
    for table in &workbook.sheets {
        let cells = || table.rows.iter().flat_map(|row| row.cells()).map(|(_, cell)| cell);
        for locale in [None, Locale::from_tag("de-CH"), Locale::from_tag("nb")] {
            let notation = Notation::new(locale, cells(), cells());
            for cell in cells() {
                let _ = (notation.integer(cell), notation.moment(cell), notation.time(cell));
            }
        }
    }
}

/// The input is a worksheet's XML: mutations of a whole workbook do not survive its checksums.
pub fn fuzz_worksheet(worksheet: &[u8]) {
    let relation = |kind, target| {
        let attributes = format!(r#"Id="r1" Type="{RELATION}/{kind}" Target="{target}""#);
        format!("<Relationships><Relationship {attributes}/></Relationships>")
    };
    let sheets = r#"<sheets><sheet name="Jass" sheetId="1" r:id="r1"/></sheets>"#;
    let styles =
        r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>"#;
    let mut workbook = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, part) in [
        ("[Content_Types].xml", "<Types/>".as_bytes()),
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/1.xml").as_bytes()),
        (
            "xl/workbook.xml",
            format!(r#"<workbook xmlns:r="{RELATION}">{sheets}</workbook>"#).as_bytes(),
        ),
        ("xl/styles.xml", styles.as_bytes()),
        ("xl/worksheets/1.xml", worksheet),
    ] {
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        workbook.start_file(name, stored).unwrap();
        workbook.write_all(part).unwrap();
    }
    fuzz_file(&workbook.finish().unwrap().into_inner());
}
