//! What people write round a list's words: numbers, bullets and quotation marks.

/// Bullets that are never part of a word. The private ones are how Word's bullets are copied.
const BULLETS: &str = "•◦▪▫■□●○‣⁃·∙►▸➢➤→✓✔☐☑★\u{f0b7}\u{f0a7}\u{f0d8}";
/// Signs that are bullets when a space or a letter follows.
const DASHES: [char; 6] = ['-', '*', '+', '–', '—', '>'];
/// Markdown's bold, quotation marks, and how an export makes Excel keep a cell as text.
const WRAPPERS: [(&str, &str); 5] =
    [("**", "**"), ("“", "”"), ("‘", "’"), ("'", "'"), ("=\"", "\"")];

pub(super) fn is_marked(text: &str) -> bool {
    strip_marker(text).len() < text.len()
}

/// `text` without the number or bullet before it.
pub(super) fn strip_marker(text: &str) -> &str {
    let is_item = |rest: &&str| rest.starts_with(|c: char| c == ' ' || c.is_alphabetic());
    let bulleted = text.strip_prefix(|c: char| !c.is_ascii() && BULLETS.contains(c));
    let text = bulleted.or(text.strip_prefix(DASHES).filter(is_item)).map_or(text, str::trim_start);
    let ticked = ["[ ] ", "[x] ", "[X] "].into_iter().find_map(|tick| text.strip_prefix(tick));
    ticked.or_else(|| after_number(text)).or_else(|| after_letter(text)).unwrap_or(text)
}

/// What follows `1.`, `1)`, `(1)`, `1:`, `1 -` or `#1`. Not `1.5 litres`, nor `3-D`.
fn after_number(text: &str) -> Option<&str> {
    let digits = text.strip_prefix(['(', '#']).unwrap_or(text);
    let rest = digits.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let signs = [".)", ".", ")", ":", " - ", " – ", "- "].into_iter();
    let hashed = text.starts_with('#').then_some(" ");
    let rest = signs.chain(hashed).find_map(|sign| rest.strip_prefix(sign))?;
    (!rest.is_empty() && !rest.starts_with(is_digit)).then(|| rest.trim_start())
}

/// What follows `a)`, `(a)`, `a.` or `iv.`. A capital and a stop may be an initial, and stay.
fn after_letter(text: &str) -> Option<&str> {
    let (mark, rest) = text.split_once(' ')?;
    let bracketed = mark.strip_prefix('(').unwrap_or(mark).strip_suffix(')');
    let mark =
        bracketed.or(mark.strip_suffix('.').filter(|it| it.starts_with(char::is_lowercase)))?;
    let is_roman = !mark.is_empty() && mark.chars().all(|c| "ivx".contains(c));
    (is_roman || matches!(mark.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z'])).then_some(rest)
}

/// The number and the rest of `7 apple` or `G. apple`, which is numbered only in a list of such.
pub(super) fn bare_number(text: &str) -> Option<(u64, &str)> {
    let (mark, rest) = text.split_once(' ')?;
    match mark.as_bytes() {
        [capital @ b'A'..=b'Z', b'.'] => Some((u64::from(*capital), rest)),
        _ => Some((mark.parse::<u32>().ok()?.into(), rest)),
    }
}

/// The items of `1. cat 2. dog`, as a worksheet set in columns is copied; else just the one.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    let numbered = after_number(text).is_some();
    let mut rest = Some(strip_marker(text));
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let next = text.match_indices(' ').take_while(|_| numbered).find_map(|(at, _)| {
            let tail = &text[at + 1..];
            let is_stopped = tail.trim_start_matches(is_digit).starts_with(['.', ')']);
            after_number(tail).filter(|_| is_stopped).map(|next| (at, next))
        });
        rest = next.map(|(_, next)| next);
        Some(next.map_or(text, |(at, _)| &text[..at]))
    })
}

/// `text` without bold stars, quotation marks, a star for a tricky word, or a line to copy it on.
pub(super) fn strip_decoration(text: &str) -> &str {
    let unlined = text.strip_suffix("___").map_or(text, |rest| rest.trim_end_matches(['_', ' ']));
    let inside = WRAPPERS.into_iter().find_map(|(open, close)| {
        let inside = unlined.strip_prefix(open)?.strip_suffix(close)?;
        (!inside.contains(open) && !inside.contains(close)).then_some(inside.trim())
    });
    let bare = inside.unwrap_or(unlined).trim_end_matches(['*', ' ']);
    if bare.is_empty() { text } else { bare }
}

pub(super) fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}
