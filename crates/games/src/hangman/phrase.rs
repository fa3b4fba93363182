//! The hidden string: written with accents, case and signs, and uncovered by plain letters.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::Letter;
use crate::stored::stored_as_text;

/// A word, phrase or sentence in any alphabet, with at least one letter.
///
/// ```
/// use parlour_games::hangman::Phrase;
///
/// let phrase: Phrase = " crème   brûlée! ".parse()?;
/// assert_eq!(phrase.as_str(), "crème brûlée!");
/// assert_eq!(phrase.letters().count(), 11);
/// # Ok::<(), parlour_games::hangman::PhraseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase(String);

/// Why a text cannot be hidden or guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PhraseError {
    /// It is empty, or all digits and signs.
    #[error("It needs at least one letter.")]
    NoLetters,
    /// It holds a control character.
    #[error("It holds the character {0:?}, which cannot be shown.")]
    Unprintable(char),
}

/// One character of a [`Phrase`], with any accents that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph<'a> {
    /// As it is written.
    pub text: &'a str,
    /// The key that uncovers it. Spaces, digits and punctuation have none, and always show.
    pub letter: Option<Letter>,
}

impl Glyph<'_> {
    /// Whether it parts two words.
    pub fn is_space(self) -> bool {
        self.text.starts_with(' ')
    }

    /// Its capital, accents kept. A letter whose capital would need two boxes, as ß does, stays.
    pub fn capital(self) -> String {
        let capital = self.text.to_uppercase();
        let boxes = capital.chars().filter(|&c| !is_combining_mark(c)).count();
        if boxes == 1 { capital } else { self.text.to_owned() }
    }
}

impl Phrase {
    /// As it was written, with single spaces and composed accents.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Its characters, in order.
    pub fn glyphs(&self) -> impl Iterator<Item = Glyph<'_>> {
        let mut rest = self.as_str();
        std::iter::from_fn(move || {
            let mut chars = rest.char_indices();
            let (_, base) = chars.next()?;
            let end = chars.find(|&(_, c)| !is_combining_mark(c)).map_or(rest.len(), |(at, _)| at);
            let text;
            (text, rest) = rest.split_at(end);
            Some(Glyph { text, letter: Letter::new(base) })
        })
    }

    /// The letter of each box, in order.
    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.0.chars().filter_map(Letter::new)
    }

    /// The keys that uncover all of it.
    pub(super) fn different_letters(&self) -> BTreeSet<Letter> {
        self.letters().collect()
    }

    /// Whether `letter` uncovers any of it.
    pub fn contains(&self, letter: Letter) -> bool {
        self.letters().any(|own| own == letter)
    }

    /// How many words it has, as spaces part them.
    pub fn words(&self) -> usize {
        self.0.split(' ').count()
    }

    /// Whether `other` has the same letters in the same order, whatever else differs.
    pub(super) fn reads_like(&self, other: &Self) -> bool {
        self.letters().eq(other.letters())
    }
}

impl FromStr for Phrase {
    type Err = PhraseError;

    fn from_str(text: &str) -> Result<Self, PhraseError> {
        let text: String = text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        if let Some(control) = text.chars().find(|c| c.is_control()) {
            return Err(PhraseError::Unprintable(control));
        }
        let has_letters = text.chars().any(|c| Letter::new(c).is_some());
        has_letters.then_some(Self(text)).ok_or(PhraseError::NoLetters)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

stored_as_text!(Phrase);
