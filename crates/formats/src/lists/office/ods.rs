//! OpenDocument spreadsheets, which store each cell as the sheet shows it.
//!
//! `calamine` is not used for these. It drops the text shown and which rows are hidden, and it makes
//! up to 100 million cells for a few bytes of "repeat this" before the limit of 32 MB can hold.

use std::collections::HashSet;

use super::{Sheet, add_sheet};
use crate::lists::xml::{self, Node, attribute};
use crate::lists::{Cause, MAX_BYTES};

pub(super) fn read(content: &str) -> Result<Vec<Sheet>, Cause> {
    let (mut sheets, mut sheet, mut is_shown) = (Vec::new(), Sheet::default(), true);
    let (mut style, mut hidden_styles) = (None, HashSet::new());
    let (mut line, mut rows, mut is_hidden) = (1_u32, 1, false);
    let (mut column, mut columns, mut cells) = (0_usize, 1, Vec::new());
    let (mut text, mut in_note, mut room) = (String::new(), false, MAX_BYTES);
    xml::walk(content, |node| {
        let count = |tag, name| attribute(tag, name).map_or(1, |it| it.parse().unwrap_or(u32::MAX));
        match node {
            Node::Open("style", tag) => style = attribute(tag, "name"),
            Node::Open("table-properties", tag) => {
                let hides = attribute(tag, "display").is_some_and(|it| it == "false");
                hidden_styles.extend(style.take().filter(|_| hides));
            }
            Node::Open("table", tag) => {
                (sheet.name, line) = (attribute(tag, "name").unwrap_or_default(), 1);
                is_shown =
                    attribute(tag, "style-name").is_none_or(|it| !hidden_styles.contains(&it));
            }
            Node::Open("table-row", tag) => {
                (rows, column) = (count(tag, "number-rows-repeated").max(1), 0);
                is_hidden = attribute(tag, "visibility").is_some_and(|it| it != "visible");
            }
            Node::Open("table-cell" | "covered-table-cell", tag) => {
                columns = count(tag, "number-columns-repeated").max(1) as usize;
                text.clear();
            }
            Node::Open("annotation", _) => in_note = true,
            Node::Close("annotation") => in_note = false,
            Node::Text(words) if !in_note => text += words,
            Node::Close("p" | "s" | "tab" | "line-break") => text.push(' '),
            Node::Close("table-cell" | "covered-table-cell") => {
                if !text.trim().is_empty() {
                    let size = text.len().saturating_mul(columns).saturating_mul(rows as usize);
                    room = room.checked_sub(size).ok_or(Cause::UnpacksTooLarge)?;
                    cells.push((column..column.saturating_add(columns), std::mem::take(&mut text)));
                }
                column = column.saturating_add(columns);
            }
            Node::Close("table-row") => {
                let lines = line..line.saturating_add(rows);
                if is_hidden && !cells.is_empty() {
                    sheet.first_hidden.get_or_insert(line);
                }
                for copy in lines.clone().take_while(|_| !is_hidden && !cells.is_empty()) {
                    for (columns, text) in &cells {
                        columns.clone().try_for_each(|at| sheet.grid.push(copy, at, text))?;
                    }
                }
                (line, cells) = (lines.end, Vec::new());
            }
            Node::Close("table") if is_shown => add_sheet(&mut sheets, std::mem::take(&mut sheet))?,
            Node::Close("table") => sheet = Sheet::default(),
            _ => {}
        }
        Ok(())
    })?;
    Ok(sheets)
}
