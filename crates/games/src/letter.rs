//! Letters and words without case. Which accents matter is for an [`Alphabet`](crate::Alphabet).

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::stored::stored_as_text;

/// A letter of any alphabet, as a capital.
///
/// ```
/// use parlour_games::Letter;
///
/// assert_eq!(Letter::new('ñ'), Letter::new('Ñ'));
/// assert_eq!(Letter::new('-'), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub struct Letter(char);

/// A character where a letter was needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a letter.")]
pub struct NotALetter(pub char);

impl Letter {
    /// The letter `c`, in either case. Digits, signs, spaces and bare accents are none.
    pub fn new(c: char) -> Option<Self> {
        if c.is_ascii() {
            return c.is_ascii_alphabetic().then(|| Self(c.to_ascii_uppercase()));
        }
        // Modifier letters, such as the ʻokina, are alphabetic to Unicode and apostrophes to people.
        let is_sign = is_combining_mark(c) || matches!(c, '\u{2b0}'..='\u{2ff}');
        (c.is_alphabetic() && !is_sign).then(|| Self(capital(c)))
    }

    /// A to Z.
    pub fn english() -> impl Iterator<Item = Self> + Clone {
        ('A'..='Z').map(Self)
    }

    /// The capital that stands for it.
    pub const fn as_char(self) -> char {
        self.0
    }
}

/// The capital of `c`, unless that takes two characters, as for ß.
fn capital(c: char) -> char {
    let c = if c == 'ẞ' { 'ß' } else { c };
    let mut upper = c.to_uppercase();
    upper.next().filter(|_| upper.len() == 0).unwrap_or(c)
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.0
    }
}

impl TryFrom<char> for Letter {
    type Error = NotALetter;

    fn try_from(c: char) -> Result<Self, NotALetter> {
        Self::new(c).ok_or(NotALetter(c))
    }
}

/// A run of letters and nothing else. Parsing ignores outer spaces and case.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(Vec<Letter>);

impl FromStr for Word {
    type Err = NotALetter;

    fn from_str(text: &str) -> Result<Self, NotALetter> {
        text.trim().nfc().filter(|&c| !is_combining_mark(c)).map(Letter::try_from).collect()
    }
}

impl FromIterator<Letter> for Word {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        Self(letters.into_iter().collect())
    }
}

impl Deref for Word {
    type Target = [Letter];

    fn deref(&self) -> &[Letter] {
        &self.0
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(|letter| letter.0).collect::<String>())
    }
}

stored_as_text!(Word);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_folds_away_and_accents_stay() {
        for (typed, folded) in [
            (" péremption ", "PÉREMPTION"),
            ("pe\u{301}remption", "PÉREMPTION"),
            ("λόγος", "ΛΌΓΟΣ"),
            ("straße", "STRAßE"),
            ("STRAẞE", "STRAßE"),
        ] {
            assert_eq!(typed.parse::<Word>().unwrap().to_string(), folded);
        }
    }

    #[test]
    fn only_letters_make_a_word() {
        assert_eq!("low-level".parse::<Word>(), Err(NotALetter('-')));
        assert_eq!("r2d2".parse::<Word>(), Err(NotALetter('2')));
        assert_eq!(Letter::new('\u{2bb}'), None);
    }

    /// A stored letter is folded again when it is read, so folding twice must change nothing.
    #[test]
    fn a_folded_letter_folds_to_itself() {
        for letter in ('\0'..='\u{1ffff}').filter_map(Letter::new) {
            assert_eq!(Letter::new(letter.as_char()), Some(letter));
        }
    }
}
