//! Excel's workbooks, read cell by cell so that the size a worksheet claims costs nothing.

use calamine::{Data, Reader, SheetVisible, Xlsx, XlsxFormulaMetadata};
use quick_xml::events::Event;

use super::archive::{Archive, Metered, attribute, scan};
use super::grid::{Grid, worksheets};
use super::{Budget, ReadError, Workbook, damaged};

const MAIN_PART: &str = "xl/workbook.xml";

pub(super) fn read(
    file: Metered,
    archive: &mut Archive,
    budget: &mut Budget,
) -> Result<Workbook, ReadError> {
    let awaits_calculation = awaits_calculation(archive)?;
    let mut workbook = Xlsx::new(file).map_err(damaged)?;
    let mut sheets = Vec::new();
    for sheet in worksheets(workbook.sheets_metadata())? {
        let mut grid = Grid::default();
        let mut reader = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(found) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            let mut value = Data::from(found.value);
            let is_missing =
                value == Data::Empty || (awaits_calculation && value == Data::Float(0.0));
            if let Some(formula) = found.formula.filter(|_| is_missing) {
                value = Data::String(match formula {
                    XlsxFormulaMetadata::Normal { formula } => format!("={formula}"),
                    _ => "=…".into(),
                });
                grid.mark_uncalculated(found.pos);
            }
            grid.put(found.pos, &value, budget)?;
        }
        drop(reader);
        let merged = workbook.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)?;
        sheets.push(grid.into_sheet(
            sheet.name,
            sheet.visible != SheetVisible::Visible,
            merged,
            budget,
        )?);
    }
    Ok(Workbook { sheets, assumed_encoding: None, from_1904: workbook.has_1904_epoch() })
}

/// A program that cannot calculate gives each formula no value or 0, and asks Excel to do it.
fn awaits_calculation(archive: &mut Archive) -> Result<bool, ReadError> {
    let mut awaits = false;
    if archive.index_for_name(MAIN_PART).is_some() {
        scan(archive, MAIN_PART, |event| {
            if let Event::Start(element) = event
                && element.local_name().as_ref() == "calcPr"
            {
                awaits =
                    matches!(attribute(&element, "fullCalcOnLoad")?.as_deref(), Some("1" | "true"));
            }
            Ok(())
        })?;
    }
    Ok(awaits)
}
