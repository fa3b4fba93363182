//! Sizing up an `.ods` before it is opened.
//!
//! The format can say "repeat this a million times" in a few bytes, and `calamine` makes every copy,
//! as well as every empty cell between the full ones.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::MAX_BYTES;

/// What a cell weighs before its text: less than the least XML that a cell written out takes.
const CELL_BYTES: u64 = 16;

/// Whether the sheets in `content.xml`, with their repeats written out, stay within the limit.
pub(super) fn fits_limit(content: impl BufRead) -> quick_xml::Result<bool> {
    let mut reader = Reader::from_reader(content);
    let mut size = Size::default();
    let mut buffer = Vec::new();
    while size.bytes() <= MAX_BYTES {
        match reader.read_event_into(&mut buffer)? {
            Event::Start(tag) | Event::Empty(tag) => size.open(&tag),
            Event::Text(text) => size.add_text(text.len() as u64),
            Event::Eof => return Ok(true),
            _ => {}
        }
        buffer.clear();
    }
    Ok(false)
}

#[derive(Default)]
struct Size {
    /// Of all text so far, and the cells of earlier sheets.
    bytes: u64,
    /// How far the current row and cell reach, repeats included.
    row: u64,
    column: u64,
    row_copies: u64,
    cell_copies: u64,
    /// The cells from the top left of this sheet to its furthest full row and column.
    height: u64,
    width: u64,
}

impl Size {
    fn bytes(&self) -> u64 {
        self.bytes.saturating_add(self.height.saturating_mul(self.width).saturating_mul(CELL_BYTES))
    }

    fn add_text(&mut self, length: u64) {
        self.bytes = self.bytes.saturating_add(length.saturating_mul(self.cell_copies));
    }

    fn open(&mut self, tag: &BytesStart<'_>) {
        let attribute = |name| tag.try_get_attribute(name).ok().flatten();
        let count =
            |name| attribute(name).map_or(1, |a| a.value.parse().unwrap_or(u32::MAX).into());
        match tag.name().0 {
            "table:table" => *self = Self { bytes: self.bytes(), ..Self::default() },
            "table:table-row" => {
                self.row_copies = count("table:number-rows-repeated");
                (self.row, self.column) = (self.row + self.row_copies, 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let across = count("table:number-columns-repeated");
                self.column += across;
                self.cell_copies = 0;
                let mut names = tag.attributes().map_while(Result::ok).map(|a| a.key.0);
                if names.any(|name| name.starts_with("office:") || name == "table:formula") {
                    (self.height, self.width) = (self.row, self.width.max(self.column));
                    self.cell_copies = across * self.row_copies.max(1);
                    self.add_text(tag.len() as u64);
                }
            }
            "text:s" => self.add_text(count("text:c")),
            _ => {}
        }
    }
}
