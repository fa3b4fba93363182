//! The one spelling in which words are compared.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// `text` in capitals, without accents or outer spaces.
pub(crate) fn capitals(text: &str) -> String {
    let text = text.trim();
    if text.is_ascii() {
        return text.to_ascii_uppercase();
    }
    text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_uppercase).nfc().collect()
}

/// The words of a data file, less its comments.
pub(crate) fn listed(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_ascii_whitespace)
}
