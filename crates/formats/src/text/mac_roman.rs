//! Noticing Mac Roman, in which Excel on a Mac saves plain CSV, and which the detector never names.
//!
//! Its small letters stand where Windows has punctuation, so that `niño` comes out as `ni–o`.

use encoding_rs::{MACINTOSH, WINDOWS_1252};

use super::{Decoded, decode};

/// Letters of those two encodings that western languages hardly use.
const RARE_LETTERS: &str = "šžŠŽŸƒˆπΩ";
/// Signs that may stand before a word, and after one.
const OPENING: &str = "‘“„«¿¡•";
const CLOSING: &str = "”»…™®©°²³";

impl Decoded<'_> {
    /// The `bytes` that this was guessed from, read as Mac Roman, if they look more like words so,
    /// or as much so with a Mac's old line ends.
    pub fn as_mac_roman<'a>(&self, bytes: &'a [u8]) -> Option<Decoded<'a>> {
        let has_mac_lines = bytes.contains(&b'\r') && !bytes.contains(&b'\n');
        let odd = if self.is_unicode() { 0 } else { self.oddities() + usize::from(has_mac_lines) };
        (odd > 0).then(|| decode(bytes, Some(MACINTOSH), None)).filter(|mac| mac.oddities() < odd)
    }

    /// How many of its characters stand where nobody would write them.
    fn oddities(&self) -> usize {
        let (text, is_western) = (&*self.text, [WINDOWS_1252, MACINTOSH].contains(&self.encoding));
        let has_quotes = text.contains('‘');
        let is_odd = |&(at, c): &(usize, char)| {
            let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
            let follows = before.ends_with(char::is_alphabetic);
            let precedes = after.starts_with(char::is_alphabetic);
            match c {
                '’' => !(has_quotes && !precedes || is_apostrophe(before, after)),
                'œ' => !after.starts_with(['u', 'i']),
                _ if c.is_control() || is_western && RARE_LETTERS.contains(c) => true,
                _ if c.is_alphabetic() => c.is_uppercase() && before.ends_with(char::is_lowercase),
                _ if c.is_whitespace() => false,
                _ => follows && !CLOSING.contains(c) || precedes && !OPENING.contains(c),
            }
        };
        text.char_indices().filter(|(_, c)| !c.is_ascii()).filter(is_odd).count()
    }
}

/// As in `don’t`, `l’eau` and `girls’`, and not as in `d’a`, which is `día`.
fn is_apostrophe(before: &str, after: &str) -> bool {
    let is_break = |c: char| !c.is_ascii_alphabetic();
    let stem = before.rsplit(is_break).next().unwrap_or_default().to_ascii_lowercase();
    let ending = after.split(is_break).next().unwrap_or_default().to_ascii_lowercase();
    let is_word = after.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2;
    ["s", "t", "d", "m", "ll", "re", "ve"].contains(&ending.as_str())
        || is_word && ["c", "d", "j", "l", "m", "n", "o", "qu", "s", "t"].contains(&stem.as_str())
        || ending.is_empty() && stem.len() > 2 && stem.ends_with('s')
}
