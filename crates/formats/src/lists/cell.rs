//! The text of one cell: tidying it, and judging whether it is sound.

use unicode_normalization::UnicodeNormalization;

use super::MAX_CHARS;
use super::export::FORMULA_SIGNS;
use super::markers::strip_marker;
use super::report::is_control_code;
use super::titles::split_label;

const GARBLED: &str = "has garbled letters; choose another encoding, or type it again";

/// Appends `raw` composed, with single plain spaces between words and nothing invisible.
pub(super) fn push_tidy(out: &mut String, raw: &str) {
    let raw = raw.trim();
    // The apostrophe that keeps a spreadsheet from running a cell is no part of the cell.
    let raw = raw.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(raw);
    let composed = (!raw.is_ascii()).then(|| composed(raw));
    for (place, word) in composed.as_deref().unwrap_or(raw).split_whitespace().enumerate() {
        out.extend([if place > 0 { " " } else { "" }, word]);
    }
}

fn composed(raw: &str) -> String {
    let mut plain = String::with_capacity(raw.len());
    for c in raw.chars() {
        match c {
            // Soft hyphens, zero-width marks and byte-order marks.
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            // Ligatures come with text copied from a PDF, and wide forms from Asian keyboards.
            '\u{fb00}'..='\u{fb06}' | '\u{ff01}'..='\u{ff5e}' => plain.extend(c.nfkc()),
            '\u{2010}' | '\u{2011}' => plain.push('-'),
            _ => plain.push(c),
        }
    }
    plain.nfc().collect()
}

/// `#N/A`, `#NAME?`, `#SPILL!`, LibreOffice's `Err:502` and the like.
pub(super) fn is_formula_error(text: &str) -> bool {
    let name = text.strip_prefix('#').and_then(|rest| rest.strip_suffix(['!', '?']));
    text == "#N/A"
        || text.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok())
        || name.is_some_and(|name| name.chars().all(|c| c.is_uppercase() || "/0_".contains(c)))
}

/// What makes `text` unfit to be shown, to follow "it" or "the clue".
pub(super) fn flaw(text: &str) -> Option<String> {
    let flaw = if text.chars().nth(MAX_CHARS).is_some() {
        return Some(format!("is longer than the limit of {MAX_CHARS} characters"));
    } else if text.contains(is_control_code) {
        "has a hidden symbol in it; type it again"
    } else if is_garbled(text) {
        GARBLED
    } else if text.contains("</") || text.contains("&nbsp") {
        "has a web page's code in it; type it again"
    } else if is_formula_error(text) {
        "is a formula with no answer; fix it in the spreadsheet and save that again"
    } else {
        return None;
    };
    Some(flaw.to_owned())
}

/// What makes `text` unfit to be guessed.
pub(super) fn flaw_in_word(text: &str) -> Option<String> {
    let is_half_quoted = text.matches('"').count() % 2 == 1;
    flaw(text)
        .or_else(|| (!has_letters(text)).then(|| "has no letters".into()))
        .or_else(|| has_dash_for_letter(text).then(|| GARBLED.into()))
        .or_else(|| is_half_quoted.then(|| "has a quotation mark without its partner".into()))
}

/// A replacement character, or what UTF-8 or Mac Roman turns into when it is taken for Windows-1252.
fn is_garbled(text: &str) -> bool {
    let misread = |pair| {
        matches!(pair, ('Ã' | 'Â', '\u{a1}'..='\u{bf}') | ('â', '€') | ('a'..='z', 'Ž' | 'Ÿ' | '‹'))
    };
    !text.is_ascii()
        && (text.contains(['\u{fffd}', '‡', '‰', 'ˆ', '˜'])
            || text.chars().zip(text.chars().skip(1)).any(misread))
}

/// As in `ni–o` and `canci—n`. In a phrase, or in `cost–benefit`, a long dash is meant.
fn has_dash_for_letter(text: &str) -> bool {
    let is_scrap =
        |part: &str| matches!(part.as_bytes(), [b'a'..=b'z'] | [b'a'..=b'z', b'a'..=b'z']);
    let halves = text.split_once(['–', '—']).filter(|_| !text.contains(' '));
    halves.is_some_and(|(before, after)| is_scrap(before) || is_scrap(after))
}

pub(super) fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub(super) fn has_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// Whether `text`, after any number or label, reads as a question, a sentence or a definition.
pub(super) fn is_sentence(text: &str) -> bool {
    let text = strip_marker(split_label(text).map_or(text, |(_, rest)| rest));
    let starts_with_article = text.split_once(' ').is_some_and(|(first, _)| is_in("a an", first));
    word_count(text) > 2 || text.ends_with('?') || starts_with_article
}

pub(super) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Whether `word` is one of the words of `list`, in any letter case.
pub(super) fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// What people write in a cell that they mean to leave empty.
pub(super) fn is_blank(text: &str) -> bool {
    is_in("- -- – — ? n/a none null auto", text)
}

/// The letters of `BCD`, `b c d` or `B, C and D`.
pub(super) fn letters(text: &str) -> Option<String> {
    let parts = || text.split(|c| " ,;/|-.&[]'".contains(c)).filter(|part| !part.is_empty());
    let singly = parts().all(|part| part.chars().count() == 1 || part == "and");
    let letters: String = parts().filter(|&part| !(singly && part == "and")).collect();
    let is_list = (singly || parts().count() == 1) && letters.chars().all(char::is_alphabetic);
    (is_list && flaw(&letters).is_none()).then_some(letters)
}
