//! Excel's workbooks, with each cell as the sheet shows it.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::{Parts, Sheet, add_sheet, part_name};
use crate::lists::Cause;
use crate::lists::xml::{self, Node, attribute};

/// Stands for a formula that no spreadsheet has worked out yet.
const NO_VALUE: &str = "#NO_VALUE!";
/// The short date, which follows the computer's settings and not the file's.
const SHORT_DATE: u32 = 14;

/// What `calamine` does not tell of a cell.
#[derive(Clone, Copy, Default)]
struct CellFlags {
    is_hidden: bool,
    has_formula: bool,
}

/// Reads cell by cell, since a range would take room for every empty cell between two far apart.
pub(super) fn read(bytes: &[u8], mut parts: Parts) -> Result<Vec<Sheet>, Cause> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(Cause::damaged)?;
    let date_system =
        if book.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let ids = pairs(parts.get("xl/workbook.xml"), "sheet", "name", "id")?;
    let paths = pairs(parts.get("xl/_rels/workbook.xml.rels"), "Relationship", "Id", "Target")?;
    let (mut sheets, mut formats) = (Vec::new(), HashMap::new());
    for about in book.sheets_metadata().to_vec() {
        if about.visible != SheetVisible::Visible || about.typ != SheetType::WorkSheet {
            continue;
        }
        let path = ids.get(&about.name).and_then(|id| paths.get(id)).map(|path| part_name(path));
        let path = path.as_deref().map(|it| it.trim_start_matches('/').trim_start_matches("xl/"));
        // Taking the part away keeps many sheets from naming one large part.
        let part = path.and_then(|path| parts.remove(&format!("xl/{path}")));
        let mut cell_flags =
            cell_flags(&part.ok_or(Cause::damaged("a sheet is missing"))?)?.into_iter();
        let mut cells = book.worksheet_cells_reader(&about.name).map_err(Cause::damaged)?;
        let mut sheet = Sheet { name: about.name, ..Sheet::default() };
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(Cause::damaged)? {
            let CellFlags { is_hidden, has_formula } = cell_flags.next().unwrap_or_default();
            let mut shown = |number| {
                let format =
                    formats.entry(style).or_insert_with(|| format(cells.styles().get(style)));
                format
                    .as_ref()
                    .map_or_else(|| format!("{number}"), |it| it.format(number, &options))
            };
            let text = match cell.get_value() {
                DataRef::Empty if has_formula => NO_VALUE.to_owned(),
                DataRef::Float(number) => shown(*number),
                DataRef::DateTime(time) => shown(time.as_f64()),
                DataRef::Bool(truth) => truth.to_string().to_uppercase(),
                other => Data::from(other.clone()).to_string(),
            };
            let (row, column) = cell.get_position();
            if !is_hidden {
                sheet.grid.push(row.saturating_add(1), column as usize, &text)?;
            } else if !text.is_empty() {
                sheet.first_hidden.get_or_insert(row.saturating_add(1));
            }
        }
        add_sheet(&mut sheets, sheet)?;
    }
    Ok(sheets)
}

fn format(style: Option<&Style>) -> Option<NumberFormat> {
    let code = match style.and_then(|style| style.number_format.as_ref()) {
        Some(format) if format.format_id == Some(SHORT_DATE) => "yyyy-mm-dd",
        Some(format) if is_within_limits(&format.format_code) => &format.format_code,
        _ => "General",
    };
    NumberFormat::parse(code).ok()
}

/// Excel limits a format's length, and `ssfmt` overflows at ten places in a fraction or a time.
fn is_within_limits(code: &str) -> bool {
    let places = |part: &str| part.chars().filter(|c| "0#?".contains(*c)).count();
    code.len() <= 255
        && code.split(';').all(|it| it.split(['.', '/']).skip(1).all(|it| places(it) < 10))
}

/// The attributes `key` and `value` of each `element` in `part`.
fn pairs(
    part: Option<&String>,
    element: &str,
    key: &str,
    value: &str,
) -> Result<HashMap<String, String>, Cause> {
    let mut pairs = HashMap::new();
    xml::walk(part.map_or("", String::as_str), |node| {
        if let Node::Open(name, tag) = node
            && name == element
        {
            pairs.extend(attribute(tag, key).zip(attribute(tag, value)));
        }
        Ok(())
    })?;
    Ok(pairs)
}

/// The flags of each cell, in the order in which `calamine` gives the cells.
fn cell_flags(sheet: &str) -> Result<Vec<CellFlags>, Cause> {
    let (mut cells, mut current) = (Vec::new(), CellFlags::default());
    xml::walk(sheet, |node| {
        match node {
            Node::Open("row", tag) => {
                current.is_hidden =
                    matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"));
            }
            Node::Open(name @ ("c" | "f"), _) => current.has_formula = name == "f",
            Node::Close("c") => cells.push(current),
            _ => {}
        }
        Ok(())
    })?;
    Ok(cells)
}
