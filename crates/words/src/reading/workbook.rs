//! Spreadsheets: `.xlsx` and `.ods`.

use std::fmt::Display;
use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use zip::ZipArchive;

use super::grid::Grid;
use super::header::Header;
use super::{Cause, MAX_BYTES, Report, ods_size, printable};

const SECONDS_IN_DAY: f64 = 86_400.0;

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The sheet to read, and an account of the others.
pub(super) fn read(bytes: &[u8]) -> Result<(Grid, Report), Cause> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    let has = |name| archive.index_for_name(name).is_some();
    let mut sheets = Sheets::default();
    if has("xl/workbook.xml") {
        read_xlsx(bytes, &mut sheets)?;
    } else if has("word/document.xml") {
        return Err(Cause::OtherKind("a Word document"));
    } else if has("content.xml") {
        let content = archive.by_name("content.xml").map_err(damaged)?;
        if !ods_size::fits_limit(BufReader::new(content)).map_err(damaged)? {
            return Err(Cause::UnpacksTooLarge);
        }
        read_ods(bytes, &mut sheets)?;
    } else {
        return Err(Cause::OtherKind("a binary zip archive"));
    }
    Ok(sheets.finish())
}

fn damaged(error: impl Display) -> Cause {
    Cause::Damaged(printable(&format!("{:.120}", error.to_string())))
}

/// The sizes that an archive states can be false, so each part is also unpacked, into nothing.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Cause> {
    let mut room = MAX_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        if part.size() > room {
            return Err(Cause::UnpacksTooLarge);
        }
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Cause::UnpacksTooLarge)?;
    }
    Ok(())
}

/// Cell by cell, since a range would take room for every empty cell between two far apart.
fn read_xlsx(bytes: &[u8], sheets: &mut Sheets) -> Result<(), Cause> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    for name in book.sheet_names() {
        let mut cells = match book.worksheet_cells_reader(&name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(damaged)?,
        };
        let mut grid = Grid::default();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            grid.push(row.saturating_add(1), column, &shown(&cell.get_value().clone().into()))?;
        }
        sheets.add(name, grid);
    }
    Ok(())
}

fn read_ods(bytes: &[u8], sheets: &mut Sheets) -> Result<(), Cause> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(|error| match error {
        calamine::OdsError::InvalidMime(_) => {
            Cause::OtherKind("a document other than a spreadsheet")
        }
        error => damaged(error),
    })?;
    for name in book.sheet_names() {
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut grid = Grid::default();
        for (row, column, value) in range.used_cells() {
            grid.push(top + row as u32 + 1, left + column as u32, &shown(value))?;
        }
        sheets.add(name, grid);
    }
    Ok(())
}

/// A cell's value as text, with a time of day or a duration as `h:mm:ss`.
fn shown(value: &Data) -> String {
    let clock = |total: f64| {
        let total = total.round() as u64;
        format!("{}:{:02}:{:02}", total / 3600, total / 60 % 60, total % 60)
    };
    match value {
        Data::DateTime(time) if time.as_f64() < 1.0 => clock(time.as_f64() * SECONDS_IN_DAY),
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::DurationIso(iso) => {
            iso.trim_start_matches("PT").trim_end_matches('S').replace(['H', 'M'], ":")
        }
        other => other.to_string(),
    }
}

/// Keeps the first sheet with a header, or else the first with anything on it.
#[derive(Default)]
struct Sheets {
    chosen: Option<(Sheet, Grid)>,
    others: Vec<Sheet>,
}

struct Sheet {
    name: String,
    has_header: bool,
}

impl Sheets {
    fn add(&mut self, name: String, grid: Grid) {
        if grid.len() == 0 {
            return;
        }
        let sheet = Sheet { name, has_header: Header::find(&grid).is_some() };
        if self.chosen.as_ref().is_none_or(|(chosen, _)| sheet.has_header && !chosen.has_header) {
            self.others.extend(self.chosen.replace((sheet, grid)).map(|(sheet, _)| sheet));
        } else {
            self.others.push(sheet);
        }
    }

    fn finish(self) -> (Grid, Report) {
        let mut report = Report::default();
        let Some((chosen, grid)) = self.chosen else { return (Grid::default(), report) };
        let reason = format!("is another sheet; only \"{:.40}\" is read", chosen.name);
        for other in self.others {
            if other.has_header == chosen.has_header {
                report.leave_out(1, &other.name, format!("{reason}, so copy and paste this one"));
            } else {
                report.note(1, &other.name, &reason);
            }
        }
        (grid, report)
    }
}
