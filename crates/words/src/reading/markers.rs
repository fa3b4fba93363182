//! What people write round a list's words: numbers, bullets, comments and titles.

use super::tidy::{is_spreadsheet_error, word_count};

/// Bullets that are never part of a word. The private ones are how Word's bullets are copied.
const BULLETS: &str = "•◦▪▫■□●○‣⁃·∙►▸➢➤→✓✔☐☑★\u{f0b7}\u{f0a7}\u{f0d8}";
/// Signs that are bullets when a space or a letter follows.
const DASHES: [char; 6] = ['-', '*', '+', '–', '—', '>'];
/// Words that end a title, and words that make one with a number or with each other.
const TITLE_ENDS: &str = "spelling spellings words list vocabulary vocab homework";
const TITLE_WORDS: &str = "week year grade class unit lesson term title exported";

/// `text` without the number or bullet before it.
pub(super) fn strip_marker(text: &str) -> &str {
    let unbulleted = text.strip_prefix(|c| BULLETS.contains(c)).or_else(|| {
        text.strip_prefix(DASHES)
            .filter(|rest| rest.starts_with(|c: char| c == ' ' || c.is_alphabetic()))
    });
    let text = unbulleted.map_or(text, str::trim_start);
    let ticked = ["[ ] ", "[x] ", "[X] "].into_iter().find_map(|tick| text.strip_prefix(tick));
    ticked.or_else(|| after_number(text)).or_else(|| after_letter(text)).unwrap_or(text)
}

/// What follows `1.`, `1)`, `(1)`, `1:`, `1 -` or `#1`. Not `1.5 litres`, nor `3-D`.
fn after_number(text: &str) -> Option<&str> {
    let digits = text.strip_prefix(['(', '#']).unwrap_or(text);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == digits.len() {
        return None;
    }
    let signs = [".)", ".", ")", ":", " - ", " – ", "- "].into_iter();
    let hashed = text.starts_with('#').then_some(" ");
    let rest = signs.chain(hashed).find_map(|sign| rest.strip_prefix(sign))?;
    (!rest.is_empty() && !rest.starts_with(|c: char| c.is_ascii_digit())).then(|| rest.trim_start())
}

/// What follows `a)`, `(a)` or `a.`. A capital and a stop may be an initial, and stay.
fn after_letter(text: &str) -> Option<&str> {
    let bare = text.strip_prefix('(').unwrap_or(text);
    let bracketed = bare.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix(") ");
    bracketed.or_else(|| text.strip_prefix(|c: char| c.is_ascii_lowercase())?.strip_prefix(". "))
}

/// The number and the rest of `7 apple`, which is a numbered word only in a list of such.
pub(super) fn bare_number(text: &str) -> Option<(u32, &str)> {
    let (number, rest) = text.split_once(' ')?;
    Some((number.parse().ok()?, rest))
}

/// The items of `1. cat 2. dog`, as a worksheet set in columns is copied; else just the one.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    let numbered = after_number(text).is_some();
    let mut rest = Some(strip_marker(text));
    std::iter::from_fn(move || {
        let text = rest.take()?;
        if !numbered {
            return Some(text);
        }
        let next = text.match_indices(' ').find_map(|(at, _)| {
            let tail = &text[at + 1..];
            let sign = tail.trim_start_matches(|c: char| c.is_ascii_digit());
            after_number(tail).filter(|_| sign.starts_with(['.', ')'])).map(|next| (at, next))
        });
        rest = next.map(|(_, next)| next);
        Some(next.map_or(text, |(at, _)| &text[..at]))
    })
}

/// `text` without the stars that make it bold in Markdown.
pub(super) fn without_emphasis(text: &str) -> &str {
    text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).map_or(text, str::trim)
}

/// A cell that only counts the rows, or a bullet in a column of its own.
pub(super) fn is_counter(text: &str) -> bool {
    let digits = text.trim_matches(['(', ')', '.', '#']);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
        || text.chars().all(|c| BULLETS.contains(c) || DASHES.contains(&c))
}

pub(super) fn is_comment(text: &str) -> bool {
    text.starts_with("//")
        || text.starts_with('#')
            && !is_spreadsheet_error(text)
            && !text[1..].starts_with(|c: char| c.is_ascii_digit())
}

/// Whether `text` reads like "Week 3 spellings".
pub(super) fn sounds_like_title(text: &str) -> bool {
    let is_in = |list: &str, word: &str| list.split(' ').any(|w| w.eq_ignore_ascii_case(word));
    let words = || text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let telling =
        words().filter(|word| is_in(TITLE_ENDS, word) || is_in(TITLE_WORDS, word)).count();
    let names_list = words().any(|word| is_in(TITLE_ENDS, word)) && word_count(text) > 2
        || words().skip(1).last().is_some_and(|word| is_in(TITLE_ENDS, word));
    // One such word alone is not enough: "leap year" and "end of term" are things to guess.
    names_list || telling + usize::from(text.contains(|c: char| c.is_ascii_digit())) > 1
}
