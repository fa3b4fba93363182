//! Zipped office files: `.xlsx`, `.ods` and `.docx`.

mod ods;
mod xlsx;

use std::collections::HashMap;
use std::io::{Cursor, Read};

use super::grid::Grid;
use super::xml::{self, Node};
use super::{Cause, MAX_BYTES};

/// The most sheets in a workbook.
const MAX_SHEETS: usize = 1000;

/// What an office file holds.
pub(super) enum Content {
    /// The sheets that are not hidden.
    Sheets(Vec<Sheet>),
    /// A paragraph or a table's row to a line, with tabs between cells.
    Text(String),
}

#[derive(Default)]
pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) grid: Grid,
    /// The first row that is hidden or filtered out, and so is not in the grid.
    pub(super) first_hidden: Option<u32>,
}

/// A zip archive's parts by name, in small letters and with forward slashes.
type Parts = HashMap<String, String>;

pub(super) fn read(bytes: &[u8]) -> Result<Content, Cause> {
    let parts = unpack(bytes)?;
    let is_ods = parts.get("mimetype").is_some_and(|kind| kind.contains("spreadsheet"));
    if parts.contains_key("xl/workbook.xml") {
        xlsx::read(bytes, parts).map(Content::Sheets)
    } else if let Some(document) = parts.get("word/document.xml") {
        docx(document).map(Content::Text)
    } else if let Some(content) = parts.get("content.xml").filter(|_| is_ods) {
        ods::read(content).map(Content::Sheets)
    } else {
        Err(Cause::OtherKind("a zip archive or another program's document"))
    }
}

/// The sizes that an archive states can be false, so the limit holds while unpacking too.
fn unpack(bytes: &[u8]) -> Result<Parts, Cause> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(Cause::damaged)?;
    let (mut parts, mut room) = (Parts::new(), MAX_BYTES);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(Cause::damaged)?;
        let (name, mut content) = (part_name(&String::from_utf8_lossy(part.name_raw())), vec![]);
        part.take(room as u64 + 1).read_to_end(&mut content).map_err(Cause::damaged)?;
        room = room.checked_sub(content.len()).ok_or(Cause::UnpacksTooLarge)?;
        parts.insert(name, String::from_utf8(content).unwrap_or_default());
    }
    Ok(parts)
}

fn part_name(path: &str) -> String {
    path.replace('\\', "/").to_lowercase()
}

/// Adds a sheet, within the limits on all of them together.
fn add_sheet(sheets: &mut Vec<Sheet>, sheet: Sheet) -> Result<(), Cause> {
    sheets.push(sheet);
    if sheets.len() > MAX_SHEETS {
        return Err(Cause::UnpacksTooLarge);
    }
    Grid::check_size(sheets.iter().map(|sheet| &sheet.grid))
}

/// Headings become comments, and a list's items get a bullet, so that they can be told from the rest.
/// What a tracked change deletes or moves away is not in the text, nor is a text box's second copy.
fn docx(document: &str) -> Result<String, Cause> {
    let (mut text, mut in_text, mut in_cell) = (String::new(), false, false);
    let mut skipped = 0_usize;
    xml::walk(document, |node| {
        match node {
            Node::Open("moveFrom" | "Fallback", _) => skipped += 1,
            Node::Close("moveFrom" | "Fallback") => skipped = skipped.saturating_sub(1),
            _ if skipped > 0 => {}
            Node::Open("t", _) => in_text = true,
            Node::Close("t") => in_text = false,
            Node::Text(words) if in_text => text += words,
            Node::Open("tc", _) => in_cell = true,
            Node::Close("tc") => {
                in_cell = false;
                text.push('\t');
            }
            Node::Open(name @ ("pStyle" | "numPr"), tag)
                if !in_cell && (text.is_empty() || text.ends_with('\n')) =>
            {
                let style = xml::attribute(tag, "val").unwrap_or_default();
                if style.starts_with("Heading") || style == "Title" {
                    text += "// ";
                } else if name == "numPr" || style.starts_with("List") {
                    text += "• ";
                }
            }
            Node::Open("noBreakHyphen", _) => text.push('-'),
            // A `tab` with a position sets a tab stop.
            Node::Open("tab", tag) if xml::attribute(tag, "pos").is_none() => {
                text.push(if in_cell { ' ' } else { '\t' });
            }
            Node::Close("p" | "br" | "tr") => text.push(if in_cell { ' ' } else { '\n' }),
            _ => {}
        }
        Ok(())
    })?;
    Ok(text.replace(" \t", "\t"))
}
