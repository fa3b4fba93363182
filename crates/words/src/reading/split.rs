//! Cutting text into cells.
//!
//! The `csv` crate is not used for this, because it reads on past a quotation mark that is never
//! closed, swallowing the lines after it, and takes a mark after a space for text.

use std::borrow::Cow;

use super::grid::{Grid, Row, most};
use super::header::Header;
use super::markers::{is_comment, is_label, strip_marker};
use super::{Cause, pairs};

/// How much text is tried with each separator.
const SAMPLE_BYTES: usize = 16 * 1024;

/// In order of preference. Commas come after the signs that are seldom part of a tip.
const SEPARATORS: [&str; 11] =
    ["\t", ";", "|", ",", " - ", " – ", " — ", ": ", " = ", " / ", " • "];
const TAB: &str = SEPARATORS[0];

/// Finds the separator and cuts at it. With `one_to_a_line`, a phrase's own commas do not cut.
pub(super) fn grid(text: &str, one_to_a_line: bool) -> Result<Grid, Cause> {
    let text = plain_line_ends(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}'));
    if let Some((separator, rest)) = declared_separator(&text) {
        return cut(rest, separator, 2);
    }
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    if !one_to_a_line && pairs::take_turns(sample) {
        return pairs::by_turns(&text);
    }
    match likely_separator(sample, one_to_a_line)? {
        TAB if !one_to_a_line && !sample.contains(TAB) && pairs::share_lines(sample) => {
            pairs::by_marks(&text)
        }
        separator => cut(&text, separator, 1),
    }
}

pub(super) fn plain_line_ends(text: &str) -> Cow<'_, str> {
    const OTHER_ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    if !text.contains(OTHER_ENDS) {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    let mut after_return = false;
    for c in text.chars() {
        if !(after_return && c == '\n') {
            plain.push(if OTHER_ENDS.contains(&c) { '\n' } else { c });
        }
        after_return = c == '\r';
    }
    Cow::Owned(plain)
}

/// Excel's `sep=;` line, and the text under it.
fn declared_separator(text: &str) -> Option<(&str, &str)> {
    let (first, rest) = text.split_once('\n')?;
    let (key, value) = first.trim_matches([' ', '"']).split_once('=')?;
    let sign = value.chars().next().filter(|sign| !sign.is_alphanumeric())?;
    key.eq_ignore_ascii_case("sep").then(|| (&value[..sign.len_utf8()], rest))
}

/// The separator that gives a header; else the one that cuts most lines most evenly; else a tab,
/// which no word holds.
fn likely_separator(sample: &str, one_to_a_line: bool) -> Result<&'static str, Cause> {
    let mut best = (TAB, (0, 0, 0));
    for separator in SEPARATORS.into_iter().filter(|&separator| sample.contains(separator)) {
        let grid = cut(sample, separator, 1)?;
        let named = Header::find(&grid).filter(|header| header.is_wide()).map_or(0, |h| h.named());
        let rows: Vec<_> = grid.rows_from(0).filter(|row| !is_comment(row.first())).collect();
        let titles = rows.iter().take_while(|row| row.filled() == 1).count();
        let rows = if titles == 1 && rows[0].first().ends_with(':') { &rows[1..] } else { &rows };
        let wraps = sample.contains(&format!("{separator}\n"))
            && rows.iter().map(|row| row.filled()).sum::<usize>() >= 2 * rows.len();
        let is_table = wraps || most(rows, |row| row.filled() > 1);
        // "Ready, steady, go" is a phrase, where "cat, dog, bird, fish" is a list.
        let is_listed =
            |row: &Row<'_>| row.filled() > 3 && row.texts().all(|text| !text.contains(' '));
        let are_phrases = one_to_a_line
            && (separator.len() > 1 || grid.cuts.are_typed() && !most(rows, is_listed));
        // "Week 3: cat, dog" has a label, and is no word with its meaning.
        let are_labelled = separator == ": " && most(rows, |row| is_label(row.first()));
        if named == 0 && (!is_table || are_phrases || are_labelled) {
            continue;
        }
        let widths = || rows.iter().map(|row| row.last_column()).filter(|&last| last > 0);
        let alike = |width| widths().filter(|&other| other == width).count();
        let even = widths().take(20).map(alike).max().unwrap_or(0);
        // "cat - a pet, often striped" is cut at the dash: what comes before it is one word.
        let heads = rows.iter().filter(|row| !strip_marker(row.first()).contains(' ')).count();
        let merit = (named, even, if separator.len() > 1 { heads } else { 0 });
        if merit > best.1 {
            best = (separator, merit);
        }
    }
    Ok(best.0)
}

pub(super) fn cut(text: &str, separator: &str, first_line: u32) -> Result<Grid, Cause> {
    let mut grid = Grid::default();
    grid.cuts.punctuation = (separator != TAB).then(|| separator.to_owned());
    let (mut rest, mut line) = (text, first_line);
    let (mut row_line, mut column) = (line, 0);
    while !rest.is_empty() {
        let after = match quoted(rest, separator) {
            Some((inside, after)) => {
                grid.push(row_line, column, &inside.replace("\"\"", "\""))?;
                line += inside.matches('\n').count() as u32;
                after
            }
            None => {
                let (cell, after) = rest.split_at(cell_length(rest, separator));
                // A list saved from a sheet with spare columns has their separators on each line.
                let cell = cell.trim_matches(|c: char| c == ',' || c == ';' || c.is_whitespace());
                let cell = quoted(cell, separator).filter(|q| q.1.is_empty()).map_or(cell, |q| q.0);
                // Word's inner bullets are letters in a type of their own, and are copied as such.
                let is_bullet = column == 0 && matches!(cell, "o" | "§") && after.starts_with(TAB);
                grid.push(row_line, column, if is_bullet { "•" } else { cell })?;
                after
            }
        };
        if let Some(next) = after.strip_prefix(separator) {
            grid.cuts.spaced |= next.starts_with(' ');
            grid.cuts.tight |= !(next.is_empty() || next.starts_with([' ', '\n']));
            (rest, column) = (next, column + 1);
        } else {
            line += 1;
            (rest, row_line, column) = (after.strip_prefix('\n').unwrap_or(after), line, 0);
        }
    }
    Ok(grid)
}

fn cell_length(text: &str, separator: &str) -> usize {
    let (bytes, separator) = (text.as_bytes(), separator.as_bytes());
    let ends_at = |at: usize| {
        bytes[at] == b'\n' || bytes[at] == separator[0] && bytes[at..].starts_with(separator)
    };
    (0..bytes.len()).find(|&at| ends_at(at)).unwrap_or(bytes.len())
}

/// The inside of a properly quoted cell at the start of `text`, and what follows the cell.
///
/// A search stops at the next lone mark, which is at the latest where the next search would start,
/// so no text is searched twice.
fn quoted<'a>(text: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    const PADDING: [char; 2] = [' ', '\u{a0}'];
    let body = text.trim_start_matches(PADDING).strip_prefix('"')?;
    let mut end = body.find('"')?;
    while body[end + 1..].starts_with('"') {
        end += 2 + body[end + 2..].find('"')?;
    }
    let ends_cell =
        |after: &&str| after.is_empty() || after.starts_with('\n') || after.starts_with(separator);
    let after = &body[end + 1..];
    let after = [after, after.trim_start_matches(PADDING)].into_iter().find(ends_cell)?;
    Some((&body[..end], after))
}
