//! The text of a code: `PARLOUR`, the version, a letter for its kind, and then Base32.
//!
//! Capitals and digits are what a QR code packs tightest, and no chat program takes any of them
//! for markup or for the end of an address. The bytes are the length of the body, a checksum, and
//! the body, which is deflated JSON. The length lets a code be read across a mail's line breaks.

use std::io::{Read, Write};

use data_encoding::BASE32_NOPAD as BASE32;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::{Error, LONGEST, VERSION};

const TITLE: &str = "PARLOUR";
/// The bytes of the length and the checksum.
const HEAD: usize = 2 + 4;
/// The fewest characters that decode by themselves.
const BLOCK: usize = 8;
const LARGEST_JSON: usize = 256 * 1024;

pub(super) struct Payload {
    pub(super) kind: char,
    pub(super) json: Vec<u8>,
}

fn label(kind: char) -> String {
    format!("{TITLE}{VERSION}{kind}")
}

fn checksum(kind: char, body: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[label(kind).as_bytes(), body].concat()).to_be_bytes()
}

/// How many characters follow the label, for a body of so many bytes.
fn digits_for(kind: char, body: usize) -> Result<usize, Error> {
    let digits = BASE32.encode_len(HEAD + body);
    if label(kind).len() + digits > LONGEST { Err(Error::TooLarge) } else { Ok(digits) }
}

pub(super) fn write(Payload { kind, json }: &Payload) -> Result<String, Error> {
    if json.len() > LARGEST_JSON {
        return Err(Error::TooLarge);
    }
    let mut deflater = DeflateEncoder::new(Vec::new(), Compression::best());
    let body = deflater.write_all(json).and_then(|()| deflater.finish());
    let body = body.expect("writing to memory cannot fail");
    digits_for(*kind, body.len())?;
    let length = (body.len() as u16).to_be_bytes();
    Ok(label(*kind) + &BASE32.encode(&[&length[..], &checksum(*kind, &body), &body].concat()))
}

/// The rest of `text` from each place where a code starts.
pub(super) fn starts(text: &str) -> impl Iterator<Item = &str> {
    let is_start = |rest: &&str| {
        let Some((title, rest)) = rest.split_at_checked(TITLE.len()) else { return false };
        // A site may well have a folder or a host that is called parlour2.
        let run = || rest.bytes().take(2 * BLOCK).take_while(u8::is_ascii_alphanumeric).count();
        title.eq_ignore_ascii_case(TITLE)
            && rest.starts_with(|c: char| c.is_ascii_digit())
            && (run() == 2 * BLOCK || title == TITLE && !rest[run()..].starts_with('/'))
    };
    text.match_indices(['P', 'p']).map(|(at, _)| &text[at..]).filter(is_start)
}

/// Whether the part of an address after its `#` is what is left of a code with a damaged start.
pub(super) fn is_stump(fragment: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit();
    let is_long = fragment.chars().take(4 * BLOCK).filter(|&c| is_digit(c)).count() > 3 * BLOCK;
    !fragment.is_empty() && (TITLE.starts_with(fragment) || fragment.starts_with(TITLE) || is_long)
}

/// The code at one of the [`starts`], and the text after it.
pub(super) fn read(start: &str) -> Result<(Payload, &str), Error> {
    let numbered = &start[TITLE.len()..];
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let kind = rest.chars().next().filter(char::is_ascii_alphabetic).ok_or(Error::CutShort)?;
    let (kind, version) = (kind.to_ascii_uppercase(), &numbered[..numbered.len() - rest.len()]);
    if version != VERSION.to_string() {
        return Err(if version.starts_with('0') { Error::Altered } else { Error::Newer });
    }
    let rest = &rest[1..];
    let unbroken = rest.bytes().take(LONGEST).take_while(u8::is_ascii_alphanumeric).count();
    let fault = |digits| if unbroken < digits { Error::CutShort } else { Error::Altered };

    let (head, _) = decode(rest, BLOCK).ok_or(fault(BLOCK))?;
    let digits = digits_for(kind, u16::from_be_bytes([head[0], head[1]]).into());
    let digits = digits.map_err(|large| if unbroken < LONGEST / 2 { fault(0) } else { large })?;
    let (bytes, rest) = decode(rest, digits).ok_or(fault(digits))?;
    let (head, body) = bytes.split_at(HEAD);
    if head[2..] != checksum(kind, body) {
        return Err(fault(digits));
    }
    let mut json = Vec::new();
    let mut inflater = DeflateDecoder::new(body).take(LARGEST_JSON as u64 + 1);
    match inflater.read_to_end(&mut json) {
        Ok(..=LARGEST_JSON) => Ok((Payload { kind, json }, rest)),
        Ok(_) => Err(Error::TooLarge),
        Err(_) => Err(Error::Altered),
    }
}

/// The bytes in the first so many `digits` of `text`, and the text after them.
fn decode(text: &str, digits: usize) -> Option<(Vec<u8>, &str)> {
    // What mail puts into a long line that it wraps or quotes.
    let is_break = |c: char| c.is_whitespace() || matches!(c, '>' | '\u{ad}' | '\u{200b}');
    let mut chars = text.chars();
    let kept = chars.by_ref().take(2 * LONGEST).filter(|&c| !is_break(c)).take(digits);
    let kept: String = kept.map(|c| c.to_ascii_uppercase()).collect();
    let bytes = BASE32.decode(kept.as_bytes()).ok().filter(|_| kept.len() == digits)?;
    Some((bytes, chars.as_str()))
}
