//! Which characters the window can draw, and which alphabet a letter is from.

use std::ops::RangeInclusive;

use parlour_games::Letter;

/// The letters and signs that the built-in type has in both weights.
const DRAWN: &[RangeInclusive<char>] = &[
    ' '..='~',
    '\u{a1}'..='\u{36f}',
    '\u{374}'..='\u{375}',
    '\u{37a}'..='\u{37e}',
    '\u{384}'..='\u{38a}',
    '\u{38c}'..='\u{38c}',
    '\u{38e}'..='\u{3a1}',
    '\u{3a3}'..='\u{3ce}',
    '\u{400}'..='\u{527}',
    '\u{1e00}'..='\u{1e9b}',
    '\u{1e9e}'..='\u{1e9e}',
    '\u{1ea0}'..='\u{1ef9}',
    '\u{1f00}'..='\u{1ffe}',
    '\u{2012}'..='\u{2022}',
    '\u{2026}'..='\u{2026}',
    '\u{2030}'..='\u{2030}',
    '\u{2032}'..='\u{2034}',
    '\u{2039}'..='\u{203a}',
    '\u{2044}'..='\u{2044}',
    '\u{2074}'..='\u{2079}',
    '\u{20a0}'..='\u{20a9}',
    '\u{20ab}'..='\u{20b5}',
    '\u{20b9}'..='\u{20ba}',
    '\u{2116}'..='\u{2116}',
    '\u{2122}'..='\u{2122}',
    '\u{2153}'..='\u{2154}',
    '\u{215b}'..='\u{215e}',
    '\u{2190}'..='\u{2195}',
    '\u{2212}'..='\u{2212}',
    '\u{221a}'..='\u{221a}',
    '\u{221e}'..='\u{221e}',
    '\u{2248}'..='\u{2248}',
    '\u{2260}'..='\u{2261}',
    '\u{2264}'..='\u{2265}',
];

/// The first character of `text` that would show as an empty square.
pub(super) fn undrawable(text: &str) -> Option<char> {
    text.chars().find(|c| !DRAWN.iter().any(|range| range.contains(c)))
}

/// The script that `letter` is from.
pub(crate) fn alphabet_name(letter: Letter) -> &'static str {
    match letter.as_char() {
        '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => "Greek",
        '\u{400}'..='\u{52f}' => "Cyrillic",
        _ => "Latin",
    }
}

/// Two alphabets that one word of `text` draws on. Their look-alikes, such as Latin and Cyrillic
/// O, have different keys, so nobody could guess the word.
pub(super) fn mixed_alphabets(text: &str) -> Option<(&'static str, &'static str)> {
    if text.is_ascii() {
        return None;
    }
    text.split([' ', '-']).find_map(|word| {
        let mut names = word.chars().filter_map(Letter::new).map(alphabet_name);
        let first = names.next()?;
        Some((first, names.find(|&name| name != first)?))
    })
}
