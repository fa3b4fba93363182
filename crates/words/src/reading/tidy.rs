//! The text of one cell: tidying it, and judging whether it is sound.

use unicode_normalization::UnicodeNormalization;

use super::MAX_CHARS;
use super::report::steers;
use crate::export::FORMULA_SIGNS;

const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!"];

/// Appends `raw` composed, with single plain spaces between words and nothing invisible.
pub(super) fn push_tidy(out: &mut String, raw: &str) {
    let raw = raw.trim();
    // The apostrophe that keeps a spreadsheet from running a cell is no part of the cell.
    let raw = raw.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(raw);
    if raw.is_ascii() {
        push_spaced(out, raw.chars());
    } else {
        let mut plain = String::with_capacity(raw.len());
        for c in raw.chars().filter(|&c| !is_invisible(c)) {
            match c {
                // Ligatures come with text copied from a PDF, and wide forms from Asian keyboards.
                '\u{fb00}'..='\u{fb06}' | '\u{ff01}'..='\u{ff5e}' => plain.extend(c.nfkc()),
                '\u{2010}' | '\u{2011}' => plain.push('-'),
                _ => plain.push(c),
            }
        }
        push_spaced(out, plain.nfc());
    }
}

fn push_spaced(out: &mut String, chars: impl Iterator<Item = char>) {
    let start = out.len();
    let mut gap = false;
    for c in chars {
        if c.is_whitespace() {
            gap = true;
            continue;
        }
        if std::mem::take(&mut gap) && out.len() > start {
            out.push(' ');
        }
        out.push(c);
    }
}

/// Soft hyphens, zero-width marks and byte-order marks.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub(super) fn is_spreadsheet_error(text: &str) -> bool {
    SPREADSHEET_ERRORS.contains(&text)
}

/// What makes `text` unfit to be shown, to follow "it" or "the tip".
pub(super) fn flaw(text: &str) -> Option<String> {
    if text.len() > MAX_CHARS && text.chars().nth(MAX_CHARS).is_some() {
        Some(format!("is longer than the limit of {MAX_CHARS} characters"))
    } else if text.contains(steers) {
        Some("holds a control code; type it again".into())
    } else if is_garbled(text) {
        Some("has letters that were garbled when the file was saved; type it again".into())
    } else if text.contains("</") || text.contains("&nbsp") {
        Some("holds a web page's code; type it again".into())
    } else if is_spreadsheet_error(text) {
        Some("is a spreadsheet's error; mend the formula".into())
    } else {
        None
    }
}

/// What makes `text` unfit to be guessed.
pub(super) fn flaw_in_answer(text: &str) -> Option<String> {
    flaw(text).or_else(|| {
        if !text.contains(char::is_alphabetic) {
            Some("has no letters".into())
        } else if text.matches('"').count() % 2 == 1 {
            Some("has a quotation mark without its partner".into())
        } else {
            None
        }
    })
}

/// A replacement character, or what UTF-8 turns into when it is taken for Windows-1252.
fn is_garbled(text: &str) -> bool {
    let misread = |pair| matches!(pair, ('Ã' | 'Â', '\u{a1}'..='\u{bf}') | ('â', '€'));
    !text.is_ascii()
        && (text.contains('\u{fffd}') || text.chars().zip(text.chars().skip(1)).any(misread))
}

/// How many words `text` has, given that it is tidy.
pub(super) fn word_count(text: &str) -> usize {
    text.split(' ').count()
}
