//! A string as it is written, with its accents, case and signs.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::Letter;
use crate::stored::stored_as_text;

/// A word, phrase or sentence in any alphabet, with at least one letter.
///
/// ```
/// use parlour_games::hangman::Phrase;
///
/// let phrase: Phrase = " crème   brûlée! ".parse()?;
/// assert_eq!(phrase.as_str(), "crème brûlée!");
/// assert_eq!(phrase.words(), 2);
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

impl Phrase {
    /// As it was written, with single spaces and composed accents.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// How many words it has, as spaces part them.
    pub fn words(&self) -> usize {
        self.0.split(' ').count()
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
