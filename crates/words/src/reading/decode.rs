//! From bytes to text, or to the name of what the bytes really are.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Cause;

/// How many bytes are looked at to tell text from anything else.
const SAMPLE_BYTES: usize = 8192;

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"SQLite format 3\0", "a binary SQLite database"),
    (b"\xd0\xcf\x11\xe0", "a binary Office file (.xls, .doc or one with a password)"),
    (b"%PDF-", "a PDF document"),
    (b"\x89PNG", "a binary picture file"),
    (b"\xff\xd8\xff", "a binary picture file"),
    (b"\x1f\x8b", "a binary archive"),
    (b"\x7fELF", "a binary program"),
    (b"\xff\xfe\0\0", "UTF-32 text"),
    (b"\0\0\xfe\xff", "UTF-32 text"),
];

const MARKUP: &[(&str, &str)] = &[
    ("{\\rtf", "a rich-text document"),
    ("<!doctype", "a web page"),
    ("<html", "a web page"),
    ("<?xml", "an XML document"),
    ("{\"", "JSON data"),
    ("{\n", "JSON data"),
    ("{\r", "JSON data"),
    ("[\"", "JSON data"),
    ("[{", "JSON data"),
    ("[\n", "JSON data"),
    ("[\r", "JSON data"),
];

pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Cause::OtherKind(kind));
    }
    let (marked, body) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (Some(encoding), &bytes[mark..]),
        None => (None, bytes),
    };
    let sample = &body[..body.len().min(SAMPLE_BYTES)];
    let wide = marked.filter(|&encoding| encoding != UTF_8).or_else(|| unmarked_utf16(sample));
    if is_binary(&wide.unwrap_or(UTF_8).decode_without_bom_handling(sample).0) {
        return Err(Cause::OtherKind("a binary file"));
    }
    let text = match (wide, std::str::from_utf8(body)) {
        (Some(encoding), _) => encoding.decode_without_bom_handling(body).0,
        (None, Ok(text)) => Cow::Borrowed(text),
        (None, Err(_)) => Cow::Owned(western(body)?),
    };
    let start = text.trim_start().chars().take(16).collect::<String>().to_ascii_lowercase();
    match MARKUP.iter().find(|(opening, _)| start.starts_with(opening)) {
        Some((_, kind)) => Err(Cause::OtherKind(kind)),
        None => Ok(text),
    }
}

/// In UTF-16, Latin, Greek and Cyrillic text has a byte under 6 in every other place, where no
/// other text has any.
fn unmarked_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let pairs = sample.len() / 2;
    let low = |side: usize| sample.chunks_exact(2).filter(|pair| pair[side] < 6).count();
    let is_high_side = |side: usize| low(side) * 4 > pairs * 3 && low(1 - side) * 4 < pairs;
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(side, _)| is_high_side(side)).map(|e| e.1)
}

/// A stray control code spoils one line; one in every sixteen characters is no text at all.
/// Escapes are not counted, since text copied from a terminal is full of them.
fn is_binary(sample: &str) -> bool {
    let odd = |c: &char| c.is_control() && !c.is_whitespace() && *c != '\x1b';
    let controls = sample.chars().filter(odd).count();
    controls > 2 && controls * 16 > sample.chars().count()
}

/// Windows-1252, line by line, so that a file pieced together from both it and UTF-8 reads rightly.
fn western(bytes: &[u8]) -> Result<String, Cause> {
    let mut text = String::with_capacity(bytes.len());
    let (mut lines, mut foreign) = (0_usize, 0_usize);
    for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
        if let Ok(line) = std::str::from_utf8(line) {
            text.push_str(line);
            continue;
        }
        // No Western word has four accented letters in a row; nearly every Greek or Russian one
        // would seem to.
        lines += 1;
        foreign += usize::from(line.windows(4).any(|run| run.iter().all(|&byte| byte >= 0xc0)));
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0);
    }
    if foreign * 4 > lines { Err(Cause::UnknownEncoding) } else { Ok(text) }
}
