//! What people write round a list's words: numbers, bullets, comments and titles.

use super::tidy::{is_spreadsheet_error, word_count};

/// Bullets that are never part of a word. The private ones are how Word's bullets are copied.
const BULLETS: &str = "•◦▪▫■□●○‣⁃·∙►▸➢➤→✓✔☐☑★\u{f0b7}\u{f0a7}\u{f0d8}";
/// Signs that are bullets when a space or a letter follows.
const DASHES: [char; 6] = ['-', '*', '+', '–', '—', '>'];
/// Words that end a title, and words that make one with a number or with each other.
const TITLE_ENDS: &str = "spelling spellings words list vocabulary vocab homework";
const TITLE_WORDS: &str = "week year grade class unit lesson term title exported";

/// Words that are a label alone, and the most words in any.
const LABELS: &str = "spellings words vocabulary";
const LABEL_WORDS: usize = 4;
/// Markdown's bold, quotation marks, and how an export makes Excel keep a cell as text.
const WRAPPERS: [(&str, &str); 5] =
    [("**", "**"), ("“", "”"), ("‘", "’"), ("'", "'"), ("=\"", "\"")];

/// Whether `word` is one of the words of `list`, in any letter case.
pub(super) fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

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

/// What follows `a)`, `(a)`, `a.` or `iv.`. A capital and a stop may be an initial, and stay.
fn after_letter(text: &str) -> Option<&str> {
    let (mark, rest) = text.split_once(' ')?;
    let is_mark = |mark: &str| {
        mark.len() == 1 && mark.starts_with(|c: char| c.is_ascii_alphabetic())
            || (2..6).contains(&mark.len()) && mark.chars().all(|c| "ivx".contains(c))
    };
    let bracketed = mark.strip_prefix('(').unwrap_or(mark).strip_suffix(')');
    let stopped = mark.strip_suffix('.').filter(|mark| mark.starts_with(char::is_lowercase));
    bracketed.or(stopped).is_some_and(is_mark).then_some(rest)
}

/// The number and the rest of `7 apple` or `G. apple`, which is numbered only in a list of such.
pub(super) fn bare_number(text: &str) -> Option<(u32, &str)> {
    let (mark, rest) = text.split_once(' ')?;
    match mark.as_bytes() {
        [capital @ b'A'..=b'Z', b'.'] => Some((u32::from(*capital), rest)),
        _ => Some((mark.parse().ok()?, rest)),
    }
}

/// Whether `text` could stand before a row of words: "Week 3", "Spellings".
pub(super) fn is_label(text: &str) -> bool {
    word_count(text) <= LABEL_WORDS && (sounds_like_title(text) || is_in(LABELS, text))
}

/// The label and the rest of `Week 3: because`.
pub(super) fn after_label(text: &str) -> Option<(&str, &str)> {
    text.split_once(": ").filter(|(label, _)| is_label(label))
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

/// `text` without what dresses a word on a page: bold stars, quotation marks, a star for a tricky
/// one, or a line to copy it on.
pub(super) fn undressed(text: &str) -> &str {
    let unlined = text.strip_suffix("___").map_or(text, |rest| rest.trim_end_matches(['_', ' ']));
    let inside = WRAPPERS.into_iter().find_map(|(open, close)| {
        let inside = unlined.strip_prefix(open)?.strip_suffix(close)?;
        (!inside.contains(open) && !inside.contains(close)).then_some(inside.trim())
    });
    let bare = inside.unwrap_or(unlined).trim_end_matches(['*', ' ']);
    if bare.is_empty() { text } else { bare }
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
    let words = || text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let telling =
        words().filter(|word| is_in(TITLE_ENDS, word) || is_in(TITLE_WORDS, word)).count();
    let names_list = words().any(|word| is_in(TITLE_ENDS, word)) && word_count(text) > 2
        || words().skip(1).last().is_some_and(|word| is_in(TITLE_ENDS, word));
    // One such word alone is not enough: "leap year" and "end of term" are things to guess.
    names_list || telling + usize::from(text.contains(|c: char| c.is_ascii_digit())) > 1
}
